/* What the user asked of a sheet or a book. Lengths are in points unless they carry a unit. */
#ifndef MM_SETUP_H
#define MM_SETUP_H

#include "look.h"
#include "page_style.h"
#include "press.h"
#include "words.h"

enum { MM_MOST_ORNAMENTS = 6, MM_MOST_FRIENDS = 20 };

typedef struct {
    const mm_picture *picture;
    const char *name; /* or NULL */
} mm_friend;

typedef enum { MM_BELONGS_TO, MM_HOW_TO, MM_CERTIFICATE, MM_FRIENDS, MM_PROGRESS } mm_extra;

/* NULL past the last. */
const char *mm_extra_name(size_t extra);

typedef struct {
    bool is_bound;         /* it has a gutter, and parts that begin on a right-hand page */
    bool has_front_matter; /* which has the title and credits; otherwise every page has them */

    bool has_folios; /* so puzzles and answers refer to each other by page */
    bool numbers_puzzles;
    mm_point paper;
    mm_length margin, gutter;
    double text_size; /* of body type; 0 to go by the paper */
    uint32_t per_page, answers;
    uint32_t first_page;               /* 0 if not given */
    uint32_t poster_cols, poster_rows; /* 0 for no poster */
    bool single_sided, no_title_page, no_seed_line, name_date, hide_level;
    bool has_bleed, is_large_print;
    unsigned extras; /* a bit for each mm_extra */
    const mm_picture *const *ornaments;
    size_t ornament_count;
    const mm_friend *friends; /* for their page, which needs at least one */
    size_t friend_count;
    mm_stock stock;
    mm_art art; /* of ornaments */
    const mm_page_style *style;
    const mm_press *press;
    const char *title, *subtitle, *author, *instructions, *copyright;
    const mm_labels *labels;
    uint32_t most_pages; /* the caller's own limit, or 0 */
    uint32_t dpi;        /* of a page or a cover as a PNG */
    uint32_t shown_page; /* an index, for a format that holds only one */
} mm_page_setup;

typedef struct {
    double outer, inner;
} mm_margins;

/* Pages that are read from the right are bound there. */
static inline bool mm_is_bound_on_right(const mm_page_setup *setup)
{
    return mm_is_right_to_left(setup->labels);
}

/* Settles the margins for that many pages, and refuses what the press would. */
bool mm_settle_margins(const mm_page_setup *setup, uint32_t pages, mm_margins *margins,
                       mm_task *task);

#endif
