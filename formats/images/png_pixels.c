#include "png_pixels.h"

#include "libpng.h"
#include "orientation.h"
#include "symbols.h"

#include <stdlib.h>

typedef struct {
    mm_bytes rest;
    mm_pixel_reader to;
    uint32_t width, height;
    mm_task *task;
    png_structp png;
    png_infop info;
    mm_color *row;
    mm_orientation orientation;
} reader;

/* An interlaced file is seven smaller pictures, each with its own first pixel and spacing. */
static void read_pass(const reader *in, uint32_t top, uint32_t left, uint32_t down, uint32_t across)
{
    for (size_t y = top;
         left < in->width && y < in->height && mm_progress(in->task, "reading", y, in->height);
         y += down) {
        png_read_row(in->png, (png_bytep)in->row, NULL);
        mm_take_upright(
            in->to, in->orientation,
            (mm_pixel_run){in->row, left, y, across, (in->width - left + across - 1) / across});
    }
}

/* libpng would come to one that follows the pixels only when they have been passed on. */
static mm_bytes find_exif(mm_bytes file)
{
    enum { SIGNATURE = 8, HEAD = 8, FRAME = 12 };
    for (size_t at = SIGNATURE; at + FRAME <= file.size;) {
        const size_t size = png_get_uint_32(file.data + at);
        if (size > file.size - at - FRAME)
            break;
        if (memcmp(file.data + at + 4, "eXIf", 4) == 0)
            return (mm_bytes){file.data + at + HEAD, size};
        at += size + FRAME;
    }
    return (mm_bytes){NULL, 0};
}

static void read_picture(reader *in)
{
    const size_t code = mm_orientation_code(find_exif(in->rest));
    mm_png_read_from(in->png, &in->rest);
    png_set_keep_unknown_chunks(in->png, PNG_HANDLE_CHUNK_NEVER, NULL,
                                -1); /* all but the picture */
    png_read_info(in->png, in->info);
    in->width = png_get_image_width(in->png, in->info);
    in->height = png_get_image_height(in->png, in->info);
    if (!mm_check_dots(in->width, in->height, "px", in->task))
        return;
    png_set_expand(in->png);
    png_set_strip_16(in->png);
    png_set_gray_to_rgb(in->png);
    png_set_add_alpha(in->png, 0xff, PNG_FILLER_AFTER);
    png_read_update_info(in->png, in->info);
    in->row = mm_alloc(in->task, png_get_rowbytes(in->png, in->info), 1);
    in->orientation = (mm_orientation){code, in->width, in->height};
    if (!in->row || !mm_begin_upright(in->to, in->orientation))
        return;
    if (png_get_interlace_type(in->png, in->info) == PNG_INTERLACE_NONE)
        read_pass(in, 0, 0, 1, 1);
    else
        for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++)
            read_pass(in, (uint32_t)PNG_PASS_START_ROW(pass), (uint32_t)PNG_PASS_START_COL(pass),
                      (uint32_t)PNG_PASS_ROW_OFFSET(pass), (uint32_t)PNG_PASS_COL_OFFSET(pass));
}

static void decode(reader *in)
{
    if (!setjmp(png_jmpbuf(in->png)))
        read_picture(in);
}

bool mm_is_png(mm_bytes file)
{
    return file.size >= 4 && memcmp(file.data, "\x89PNG", 4) == 0;
}

bool mm_read_png_pixels(mm_bytes file, mm_pixel_reader to, mm_task *task)
{
    reader in = {file, to, .task = task, .png = mm_png_create(true, task)};
    in.info = png_create_info_struct(in.png);
    if (mm_ok(task))
        decode(&in);
    png_destroy_read_struct(&in.png, &in.info, NULL);
    free(in.row);
    return mm_ok(task);
}
