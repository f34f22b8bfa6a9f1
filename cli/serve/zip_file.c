#include "zip_file.h"

#include <stdlib.h>
#include <string.h>
#include <zip.h>

static const char FAILED[] = "the zip could not be made";

static int by_name(const void *a, const void *b)
{
    return strcmp(((const named_bytes *)a)->name, ((const named_bytes *)b)->name);
}

static bool add_member(zip_t *zip, const named_bytes *file)
{
    const bool is_packed =
        file->content.size > 4 && (memcmp(file->content.data, "%PDF", 4) == 0 ||
                                   memcmp(file->content.data + 1, "PNG", 3) == 0);
    zip_source_t *source = zip_source_buffer(zip, file->content.data, file->content.size, 0);
    const zip_int64_t index = source ? zip_file_add(zip, file->name, source, ZIP_FL_ENC_GUESS) : -1;
    if (index < 0)
        zip_source_free(source);
    return index >= 0 &&
           zip_set_file_compression(zip, (zip_uint64_t)index,
                                    is_packed ? ZIP_CM_STORE : ZIP_CM_DEFLATE,
                                    is_packed ? 0 : 3) == 0 &&
           zip_file_set_external_attributes(zip, (zip_uint64_t)index, 0, ZIP_OPSYS_UNIX,
                                            0100644U << 16) == 0;
}

static bool copy_out(zip_source_t *memory, bytes *to)
{
    char piece[1 << 14];
    zip_int64_t size = -1;
    if (zip_source_open(memory) != 0)
        return false;
    while ((size = zip_source_read(memory, piece, sizeof piece)) > 0 &&
           add_bytes(to, piece, (size_t)size))
        continue;
    return zip_source_close(memory) == 0 && size == 0;
}

static bool pack(const named_list *files, zip_source_t *memory)
{
    zip_t *zip = zip_open_from_source(memory, ZIP_TRUNCATE, NULL);
    if (!zip)
        return false;
    zip_source_keep(memory);
    bool is_whole = true;
    for (size_t i = 0; i < files->count && is_whole; i++)
        is_whole = add_member(zip, &files->items[i]);
    if (is_whole && zip_close(zip) == 0)
        return true;
    zip_discard(zip);
    return false;
}

const char *write_zip(named_list *files, bytes *to)
{
    qsort(files->items, files->count, sizeof *files->items, by_name);
    for (size_t i = 1; i < files->count; i++)
        if (by_name(&files->items[i - 1], &files->items[i]) == 0)
            return "two files in the zip would have one name";
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    const bool is_made = memory && pack(files, memory) && copy_out(memory, to);
    zip_source_free(memory);
    return is_made ? NULL : FAILED;
}
