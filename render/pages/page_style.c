#include "page_style.h"

// clang-format off
#define BLACK {0, 0, 0, 255}
#define GRAY {90, 90, 90, 255}

const mm_page_style mm_plain_style = {
    .types = {
        [MM_BOOK_TITLE_TYPE] = {MM_BOLD, 50, MM_CENTERED, BLACK},
        [MM_BOOK_SUBTITLE_TYPE] = {MM_REGULAR, 20, MM_CENTERED, BLACK},
        [MM_BOOK_INSTRUCTIONS_TYPE] = {MM_REGULAR, 12, MM_CENTERED, GRAY},
        [MM_BOOK_AUTHOR_TYPE] = {MM_REGULAR, 17, MM_CENTERED, BLACK},
        [MM_COPYRIGHT_TYPE] = {MM_REGULAR, 10, MM_FLUSH_LEFT, BLACK},
        [MM_CHAPTER_NUMBER_TYPE] = {MM_REGULAR, 15, MM_CENTERED, GRAY},
        [MM_CHAPTER_TITLE_TYPE] = {MM_BOLD, 36, MM_CENTERED, BLACK},
        [MM_CONTENTS_ENTRY_TYPE] = {MM_REGULAR, 13, MM_FLUSH_LEFT, BLACK},
        [MM_CONTENTS_NUMBER_TYPE] = {MM_BOLD, 13, MM_FLUSH_RIGHT, BLACK},
        [MM_CONTENTS_TITLE_TYPE] = {MM_BOLD, 28, MM_CENTERED, BLACK},
        [MM_BLANK_LABEL_TYPE] = {MM_REGULAR, 11, MM_FLUSH_LEFT, BLACK},
        [MM_PUPIL_TYPE] = {MM_BOLD, 11, MM_FLUSH_LEFT, BLACK},
        [MM_SHEET_TITLE_TYPE] = {MM_BOLD, 26, MM_CENTERED, BLACK},
        [MM_SHEET_SUBTITLE_TYPE] = {MM_REGULAR, 15, MM_CENTERED, GRAY},
        [MM_SHEET_INSTRUCTIONS_TYPE] = {MM_REGULAR, 12, MM_CENTERED, BLACK},
        [MM_ANSWERS_TITLE_TYPE] = {MM_BOLD, 22, MM_CENTERED, BLACK},
        [MM_ANSWERS_SUBTITLE_TYPE] = {MM_REGULAR, 12, MM_CENTERED, GRAY},
        [MM_FOOTER_TYPE] = {MM_REGULAR, 8, MM_CENTERED, GRAY},
        [MM_FOLIO_TYPE] = {MM_BOLD, 10, MM_FLUSH_LEFT, BLACK}, /* mirrored on a right-hand page */
        [MM_RUNNING_TITLE_TYPE] = {MM_REGULAR, 10, MM_FLUSH_LEFT, GRAY},
        [MM_DIAGRAM_TITLE_TYPE] = {MM_BOLD, 17, MM_FLUSH_LEFT, BLACK}, /* at most */
        [MM_DIAGRAM_NOTE_TYPE] = {MM_REGULAR, 8.5, MM_FLUSH_RIGHT, GRAY}, /* at least */
        [MM_DIAGRAM_INSTRUCTION_TYPE] = {MM_REGULAR, 14, MM_CENTERED, BLACK}, /* at most, as are the next two */
        [MM_PROMPT_TYPE] = {MM_REGULAR, 14, MM_FLUSH_LEFT, BLACK},
        [MM_KEY_TYPE] = {MM_BOLD, 13, MM_CENTERED, BLACK},
        [MM_PUPILS_TYPE] = {MM_REGULAR, 10, MM_FLUSH_LEFT, BLACK},
        [MM_HOW_TO_TYPE] = {MM_REGULAR, 20, MM_FLUSH_LEFT, BLACK},
        [MM_SMALL_PRINT_TYPE] = {MM_REGULAR, 0, MM_FLUSH_LEFT, GRAY},
        [MM_CATALOGUE_GROUP_TYPE] = {MM_BOLD, 14, MM_FLUSH_LEFT, BLACK},
        [MM_PICTURE_NAME_TYPE] = {MM_REGULAR, 9.5, MM_CENTERED, GRAY},
        [MM_SHAPE_NAME_TYPE] = {MM_BOLD, 9.5, MM_CENTERED, BLACK},
    },
    .ink = BLACK,
    .unfilled_pip = {210, 210, 210, 255},
    .line = GRAY,
    .faint_line = {170, 170, 170, 255},
};
// clang-format on

static const mm_text_role headings[] = {MM_BOOK_TITLE_TYPE,     MM_CHAPTER_TITLE_TYPE,
                                        MM_CONTENTS_TITLE_TYPE, MM_SHEET_TITLE_TYPE,
                                        MM_ANSWERS_TITLE_TYPE,  MM_DIAGRAM_TITLE_TYPE};

mm_page_style mm_style_with_headings(mm_face face, bool is_friendly)
{
    static const mm_text_role spoken[] = {MM_BOOK_SUBTITLE_TYPE, MM_DIAGRAM_INSTRUCTION_TYPE,
                                          MM_HOW_TO_TYPE, MM_FOLIO_TYPE};
    mm_page_style style = mm_plain_style;
    for (size_t i = 0; i < MM_COUNT(headings); i++)
        style.types[headings[i]].face = face;
    for (size_t i = 0; is_friendly && i < MM_COUNT(spoken); i++)
        style.types[spoken[i]].face = MM_FRIENDLY;
    if (is_friendly) {
        style.types[MM_DIAGRAM_INSTRUCTION_TYPE].size = 21;
        style.types[MM_BOOK_TITLE_TYPE].size = 58;
    }
    return style;
}

void mm_color_style(mm_page_style *style, mm_color color)
{
    for (size_t i = 0; i < MM_COUNT(headings); i++)
        style->types[headings[i]].color = color;
    style->ink = color;
    style->tint = mm_blend(color, MM_WHITE, 0.85);
}
