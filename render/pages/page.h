/* What the parts of page layout share. Each drawing function also measures: given a canvas that
 * draws nothing, it says how much room it took, so layout and drawing cannot disagree. */
#ifndef MM_PAGE_H
#define MM_PAGE_H

#include "document.h"
#include "text.h"
#include "typeset.h"

#define MM_USUAL_LEGENDS 34.0 /* pt on A4: about what a puzzle's take of its height */

typedef struct {
    const mm_document *document;
    const mm_page_setup *setup;
    mm_typesetter setter;
    uint32_t index;
    const mm_page *page;
    mm_box frame;  /* within the margins */
    double scale;  /* of type and spacing: 1 on A4 */
    bool is_trial; /* so scenery, which cannot fail to fit, is left out */
} mm_page_context;

mm_page_context mm_page_open(const mm_document *document, uint32_t page, mm_canvas *canvas,
                             mm_task *task);

static inline uint32_t mm_page_number(const mm_document *document, size_t page)
{
    return (uint32_t)page + MM_MAX(document->setup.first_page, 1);
}

static inline bool mm_is_right_hand(const mm_document *document, size_t page)
{
    return mm_page_number(document, page) % 2 != mm_is_bound_on_right(&document->setup);
}

static inline const char *mm_word(const mm_page_context *context, const char *name)
{
    return mm_label(context->setup->labels, name);
}

static inline mm_phrase mm_numbered(const mm_page_context *context, const char *name,
                                    uint32_t number)
{
    return mm_label_with(context->setup->labels, name, mm_decimal(number, 0).text);
}

/* As a right-to-left language has them; the box, within `whole`. */
mm_type mm_mirrored_type(const mm_page_context *context, mm_type type);
mm_box mm_mirrored(const mm_page_context *context, mm_box box, mm_box whole);

/* At the size for this page; the second, from another size on A4 than the style's. */
mm_type mm_type_for(const mm_page_context *context, mm_text_role role);
mm_type mm_type_at(const mm_page_context *context, mm_text_role role, double size_on_a4);

/* Sets text at the top of `*box`, in at most `most_height`, and takes what it used, and `gap` if it
 * used any, off the box. */
void mm_stack_text(const mm_page_context *context, const char *text, mm_type type,
                   double most_height, double gap, mm_box *box);

void mm_draw_rule(const mm_page_context *context, mm_color color, double left, double right,
                  double y);

/* pagination.c: fills in the pages, and each placement's page. */
bool mm_paginate(mm_document *document, mm_task *task);

/* Diagrams under one heading: those of a whole page, or of a part that is to be cut off. */
typedef struct {
    mm_page_context context;
    uint32_t first, count; /* of its puzzles */
    uint32_t places;       /* that it would have if it were full */
    mm_box body;
} mm_slip;

static inline uint32_t mm_slip_puzzle(const mm_slip *slip, uint32_t index)
{
    return slip->context.page->kind == MM_ANSWER_PAGE
               ? slip->context.document->originals[slip->first + index]
               : slip->first + index;
}

/* slips.c: divides `body`, and draws the lines to cut along. */
uint32_t mm_slip_count(const mm_page *page);
mm_slip mm_slip_at(const mm_page_context *context, mm_box body, uint32_t index);
void mm_draw_cut_lines(const mm_page_context *context, mm_box body);

/* headings.c: a page's number, at the foot of its frame; and a slip's heading and footer, which
 * take their room off its body. */
double mm_folio_room(const mm_page_context *context);
void mm_draw_folio(const mm_page_context *context);
void mm_draw_headings(mm_slip *slip);

/* legends.c: the text above and below one diagram. */
typedef struct {
    double above, below;
} mm_legend_room;

mm_legend_room mm_measure_legends(const mm_page_context *context, uint32_t puzzle, mm_role role,
                                  mm_point slot);
void mm_draw_legends(const mm_page_context *context, uint32_t puzzle, mm_role role);

