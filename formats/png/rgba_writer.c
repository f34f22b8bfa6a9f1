/* The pixels that a PNG would have, four bytes each; and after them the width and height, each as a
 * uint32_t. It is for the library, and not in the table of formats. */
#include "clues.h"
#include "format.h"
#include "scene_drawing.h"

#include <stdlib.h>

static const mm_medium pixels = {.kind = MM_PIXELS};

static void put_rows(mm_raster *raster, mm_sink *sink)
{
    mm_color *colors = mm_alloc(sink->task, raster->width, sizeof *colors);
    for (uint32_t y = 0; y < raster->height && mm_ok(sink->task); y++) {
        const uint8_t *row = mm_raster_row(raster, y, sink->task);
        for (size_t x = 0; row && raster->kind != MM_RGBA_ROWS && x < raster->width; x++)
            colors[x] =
                raster
                    ->palette[raster->kind == MM_BIT_ROWS ? row[x / 8] >> (7 - x % 8) & 1 : row[x]];
        if (row)
            mm_sink_write(sink, raster->kind == MM_RGBA_ROWS ? (const void *)row : colors,
                          raster->width * sizeof *colors);
    }
    mm_sink_write(sink, (uint32_t[]){raster->width, raster->height}, 2 * sizeof(uint32_t));
    free(colors);
}

static bool write_rgba(const mm_subject *subject, mm_sink *sink)
{
    mm_scene scene;
    if (mm_scene_init(&scene, subject->maze, &subject->look, &pixels, NULL, sink->task) &&
        mm_scene_complete(&scene, subject->caption, sink->task)) {
        const mm_drawing drawing = mm_scene_drawing(&scene);
        mm_raster raster = {0};
        if ((uint64_t)drawing.width * drawing.height > 250000000)
            (void)mm_refuse(sink->task, "%u x %u px are too many to hold: the limit is 250 million",
                            drawing.width, drawing.height);
        else if (mm_raster_init(&raster, &drawing, MM_BAND_BYTES, sink->task))
            put_rows(&raster, sink);
        mm_raster_free(&raster);
    }
    mm_scene_free(&scene);
    return mm_ok(sink->task);
}

const mm_format mm_rgba_format = {"pixels", "",
                                  MM_BINARY | MM_PICTURE | MM_HAS_PIXELS | MM_SHOWS_CAPTION |
                                      MM_SHOWS_ROUTE | MM_KEEPS_ENDS,
                                  .write = write_rgba};
