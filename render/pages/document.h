/* A sheet or a book: which page holds what, and where. It knows no file format.
 *
 * It is all laid out before any maze is made. Then each maze is drawn, in any order and on any
 * thread, as diagrams that already have their places; at the end each page's text is drawn around
 * them. So only the mazes being worked on are ever in memory. */
#ifndef MM_DOCUMENT_H
#define MM_DOCUMENT_H

#include "cover.h"
#include "font.h"
#include "generate.h"
#include "scene.h"
#include "setup.h"

#define MM_PENCIL_CORRIDOR 5.6 /* pt */

typedef enum { MM_PUZZLE, MM_ANSWER, MM_ROLES } mm_role;

typedef struct {
    uint32_t page;         /* an index into `pages`; a poster's first */
    bool shares_page;      /* with others, or would if there were more */
    mm_box slot;           /* the diagram with its legends */
    mm_box space;          /* what the diagram may take */
    mm_point prompt;       /* the size of its boxes, questions or key */
    bool is_prompt_beside; /* or else it is below */
    double scale;          /* of its type */
    mm_box drawn;          /* what it took, with its marks */
    mm_box frame;          /* of a scenery on which the legends lie, in a panel; or zeros */
    bool bleeds;           /* that does */
} mm_placement;

/* How hard a puzzle is among those of its book. */
typedef struct {
    unsigned filled, count;
} mm_stars;

typedef struct {
    /* The owner's to give. Any text may be NULL. */
    const char *chapter, *title, *name;
    const char *instructions;
    const char *surprise; /* the name of a hidden picture, with hyphens for spaces; or NULL */
    const char *recipe; /* the small print; for laying out, one at least as long as the real one */
    uint32_t original;  /* the puzzle that has the same maze, and the answer; or its own index */
    bool has_story;     /* so its instructions do not say what to do */
    bool tells_of_bridges;  /* whose sides a child would take for walls */
    bool has_recipe_on_key; /* and not on its own page, which keeps the room for it */
    bool shows_route;       /* on its own page, whatever the look says */
    const mm_look *look;
    const mm_exercise *exercise; /* with as much text as its own will have */
    mm_level level;
    mm_stars stars;        /* in place of that; or zeros */
    double aspect;         /* width over height; 0 for a maze that will fill its space */
    mm_box standard_space; /* that its size was chosen for; or zeros */

    uint32_t number; /* from 1; a copy has its original's */
    mm_placement placed[MM_ROLES];
    mm_icons icons; /* for its text, once its maze has been drawn */
} mm_puzzle;

typedef enum {
    MM_BLANK_PAGE,
    MM_TITLE_PAGE,
    MM_COPYRIGHT_PAGE,
    MM_BELONGS_TO_PAGE,
    MM_FRIENDS_PAGE,
    MM_HOW_TO_PAGE,
    MM_PROGRESS_PAGE,
    MM_CERTIFICATE_PAGE,
    MM_COVER_PAGE,
    MM_CONTENTS_PAGE, /* `first` and `count` are of its entries */
    MM_CHAPTER_PAGE,  /* these and the rest: of puzzles */
    MM_PUZZLE_PAGE,
    MM_POSTER_PAGE,
    MM_ANSWER_PAGE,    /* of `originals` */
    MM_CATALOGUE_PAGE, /* of its entries */
    MM_PAGE_KINDS
} mm_page_kind;

/* In points. A page is drawn from the top left of its trim, and what lies beyond is cut off. */
typedef struct {
    mm_point trim;
    mm_box sheet; /* with any bleed */
} mm_page_box;

typedef struct {
    mm_page_kind kind;
    uint32_t first, count;
    uint32_t number; /* of a chapter from 1, or of a poster's panel from 0 */
    const char *chapter;
    uint32_t per_slip; /* if not 0, the page is cut into slips of that many puzzles, one a pupil */
    mm_page_box box;
} mm_page;

typedef struct {
    char name[64];
    const char *group;
    uint32_t code;
    bool is_shape;
    mm_picture picture;
} mm_catalogue_entry;

typedef struct {
    mm_page_setup setup;
    mm_fonts *fonts;
    mm_puzzle *puzzles;
    uint32_t puzzle_count;
    uint32_t *originals, original_count;
    mm_page *pages;
    size_t page_count, page_capacity;
    mm_margins margins;
    mm_font_files *font_files;           /* for diagrams, which open fonts of their own */
    const mm_catalogue_entry *catalogue; /* pictures to show before any puzzles */
    uint32_t catalogue_count;
    const mm_cover *cover; /* if not NULL, that is its one page */
} mm_document;

/* The owner fills in the setup, fonts and puzzles; this adds the pages and placements. It also
 * tries every page out, so that text which cannot be set is refused now. Free what it
 * added whether or not it succeeds. */
bool mm_document_lay_out(mm_document *document, mm_task *task);
void mm_document_free(mm_document *document);

/* How many puzzles or answers a page shows; and which the one of that index is. */
static inline uint32_t mm_puzzles_on_page(const mm_document *document, uint32_t page)
{
    const mm_page_kind kind = document->pages[page].kind;
    return kind >= MM_PUZZLE_PAGE && kind <= MM_ANSWER_PAGE ? document->pages[page].count : 0;
}

static inline uint32_t mm_puzzle_on_page(const mm_document *document, uint32_t page, uint32_t index)
{
    const mm_page *own = &document->pages[page];
    return own->kind == MM_ANSWER_PAGE ? document->originals[own->first + index]
                                       : own->first + index;
}

/* A puzzle is a diagram on each of its pages, and then one more if there are answers. */
typedef struct {
    mm_role role;
    uint32_t page;
} mm_diagram;

uint32_t mm_document_diagram_count(const mm_document *document);
mm_diagram mm_document_diagram(const mm_document *document, uint32_t puzzle, uint32_t index);

/* A puzzle's layout in that space, as far as it gets, even if it would be refused. With a maze,
 * which need not be carved, its pictures are placed; without, they get an allowance. */
mm_layout mm_document_try_layout(const mm_document *document, uint32_t puzzle, mm_box space,
                                 const mm_footprint *footprint, const mm_maze *maze, mm_task *task);

/* Fails as drawing the puzzle and its answer would. */
bool mm_document_try_maze(mm_document *document, uint32_t puzzle, const mm_maze *maze,
                          mm_task *task);

/* Refuses a maze that will not fit its places, and warns of one that is too fine for them. */
bool mm_document_check(const mm_document *document, uint32_t puzzle, const mm_footprint *footprint,
                       mm_task *task);

/* Touches nothing of the document but that puzzle's placement. */
bool mm_document_draw_diagram(mm_document *document, uint32_t puzzle, mm_diagram diagram,
                              const mm_maze *maze, mm_solutions *solutions, mm_canvas *canvas,
                              mm_task *task);

/* All of a page but its diagrams. */
bool mm_document_draw_page(const mm_document *document, uint32_t page, mm_canvas *canvas,
                           mm_task *task);

/* The name that a page goes by in the contents and bookmarks, or NULL. */
const char *mm_document_section_name(const mm_document *document, uint32_t page);

const char *mm_document_title(const mm_document *document);

/* The document's own text for "Maze 12", followed by the puzzle's title in a book. */
void mm_document_puzzle_name(const mm_document *document, uint32_t puzzle,
                             char name[MM_PHRASE_SIZE]);

#endif
