#include "layout.h"

#include "layout_checks.h"
#include "text.h"

#define USUAL_CLUE 16          /* px */
#define USUAL_SCENE 1100       /* px, on its longer side */
#define FITTED_ROADS 64        /* px */
#define PHOTO_CELL 10          /* px */
#define BOLD_WALL 3.0          /* pt */
#define LEAST_PRINTED_CELL 1.4 /* pt: half a millimetre */

typedef struct {
    mm_layout *layout;
    const mm_look *look;
    const mm_footprint *footprint;
    mm_point extent; /* in cells */
    mm_task *task;
    bool tight; /* no room is kept for marks at the sides */
} sizing;

static double resolve(const sizing *work, mm_length length)
{
    const mm_medium_kind kind = work->layout->medium.kind;
    const double px_per_inch = kind == MM_PIXELS ? work->look->dpi : 96;
    return mm_length_in(length, kind == MM_PAPER ? 72 : px_per_inch, px_per_inch);
}

static double whole_if_snapped(const sizing *work, double length)
{
    return work->layout->snapped ? round(length) : length;
}

static double usual_thickness(const sizing *work, double cell)
{
    const mm_layout *layout = work->layout;
    if (work->footprint->kind->has_boxes)
        return fmax(cell / 64,
                    layout->medium.kind == MM_PAPER ? fmax(layout->medium.least_line, 0.6) : 1);
    const double stroke = cell * work->footprint->kind->path_width;
    if (layout->medium.kind == MM_PAPER && work->footprint->kind->is_mesh &&
        !layout->style->draws_passages)
        return fmax(fmin(cell / 9, 0.56 * sqrt(cell)), layout->medium.least_line);
    if (layout->medium.kind == MM_PAPER) {
        /* In proportion, walls would be bars on a child's maze and hairs on a large one. */
        const double wall = fmin(cell / 6, 0.42 * sqrt(cell)) * layout->style->wall_weight;
        return fmax(layout->style->inks_floor ? stroke : wall, layout->medium.least_line);
    }
    if (cell < 2 && layout->medium.kind == MM_SCREEN)
        return cell / 4;
    if (work->footprint->kind->has_roads)
        return fmax(round(0.34 * sqrt(cell) * 4) / 4, 1);
    const double wall = work->footprint->kind->is_mesh && !layout->style->draws_passages
                            ? floor(cell * 4 / 9) / 4
                        : work->footprint->kind->is_rectilinear ? round(cell / 9)
                                                                : round(cell * 0.4) / 4;
    return fmax(layout->style->inks_floor ? floor(stroke) : wall, 1);
}

static double thickness_for(const sizing *work, double cell)
{
    const mm_layout *layout = work->layout;
    if (work->look->thickness.unit) {
        const double given = resolve(work, work->look->thickness);
        return layout->snapped ? fmax(round(given), 1) : given;
    }
    const double usual = usual_thickness(work, cell);
    return layout->medium.is_large_print && !layout->style->inks_floor
               ? fmax(usual, fmin(BOLD_WALL, cell / 6))
               : usual;
}

/* On paper, for a mark as long as a cell is wide. */
static double mark_room(mm_box space, const mm_look *look, double cell)
{
    const double least = fmin(mm_box_width(space), mm_box_height(space)) / 45;
    return look->marks == MM_NO_MARKS ? 0 : MM_CLAMP(fmax(cell, least), 4, 36);
}

/* A low space, such as half a page, has less height to spare for marks. */
static double room_for(const sizing *work, double cell)
{
    const mm_medium *medium = &work->layout->medium;
    if (medium->kind != MM_PAPER)
        return whole_if_snapped(work, work->look->margin.unit ? resolve(work, work->look->margin)
                                      : work->look->photo     ? 3 * cell
                                      : work->footprint->kind->has_roads ? cell / 6
                                      : work->footprint->kind->has_boxes ? cell / 3
                                                                         : cell);
    const double height = mm_box_height(medium->space);
    const double most = work->footprint->kind->has_boxes             ? fmax(cell / 3, 12)
                        : 1.3 * height < mm_box_width(medium->space) ? fmax(height / 12, 20)
                                                                     : INFINITY;
    return work->footprint->holds_marks ? 6
                                        : fmin(mark_room(medium->space, work->look, cell), most);
}

