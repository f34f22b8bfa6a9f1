#include "deflate.h"

#include <libdeflate.h>
#include <stdlib.h>

#define ZLIB_CONST
#include <zlib.h>

/* libdeflate is the quicker, but cannot be interrupted; this much takes it a tenth of a second. */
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

static mm_deflated deflate_in_steps(const uint8_t *plain, size_t size, int level, mm_task *task)
{
    mm_sink packed = {.task = task};
    z_stream stream = {0};
    int status = deflateInit(&stream, level);
    for (size_t done = 0; status == Z_OK && mm_progress(task, "compressing", done, size) &&
                          mm_sink_make_room(&packed, STEP_BYTES);) {
        const size_t step = MM_MIN(size - done, (size_t)STEP_BYTES);
        stream.next_in = plain + done;
        stream.avail_in = (uInt)step;
        stream.next_out = (Bytef *)packed.bytes + packed.used;
        stream.avail_out = STEP_BYTES;
        status = deflate(&stream, done + step == size ? Z_FINISH : Z_NO_FLUSH);
        done += step - stream.avail_in;
        packed.used += STEP_BYTES - stream.avail_out;
    }
    if (status != Z_STREAM_END)
        (void)mm_out_of_memory(task);
    deflateEnd(&stream);
    return (mm_deflated){(uint8_t *)mm_sink_take(&packed), packed.used};
}

mm_deflated mm_deflate_bytes(const void *plain, size_t size, int level, mm_task *task)
{
    return (size <= MOST_AT_ONCE ? deflate_at_once : deflate_in_steps)(plain, size, level, task);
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
