#include "deflate.h"

#include <isa-l/igzip_lib.h>
#include <libdeflate.h>
#include <stdlib.h>

/* libdeflate makes the smaller files, but cannot be interrupted; this much takes it a tenth of a
 * second. */
enum { MOST_AT_ONCE = 16 << 20, STEP_BYTES = 1 << 16 };

static mm_deflated deflate_at_once(const uint8_t *plain, size_t size, int level, mm_task *task)
{
    mm_deflated result = {0};
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(level);
    const size_t most = compressor ? libdeflate_zlib_compress_bound(compressor, size) : 0;
    uint8_t *roomy = compressor ? malloc(most) : NULL;
    if (roomy) {
        result.size = libdeflate_zlib_compress(compressor, plain, size, roomy, most);
        result.data = realloc(roomy, result.size);
    }
    if (!result.data) {
        free(roomy);
        (void)mm_out_of_memory(task);
    }
    libdeflate_free_compressor(compressor);
    return result;
}

/* The first step is short, for the reason given in formats/png/band_deflate.c. */
static mm_deflated deflate_in_steps(const uint8_t *plain, size_t size, mm_task *task)
{
    mm_sink packed = {.task = task};
    struct isal_zstream *stream = mm_alloc(task, 1, sizeof *stream + ISAL_DEF_LVL2_DEFAULT);
    if (!stream)
        return (mm_deflated){0};
    isal_deflate_init(stream);
    stream->gzip_flag = IGZIP_ZLIB;
    stream->level = 2;
    stream->level_buf = (uint8_t *)(stream + 1);
    stream->level_buf_size = ISAL_DEF_LVL2_DEFAULT;
    for (size_t done = 0; stream->internal_state.state != ZSTATE_END &&
                          mm_progress(task, "compressing", done, size) &&
                          mm_sink_make_room(&packed, STEP_BYTES);) {
        const size_t step = done ? MM_MIN(size - done, (size_t)STEP_BYTES) : 16;
        stream->next_in = (uint8_t *)plain + done; /* it only reads them */
        stream->avail_in = (uint32_t)step;
        stream->end_of_stream = done + step == size;
        stream->flush = done ? NO_FLUSH : SYNC_FLUSH;
        stream->next_out = (uint8_t *)packed.bytes + packed.used;
        stream->avail_out = STEP_BYTES;
        if (isal_deflate(stream) != COMP_OK)
            (void)mm_fail(task, "ISA-L could not compress");
        done += step - stream->avail_in;
        packed.used += STEP_BYTES - stream->avail_out;
    }
    free(stream);
    return (mm_deflated){(uint8_t *)mm_sink_take(&packed), packed.used};
}

mm_deflated mm_deflate_bytes(const void *plain, size_t size, int level, mm_task *task)
{
    return size <= MOST_AT_ONCE ? deflate_at_once(plain, size, level, task)
                                : deflate_in_steps(plain, size, task);
}

mm_deflated mm_deflate(mm_sink *sink, int level)
{
    char *plain = mm_sink_take(sink);
    if (!plain)
        return (mm_deflated){0};
    const mm_deflated result = mm_deflate_bytes(plain, sink->used, level, sink->task);
    free(plain);
    return result;
}