/* Both sides together, for the marks. On paper, a side without a gap needs only what an arrow at
 * the corner would stick out by. */
static mm_point mark_rooms(const sizing *work, double cell)
{
    const double room = room_for(work, cell);
    const bool whole = work->layout->medium.kind != MM_PAPER || work->footprint->side_gaps;
    return (mm_point){work->tight ? 0 : whole ? 2 * room : fmax(0.72 * room - cell, 0), 2 * room};
}

/* Where the width or height leaves the cell free. */
static void fit_cell(const sizing *work, mm_point size, bool with_marks)
{
    mm_layout *layout = work->layout;
    /* Thickness and room grow with the cell, so close in on the largest cell that fits. */
    double low = 0;
    double high = fmin(size.x / work->extent.x, size.y / work->extent.y);
    for (int step = 0; step < 40; step++) {
        const double cell = (low + high) / 2;
        const double thickness = thickness_for(work, cell);
        const mm_point rooms = with_marks ? mark_rooms(work, cell) : (mm_point){0, 0};
        const bool fits = work->extent.x * cell + thickness + rooms.x <= size.x &&
                          work->extent.y * cell + thickness + rooms.y <= size.y;
        *(fits ? &low : &high) = cell;
    }
    layout->thickness = thickness_for(work, low);
    layout->room = room_for(work, low);
    const mm_point rooms = with_marks ? mark_rooms(work, low) : (mm_point){0, 0};
    layout->cell = fmin((size.x - layout->thickness - rooms.x) / work->extent.x,
                        (size.y - layout->thickness - rooms.y) / work->extent.y);
}

static double scene_cell(mm_box bounds, double clue_ems)
{
    const double longest = fmax(mm_box_width(bounds), mm_box_height(bounds));
    return fmax(MM_CLAMP(floor(USUAL_SCENE / longest), 20, 120), ceil(USUAL_CLUE * clue_ems));
}

void mm_make_room_for_scenery(mm_look *look, const mm_maze *maze)
{
    const mm_footprint footprint = mm_maze_footprint(maze);
    const mm_box bounds = footprint.bounds;
    if (look->cell.unit || look->width.unit || look->height.unit || look->margin.unit)
        return;
    const double cell =
        scene_cell(mm_box_grow(bounds, 0.15 * mm_box_width(bounds), 0.15 * mm_box_height(bounds)),
                   footprint.clue_ems);
    look->cell = (mm_length){cell, MM_PX};
    look->margin =
        (mm_length){round(0.15 * sqrt(mm_box_width(bounds) * mm_box_height(bounds)) * cell), MM_PX};
}

/* 20 px, shrinking to keep the picture to a size that viewers open; or enough for clues, or for the
 * pictures among roads. */
static double usual_cell(const sizing *work)
{
    if (work->look->photo)
        return MM_CLAMP(floor(6000 / fmax(work->extent.x, work->extent.y)), 8, PHOTO_CELL);
    if (work->footprint->kind->has_roads && work->look->keeps_cell)
        return FITTED_ROADS;
    if (work->footprint->kind->has_roads)
        return scene_cell(work->footprint->bounds, work->footprint->clue_ems);
    if (work->footprint->clue_ems > 0 || work->footprint->has_rule)
        return fmax(ceil(USUAL_CLUE * work->footprint->clue_ems), 40);
    const double longest = fmax(work->extent.x, work->extent.y);
    const double least = work->layout->style->least_cell;
    const bool plain = work->footprint->kind->is_rectilinear && least == 0;
    const double cell = MM_CLAMP(floor(10000 / longest), plain ? 4 : fmax(least, 6), 20);
    return plain ? MM_CLAMP(floor(32000 / longest), 2, cell) : cell;
}

