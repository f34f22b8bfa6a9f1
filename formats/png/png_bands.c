#include "png_bands.h"

#include "pool.h"

#include <libdeflate.h>
#include <stdlib.h>

#define ZLIB_CONST
#include <zlib.h>

enum { FILTER_NONE = 0, FILTER_UP = 2, BANDS_A_WORKER = 8, HEAD_BYTES = 2, TAIL_BYTES = 4 };

typedef struct {
    uint8_t *bytes; /* with room for the stream's head before the band, and its tail after */
    size_t size, plain_size;
    uint32_t checksum;
} band;

typedef struct {
    mm_raster *raster; /* the first worker borrows the caller's */
    mm_raster own;
    uint8_t *filtered;
} band_worker;

typedef struct {
    const mm_raster *model;
    mm_task *task;
    size_t line_bytes; /* a filter byte and a packed row */
    size_t first, count;
    band_worker *workers;
    band *bands; /* from `first` */
} compression;

int mm_png_bit_depth(const mm_raster *raster)
{
    const size_t colors = raster->palette_size;
    return raster->kind == MM_RGBA_ROWS || colors > 16 ? 8 : colors > 4 ? 4 : colors > 2 ? 2 : 1;
}

static size_t packed_bytes(const mm_raster *raster)
{
    if (raster->kind == MM_RGBA_ROWS)
        return (size_t)raster->width * (raster->drawing->background.alpha == 255 ? 3 : 4);
    return ((size_t)raster->width * (size_t)mm_png_bit_depth(raster) + 7) / 8;
}

static inline void pack_indexes(uint8_t *packed, const uint8_t *row, size_t width, unsigned depth)
{
    for (size_t x = 0; x < width; x += 8 / depth) {
        unsigned byte = 0;
        for (size_t i = x; i < x + 8 / depth; i++)
            byte = byte << depth | (i < width ? row[i] : 0U);
        *packed++ = (uint8_t)byte;
    }
}

static void pack(const mm_raster *raster, const uint8_t *row, uint8_t *packed, size_t size)
{
    if (size == raster->row_bytes &&
        (raster->kind != MM_INDEX_ROWS || mm_png_bit_depth(raster) == 8))
        memcpy(packed, row, size);
    else if (raster->kind == MM_RGBA_ROWS)
        for (size_t x = 0; x < raster->width; x++)
            memcpy(packed + 3 * x, row + 4 * x, 3);
    else if (mm_png_bit_depth(raster) == 4)
        pack_indexes(packed, row, raster->width, 4);
    else
        pack_indexes(packed, row, raster->width, 2);
}

/* A row that repeats the last becomes zeros through the Up filter; no filter helps the others. */
static bool filter_rows(const band_worker *at, uint32_t top, uint32_t rows, size_t line_bytes,
                        mm_task *task)
{
    const uint8_t *previous = NULL;
    for (uint32_t i = 0; i < rows; i++) {
        const uint8_t *row = mm_raster_row(at->raster, top + i, task);
        if (!row)
            return false;
        uint8_t *line = at->filtered + i * line_bytes;
        line[0] =
            previous && memcmp(row, previous, at->raster->row_bytes) == 0 ? FILTER_UP : FILTER_NONE;
        if (line[0] == FILTER_UP)
            memset(line + 1, 0, line_bytes - 1);
        else
            pack(at->raster, row, line + 1, line_bytes - 1);
        previous = row;
    }
    return true;
}

/* A search for matches is worth its time on smoothed edges, and briefly, with tables that are quick
 * to set up, on a small picture. Large ones of boxes hold little but runs, and at 2 px a cell not
 * even those. A negative window asks for a stream without head or tail. */
static int begin_stream(z_stream *stream, const mm_raster *raster)
{
    const double pixels = (double)raster->width * raster->height;
    if (raster->smooth)
        return deflateInit2(stream, pixels > 4e6 ? 2 : 6, Z_DEFLATED, -15, 8, Z_DEFAULT_STRATEGY);
    if (pixels < 1e6)
        return deflateInit2(stream, 4, Z_DEFLATED, -12, 5, Z_DEFAULT_STRATEGY);
    return deflateInit2(stream, 1, Z_DEFLATED, -15, 8,
                        raster->drawing->cell < 3 ? Z_HUFFMAN_ONLY : Z_RLE);
}

