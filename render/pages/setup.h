/* What the user asked of a sheet or a book. Lengths are in points unless they carry a unit. */
#ifndef MM_SETUP_H
#define MM_SETUP_H

#include "look.h"
#include "page_style.h"
#include "pairs.h"
#include "press.h"

enum { MM_MOST_LABELS = 128 };

typedef struct {
    mm_pair words[MM_MOST_LABELS];
    size_t count;
} mm_labels;

/* The words that pages print, by the names that --label knows them by; NULL past the last. */
const char *mm_label_name(size_t index);

/* The user's word, else the usual one, else the name itself. */
const char *mm_label(const mm_labels *labels, const char *name);
/* The user's word, else the name itself. */
const char *mm_label_or_name(const mm_labels *labels, const char *name);

typedef struct {
    bool is_bound;         /* it has a gutter, and parts that begin on a right-hand page */
    bool has_front_matter; /* which has the title and credits; otherwise every page has them */
    bool has_chapters;
    bool has_folios; /* so puzzles and answers refer to each other by page */
    bool numbers_puzzles;
    mm_point paper;
    mm_length margin, gutter;
    uint32_t per_page, answers;
    uint32_t first_page;               /* 0 if not given */
    uint32_t poster_cols, poster_rows; /* 0 for no poster */
    bool single_sided, no_title_page, no_seed_line, name_date;
    const mm_page_style *style;
    const mm_press *press;
    const char *title, *subtitle, *author, *instructions, *copyright;
    const mm_labels *labels;
} mm_page_setup;

typedef struct {
    double outer, inner;
} mm_margins;

/* Settles the margins for that many pages, and refuses what the press would. */
bool mm_settle_margins(const mm_page_setup *setup, uint32_t pages, mm_margins *margins,
                       mm_task *task);

#endif
