#include "pdf_images.h"

#include <stdlib.h>

enum { RED, ALPHA = 3 };

static mm_deflated deflate_channels(const mm_image *image, size_t first, size_t count,
                                    mm_task *task)
{
    const size_t pixels = (size_t)image->width * image->height;
    mm_sink plain = {.task = task};
    for (size_t i = 0; i < pixels && mm_tick(task, "writing", i, pixels); i++) {
        uint8_t levels[4];
        memcpy(levels, &image->pixels[i], sizeof levels);
        if (count == 4)
            mm_separate(image->pixels[i], levels);
        mm_sink_write(&plain, levels + first, count);
    }
    return mm_deflate(&plain, 6);
}

static void add_image(mm_pdf_images *images, const mm_image *image, mm_task *task)
{
    for (size_t i = 0; i < images->count; i++)
        if (images->items[i].source->hash == image->hash)
            return;
    mm_pdf_image *items =
        mm_grow(task, images->items, &images->capacity, images->count + 1, sizeof *items);
    if (!items)
        return;
    images->items = items;
    mm_pdf_image *added = &items[images->count++];
    *added = (mm_pdf_image){.source = image,
                            .channels = mm_image_is_gray(image) ? 1
                                        : images->is_cmyk       ? 4
                                                                : 3};
    added->colors = deflate_channels(image, RED, added->channels, task);
    if (!mm_image_is_opaque(image))
        added->alphas = deflate_channels(image, ALPHA, 1, task);
}

bool mm_pdf_images_add(mm_pdf_images *images, const mm_pdf_stream *stream, mm_task *task)
{
    for (size_t i = 0; i < stream->image_count && mm_ok(task); i++)
        add_image(images, stream->images[i], task);
    return mm_ok(task);
}

bool mm_pdf_images_check_printable(const mm_pdf_images *images, bool allows_color, mm_task *task)
{
    for (size_t i = 0; i < images->count; i++)
        if ((images->items[i].channels > 1 && !allows_color) || images->items[i].alphas.data)
            return mm_fail(task, "an image with colour or transparency cannot go to a press");
    return true;
}

void mm_pdf_images_free(mm_pdf_images *images)
{
    for (size_t i = 0; i < images->count; i++) {
        free(images->items[i].colors.data);
        free(images->items[i].alphas.data);
    }
    free(images->items);
}
