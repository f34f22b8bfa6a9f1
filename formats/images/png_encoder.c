#include "png_encoder.h"

#include "libpng.h"

static void write_image(png_structp png, png_infop info, const mm_image *image, mm_task *task)
{
    png_set_IHDR(png, info, image->width, image->height, 8, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    for (size_t y = 0; y < image->height; y++) {
        if (!mm_progress(task, "writing", y, image->height))
            return;
        png_write_row(png, (png_const_bytep)(image->pixels + y * image->width));
    }
    png_write_end(png, info);
}

static void try_image(png_structp png, png_infop info, const mm_image *image, mm_task *task)
{
    if (!setjmp(png_jmpbuf(png)))
        write_image(png, info, image, task);
}

bool mm_encode_png(const mm_image *image, mm_sink *sink)
{
    png_structp png = mm_png_create(false, sink->task);
    png_infop info = png_create_info_struct(png);
    if (mm_ok(sink->task)) {
        mm_png_write_to(png, sink);
        try_image(png, info, image, sink->task);
    }
    png_destroy_write_struct(&png, &info);
    return mm_ok(sink->task);
}
