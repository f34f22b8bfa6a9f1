#include "libpng.h"

#include <stdlib.h>

static void on_error(png_structp png, png_const_charp message)
{
    (void)mm_fail((mm_task *)png_get_error_ptr(png), "not a sound PNG: %s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message)
{
    (void)png, (void)message;
}

static png_voidp allocate(png_structp png, png_alloc_size_t size)
{
    void *memory = malloc(size);
    if (!memory)
        (void)mm_out_of_memory((mm_task *)png_get_mem_ptr(png));
    return memory;
}

static void release(png_structp png, png_voidp memory)
{
    (void)png;
    free(memory);
}

png_structp mm_png_create(bool for_reading, mm_task *task)
{
    png_structp png = (for_reading ? png_create_read_struct_2 : png_create_write_struct_2)(
        PNG_LIBPNG_VER_STRING, task, on_error, on_warning, task, allocate, release);
    if (!png)
        (void)mm_fail(task, "libpng could not start");
    return png;
}

static void write_bytes(png_structp png, png_bytep bytes, size_t size)
{
    mm_sink *sink = png_get_io_ptr(png);
    mm_sink_write(sink, bytes, size);
    if (!mm_ok(sink->task))
        png_longjmp(png, 1);
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

void mm_png_write_to(png_structp png, mm_sink *sink)
{
    png_set_write_fn(png, sink, write_bytes, flush_nothing);
}

static void read_bytes(png_structp png, png_bytep to, size_t size)
{
    mm_bytes *rest = png_get_io_ptr(png);
    if (size > rest->size)
        png_error(png, "the file is cut off");
    memcpy(to, rest->data, size);
    *rest = (mm_bytes){rest->data + size, rest->size - size};
    /* For any chunk but the pixels', libpng first clears as much memory as its head claims. */
    if (png_get_io_state(png) & PNG_IO_CHUNK_HDR && size == 8 && memcmp(to + 4, "IDAT", 4) != 0 &&
        png_get_uint_32(to) > rest->size)
        png_error(png, "the file is cut off");
}

void mm_png_read_from(png_structp png, mm_bytes *rest)
{
    png_set_read_fn(png, rest, read_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
}
