#include "jpeg_pixels.h"

#include "orientation.h"
#include "symbols.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* It needs stdio.h first. */
#include <jpeglib.h>

#include <jerror.h>

/* Real progressive files have about ten, and each costs a pass over the whole picture. */
enum { MOST_SCANS = 64 };

typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    mm_pixel_reader to;
    mm_task *task;
    JSAMPLE *row;
    bool has_run_out;
} reader;

static void on_error(j_common_ptr jpeg)
{
    reader *in = (reader *)jpeg;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    if (jpeg->err->msg_code == JERR_OUT_OF_MEMORY)
        (void)mm_out_of_memory(in->task);
    else
        (void)mm_fail(in->task, "not a sound JPEG: %s",
                      in->has_run_out ? "the file is cut off" : message);
    longjmp(in->escape, 1);
}

/* libjpeg only warns of lost data, and makes up gray for it. Stray bytes lose nothing,
 * and nor does a missing end marker: if more is missing, another warning follows. */
static void on_message(j_common_ptr jpeg, int level)
{
    const int code = jpeg->err->msg_code;
    ((reader *)jpeg)->has_run_out |= code == JWRN_JPEG_EOF;
    if (level < 0 && code != JWRN_JPEG_EOF && code != JWRN_EXTRANEOUS_DATA &&
        code != JWRN_JFIF_MAJOR && code != JWRN_NOT_SEQUENTIAL && code != JWRN_ADOBE_XFORM)
        on_error(jpeg);
}

static void on_progress(j_common_ptr jpeg)
{
    reader *in = (reader *)jpeg;
    if (in->jpeg.input_scan_number > MOST_SCANS)
        (void)mm_fail(in->task, "not a sound JPEG: it has more than %d scans", MOST_SCANS);
    if (!mm_progress(in->task, "reading", in->jpeg.output_scanline, in->jpeg.image_height))
        longjmp(in->escape, 1);
}

static mm_bytes find_exif(const struct jpeg_marker_struct *marker)
{
    enum { HEAD = 6 };
    while (marker && (marker->data_length < HEAD || memcmp(marker->data, "Exif\0", HEAD) != 0))
        marker = marker->next;
    return marker ? (mm_bytes){marker->data + HEAD, marker->data_length - HEAD}
                  : (mm_bytes){NULL, 0};
}

/* Adobe's files, which are nearly all that have CMYK, store it inverted. */
static mm_color color_at(const reader *in, size_t x)
{
    const JSAMPLE *sample = in->row + x * (size_t)in->jpeg.output_components;
    if (in->jpeg.out_color_space != JCS_CMYK)
        return (mm_color){sample[0], sample[1], sample[2], 255};
    const int flip = in->jpeg.saw_Adobe_marker ? 0 : 255;
    const int light = sample[3] ^ flip;
    return (mm_color){(uint8_t)((sample[0] ^ flip) * light / 255),
                      (uint8_t)((sample[1] ^ flip) * light / 255),
                      (uint8_t)((sample[2] ^ flip) * light / 255), 255};
}

static void pass_row_on(const reader *in, size_t y, mm_orientation orientation)
{
    for (size_t x = 0; x < in->jpeg.output_width; x++) {
        const mm_color color = color_at(in, x);
        mm_take_upright(in->to, orientation, (mm_pixel_run){&color, x, y, 1, 1});
    }
}

static void read_picture(reader *in, mm_bytes file)
{
    j_decompress_ptr jpeg = &in->jpeg;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &in->progress;
    jpeg_mem_src(jpeg, file.data, file.size);
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, UINT16_MAX);
    jpeg_read_header(jpeg, TRUE);
    const mm_orientation orientation = {mm_orientation_code(find_exif(jpeg->marker_list)),
                                        jpeg->image_width, jpeg->image_height};
    if (!mm_check_dots(orientation.width, orientation.height, "px", in->task) ||
        !mm_begin_upright(in->to, orientation))
        return;
    if (jpeg->out_color_space != JCS_CMYK)
        jpeg->out_color_space = JCS_RGB;
    jpeg_start_decompress(jpeg);
    in->row = mm_alloc(in->task, jpeg->output_width, 4);
    for (size_t y = 0; in->row && y < jpeg->output_height && jpeg_read_scanlines(jpeg, &in->row, 1);
         y++)
        pass_row_on(in, y, orientation);
}

static void decode(reader *in, mm_bytes file)
{
    if (!setjmp(in->escape))
        read_picture(in, file);
}

bool mm_is_jpeg(mm_bytes file)
{
    return file.size >= 3 && memcmp(file.data, "\xff\xd8\xff", 3) == 0;
}

bool mm_read_jpeg_pixels(mm_bytes file, mm_pixel_reader to, mm_task *task)
{
    reader in = {.progress = {.progress_monitor = on_progress}, .to = to, .task = task};
    in.jpeg.err = jpeg_std_error(&in.errors);
    in.errors.error_exit = on_error;
    in.errors.emit_message = on_message;
    decode(&in, file);
    jpeg_destroy_decompress(&in.jpeg);
    free(in.row);
    return mm_ok(task);
}
