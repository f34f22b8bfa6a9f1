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

mm_band_deflater *mm_band_deflater_new(mm_task *task)
{
    return mm_alloc(task, 1, sizeof(mm_band_deflater));
}

size_t mm_band_bound(size_t plain_size)
{
    return compressBound(plain_size) + 64;
}

/* Only the highest level finds enough of the short matches in small smoothed cells. Rows of boxes
 * hold little but runs, whose matches cost least in a short window. */
static size_t deflate_quickly(mm_band_deflater *deflater, const mm_raster *raster,
                              mm_plain_band plain, uint8_t *result, mm_task *task)
{
    struct isal_zstream *stream = &deflater->stream;
    isal_deflate_stateless_init(stream);
    stream->level = raster->smooth && raster->drawing->cell < FINE_CELL ? 3 : 1;
    stream->hist_bits = raster->smooth ? 15 : raster->kind == MM_BIT_ROWS ? 12 : 8;
    stream->level_buf = deflater->tables;
    stream->level_buf_size = sizeof deflater->tables;
    stream->next_in = plain.bytes;
    stream->avail_in = (uint32_t)plain.size;
    stream->next_out = result;
    stream->avail_out = (uint32_t)mm_band_bound(plain.size);
    stream->end_of_stream = plain.is_last;
    stream->flush = plain.is_last ? NO_FLUSH : FULL_FLUSH;
    if (isal_deflate_stateless(stream) != COMP_OK)
        (void)mm_fail(task, "ISA-L could not compress the picture");
    return stream->total_out;
}

/* A negative window asks for a stream without head or tail. */
static size_t deflate_with_zlib(int level, int strategy, mm_plain_band plain, uint8_t *result,
                                mm_task *task)
{
    z_stream stream = {.next_in = plain.bytes,
                       .avail_in = (uInt)plain.size,
                       .avail_out = (uInt)mm_band_bound(plain.size)};
    stream.next_out = result;
    if (deflateInit2(&stream, level, Z_DEFLATED, -15, 8, strategy) != Z_OK)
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
size_t mm_deflate_band(mm_band_deflater *deflater, const mm_raster *raster, mm_plain_band plain,
                       uint8_t *result, mm_task *task)
{
    const double cell = raster->drawing->cell;
    if (!raster->smooth && raster->kind != MM_BIT_ROWS && cell > LARGE_CELL)
        return deflate_with_zlib(1, Z_RLE, plain, result, task);
    if (raster->kind == MM_RGBA_ROWS && cell < FINE_CELL)
        return deflate_with_zlib(2, Z_DEFAULT_STRATEGY, plain, result, task);
    return deflate_quickly(deflater, raster, plain, result, task);
}
