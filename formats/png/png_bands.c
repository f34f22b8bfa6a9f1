#include "png_bands.h"

#include "band_deflate.h"
#include "deflate.h"
#include "pool.h"

#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { BANDS_A_WORKER = 16, HEAD_BYTES = 2, TAIL_BYTES = 4 };

typedef struct {
    uint8_t *bytes; /* with room for the stream's head before the band, and its tail after */
    size_t size, plain_size;
    uint32_t checksum;
} band;

typedef struct {
    mm_raster *raster; /* the first worker borrows the caller's */
    mm_raster own;
    uint8_t *packed, *filtered;
    mm_band_deflater *deflater;
} band_worker;

typedef struct {
    const mm_raster *model;
    mm_task *task;
    size_t line_bytes; /* a filter byte and a packed row */
    size_t first, count;
    band_worker *workers;
    band *bands;    /* from `first` */
    uint8_t *whole; /* if not NULL, the bands are filtered into this, and compressed together */
} compression;

static bool filter_band(const band_worker *at, uint32_t top, uint32_t rows, uint8_t *lines,
                        mm_task *task)
{
    const size_t line_bytes = mm_png_line_bytes(at->raster);
    if (!mm_raster_row(at->raster, top, task))
        return false;
    for (size_t y = 0; y < rows; y++)
        mm_png_filter(at->raster, y, at->packed, lines + y * line_bytes);
    return true;
}

static bool compress_band(band_worker *at, band *made, bool is_last, mm_task *task)
{
    const size_t most = mm_band_bound(made->plain_size);
    made->bytes = malloc(HEAD_BYTES + most + TAIL_BYTES);
    if (!made->bytes)
        return mm_out_of_memory(task);
    made->size = mm_deflate_band(&at->deflater, at->raster,
                                 (mm_plain_band){at->filtered, made->plain_size, is_last},
                                 made->bytes + HEAD_BYTES, task);
    made->checksum = libdeflate_adler32(1, at->filtered, made->plain_size);
    return mm_ok(task);
}

static bool prepare_worker(band_worker *at, const compression *work, mm_task *task)
{
    const mm_raster *model = work->model;
    if (at->packed)
        return true;
    if (!at->raster && mm_raster_init(&at->own, model->drawing, MM_BAND_BYTES, task))
        at->raster = &at->own;
    if (!work->whole)
        at->filtered = mm_alloc(task, model->band_height, work->line_bytes);
    at->packed = mm_ok(task) ? mm_alloc(task, 2, work->line_bytes) : NULL;
    return at->packed != NULL;
}

static bool make_band(mm_worker *worker, void *context)
{
    const compression *work = context;
    const mm_raster *model = work->model;
    mm_task *task = &worker->task;
    band_worker *at = &work->workers[worker->index];
    if (!prepare_worker(at, work, task))
        return false;
    const size_t number = work->first + worker->piece;
    const uint32_t top = (uint32_t)number * model->band_height;
    const uint32_t rows = MM_MIN(model->band_height, model->height - top);
    if (work->whole)
        return filter_band(at, top, rows, work->whole + top * work->line_bytes, task);
    band *made = &work->bands[worker->piece];
    made->plain_size = rows * work->line_bytes;
    return filter_band(at, top, rows, at->filtered, task) &&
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

/* The lowest levels that keep files within a seventh of what zlib makes by default. */
static int level_for(const mm_raster *raster, size_t size)
{
    if (raster->kind == MM_BIT_ROWS)
        return 2;
    if (size < 300000 || (raster->kind == MM_RGBA_ROWS && raster->drawing->cell < 30))
        return 7;
    return mm_png_bit_depth(raster) == 4 && raster->smooth ? 3 : 5;
}

static void make_whole(compression *work, mm_png_data_fn emit, void *context, mm_task *task)
{
    const size_t size = work->model->height * work->line_bytes;
    work->whole = mm_alloc(task, size, 1);
    if (work->whole && mm_pool_run(task, "drawing", work->count, make_band, work)) {
        const mm_deflated stream =
            mm_deflate_bytes(work->whole, size, level_for(work->model, size), task);
        if (stream.data)
            emit(context, stream.data, stream.size);
        free(stream.data);
    }
    free(work->whole);
}

bool mm_png_compress(mm_raster *raster, mm_png_data_fn emit, void *context, mm_task *task)
{
    compression work = {.model = raster,
                        .task = task,
                        .line_bytes = mm_png_line_bytes(raster),
                        .count = (raster->height + raster->band_height - 1) / raster->band_height};
    const size_t workers = mm_pool_size(task, work.count);
    work.workers = mm_alloc(task, workers, sizeof *work.workers);
    work.bands = mm_alloc(task, workers * BANDS_A_WORKER, sizeof *work.bands);
    if (work.workers && work.bands) {
        work.workers[0].raster = raster;
        if (mm_is_small_png(raster))
            make_whole(&work, emit, context, task);
        else
            make_rounds(&work, workers * BANDS_A_WORKER, emit, context, task);
    }
    for (size_t i = 0; work.workers && i < workers; i++) {
        mm_raster_free(&work.workers[i].own);
        free(work.workers[i].packed);
        free(work.workers[i].filtered);
        free(work.workers[i].deflater);
    }
    free(work.workers);
    free(work.bands);
    return mm_ok(task);
}
