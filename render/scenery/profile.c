#include "profile.h"

#include <stdlib.h>

/* The rows run this far above the middle, and below. */
#define REACH 0.9
#define ROW_HEIGHT (2 * REACH / MM_PROFILE_ROWS)

static int row_at(double y)
{
    return (int)MM_CLAMP(floor((y + REACH) / ROW_HEIGHT), 0, MM_PROFILE_ROWS - 1);
}

typedef struct {
    mm_profile profile;
    double size; /* at which it is drawn */
} measuring;

static void widen(const mm_flattening *flattening, mm_point from, mm_point to)
{
    measuring *work = flattening->context;
    mm_profile *profile = &work->profile;
    const double half = flattening->pen.width / 2;
    const mm_box line =
        mm_box_grow(mm_box_join((mm_box){from, from}, (mm_box){to, to}), half, half);
    const mm_box box = {mm_offset((mm_point){0, 0}, line.low, 1 / work->size),
                        mm_offset((mm_point){0, 0}, line.high, 1 / work->size)};
    profile->bounds = mm_box_join(profile->bounds, box);
    for (int row = row_at(box.low.y), last = row_at(box.high.y); row <= last; row++) {
        profile->left[row] = MM_MIN(profile->left[row], box.low.x);
        profile->right[row] = MM_MAX(profile->right[row], box.high.x);
    }
}

static mm_box box_of(const mm_picture *picture, double size)
{
    return mm_picture_within(picture, (mm_point){0, 0}, (mm_point){size, size});
}

/* It has swayed one way as it was measured, and will sway another where it stands. The two seldom
 * add up to more than the most of either. */
static void allow_for_sway(mm_profile *profile)
{
    const mm_profile measured = *profile;
    const double aside = MM_BACKGROUND_SWAY * profile->size.x;
    for (int row = row_at(-profile->size.y / 2); row <= row_at(profile->bounds.high.y); row++) {
        for (int near = MM_MAX(row - 1, 0); near <= MM_MIN(row + 1, MM_PROFILE_ROWS - 1); near++) {
            profile->left[row] = fmin(profile->left[row], measured.left[near] - aside);
            profile->right[row] = fmax(profile->right[row], measured.right[near] + aside);
        }
    }
    profile->bounds.low.y = fmin(profile->bounds.low.y, -profile->size.y / 2);
}

static measuring begin_measuring(const mm_picture *picture, double size)
{
    measuring work = {{.size = mm_size_by_aspect(mm_picture_aspect(picture), 1)}, size};
    for (size_t row = 0; row < MM_PROFILE_ROWS; row++) {
        work.profile.left[row] = INFINITY;
        work.profile.right[row] = -INFINITY;
    }
    return work;
}

mm_profile mm_profile_of(const mm_landscape *landscape, const mm_thing *thing)
{
    measuring work = begin_measuring(thing->picture, landscape->side * thing->size / 1000);
    mm_flattening lines = mm_flattening_begin(widen, &work, work.size / 12);
    mm_brush brush = landscape->brush;
    brush.canvas = &lines.canvas;
    mm_draw_thing(landscape, &(mm_placed_thing){thing, .box = box_of(thing->picture, work.size)},
                  &brush);
    mm_flattening_end(&lines);
    if (!mm_is_subject(thing->picture))
        allow_for_sway(&work.profile);
    return work.profile;
}

mm_profile mm_profile_of_picture(const mm_picture *picture, double size, mm_brush brush)
{
    measuring work = begin_measuring(picture, size);
    mm_flattening lines = mm_flattening_begin(widen, &work, size / 12);
    brush.canvas = &lines.canvas;
    mm_paint_picture(picture, (mm_picture_place){.box = box_of(picture, size)}, &brush);
    mm_flattening_end(&lines);
    return work.profile;
}

mm_placed_thing mm_placed_at(const mm_thing *thing, const mm_profile *profile, mm_point middle,
                             double size, bool is_mirrored)
{
    const mm_box bounds = profile->bounds;
    const mm_point low = {is_mirrored ? -bounds.high.x : bounds.low.x, bounds.low.y};
    const mm_point high = {is_mirrored ? -bounds.low.x : bounds.high.x, bounds.high.y};
    return (mm_placed_thing){thing,
                             mm_box_about(middle, mm_offset((mm_point){0, 0}, profile->size, size)),
                             {mm_offset(middle, low, size), mm_offset(middle, high, size)},
                             is_mirrored};
}

