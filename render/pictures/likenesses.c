#include "likenesses.h"

#include <stdio.h>

const mm_motif *mm_motif_in_scenery(uint32_t code)
{
    const mm_named_picture *named = mm_picture_of_code(code);
    const mm_motif *motif = named ? mm_motif_for_emoji(named->name) : mm_motif_of_code(code);
    for (mm_other_name other = {0}; !named && !motif && mm_next_other_name(&other);) {
        if (other.code != code)
            continue;
        mm_picture_label name;
        (void)snprintf(name.text, sizeof name.text, "%.*s", (int)other.length, other.text);
        motif = mm_motif_for_emoji(name.text);
    }
    return motif;
}

bool mm_is_code_of_place(uint32_t code)
{
    const mm_motif *motif = mm_motif_in_scenery(code);
    return motif && motif->is_place;
}

uint32_t mm_code_for_shape(uint32_t code, mm_picture_set set)
{
    return set == MM_NOTO && code == mm_picture_named("whale") ? mm_picture_named("little-whale")
                                                               : code;
}

const mm_motif *mm_plate_of_code(uint32_t code)
{
    const mm_motif *motif = mm_motif_of_code(code);
    const mm_named_picture *named = mm_picture_of_code(code);
    return motif || named ? mm_plate_showing(motif ? motif->name : named->name) : NULL;
}