static void set_cell(const sizing *work, double cell)
{
    work->layout->cell = whole_if_snapped(work, cell);
    work->layout->thickness = thickness_for(work, work->layout->cell);
    work->layout->room = room_for(work, work->layout->cell);
}

static mm_point maze_size(const sizing *work)
{
    const mm_layout *layout = work->layout;
    return (mm_point){layout->thickness + work->extent.x * (layout->cell + layout->widening),
                      layout->thickness + work->extent.y * layout->cell};
}

static mm_point asked_size(const sizing *work)
{
    const mm_look *look = work->look;
    const mm_point size = {look->width.unit ? resolve(work, look->width) : INFINITY,
                           look->height.unit ? resolve(work, look->height) : INFINITY};
    return work->layout->medium.kind == MM_PIXELS ? (mm_point){round(size.x), round(size.y)} : size;
}

/* PNG and SVG round alike, so that the two can be laid over each other. */
static double natural_length(const sizing *work, double length)
{
    const bool exact =
        work->layout->medium.kind == MM_SCREEN && work->footprint->kind->is_rectilinear;
    return exact ? length : ceil(length - 1e-6);
}

static bool size_picture(const sizing *work)
{
    mm_layout *layout = work->layout;
    const mm_point asked = asked_size(work);
    const double cell = work->look->cell.unit ? resolve(work, work->look->cell) : usual_cell(work);
    const bool is_sized = isfinite(asked.x) || isfinite(asked.y);
    if (is_sized)
        fit_cell(work, asked, true);
    if (!is_sized ||
        (work->look->keeps_cell && whole_if_snapped(work, cell) <= layout->cell + 1e-6))
        set_cell(work, cell);
    if (work->look->margin.unit && 2 * layout->room >= fmin(asked.x, asked.y))
        return mm_refuse_option(work->task, "margin",
                                "--margin leaves no room for the maze within --%s",
                                asked.x <= asked.y ? "width" : "height");
    const mm_point size = maze_size(work);
    layout->width = isfinite(asked.x) ? asked.x : natural_length(work, size.x + 2 * layout->room);
    layout->height = isfinite(asked.y) ? asked.y : natural_length(work, size.y + 2 * layout->room);
    return mm_layout_check_size(layout, work->look, work->task);
}

static bool size_on_paper(const sizing *work)
{
    mm_layout *layout = work->layout;
    layout->width = mm_box_width(layout->medium.space);
    layout->height = mm_box_height(layout->medium.space);
    const mm_point asked = asked_size(work);
    const bool sized = isfinite(asked.x) || isfinite(asked.y);
    if (sized)
        fit_cell(work, asked, false);
    else if (work->look->cell.unit)
        set_cell(work, resolve(work, work->look->cell));
    else
        fit_cell(work, (mm_point){layout->width, layout->height}, true);
    const mm_point size = maze_size(work);
    if (size.x > layout->width + 0.01 || size.y > layout->height + 0.01)
        return mm_refuse_option(
            work->task,
            !sized              ? "cell"
            : isfinite(asked.x) ? "width"
                                : "height",
            "--%s makes the maze %s x %s mm, but the page has room for %s x %s mm",
            !sized              ? "cell"
            : isfinite(asked.x) ? "width"
                                : "height",
            mm_decimal(size.x / 72 * 25.4, 0).text, mm_decimal(size.y / 72 * 25.4, 0).text,
            mm_decimal(layout->width / 72 * 25.4, 0).text,
            mm_decimal(layout->height / 72 * 25.4, 0).text);
    layout->room = fmin(layout->room, (layout->height - size.y) / 2);
    if (layout->cell < LEAST_PRINTED_CELL)
        return mm_refuse_option(
            work->task, "size",
            "the maze is too fine to print (cells of %s mm; the limit is 0.5 mm): use "
            "a smaller --size, larger --paper, fewer to a page or --poster",
            mm_decimal(fmax(layout->cell, 0) / 72 * 25.4, 2).text);
    if (layout->thickness < layout->medium.least_line - 1e-6)
        return mm_refuse_option(work->task, "thickness",
                                "--press needs a --thickness of %s pt or more",
                                mm_decimal(layout->medium.least_line, 2).text);
    return true;
}

