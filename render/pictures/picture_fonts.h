/* The fonts that pictures come from. */
#ifndef MM_PICTURE_FONTS_H
#define MM_PICTURE_FONTS_H

#include "font.h"

typedef enum { MM_NOTO, MM_SYMBOLA, MM_USERS_PICTURES } mm_picture_set;

/* What was saved with release a5b9da0, and names no font, is read as naming this. */
#define MM_SYMBOLA_NAME "symbola"

/* The built-in set of that name, which is Noto for NULL; any other name is a file's. */
mm_picture_set mm_picture_set_named(const char *name);

/* It begins as zeros, but for its set and a user's file. Its fonts open as they are needed. */
typedef struct {
    mm_picture_set set;
    mm_bytes file;
    mm_fonts *lines[MM_USERS_PICTURES + 1], *colors;
} mm_picture_fonts;

/* These are NULL on failure. */
mm_fonts *mm_line_art_font(mm_picture_fonts *fonts, mm_picture_set set, mm_task *task);
mm_fonts *mm_color_art_font(mm_picture_fonts *fonts, mm_task *task);

/* The set that draws a character: Symbola stands in for Noto where that has none. */
mm_picture_set mm_set_that_draws(mm_picture_fonts *fonts, uint32_t code, mm_task *task);
bool mm_can_draw_picture(mm_picture_fonts *fonts, uint32_t code, mm_task *task);

void mm_picture_fonts_close(mm_picture_fonts *fonts);

#endif
