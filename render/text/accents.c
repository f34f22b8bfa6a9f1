#include "accents.h"

#include "text.h"

#include <harfbuzz/hb.h>

static bool is_accent(uint32_t code)
{
    return code >= 0x300 && code < 0x370;
}

uint32_t mm_next_composed(const char **text)
{
    uint32_t letter = mm_utf8_next(text);
    while ((unsigned char)**text >= 0x80) {
        const char *after = *text;
        const uint32_t mark = mm_utf8_next(&after);
        hb_codepoint_t accented = 0;
        if (!is_accent(mark) ||
            !hb_unicode_compose(hb_unicode_funcs_get_default(), letter, mark, &accented))
            break;
        letter = accented;
        *text = after;
    }
    return letter;
}