static bool compress_band(const band_worker *at, band *made, bool is_last, mm_task *task)
{
    enum { FLUSH_BYTES = 16 };
    z_stream stream = {.next_in = at->filtered, .avail_in = (uInt)made->plain_size};
    if (begin_stream(&stream, at->raster) != Z_OK)
        return mm_out_of_memory(task);
    stream.avail_out = (uInt)deflateBound(&stream, made->plain_size) + FLUSH_BYTES;
    made->bytes = malloc(HEAD_BYTES + stream.avail_out + TAIL_BYTES);
    if (!made->bytes) {
        (void)mm_out_of_memory(task);
    } else {
        stream.next_out = made->bytes + HEAD_BYTES;
        if (deflate(&stream, is_last ? Z_FINISH : Z_SYNC_FLUSH) !=
                (is_last ? Z_STREAM_END : Z_OK) ||
            stream.avail_out == 0)
            (void)mm_fail(task, "zlib could not compress the picture");
    }
    made->size = stream.total_out;
    made->checksum = libdeflate_adler32(1, at->filtered, made->plain_size);
    deflateEnd(&stream);
    return mm_ok(task);
}

static bool make_band(mm_worker *worker, void *context)
{
    const compression *work = context;
    const mm_raster *model = work->model;
    mm_task *task = &worker->task;
    band_worker *at = &work->workers[worker->index];
    if (!at->raster && mm_raster_init(&at->own, model->drawing, MM_BAND_BYTES, task))
        at->raster = &at->own;
    if (!at->filtered)
        at->filtered = mm_alloc(task, model->band_height, work->line_bytes);
    if (!at->raster || !at->filtered)
        return false;
    const size_t number = work->first + worker->piece;
    const uint32_t top = (uint32_t)number * model->band_height;
    const uint32_t rows = MM_MIN(model->band_height, model->height - top);
    band *made = &work->bands[worker->piece];
    made->plain_size = rows * work->line_bytes;
    return filter_rows(at, top, rows, work->line_bytes, task) &&
           compress_band(at, made, number + 1 == work->count, task);
}

/* Adds the stream's head or tail where they belong, and returns the bytes to write. */
static const uint8_t *frame(band *made, bool is_first, bool is_last, uint32_t checksum)
{
    for (size_t i = 0; is_last && i < TAIL_BYTES; i++)
        made->bytes[HEAD_BYTES + made->size++] = (uint8_t)(checksum >> (24 - 8 * i));
    if (!is_first)
        return made->bytes + HEAD_BYTES;
    memcpy(made->bytes, (const uint8_t[]){0x78, 0x01},
           HEAD_BYTES); /* deflate, with a 32 KiB window */
    made->size += HEAD_BYTES;
    return made->bytes;
}

/* Within a round, the picture's progress is that of the rounds before. */
static bool report_round(void *context, const char *stage, double share)
{
    (void)share;
    const compression *work = context;
    return mm_progress(work->task, stage, work->first, work->count);
}

/* A round of bands at a time, so that memory stays small and only this thread writes. */
static void make_rounds(compression *work, size_t round, mm_png_data_fn emit, void *context,
                        mm_task *task)
{
    uint32_t checksum = 1;
    for (; work->first < work->count && mm_progress(task, "drawing", work->first, work->count);
         work->first += round) {
        const size_t count = MM_MIN(round, work->count - work->first);
        mm_task within = {.listener = {report_round, .progress_context = work}, .jobs = task->jobs};
        if (!mm_pool_run(&within, "drawing", count, make_band, work))
            task->error = within.error;
        for (size_t i = 0; i < count; i++) {
            band *made = &work->bands[i];
            if (mm_ok(task)) {
                checksum =
                    (uint32_t)adler32_combine(checksum, made->checksum, (z_off_t)made->plain_size);
                const uint8_t *bytes =
                    frame(made, work->first + i == 0, work->first + i + 1 == work->count, checksum);
                emit(context, bytes, made->size);
            }
            free(made->bytes);
            *made = (band){0};
        }
    }
}

bool mm_png_compress(mm_raster *raster, mm_png_data_fn emit, void *context, mm_task *task)
{
    compression work = {.model = raster,
                        .task = task,
                        .line_bytes = 1 + packed_bytes(raster),
                        .count = (raster->height + raster->band_height - 1) / raster->band_height};
    const size_t workers = mm_pool_size(task, work.count);
    work.workers = mm_alloc(task, workers, sizeof *work.workers);
    work.bands = mm_alloc(task, workers * BANDS_A_WORKER, sizeof *work.bands);
    if (work.workers && work.bands) {
        work.workers[0].raster = raster;
        make_rounds(&work, workers * BANDS_A_WORKER, emit, context, task);
    }
    for (size_t i = 0; work.workers && i < workers; i++) {
        mm_raster_free(&work.workers[i].own);
        free(work.workers[i].filtered);
    }
    free(work.workers);
    free(work.bands);
    return mm_ok(task);
}
