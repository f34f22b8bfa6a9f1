#include "layout_checks.h"

#include "text.h"
#include "typeset.h"

#define MOST_PIXELS 20e9
#define MOST_SIDE_PIXELS 1e6
#define BOLD_FIGURE 0.165       /* cells */
#define BUILT_WALL 0.29         /* cells, on a grid whose openings are a cell wide */
#define BUILT_MESH_WALL 0.26    /* cells */
#define MOST_BOLD_FIGURE 0.0105 /* by the maze's side, as is the next */
#define MOST_BUILT_WALL 0.042

bool mm_layout_check_size(const mm_layout *layout, const mm_look *look, mm_task *task)
{
    if (layout->medium.kind != MM_PIXELS)
        return true;
    const mm_point size = {layout->width * look->scale, layout->height * look->scale};
    if (look->most_pixels && size.x * size.y > (double)look->most_pixels)
        return mm_refuse_option(
            task, "size",
            "a PNG of %s x %s px is too large: the limit here is %s million px; use a "
            "smaller --size, --cell or --scale",
            mm_decimal(size.x, 0).text, mm_decimal(size.y, 0).text,
            mm_decimal((double)look->most_pixels / 1e6, 2).text);
    const char *limit = fmax(size.x, size.y) > MOST_SIDE_PIXELS ? "1,000,000 px a side"
                        : size.x * size.y > MOST_PIXELS         ? "20 billion px"
                                                                : NULL;
    return !limit ||
           mm_refuse_option(
               task, "size",
               "a PNG of %s x %s px is past the limit of %s: use a smaller %s--cell or --size",
               mm_decimal(size.x, 0).text, mm_decimal(size.y, 0).text, limit,
               look->scale > 1 ? "--scale, " : "");
}

/* None where they would be too many or too small to build. */
static double bulk_of(const mm_layout *layout, const mm_look *look, const mm_footprint *footprint)
{
    enum { MOST_CELLS = 1000 };
    const mm_grid_kind *kind = footprint->kind;
    const double cells = mm_box_width(footprint->bounds) * mm_box_height(footprint->bounds);
    const double bulk =
        layout->cell * fmin((kind->is_mesh ? BUILT_MESH_WALL : BUILT_WALL * sqrt(kind->opening)),
                            MOST_BUILT_WALL * sqrt(cells));
    const double least =
        (layout->medium.kind == MM_PAPER ? 3.8 : 7) * (footprint->has_items ? 1.8 : 1);
    if (!mm_may_build_walls(look) || layout->style->draws_passages || kind->has_boxes ||
        footprint->needs_cells || cells > MOST_CELLS)
        return 0;
    return look->figure && kind->is_mesh
               ? fmin(BOLD_FIGURE, MOST_BOLD_FIGURE * sqrt(cells)) * layout->cell
           : bulk >= least ? bulk
                           : 0;
}

bool mm_measure_corridors(mm_layout *layout, const mm_look *look, const mm_footprint *footprint,
                          mm_task *task)
{
    const mm_medium_kind kind = layout->medium.kind;
    layout->bulk = bulk_of(layout, look, footprint);
    const double wall = mm_wall_width(layout);
    const double gap = layout->style->narrowest(footprint->kind) * layout->cell - wall;
    layout->corridor = layout->style->inks_floor ? layout->thickness
                       : layout->style->is_outlined
                           ? 2 * mm_tube_radius(footprint->kind) * layout->cell - layout->thickness
                           : layout->cell - wall;
    layout->opening = !layout->style->draws_passages ? gap : layout->corridor;
    const double least = kind == MM_PIXELS ? 1 : kind == MM_PAPER ? 0.2 : 0.05;
    if (gap >= least - 1e-9)
        return true;
    const char *unit = kind == MM_PAPER ? "pt" : "px";
    const bool fitted = look->width.unit || look->height.unit;
    return mm_refuse_option(task,
                            look->thickness.unit ? "thickness"
                            : kind == MM_PAPER   ? "size"
                            : fitted             ? "width"
                                                 : "cell",
                            "cells of %s %s are too small for walls of %s %s: %s%s",
                            mm_decimal(fmax(layout->cell, 0), 2).text, unit,
                            mm_decimal(layout->thickness, 2).text, unit,
                            look->thickness.unit ? "lower --thickness, or " : "",
                            kind == MM_PAPER ? "use a smaller --size or put fewer on a page"
                            : fitted         ? "raise --width and --height"
                                             : "raise --cell");
}

bool mm_check_clue_cells(const mm_layout *layout, const mm_look *look,
                         const mm_footprint *footprint, mm_task *task)
{
    const bool on_paper = layout->medium.kind == MM_PAPER;
    const bool is_scaled_to_page =
        on_paper && !look->cell.unit && !look->width.unit && !look->height.unit;
    const double least =
        (layout->medium.is_large_print && !footprint->has_items ? MM_LARGE_TYPE
                                                                : MM_SMALLEST_TYPE) *
        footprint->clue_ems;
    const double unit = on_paper ? 72 / 25.4 : 1;
    const bool has_items = footprint->has_items;
    return layout->cell >= least ||
           mm_refuse_option(
               task, is_scaled_to_page ? "size" : "cell",
               "the %s cells of %s %s to be %s, not %s: %s",
               has_items ? "things in the maze need" : "text in the maze needs",
               mm_decimal(least / unit, 1).text, on_paper ? "mm" : "px",
               has_items ? "seen" : "read", mm_decimal(layout->cell / unit, 1).text,
               is_scaled_to_page && has_items
                   ? "use a smaller --size, larger --paper or fewer to a page"
               : is_scaled_to_page
                   ? "use a smaller --size, fewer questions or shorter answers, larger "
                     "--paper or fewer to a page"
                   : "raise --cell, or --width and --height");
}
