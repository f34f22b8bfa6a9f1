#include "recording.h"

#include "random.h"

enum { MOST_STEPS = 1000000 };

typedef enum { GROUP, PEN, MOVE, CONTOUR, LINE, ARC, CURVE, IMAGE } step_kind;

struct mm_recorded_step {
    step_kind kind;
    union {
        const char *group;
        mm_pen pen;
        mm_point points[3];
        struct {
            const mm_image *image;
            mm_box box;
        };
    };
};

static void keep(mm_canvas *canvas, mm_recorded_step step)
{
    mm_recording *self = (mm_recording *)canvas;
    if (self->count == MOST_STEPS)
        (void)mm_fail(self->task,
                      "the drawing is too intricate: the limit is 1,000,000 lines and curves");
    mm_recorded_step *steps = mm_ok(self->task) ? mm_grow(self->task, self->steps, &self->capacity,
                                                          self->count + 1, sizeof *steps)
                                                : NULL;
    if (!steps)
        return;
    steps[self->count++] = step;
    self->steps = steps;
}

static void on_group(mm_canvas *canvas, const char *name)
{
    keep(canvas, (mm_recorded_step){GROUP, .group = name});
}

static void on_pen(mm_canvas *canvas, mm_pen pen)
{
    keep(canvas, (mm_recorded_step){PEN, .pen = pen});
}

static void on_move(mm_canvas *canvas, mm_point to)
{
    keep(canvas, (mm_recorded_step){MOVE, .points = {to}});
}

static void on_contour(mm_canvas *canvas, mm_point to)
{
    keep(canvas, (mm_recorded_step){CONTOUR, .points = {to}});
}

static void on_line(mm_canvas *canvas, mm_point to)
{
    keep(canvas, (mm_recorded_step){LINE, .points = {to}});
}

static void on_arc(mm_canvas *canvas, mm_point center, mm_point to)
{
    keep(canvas, (mm_recorded_step){ARC, .points = {center, to}});
}

static void on_curve(mm_canvas *canvas, mm_point first, mm_point second, mm_point to)
{
    keep(canvas, (mm_recorded_step){CURVE, .points = {first, second, to}});
}

static void on_image(mm_canvas *canvas, const mm_image *image, mm_box box)
{
    keep(canvas, (mm_recorded_step){IMAGE, .image = image, .box = box});
}

mm_recording mm_recording_begin(mm_task *task)
{
    return (mm_recording){.canvas = {.group = on_group,
                                     .pen = on_pen,
                                     .move = on_move,
                                     .contour = on_contour,
                                     .line = on_line,
                                     .arc = on_arc,
                                     .curve = on_curve,
                                     .image = on_image},
                          .task = task};
}

static void draw_path_step(const mm_recorded_step *step, mm_transform transform, mm_canvas *canvas)
{
    const mm_point at[] = {mm_transformed(step->points[0], transform),
                           mm_transformed(step->points[1], transform),
                           mm_transformed(step->points[2], transform)};
    if (step->kind == CURVE)
        canvas->curve(canvas, at[0], at[1], at[2]);
    else if (step->kind == ARC)
        canvas->arc(canvas, at[0], at[1]);
    else
        (step->kind == MOVE      ? canvas->move
         : step->kind == CONTOUR ? canvas->contour
                                 : canvas->line)(canvas, at[0]);
}

void mm_recording_draw(const mm_recording *recording, mm_transform transform, mm_canvas *canvas)
{
    for (size_t i = 0; i < recording->count; i++) {
        const mm_recorded_step *step = &recording->steps[i];
        if (step->kind == PEN)
            canvas->pen(canvas, step->pen);
        else if (step->kind == GROUP)
            canvas->group(canvas, step->group);
        else if (step->kind == IMAGE)
            canvas->image(canvas, step->image, mm_transformed_box(step->box, transform));
        else
            draw_path_step(step, transform, canvas);
    }
}

void mm_recording_draw_between(const mm_recording *recording, double top, double bottom,
                               mm_canvas *canvas)
{
    bool is_shown = false;
    for (size_t place = 0; place < recording->count; place++) {
        const mm_recorded_step *step = &recording->steps[place];
        if (step->kind == MOVE)
            is_shown = step->points[0].y >= top && step->points[0].y <= bottom;
        if (step->kind == PEN)
            canvas->pen(canvas, step->pen);
        else if (is_shown && step->kind != IMAGE && step->kind != GROUP)
            draw_path_step(step, (mm_transform){{1, 1}, {0, 0}}, canvas);
    }
}

void mm_recording_list_inks(const mm_recording *recording, mm_inks *inks)
{
    for (size_t i = 0; i < recording->count; i++) {
        const mm_recorded_step *step = &recording->steps[i];
        if (step->kind == PEN && step->pen.tip != MM_CLIP)
            mm_inks_add(inks, step->pen.color);
        inks->are_too_many |= step->kind == IMAGE;
    }
}

static size_t point_count(const mm_recorded_step *step)
{
    static const size_t counts[IMAGE + 1] = {
        [MOVE] = 1, [CONTOUR] = 1, [LINE] = 1, [ARC] = 2, [CURVE] = 3};
    return counts[step->kind];
}

mm_box mm_recording_bounds(const mm_recording *recording)
{
    mm_box bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t place = 0; place < recording->count; place++) {
        const mm_recorded_step *step = &recording->steps[place];
        for (size_t i = 0; i < point_count(step); i++)
            bounds = mm_box_join(bounds, (mm_box){step->points[i], step->points[i]});
    }
    return bounds;
}

uint64_t mm_recording_hash(const mm_recording *recording)
{
    uint64_t hash = 0;
    for (size_t place = 0; place < recording->count; place++) {
        const mm_recorded_step *step = &recording->steps[place];
        hash = mm_hash(hash, step->kind - PEN);
        if (step->kind == PEN) {
            const mm_color color = step->pen.color;
            hash =
                mm_hash(hash, (uint64_t)color.red << 16 | (uint64_t)color.green << 8 | color.blue);
        }
        for (size_t i = 0; i < point_count(step); i++)
            hash = mm_hash(mm_hash(hash, (uint64_t)mm_nearest(step->points[i].x)),
                           (uint64_t)mm_nearest(step->points[i].y));
    }
    return hash;
}

void mm_recording_turn_gray(mm_recording *recording)
{
    for (size_t place = 0; place < recording->count; place++) {
        mm_color *color = &recording->steps[place].pen.color;
        if (recording->steps[place].kind == PEN)
            color->red = color->green = color->blue = mm_lightness(*color);
    }
}
