/* ISA-L is several times as quick as zlib. */
#include "band_deflate.h"

#include <isa-l/igzip_lib.h>

enum { FINE_CELL = 21 }; /* px */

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
size_t mm_deflate_band(mm_band_deflater **kept, const mm_raster *raster, mm_plain_band plain,
                       uint8_t *result, mm_task *task)
{
    mm_band_deflater *deflater = *kept = *kept ? *kept : mm_alloc(task, 1, sizeof **kept);
    if (!deflater)
        return 0;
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
