/* How pages look: the type of each kind of text, and the colours of lines. */
#ifndef MM_PAGE_STYLE_H
#define MM_PAGE_STYLE_H

#include "typeset.h"

#define MM_SUNNY ((mm_color){255, 216, 64, 255}) /* of a playful title */

typedef enum {
    MM_BOOK_TITLE_TYPE,
    MM_BOOK_SUBTITLE_TYPE,
    MM_BOOK_INSTRUCTIONS_TYPE,
    MM_BOOK_AUTHOR_TYPE,
    MM_COPYRIGHT_TYPE,
    MM_CHAPTER_NUMBER_TYPE,
    MM_CHAPTER_TITLE_TYPE,
    MM_CONTENTS_ENTRY_TYPE,
    MM_CONTENTS_NUMBER_TYPE,
    MM_CONTENTS_TITLE_TYPE,
    MM_BLANK_LABEL_TYPE,
    MM_PUPIL_TYPE,
    MM_SHEET_TITLE_TYPE,
    MM_SHEET_SUBTITLE_TYPE,
    MM_SHEET_INSTRUCTIONS_TYPE,
    MM_ANSWERS_TITLE_TYPE,
    MM_ANSWERS_SUBTITLE_TYPE,
    MM_FOOTER_TYPE,
    MM_FOLIO_TYPE,
    MM_RUNNING_TITLE_TYPE,
    MM_DIAGRAM_TITLE_TYPE,
    MM_DIAGRAM_NOTE_TYPE,
    MM_DIAGRAM_INSTRUCTION_TYPE,
    MM_PROMPT_TYPE,
    MM_KEY_TYPE,
    MM_PUPILS_TYPE,
    MM_HOW_TO_TYPE,
    MM_SMALL_PRINT_TYPE,
    MM_CATALOGUE_GROUP_TYPE,
    MM_PICTURE_NAME_TYPE,
    MM_SHAPE_NAME_TYPE,
    MM_TYPES
} mm_text_role;

typedef struct {
    mm_type types[MM_TYPES]; /* with sizes for A4; none is set below MM_SMALLEST_TYPE */
    mm_color ink;            /* of ornaments, and of a level's pips */
    mm_color tint;           /* within ornaments; or transparent */
    mm_color unfilled_pip;
    mm_color line;       /* to write on, or to join a poster by */
    mm_color faint_line; /* to cut along, or to lead the eye */
    bool is_themed;      /* so scenery goes round its stories, and an answer has its page beside its
                            number */
} mm_page_style;

extern const mm_page_style mm_plain_style;

/* The plain style with its headings in that face. The friendly face brings a larger line of story.
 */
mm_page_style mm_style_with_headings(mm_face face, bool is_friendly);

/* Gives its headings and ornaments that colour. */
void mm_color_style(mm_page_style *style, mm_color color);

#endif
