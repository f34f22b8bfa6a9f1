/* The rules of print-on-demand services, as data. Lengths here are in inches, as theirs are. */
#ifndef MM_PRESS_H
#define MM_PRESS_H

#include "canvas.h"

#define MM_THINNEST_LINE 0.75 /* pt */
#define MM_BLEED 9.0          /* pt */

typedef enum { MM_WHITE_STOCK, MM_CREAM_STOCK, MM_COLOR_STOCK, MM_STOCKS } mm_stock;

/* NULL past the last. */
const char *mm_stock_name(size_t stock);

/* Paper up to that size may have that many pages. */
typedef struct {
    double width, height;
    uint32_t most_pages[MM_STOCKS];
    bool is_exact; /* so it does not cover smaller paper */
} mm_trim;

/* The least inner margin for a book of up to that many pages. */
typedef struct {
    uint32_t pages;
    double gutter;
} mm_gutter_step;

typedef struct {
    double spine_a_page[MM_STOCKS]; /* 0 where the printer does not say */
    double spine_extra;
    uint32_t fewest_for_spine_text; /* pages */
    double spine_margin;            /* to each side of that text */
    double margin;                  /* from the trim to any text */
    mm_point barcode;               /* the space at the lower right of the back */
    double barcode_margin;          /* from that to the spine and the foot */
} mm_cover_rules;

enum { MM_MOST_TRIMS = 5, MM_MOST_GUTTER_STEPS = 5 };

typedef struct {
    const char *name;
    const char *sizes; /* its trims in words */
    mm_point smallest;
    mm_trim trims[MM_MOST_TRIMS];                 /* the first that the paper fits applies */
    mm_gutter_step gutters[MM_MOST_GUTTER_STEPS]; /* by rising pages */
    const mm_point *listed; /* its only trims, ending in zeros; or NULL if it cuts any */
    double margin, margin_with_bleed;
    double least_tint;
    uint32_t fewest_pages;
    bool refuses_fewer; /* or else a thinner book only gets a warning */
    bool bleeds_at_spine, ends_blank, forbids_metadata, wants_pdf_x;
    mm_cover_rules cover;
} mm_press;

/* NULL past the end of the table. */
const mm_press *mm_press_at(size_t index);

/* The level of the lightest gray that it prints. */
static inline uint8_t mm_lightest_tint(const mm_press *press)
{
    return (uint8_t)(255 * (1 - press->least_tint) + 0.01);
}

/* These are in points. The second is what the binding of any paperback swallows. */
double mm_press_gutter(const mm_press *press, uint32_t pages);
double mm_binding_gutter(uint32_t pages);

/* `paper` is in points. Pages that go into a larger book need not be enough for one. */
bool mm_press_check_pages(const mm_press *press, mm_point paper, mm_stock stock, uint32_t last_page,
                          bool is_whole, uint32_t per_page, mm_task *task);

#endif
