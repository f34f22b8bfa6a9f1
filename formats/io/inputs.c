#include "inputs.h"

#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>

bool mm_inputs_add(mm_inputs *inputs, mm_input input, mm_task *task)
{
    mm_input *files =
        mm_grow(task, inputs->files, &inputs->capacity, inputs->count + 1, sizeof *files);
    if (!files)
        return false;
    inputs->files = files;
    input.name = mm_copy_text(task, input.name);
    if (input.name)
        files[inputs->count++] = input;
    return input.name != NULL;
}

void mm_inputs_free(mm_inputs *inputs)
{
    for (size_t i = 0; i < inputs->count; i++)
        free(inputs->files[i].name);
    free(inputs->files);
}

const mm_input *mm_inputs_find(const mm_inputs *inputs, const char *name)
{
    for (size_t i = inputs->count; i-- > 0;)
        if (strcmp(inputs->files[i].name, name) == 0)
            return &inputs->files[i];
    return NULL;
}

uint32_t mm_checksum_of_file(mm_bytes file)
{
    return (uint32_t)libdeflate_crc32(0, file.data, file.size);
}
