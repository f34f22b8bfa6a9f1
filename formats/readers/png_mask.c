/* A PNG of any kind as a stencil, a row at a time. */
#include "io/libpng.h"
#include "readers.h"

#include <stdlib.h>

typedef struct {
    mm_bytes rest;
    mm_stencil *stencil;
    mm_task *task;
    png_structp png;
    png_infop info;
    uint8_t *row;
} reader;

static void read_bytes(png_structp png, png_bytep to, size_t size)
{
    mm_bytes *rest = png_get_io_ptr(png);
    if (size > rest->size)
        png_error(png, "the file is cut off");
    memcpy(to, rest->data, size);
    *rest = (mm_bytes){rest->data + size, rest->size - size};
}

static bool is_dark_and_opaque(const uint8_t *rgba)
{
    return rgba[3] >= 128 && 299 * rgba[0] + 587 * rgba[1] + 114 * rgba[2] < 128000;
}

/* An interlaced file is seven smaller pictures, each with its own first pixel and spacing. */
static void read_pass(const reader *in, uint32_t top, uint32_t left, uint32_t down, uint32_t across)
{
    const mm_stencil *stencil = in->stencil;
    for (size_t y = top; left < stencil->width && y < stencil->height &&
                         mm_progress(in->task, "reading", y, stencil->height);
         y += down) {
        png_read_row(in->png, in->row, NULL);
        const uint8_t *pixel = in->row;
        for (size_t x = left; x < stencil->width; x += across, pixel += 4)
            if (is_dark_and_opaque(pixel))
                mm_bit_set(stencil->dots, y * stencil->width + x);
    }
}

static void read_picture(reader *in)
{
    png_set_read_fn(in->png, &in->rest, read_bytes);
    png_set_user_limits(in->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(in->png, PNG_HANDLE_CHUNK_NEVER, NULL,
                                -1); /* all but the picture */
    png_read_info(in->png, in->info);
    const uint32_t width = png_get_image_width(in->png, in->info);
    const uint32_t height = png_get_image_height(in->png, in->info);
    if ((uint64_t)width * height > MM_MOST_MASK_DOTS || MM_MAX(width, height) > MM_MAX_SIDE_CELLS) {
        (void)mm_fail(
            in->task,
            "%u x %u px is too large for a mask: the limit is 64 million px, and 1,000,000 a side",
            width, height);
        return;
    }
    png_set_expand(in->png);
    png_set_strip_16(in->png);
    png_set_gray_to_rgb(in->png);
    png_set_add_alpha(in->png, 0xff, PNG_FILLER_AFTER);
    png_read_update_info(in->png, in->info);
    in->row = mm_alloc(in->task, png_get_rowbytes(in->png, in->info), 1);
    if (!in->row || !mm_stencil_init(in->stencil, width, height, in->task))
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

bool mm_read_png_mask(mm_stencil *stencil, mm_bytes file, mm_task *task)
{
    reader in = {file, stencil, task, mm_png_create(true, task), NULL, NULL};
    in.info = png_create_info_struct(in.png);
    if (mm_ok(task))
        decode(&in);
    png_destroy_read_struct(&in.png, &in.info, NULL);
    free(in.row);
    return mm_ok(task);
}
