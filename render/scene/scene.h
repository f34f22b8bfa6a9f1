/* A maze with its look and layout. It draws any window of itself onto a canvas, and stores no
 * shapes: vector formats ask once, PNG band by band, a poster page by page. */
#ifndef MM_SCENE_H
#define MM_SCENE_H

#include "layout.h"
#include "solve.h"

enum { MM_HEAT_BANDS = 48, MM_MOST_INKS = MM_HEAT_BANDS + 3 };

/* From the bottom up. */
typedef enum { MM_HEAT_LAYER, MM_MAZE_LAYER, MM_ROUTE_LAYER, MM_MARKS_LAYER, MM_LAYERS } mm_layer;

typedef struct {
    const mm_maze *maze;
    mm_look look; /* with colours as they will be drawn */
    mm_layout layout;
    mm_route route; /* empty unless it is to be shown */
    uint8_t *heat;  /* by cell, or NULL */
} mm_scene;

/* Free it whether or not this succeeds. */
bool mm_scene_init(mm_scene *scene, const mm_maze *maze, const mm_look *look,
                   const mm_medium *medium, mm_task *task);
void mm_scene_free(mm_scene *scene);

/* Neither draws the background. */
bool mm_scene_draw(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task);
bool mm_scene_draw_layer(const mm_scene *scene, mm_layer layer, mm_canvas *canvas, mm_box window,
                         mm_task *task);

/* Lists the colours that it draws with, the maze's own first, and returns how many. */
size_t mm_scene_inks(const mm_scene *scene, mm_color inks[MM_MOST_INKS]);

/* Whether the maze's lines are all level or upright. */
static inline bool mm_scene_is_boxy(const mm_scene *scene)
{
    return scene->maze->grid.kind == &mm_square && !scene->look.rounded;
}

static inline mm_pen mm_scene_pen(const mm_scene *scene, mm_color color, double width)
{
    return (mm_pen){color, mm_scene_is_boxy(scene) ? MM_SQUARE_TIP : MM_ROUND_TIP, width};
}

/* A colour that shows on the maze's ink. */
mm_color mm_scene_paper(const mm_scene *scene);

#endif
