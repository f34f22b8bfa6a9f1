/* A maze with its look and layout, and the colours and widths that follow from them. */
#ifndef MM_SCENE_H
#define MM_SCENE_H

#include "caption.h"
#include "direct_route.h"
#include "end_pictures.h"
#include "icons.h"
#include "landscape.h"
#include "materials.h"
#include "mesh_view.h"
#include "solve.h"
#include "surfaces.h"

enum { MM_HEAT_TINTS = 48, MM_BARRED_TINT = 2 /* where there is a shade */ };

/* What is worked out from a maze for drawing it, when a scene first needs it. Scenes of one maze
 * share this, one after another. It begins as zeros. */
typedef struct {
    mm_route route;
    mm_direct_route direct;
    uint8_t *heat, *shading, *filling, *flooring;
    mm_mesh_view mesh;
    mm_contours tubes;
} mm_solutions;

void mm_solutions_free(mm_solutions *solutions);

/* A picture in the scene. Its box is in cells. */
typedef struct {
    const mm_picture *picture;
    mm_box box;
    bool is_mirrored;
    bool is_in_cells; /* so it has the paper behind it, where it would lie on ink */
    bool is_laughing;
} mm_placed_picture;

typedef struct {
    const char *word; /* NULL for no sign */
    mm_box box;
    double type_size;
} mm_sign;

typedef struct {
    const mm_maze *maze;
    mm_look look; /* with colours as they will be drawn */
    mm_layout layout;
    mm_route route;         /* empty unless it is to be shown */
    mm_direct_route direct; /* unless it is empty, how the route is drawn */
    const uint8_t *heat;    /* by cell, or NULL */
    mm_color shade; /* unless it is transparent, the one tint of the cells that `heat` marks */
    mm_color tints[MM_HEAT_TINTS]; /* that `heat` counts from 1, where those are a floor's */
    const mm_mesh_view *mesh;      /* of its walls; or NULL */
    const mm_contours *tubes;      /* their outlines, on a mesh in that style; or NULL */
    mm_end_picture ends[MM_MOST_ENDS];
    const mm_picture *rivals[2]; /* at two of three starts on roads; or NULL */

    mm_placed_picture *pictures; /* those and any others, in the order of drawing */
    size_t picture_count, picture_capacity;
    mm_footprint footprint; /* with the pictures */
    mm_solutions own;       /* unless they are shared */
    mm_caption caption;
    mm_recording clues;
    unsigned mood;           /* of its scenery */
    const mm_color *palette; /* of that mood */
    mm_landscape landscape;
    const mm_surface *surface; /* the marks on its roads; or NULL */
    mm_mat mat;                /* on which walls lie in that */
    mm_rim rim;                /* of roads that are laid in it */
    mm_rim shore;              /* of any lake round those */
    mm_built_walls built;
    mm_sign signs[MM_MOST_ENDS];
} mm_scene;

/* Free it whether or not this succeeds. `shared` may be NULL. */
bool mm_scene_init(mm_scene *scene, const mm_maze *maze, const mm_look *look,
                   const mm_medium *medium, mm_solutions *shared, mm_task *task);
/* The first half of that, which needs no passages. */
bool mm_scene_lay_out(mm_scene *scene, const mm_maze *maze, const mm_look *look,
                      const mm_medium *medium, mm_solutions *shared, mm_task *task);
void mm_scene_free(mm_scene *scene);

mm_network mm_scene_walls(const mm_scene *scene);
mm_network mm_scene_passages(const mm_scene *scene, const mm_bits *edges, double mouth,
                             double portal);

/* It takes no room in the layout, so it is cut off at the picture's edge. */
bool mm_scene_add_picture(mm_scene *scene, mm_placed_picture placed, mm_task *task);

/* Whether the maze's lines are all level or upright. */
static inline bool mm_scene_is_boxy(const mm_scene *scene)
{
    return scene->maze->grid.kind->is_rectilinear && !scene->look.rounded && !scene->look.photo;
}

static inline mm_pen mm_scene_pen(const mm_scene *scene, mm_color color, double width)
{
    return (mm_pen){color, mm_scene_is_boxy(scene) ? MM_SQUARE_TIP : MM_ROUND_TIP, width};
}

static inline mm_point mm_position_in_picture(const mm_scene *scene, mm_position at)
{
    return mm_in_picture(&scene->layout, mm_point_at(at));
}

static inline mm_box mm_bounds_in_picture(const mm_scene *scene)
{
    return mm_box_in_picture(&scene->layout, mm_box_of_bounds(scene->maze->bounds));
}

/* Whether the maze is itself one of its scenery's characters. */
static inline bool mm_scene_is_figure(const mm_scene *scene)
{
    return scene->look.scenery && scene->look.figure && scene->mesh && !scene->look.floor &&
           !scene->look.road_is_chosen && !scene->layout.style->draws_passages;
}

/* Roads stay plain where the user has said how they look, or where they are very many. */
static inline bool mm_has_laid_roads(const mm_scene *scene)
{
    enum { MOST_CELLS = 1000 };
    const mm_look *look = &scene->look;
    return look->scenery && mm_is_open_land(&scene->maze->grid) && !look->ink_is_chosen &&
           !look->road_is_chosen && !look->thickness.unit && !look->heatmap &&
           scene->maze->grid.cells <= MOST_CELLS;
}

/* Of walls that its scenery builds. */
mm_color mm_wall_color(const mm_scene *scene);

/* Whether the route is too thin on paper to be told from the walls by its width. */
bool mm_scene_has_fine_route(const mm_scene *scene);
double mm_scene_route_width(const mm_scene *scene);
double mm_scene_casing_width(const mm_scene *scene); /* 0 for none */

/* What lies between its lines. */
static inline mm_color mm_scene_paper(const mm_scene *scene)
{
    return scene->look.road.alpha ? scene->look.road : mm_look_paper(&scene->look);
}

static inline mm_art mm_scene_art(const mm_scene *scene)
{
    return mm_art_on(&scene->look, scene->layout.medium.kind == MM_PAPER);
}

/* Of the cell of a hazard or a door. */
static inline mm_color mm_barred_color(const mm_scene *scene)
{
    const mm_color paper = scene->look.fill.alpha ? scene->look.fill : mm_scene_paper(scene);
    const mm_color red = {235, 60, 50, 255};
    return mm_blend(paper,
                    mm_scene_art(scene) == MM_COLOR_ART ? red : (mm_color){128, 128, 128, 255},
                    mm_scene_art(scene) == MM_COLOR_ART ? 0.3 : 0.44);
}

#endif
