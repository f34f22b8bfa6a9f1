/* A scenery laid out in one frame, round whatever is there already. It knows nothing of mazes. */
#ifndef MM_LANDSCAPE_H
#define MM_LANDSCAPE_H

#include "bridge_drawing.h"
#include "random.h"
#include "roadsides.h"

typedef struct {
    const mm_thing *thing;
    mm_box box;   /* of its picture or motif */
    mm_box whole; /* with what lies under that */
    bool is_mirrored;
} mm_placed_thing;

typedef struct {
    mm_point at, heading;
    double width; /* of its road */
    bool is_barred;
} mm_dead_end;

enum { MM_MOST_RIPPLES = 48 };

/* A pond or a river. */
typedef struct {
    const mm_thing *thing; /* that a pond was made for; NULL if there is none */
    mm_rim edge;
    mm_box ripples[MM_MOST_RIPPLES];
    size_t ripple_count;
} mm_area;

enum { MM_COURSE_POINTS = 25, MM_MOST_BRIDGES = 3 };

typedef struct {
    mm_point points[MM_COURSE_POINTS]; /* from near one edge of the land to near another */
    double radius;                     /* that is free of other roads; 0 if there is no course */
    double road_width;
    mm_stretch bridges[MM_MOST_BRIDGES];
    size_t bridge_count;
} mm_course;

enum { MM_MOST_KEPT_THINGS = 11, MM_MOST_KEPT_ENDS = 4, MM_MOST_DEAD_ENDS = 16 };

/* By the side: the radius of a frame's corners, and the width of lines. */
#define MM_FRAME_CORNER 0.025
#define MM_SCENERY_LINE (1.0 / 540)

typedef struct {
    /* The owner's to give: */
    const mm_scenery *scenery; /* NULL for none */
    mm_color colors[MM_SCENERY_COLORS];
    mm_brush brush; /* without its canvas */
    mm_box frame;
    mm_box stage;   /* the part of that which is neither covered nor cut off, for subjects */
    double side;    /* that sizes go by */
    double horizon; /* roughly */
    double corner;  /* the radius of the frame's; 0 where it is the picture's own edge */
    bool needs_clip;
    double least_picture;
    const mm_picture *reserved[MM_MOST_KEPT_THINGS]; /* for the puzzle, and so nowhere else */
    bool is_background;    /* to something so large that characters and buildings would look tiny */
    bool is_at_sea;        /* with waves for ground, and nothing on them */
    bool has_given_ground; /* in a colour that is not the scenery's, so its patches follow that */
    bool is_calm;          /* for the youngest, with half as many plants */
    bool has_no_landmark;  /* which would dwarf a toddler's goal */
    bool can_tuck;         /* things may reach under what is there, since that is drawn over them */
    const mm_roadside *roadside; /* of any roads that are laid in it */
    /* What that takes: things may reach over it, but not stand there. */
    mm_plot footless;
    mm_plot waters; /* any river or pond, and its banks, of which the same holds */
    /* The puzzle's own pictures, from which other subjects keep away. */
    mm_box ends[MM_MOST_KEPT_ENDS];
    mm_dead_end dead_ends[MM_MOST_DEAD_ENDS]; /* that have room for something in the way */
    size_t dead_end_count;
    mm_course course;        /* of any river */
    const mm_bridge *bridge; /* NULL if it is to have none */
    mm_players guests;       /* on a plate in front of it, and so nowhere else */
    mm_random random;

    const mm_thing *home;     /* that stands behind the finish; or NULL */
    mm_box home_box;          /* of that, or of a finish that is itself a place; or of no size */
    const mm_thing *landmark; /* that the page is built round; or NULL */
    mm_placed_thing *things;  /* from the back to the front */
    size_t thing_count, thing_capacity;
    mm_area area;  /* one at most, since a second would leave no room for characters */
    mm_area river; /* whose edge has no points if there is none */
    /* By the scenery's things, in line art: what a glyph of size 1 hides, since its outline may
     * have gaps. NULL until one is needed. */
    mm_mat *mats;
    mm_players players[MM_MOST_THINGS]; /* likewise, of the pastimes that have been tried */
} mm_landscape;

/* How far down the ground that is: from 0 on the horizon to 1 at the foot. */
static inline double mm_share_of_ground(const mm_landscape *landscape, double y)
{
    const double share = (y - landscape->horizon) / (landscape->frame.high.y - landscape->horizon);
    return MM_CLAMP(share, 0, 1);
}

static inline bool mm_has_lake(const mm_landscape *landscape)
{
    return landscape->roadside && landscape->roadside->wetness == MM_FLOODED;
}

void mm_landscape_free(mm_landscape *landscape);

bool mm_add_thing(mm_landscape *landscape, mm_placed_thing placed, mm_task *task);

/* placing.c: puts things where the plot is free. */
bool mm_place_things(mm_landscape *landscape, mm_plot *plot, mm_task *task);

/* vista.c: places and draws one that has no maze, keeping those boxes clear; and frees it. */
void mm_draw_landscape(mm_landscape *landscape, const mm_box *kept, size_t count, mm_canvas *canvas,
                       mm_task *task);

/* landscape.c: the first begins any clip, and the second draws the things that stand or fly. */
void mm_draw_backdrop(const mm_landscape *landscape, const mm_brush *brush, mm_box window);
void mm_draw_foreground(const mm_landscape *landscape, const mm_brush *brush, mm_box window);
void mm_draw_bridges(const mm_landscape *landscape, const mm_brush *brush);
void mm_draw_frame_line(const mm_landscape *landscape, const mm_brush *brush);
void mm_draw_thing(const mm_landscape *landscape, const mm_placed_thing *placed,
                   const mm_brush *brush);

/* backdrop.c: the sky; and then the skyline and the ground. */
void mm_draw_sky(const mm_landscape *landscape, const mm_brush *brush);
void mm_draw_land(const mm_landscape *landscape, const mm_brush *brush, mm_box window);

/* open_water.c: a strip of the sky over a seabed, at a depth from 0 to 1. */
void mm_draw_open_water(const mm_landscape *landscape, mm_box strip, double depth,
                        const mm_brush *brush);

bool mm_has_sky(const mm_scenery *scenery);

/* Then its sky is open water. */
bool mm_is_under_water(const mm_scenery *scenery);

/* The heights at which any row of peaks or roofs, the far hills and the ground begin. */
double mm_skyline_at(const mm_landscape *landscape, double x);
double mm_open_sky_at(const mm_landscape *landscape, double x);
double mm_horizon_at(const mm_landscape *landscape, double x);

/* The ground's colour there, near enough for a shadow. */
mm_color mm_ground_at(const mm_landscape *landscape, mm_point at);

/* From 0 up to 1. */
static inline double mm_random_share(mm_random *random)
{
    return mm_random_below(random, 1000) / 1000.0;
}

/* From 0 up to 1, and the same whenever it is asked for. */
static inline double mm_chance_at(const mm_landscape *landscape, uint64_t use, uint64_t index)
{
    return (double)(mm_hash(mm_hash(landscape->random.state, use), index) >> 40) / (1 << 24);
}

#endif