static bool size_maze(const sizing *work)
{
    return (work->layout->medium.kind == MM_PAPER ? size_on_paper(work) : size_picture(work)) &&
           mm_measure_corridors(work->layout, work->look, work->footprint, work->task) &&
           (work->layout->medium.may_drop_clues ||
            mm_check_clue_cells(work->layout, work->look, work->footprint, work->task));
}

/* Their sentences can then be set larger. Pictures and scenery need the room at the sides. */
static void widen_boxes(const sizing *work)
{
    mm_layout *layout = work->layout;
    const mm_look *look = work->look;
    if (work->footprint->kind->has_boxes && layout->medium.kind == MM_PAPER && !look->scenery &&
        !mm_has_pictures(look) && !look->cell.unit && !look->width.unit && !look->height.unit)
        layout->widening =
            MM_CLAMP((layout->width - maze_size(work).x) / work->extent.x, 0, layout->cell / 2);
}

static void center(const sizing *work)
{
    mm_layout *layout = work->layout;
    const mm_point size = maze_size(work);
    const mm_point corner = layout->medium.space.low;
    const mm_point low = {corner.x + whole_if_snapped(work, (layout->width - size.x) / 2),
                          corner.y + (layout->medium.hangs
                                          ? layout->room
                                          : whole_if_snapped(work, (layout->height - size.y) / 2))};
    layout->box = (mm_box){low, mm_offset(low, size, 1)};
    layout->origin = mm_offset(mm_offset(low, (mm_point){1, 1}, layout->thickness / 2),
                               work->footprint->bounds.low, -layout->cell);
    layout->origin.x -= work->footprint->bounds.low.x * layout->widening;
}

/* One repeat fills the picture. */
static bool lay_out_tile(const sizing *work)
{
    mm_layout *layout = work->layout;
    const mm_point asked = asked_size(work);
    const double cell = work->look->cell.unit ? resolve(work, work->look->cell) : usual_cell(work);
    layout->width =
        fmax(round(isfinite(asked.x)
                       ? asked.x
                       : work->extent.x * (isfinite(asked.y) ? asked.y / work->extent.y
                                                             : whole_if_snapped(work, cell))),
             1);
    layout->cell = layout->width / work->extent.x;
    layout->thickness = thickness_for(work, layout->cell);
    layout->height = fmax(round(isfinite(asked.y) ? asked.y : work->extent.y * layout->cell), 1);
    layout->stretch = layout->height / (work->extent.y * layout->cell);
    layout->box = (mm_box){{0, 0}, {layout->width, layout->height}};
    layout->snapped &= layout->stretch == 1 && layout->cell == floor(layout->cell);
    layout->origin = mm_offset((mm_point){0, 0}, work->footprint->bounds.low, -layout->cell);
    if (layout->snapped) /* so that walls begin on whole pixels */
        layout->origin = mm_offset((mm_point){floor(layout->origin.x), floor(layout->origin.y)},
                                   (mm_point){1, 1}, fmod(layout->thickness, 2) / 2);
    if (isfinite(asked.x + asked.y) && fabs(layout->stretch - 1) > 0.1)
        return mm_refuse_option(work->task, "size",
                                "a tile of this --size does not have the proportions of --width "
                                "and --height: give only one of those, or --size fit");
    return mm_layout_check_size(layout, work->look, work->task) &&
           mm_measure_corridors(work->layout, work->look, work->footprint, work->task);
}

