/* Things that are drawn from paths of our own, in any colour.
 */
#ifndef MM_MOTIFS_H
#define MM_MOTIFS_H

#include "brush.h"

/* The first five follow the motif's colour. All motifs share the rest, so that they go together. */
typedef enum {
    MM_OWN,
    MM_PALE,
    MM_LIGHT,
    MM_DARK,
    MM_DEEP,
    MM_SNOW,
    MM_CREAM,
    MM_GOLD,
    MM_AMBER,
    MM_FIRE,
    MM_ROSE,
    MM_PLUM,
    MM_BLUE,
    MM_GLASS,
    MM_LIME,
    MM_LEAF,
    MM_PINE,
    MM_TAN,
    MM_WOOD,
    MM_STONE,
    MM_SLATE,
    MM_EYE /* which line art fills in */
} mm_tone;

/* Line art leaves out marks, strokes that are too fine for its pen, and shading, but for a
 * subject's glints and markings. */
typedef enum { MM_SOLID, MM_SHADING, MM_STROKE, MM_MARK } mm_part_kind;

typedef struct {
    mm_part_kind kind;
    mm_tone tone;
    const char *path; /* as path_text.h has it */
    double width;     /* of a stroke or mark */
    bool is_paired;   /* with its mirror image, about the motif's middle */
    bool is_detail;   /* that only a large drawing has, and its outline as a shape has not */
    bool is_of_head;  /* which a character keeps when it is posed */
} mm_motif_part;

/* All but the first are subjects, which have outlines in colour too. A side view faces left. */
typedef enum { MM_BACKGROUND, MM_FRONT_VIEW, MM_SIDE_VIEW } mm_motif_view;

/* A pastime and a place are as wide as a plate. */
enum { MM_MOTIF_WIDTH = 100, MM_PLATE_WIDTH = 200 };

/* By its size: how far one that is no subject may lean or sag, which differs from place to place.
 */
#define MM_BACKGROUND_SWAY 0.08

/* What a motif has that fills a page, and holds a maze. */
typedef struct {
    uint32_t other_colors[2]; /* for a scenery's second and third moods, as 0xrrggbb */
    const char *grid;         /* that suits it */
    const char *material;     /* of its walls */
    mm_tone wall;
    double horizon;
    double shadow;      /* its width; 0 if it does not stand on the ground */
    mm_point stands[2]; /* the feet of the pictures at the start and the finish */
    mm_tone floor_tone;
    const char *floor;           /* the maze's outline, as a path */
    const char *behind, *before; /* as motif_lists.h has them */
    const char *guests;          /* likewise: players from the scenery, in front of those */
    bool is_at_sea;              /* so a scenery has water in place of its ground */
} mm_plate;

/* What a motif has in which characters do something together. They are in its lists. */
typedef struct {
    const char *behind, *before;
    const mm_motif_part *backdrop; /* behind all else; or NULL */
} mm_pastime;

typedef struct {
    const char *name;
    double height;
    mm_color color; /* unless another is asked for */
    mm_motif_view view;
    const mm_motif_part *parts; /* up to one without a path */
    const mm_plate *plate;      /* or NULL */
    const mm_pastime *pastime;  /* likewise */
    bool is_place;              /* such as a building, which is far larger than a character */
} mm_motif;

static inline double mm_motif_width(const mm_motif *motif)
{
    return motif->plate || motif->pastime || motif->is_place ? MM_PLATE_WIDTH : MM_MOTIF_WIDTH;
}

/* From its own units to the box. */
static inline mm_transform mm_motif_transform(const mm_motif *motif, mm_box box, bool is_mirrored)
{
    return (mm_transform){{(is_mirrored ? -1 : 1) * mm_box_width(box) / mm_motif_width(motif),
                           mm_box_height(box) / motif->height},
                          {is_mirrored ? box.high.x : box.low.x, box.low.y}};
}

/* motif_table.c; NULL past the last, or for any other name. */
const mm_motif *mm_motif_at(size_t index, const char **group);
const mm_motif *mm_motif_named(const char *name);
size_t mm_motif_index(const char *name); /* or SIZE_MAX */

/* What is drawn in a scenery in place of the emoji of that name, so that all its pictures are by
 * one hand; or NULL. */
const mm_motif *mm_motif_for_emoji(const char *name);

/* These give the plate that shows it, or NULL. A plate shows itself. */
const mm_motif *mm_plate_showing(const char *name);
const mm_motif *mm_plate_of_character(const mm_motif *character);

/* Whether a small child might stop at it, in looking for the other. Either may be NULL. */
bool mm_could_be_taken_for(const mm_motif *motif, const mm_motif *sought);

/* Food, toys and the like, which are only drawn for emoji, and are smaller than a character. */
static inline bool mm_is_prop(const mm_motif *motif)
{
    return !mm_motif_named(motif->name);
}

/* The poses of one character have its colour. Either may be NULL. */
static inline bool mm_is_pose_of(const mm_motif *motif, const mm_motif *other)
{
    return motif && other && motif->view != MM_BACKGROUND &&
           mm_same_color(motif->color, other->color);
}

/* Stretched to fill the box. */
void mm_draw_motif(const mm_motif *motif, mm_color color, mm_box box, bool is_mirrored,
                   const mm_brush *brush);

/* For a motif of that colour. */
mm_color mm_tone_color(mm_tone tone, mm_color own);

/* In line art, by the width of the pen: the size below which its lines run together. INFINITY if it
 * has none. */
double mm_least_motif_size(const mm_motif *motif);

/* Its solid parts, or only its eyes, in its own units. Of a plate, only the floor. */
void mm_trace_motif(const mm_motif *motif, bool only_eyes, mm_canvas *canvas);

#endif
