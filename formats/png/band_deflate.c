/* ISA-L is several times as quick as zlib. Its settings here keep its files within a seventh of
 * zlib's size; where none does, zlib is used. */
#include "band_deflate.h"

#include <isa-l/igzip_lib.h>
#include <zlib.h>

enum { FINE_CELL = 21, LARGE_CELL = 8 }; /* px */

struct mm_band_deflater {
    struct isal_zstream stream;
    uint8_t tables[ISAL_DEF_LVL3_DEFAULT];
};

size_t mm_band_bound(size_t plain_size)
{
    return plain_size + plain_size / 8 + 1024;
}

static bool feed(struct isal_zstream *stream, size_t size, bool is_last)
{
    stream->avail_in = (uint32_t)size;
    stream->end_of_stream = is_last;
    stream->flush = is_last ? NO_FLUSH : SYNC_FLUSH;
    return isal_deflate(stream) == COMP_OK && stream->avail_in == 0 && stream->avail_out > 0;
}

/* Only the highest level finds enough of the short matches in small smoothed cells. Rows of boxes
 * hold little but runs, whose matches cost least in a short window. */
static size_t deflate_quickly(mm_band_deflater *deflater, const mm_raster *raster,
                              mm_plain_band plain, uint8_t *result, mm_task *task)
{
    struct isal_zstream *stream = &deflater->stream;
    isal_deflate_init(stream);
    stream->level = raster->smooth && raster->drawing->cell < FINE_CELL ? 3 : 1;
    stream->hist_bits = raster->smooth ? 15 : raster->kind == MM_BIT_ROWS ? 12 : 8;
    stream->level_buf = deflater->tables;
    stream->level_buf_size = sizeof deflater->tables;
    stream->next_in = plain.bytes;
    stream->next_out = result;
    stream->avail_out = (uint32_t)mm_band_bound(plain.size);
    /* With no history, ISA-L 2.30's first match depends on the stream's address, and so on the run.
     * A few bytes sent ahead give it some. */
    const size_t ahead = MM_MIN(plain.size / 2, 16);
    if (!feed(stream, ahead, false) || !feed(stream, plain.size - ahead, plain.is_last))
        (void)mm_fail(task, "ISA-L could not compress the picture");
    return stream->total_out;
}

typedef struct {
    int level, window_bits, memory_level, strategy;
} zlib_effort;

/* A negative window asks for a stream without head or tail. */
static size_t deflate_with_zlib(zlib_effort effort, mm_plain_band plain, uint8_t *result,
                                mm_task *task)
{
    z_stream stream = {.next_in = plain.bytes,
                       .avail_in = (uInt)plain.size,
                       .avail_out = (uInt)mm_band_bound(plain.size)};
    stream.next_out = result;
    if (deflateInit2(&stream, effort.level, Z_DEFLATED, -effort.window_bits, effort.memory_level,
                     effort.strategy) != Z_OK)
        return mm_out_of_memory(task);
    if (deflate(&stream, plain.is_last ? Z_FINISH : Z_SYNC_FLUSH) !=
            (plain.is_last ? Z_STREAM_END : Z_OK) ||
        stream.avail_out == 0)
        (void)mm_fail(task, "zlib could not compress the picture");
    deflateEnd(&stream);
    return stream.total_out;
}

/* ISA-L spends more bits on very long runs, as in large coloured boxes, and on fine detail in full
 * colour. */
static bool suits_isal(const mm_raster *raster)
{
    const double cell = raster->drawing->cell;
    return raster->kind == MM_RGBA_ROWS
               ? cell >= FINE_CELL
               : raster->smooth || raster->kind == MM_BIT_ROWS || cell <= LARGE_CELL;
}

size_t mm_deflate_band(mm_band_deflater **deflater, const mm_raster *raster, mm_plain_band plain,
                       uint8_t *result, mm_task *task)
{
    static const zlib_effort quick_to_set_up = {4, 12, 5, Z_DEFAULT_STRATEGY};
    static const zlib_effort for_runs = {1, 15, 8, Z_RLE};
    static const zlib_effort for_edges = {2, 15, 8, Z_DEFAULT_STRATEGY};
    if (mm_is_small_png(raster))
        return deflate_with_zlib(quick_to_set_up, plain, result, task);
    if (!suits_isal(raster))
        return deflate_with_zlib(raster->smooth ? for_edges : for_runs, plain, result, task);
    *deflater = *deflater ? *deflater : mm_alloc(task, 1, sizeof **deflater);
    return *deflater ? deflate_quickly(*deflater, raster, plain, result, task) : 0;
}