static const mm_style *style_for(const mm_look *look, const mm_footprint *footprint)
{
    return mm_style_at(footprint->kind->has_roads      ? MM_TUBES
                       : footprint->kind->has_boxes    ? MM_WALLS
                       : look->style != MM_STYLE_UNSET ? look->style
                       : footprint->woven              ? MM_TUBES
                                                       : MM_WALLS);
}

bool mm_layout_init(mm_layout *layout, const mm_look *look, const mm_footprint *footprint,
                    const mm_medium *medium, mm_task *task)
{
    if (footprint->woven && !style_for(look, footprint)->draws_passages)
        return mm_refuse_option(
            task, "style", "--style walls cannot show a weave's crossings: use tubes or paths");
    *layout = (mm_layout){.medium = *medium,
                          .style = style_for(look, footprint),
                          .snapped = medium->kind == MM_PIXELS && footprint->kind->is_rectilinear &&
                                     !look->photo};
    mm_task trial = {0};
    sizing work = {layout,    look,
                   footprint, mm_minus(footprint->bounds.high, footprint->bounds.low),
                   &trial,    medium->kind == MM_PAPER && footprint->holds_marks};
    if (footprint->is_tile) {
        work.task = task;
        return lay_out_tile(&work);
    }
    /* Where the gaps are is known only once the maze is made, so it must not decide what fits. */
    if (medium->kind != MM_PAPER || !size_maze(&work)) {
        work.tight = medium->kind == MM_PAPER;
        work.task = task;
        if (!size_maze(&work))
            return false;
    }
    widen_boxes(&work);
    center(&work);
    return true;
}

/* Pictures at the usual ends stand above and below, each with its mark nearly a third of the maze's
 * width. */
mm_box mm_space_between_pictures(mm_box space, const mm_look *look)
{
    const double pictures = (look->pictures[0] != NULL) + (look->pictures[1] != NULL);
    space.high.y -=
        pictures * mm_end_size(look) * fmin(0.3 * mm_box_width(space), 0.19 * mm_box_height(space));
    return space;
}

void mm_fill_space(mm_box space, const mm_look *look, const mm_grid_kind *kind, uint32_t *cols,
                   uint32_t *rows)
{
    space = mm_space_between_pictures(space, look);

    const double width = (double)mm_growth_length(kind->across, *cols);
    const double height = (double)mm_growth_length(kind->down, *rows);
    const double cell = MM_UNIT * fmin(mm_box_width(space) / width, mm_box_height(space) / height);
    const double aspect =
        mm_box_width(space) / fmax(mm_box_height(space) - 2 * mark_room(space, look, cell), 1);
    /* Rounded down, so that what is added never makes the cells smaller. */
    const int64_t tall =
        mm_growth_count(kind->down, (int64_t)(width / aspect) - kind->down.step / MM_UNIT / 2);
    const int64_t wide =
        mm_growth_count(kind->across, (int64_t)(height * aspect) - kind->across.step / MM_UNIT / 2);
    *rows = (uint32_t)MM_CLAMP(tall, *rows, MM_MAX_SIDE_CELLS);
    *cols = (uint32_t)MM_CLAMP(wide, *cols, MM_MAX_SIDE_CELLS);
}

mm_point mm_extent_within(const mm_look *look, const mm_footprint *footprint,
                          const mm_medium *medium, double strip)
{
    mm_layout layout = {.medium = *medium,
                        .style = style_for(look, footprint),
                        .snapped = medium->kind == MM_PIXELS && footprint->kind->is_rectilinear};
    const sizing work = {&layout, look, footprint, {1, 1}, NULL, false};
    set_cell(&work, look->cell.unit ? resolve(&work, look->cell) : usual_cell(&work));
    const mm_point asked = asked_size(&work);
    const double border = layout.thickness + (medium->kind == MM_PAPER ? 0 : 2 * layout.room);
    return (mm_point){(asked.x - border) / layout.cell, (asked.y - strip - border) / layout.cell};
}
