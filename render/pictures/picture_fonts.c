#include "picture_fonts.h"

#include "picture_names.h"
#include "text.h"

/* Compiled in by the build. */
extern const unsigned char mm_line_art[], mm_color_art[], mm_symbola[];
extern const size_t mm_line_art_size, mm_color_art_size, mm_symbola_size;

mm_picture_set mm_picture_set_named(const char *name)
{
    return !name || mm_same_word(name, "noto")   ? MM_NOTO
           : mm_same_word(name, MM_SYMBOLA_NAME) ? MM_SYMBOLA
                                                 : MM_USERS_PICTURES;
}

static mm_fonts *open_once(mm_fonts **opened, mm_bytes file, mm_task *task)
{
    if (!*opened && mm_ok(task))
        *opened = mm_picture_font_open(file, task);
    return *opened;
}

mm_fonts *mm_line_art_font(mm_picture_fonts *fonts, mm_picture_set set, mm_task *task)
{
    const mm_bytes files[] = {[MM_NOTO] = {mm_line_art, mm_line_art_size},
                              [MM_SYMBOLA] = {mm_symbola, mm_symbola_size},
                              [MM_USERS_PICTURES] = fonts->file};
    return open_once(&fonts->lines[set], files[set], task);
}

mm_fonts *mm_color_art_font(mm_picture_fonts *fonts, mm_task *task)
{
    return open_once(&fonts->colors, (mm_bytes){mm_color_art, mm_color_art_size}, task);
}

static bool has_glyph(const mm_fonts *font, uint32_t code)
{
    return font && mm_picture_glyph(font, code).id != 0;
}

mm_picture_set mm_set_that_draws(mm_picture_fonts *fonts, uint32_t code, mm_task *task)
{
    return fonts->set == MM_NOTO && !has_glyph(mm_color_art_font(fonts, task), code) ? MM_SYMBOLA
                                                                                     : fonts->set;
}

bool mm_can_draw_picture(mm_picture_fonts *fonts, uint32_t code, mm_task *task)
{
    return mm_motif_of_code(code) ||
           has_glyph(mm_line_art_font(fonts, mm_set_that_draws(fonts, code, task), task), code);
}

void mm_picture_fonts_close(mm_picture_fonts *fonts)
{
    for (size_t set = 0; set < MM_COUNT(fonts->lines); set++)
        mm_fonts_close(fonts->lines[set]);
    mm_fonts_close(fonts->colors);
}