/* In the plot's pixels; `low` is beyond `high` for a row that is empty. */
static mm_bounds pixels_of(const mm_profile *profile, int row, const mm_placed_thing *placed,
                           const mm_plot *plot)
{
    if (profile->left[row] > profile->right[row])
        return (mm_bounds){{1, 1}, {0, 0}};
    const double size = mm_box_width(placed->box) / profile->size.x;
    const mm_point middle = mm_box_middle(placed->box);
    const double top = row * ROW_HEIGHT - REACH;
    const mm_point low = {placed->is_mirrored ? -profile->right[row] : profile->left[row],
                          fmax(top, profile->bounds.low.y)};
    const mm_point high = {placed->is_mirrored ? -profile->left[row] : profile->right[row],
                           fmin(top + ROW_HEIGHT, profile->bounds.high.y)};
    return (mm_bounds){mm_plot_pixel(plot, mm_offset(middle, low, size)),
                       mm_plot_pixel(plot, mm_offset(middle, high, size))};
}

bool mm_profile_fits(const mm_profile *profile, const mm_placed_thing *placed, int64_t margin,
                     const mm_plot *plot)
{
    for (int row = row_at(profile->bounds.high.y); row >= row_at(profile->bounds.low.y); row--) {
        const mm_bounds part = pixels_of(profile, row, placed, plot);
        for (int64_t y = part.low.y - margin;
             part.low.x <= part.high.x && y <= part.high.y + margin; y++)
            if (mm_bitmap_has_any(&plot->taken, y, part.low.x - margin, part.high.x + margin + 1))
                return false;
    }
    return true;
}

void mm_profile_take(const mm_profile *profile, const mm_placed_thing *placed, mm_plot *plot)
{
    for (int row = 0; row < MM_PROFILE_ROWS; row++) {
        const mm_bounds part = pixels_of(profile, row, placed, plot);
        for (int64_t y = part.low.y; y <= part.high.y; y++)
            mm_bitmap_fill_span(&plot->taken, y, part.low.x, part.high.x + 1);
    }
}

/* Returns the pixels that it covers. */
static int64_t enclose_picture(mm_mat *mat, const mm_picture *picture, double gap, mm_task *task)
{
    enum { PIXELS = 110 };
    const mm_box box = box_of(picture, 1);
    mm_plot plot;
    if (mm_plot_init(&plot, box, (double)MM_PLOT_PIXELS / PIXELS, task)) {
        mm_flattening marker = mm_plot_canvas(&plot);
        mm_draw_picture(picture, (mm_picture_place){box, .art = MM_LINE_ART}, &marker.canvas);
        mm_flattening_end(&marker);
        mm_plot_enclose(&plot, gap, -2.0 / PIXELS, mat);
    }
    const int64_t area = mm_bitmap_area(&plot.taken);
    free(plot.taken.bits);
    return area;
}

/* Wide gaps are closed only if much lies behind them, since closing also webs fronds and legs. */
static bool make_mat(mm_mat *mat, const mm_picture *picture, mm_task *task)
{
    mm_mat wide = {.contours.count = 0};
    const int64_t area = enclose_picture(mat, picture, 0.05, task);
    const bool is_open = 2 * enclose_picture(&wide, picture, 0.17, task) > 3 * area;
    mm_contours_free(is_open ? &mat->contours : &wide.contours);
    *mat = is_open ? wide : *mat;
    return mm_ok(task);
}

bool mm_prepare_thing(mm_landscape *landscape, const mm_thing *thing, mm_task *task)
{
    if (landscape->brush.art != MM_LINE_ART || thing->picture->motif ||
        thing->picture->image.pixels)
        return true;
    if (!landscape->mats)
        landscape->mats = mm_alloc(task, MM_MOST_THINGS, sizeof *landscape->mats);
    mm_mat *mat = landscape->mats ? &landscape->mats[thing - landscape->scenery->things] : NULL;
    return mat && (mat->contours.count > 0 || make_mat(mat, thing->picture, task));
}

static void reach_out(const mm_flattening *flattening, mm_point from, mm_point to)
{
    double *radius = flattening->context;
    (void)from;
    *radius = fmax(*radius, mm_distance((mm_point){0, 0}, to));
}

double mm_picture_radius(const mm_picture *picture, mm_art art)
{
    double radius = 0.5;
    mm_flattening lines = mm_flattening_begin(reach_out, &radius, 0.1);
    mm_draw_picture(picture, (mm_picture_place){box_of(picture, 1), .art = art}, &lines.canvas);
    return radius;
}