/* panels.c: whether a puzzle's scenery fills its slot, so that the legends lie on that. */
bool mm_has_panel(const mm_page_context *context, const mm_puzzle *puzzle, mm_role role);

/* Gives such a puzzle its frame, which with bleed runs off the page wherever nothing is in the way.
 */
void mm_place_frame(const mm_page_context *context, mm_placement *placed);

/* exercises.c */

/* What a puzzle's solver is told to do, in `room`; or NULL. */
const char *mm_instruction_for(const mm_page_context *context, uint32_t puzzle,
                               char room[MM_PHRASE_SIZE]);

/* Takes room for a puzzle's boxes, questions or key off its space. */
void mm_place_prompt(const mm_page_context *context, mm_puzzle *puzzle, mm_role role);

/* With the maze's own exercise, once it is drawn. */
void mm_draw_page_prompt(const mm_page_context *context, const mm_puzzle *puzzle, mm_role role,
                         const mm_exercise *exercise);

/* front_matter.c: pages without diagrams. */
void mm_draw_title_page(const mm_page_context *context);
void mm_draw_copyright_page(const mm_page_context *context);
void mm_draw_contents_page(const mm_page_context *context);
void mm_draw_chapter_page(const mm_page_context *context);
uint32_t mm_contents_per_page(const mm_page_setup *setup);

/* extra_pages.c */
void mm_draw_belongs_to_page(const mm_page_context *context);
void mm_draw_certificate_page(const mm_page_context *context);

/* how_to_page.c */
void mm_draw_how_to_page(const mm_page_context *context);

/* friends_page.c */
void mm_draw_friends_page(const mm_page_context *context);

/* progress_page.c */
void mm_draw_progress_page(const mm_page_context *context);

/* page_scenery.c */
bool mm_has_page_scenery(const mm_page_context *context);

mm_brush mm_page_brush(const mm_page_context *context);

/* It keeps those boxes clear. */
void mm_draw_page_scenery(const mm_page_context *context, double horizon, const mm_box *kept,
                          size_t count);

/* The scenery with a panel on it. Returns the panel's room for text. */
mm_box mm_draw_page_panel(const mm_page_context *context, double horizon, mm_box box);

/* Between those shares of the frame's height, and a little narrower than it. */
mm_box mm_part_of_frame(const mm_page_context *context, double top, double bottom);

/* ornaments.c */

/* The setup's ornament of that index, counting round, as large as fits a square about `center`. */
void mm_draw_ornament(const mm_page_context *context, size_t index, mm_point center, double side);

/* Two from that index on, as large as fits, facing each other. */
void mm_draw_heroes(const mm_page_context *context, size_t first, mm_box box);

/* Likewise, in that pastime. False if no two of them can play it. */
bool mm_draw_heroes_at_play(const mm_page_context *context, size_t first, const char *pastime,
                            mm_box box);

/* A row of that many, or without any a Greek key, at the top of `*box`, which it takes off that. */
void mm_stack_ornaments(const mm_page_context *context, size_t count, mm_box *box);

/* catalogue.c: how many entries from `first` go on one page, and that page. */
uint32_t mm_catalogue_page_count(const mm_document *document, uint32_t first);
void mm_draw_catalogue_page(const mm_page_context *context);

/* poster.c: draws a panel's marks and footer, and returns the part of the page that shows the maze.
 * The whole poster is laid out as if on its first page, and each panel shifts it. */
mm_box mm_draw_poster_page(const mm_page_context *context);
mm_box mm_poster_space(const mm_page_setup *setup, mm_box panel);

typedef struct {
    mm_box space, window; /* the whole poster as one page has it, and the part that shows there */
} mm_poster_view;

mm_poster_view mm_poster_view_of(const mm_document *document, const mm_placement *placed,
                                 uint32_t page);

double mm_scale_for(const mm_page_setup *setup, mm_point paper);
mm_box mm_page_frame(const mm_document *document, size_t page);

#endif
