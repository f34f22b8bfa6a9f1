/* The sky, the skyline and the ground, as bands one in front of another, each with a wavy top. */
#include "landscape.h"

#include <string.h>

typedef struct {
    const char *name;
    /* From 0 to 1, at so many waves along. */
    double (*height)(double waves);
    double length, rise; /* of a wave, by the scene's side */
    mm_point dab;        /* of the brush on it, by the brush's width */
} relief;

static double roll(double waves)
{
    return 0.5 + 0.35 * sin(2 * MM_PI * waves) + 0.15 * sin(4.7 * MM_PI * waves + 1);
}

static double dune(double waves)
{
    const double along = waves - floor(waves);
    return along < 0.68 ? pow(sin(along / 0.68 * MM_PI / 2), 2) : pow((1 - along) / 0.32, 2);
}

static double crest(double waves)
{
    return 1 - fabs(sin(MM_PI * waves)) * (0.75 + 0.25 * sin(0.9 * waves));
}

static double billow(double waves)
{
    return 0.3 * fabs(sin(5 * MM_PI * waves)) + 0.7 * roll(waves / 1.7);
}

enum { HILLS, DUNES, WAVES, CLOUDS };

static const relief reliefs[] = {[HILLS] = {"hills", roll, 0.85, 0.075, {0.5, -1.7}},
                                 [DUNES] = {"dunes", dune, 0.5, 0.05, {0.5, 0}},
                                 [WAVES] = {"waves", crest, 0.11, 0.022, {2.4, 0}},
                                 [CLOUDS] = {"clouds", billow, 0.6, 0.13, {0.1, 0}}};

/* What stands behind the horizon: a range of some relief, and a row of some motif. */
typedef struct {
    const char *name;
    const relief *range;
    const char *motif;
    double size,
        pitch; /* of that: its height by the sky's, and from one to the next by its width */
    bool is_wood;
} skyline;

static const skyline skylines[] = {{"hills", &reliefs[HILLS], NULL, 0, 0, false},
                                   {"mountains", NULL, "peak", 0.75, 0.62, false},
                                   {"crags", NULL, "crag", 0.7, 0.8, false},
                                   {"firs", &reliefs[HILLS], "fir", 0.52, 0.55, true},
                                   {"treetops", NULL, "bush", 0.6, 0.62, false},
                                   {"roofs", NULL, "tower-block", 0.62, 1.05, false},
                                   {"mesas", &reliefs[DUNES], "mesa", 0.55, 1.5, false},
                                   {"dunes", &reliefs[DUNES], NULL, 0, 0, false},
                                   {"sea", &reliefs[WAVES], NULL, 0, 0, false},
                                   {"flat", NULL, NULL, 0, 0, false},
                                   {"seabed", &reliefs[HILLS], "far-reef", 0.7, 0.8, false},
                                   {"none", NULL, NULL, 0, 0, false}};

/* The uses of chance. Bands of the ground follow the last. */
enum { GRAIN_X, GRAIN_Y, GRAIN_SIZE, GLOW, FAR_RANGE, NEAR_RANGE, ROW, HORIZON };

enum { BANDS = 6, SKY_STRIPS = 16 };

const char *mm_skyline_name(size_t index)
{
    return index < MM_COUNT(skylines) ? skylines[index].name : NULL;
}

const char *mm_relief_name(size_t index)
{
    return index < MM_COUNT(reliefs) ? reliefs[index].name : NULL;
}

bool mm_has_sky(const mm_scenery *scenery)
{
    return scenery->skyline + 1 < MM_COUNT(skylines);
}

bool mm_is_under_water(const mm_scenery *scenery)
{
    return strcmp(skylines[scenery->skyline].name, "seabed") == 0;
}

typedef struct {
    const relief *form;
    double base, rise, length, phase;
} ridge;

static ridge ridge_of(const mm_landscape *landscape, const relief *form, unsigned use, double base)
{
    return (ridge){form, base, form->rise * landscape->side,
                   form->length * landscape->side * (0.8 + 0.4 * mm_chance_at(landscape, use, 0)),
                   20 * mm_chance_at(landscape, use, 1)};
}

static double top_of(const mm_landscape *landscape, ridge line, double x)
{
    return line.base -
           line.rise * line.form->height((x - landscape->frame.low.x) / line.length + line.phase);
}

static double sky_height(const mm_landscape *landscape)
{
    return landscape->horizon - landscape->frame.low.y;
}

/* Band 0 begins at the horizon, which waves less than the rest, and only upwards. */
static ridge band_at(const mm_landscape *landscape, unsigned band)
{
    const double depth = landscape->frame.high.y - landscape->horizon;
    ridge line =
        ridge_of(landscape, &reliefs[landscape->is_at_sea ? WAVES : landscape->scenery->relief],
                 HORIZON + band, landscape->horizon + depth * band / BANDS);
    line.base += band ? line.rise / 2 : 0;
    line.rise = band ? fmin(line.rise, depth / BANDS) : fmin(line.rise, sky_height(landscape) / 5);
    return line;
}

double mm_horizon_at(const mm_landscape *landscape, double x)
{
    return top_of(landscape, band_at(landscape, 0), x);
}

/* Every other band is a little ahead of its turn, so that each edge shows. */
static mm_color band_color(const mm_landscape *landscape, unsigned band)
{
    static const double shares[BANDS] = {0, 0.4, 0.2, 0.7, 0.5, 1};
    const bool deepens = landscape->scenery->relief == WAVES;
    return mm_blend(landscape->colors[MM_GROUND_COLOR], landscape->colors[MM_NEAR_COLOR],
                    deepens ? band / (BANDS - 1.0) : shares[band]);
}

mm_color mm_ground_at(const mm_landscape *landscape, mm_point at)
{
    unsigned band = BANDS - 1;
    while (band > 0 && at.y < top_of(landscape, band_at(landscape, band), at.x))
        band--;
    return band_color(landscape, band);
}

/* From left to right, in steps that fall on each crest. */
static void trace_ridge(const mm_landscape *landscape, ridge line, mm_canvas *canvas)
{
    const double steps_a_wave = line.form == &reliefs[WAVES]   ? 10
                                : line.form == &reliefs[HILLS] ? 40
                                                               : 50;
    const double step = line.length / steps_a_wave;
    const mm_box frame = landscape->frame;
    const double first = frame.low.x - fmod(line.phase * line.length, step);
    canvas->move(canvas, (mm_point){frame.low.x, top_of(landscape, line, frame.low.x)});
    for (int i = 1; first + (i - 1) * step < frame.high.x; i++) {
        const double x = fmin(first + i * step, frame.high.x);
        canvas->line(canvas, (mm_point){x, top_of(landscape, line, x)});
    }
}

/* Line art has the top edge alone. */
static void draw_band(const mm_landscape *landscape, ridge line, double foot, mm_color color,
                      const mm_brush *brush)
{
    mm_canvas *canvas = brush->canvas;
    const bool is_line = brush->art == MM_LINE_ART;
    foot = fmin(foot, landscape->frame.high.y);

    canvas->pen(canvas,
                (mm_pen){is_line ? brush->paper : mm_brush_color(brush, color), MM_FILL, 0});
    trace_ridge(landscape, line, canvas);
    canvas->line(canvas, (mm_point){landscape->frame.high.x, foot});
    canvas->line(canvas, (mm_point){landscape->frame.low.x, foot});
    if (is_line) {
        canvas->pen(canvas, (mm_pen){brush->ink, MM_ROUND_TIP, brush->line});
        trace_ridge(landscape, line, canvas);
    }
}

/* A ship has the sea's surface round it, whatever the scenery. */
static bool shows_seabed(const mm_landscape *landscape)
{
    return mm_is_under_water(landscape->scenery) && !landscape->is_at_sea;
}

void mm_draw_sky(const mm_landscape *landscape, const mm_brush *brush)
{
    const mm_color sky = landscape->colors[MM_SKY_COLOR];
    const mm_box frame = landscape->frame;
    if (brush->art == MM_LINE_ART || !mm_has_sky(landscape->scenery))
        return;
    const double foot = landscape->horizon + 0.02 * landscape->side;
    const bool is_day = mm_lightness(sky) > 128;
    for (unsigned strip = 0; strip < SKY_STRIPS; strip++) {
        const double share = (double)strip / SKY_STRIPS;
        const double top = frame.low.y + share * sky_height(landscape);
        const mm_box box = {
            {frame.low.x, top},
            {frame.high.x, fmin(top + 2 * sky_height(landscape) / SKY_STRIPS, foot)}};
        if (shows_seabed(landscape)) {
            mm_draw_open_water(landscape, box, share, brush);
        } else {
            const mm_color color = mm_toned(sky, (is_day ? 0.38 : 0.12) * share);
            brush->canvas->pen(brush->canvas, (mm_pen){mm_brush_color(brush, color), MM_FILL, 0});
            mm_draw_box(brush->canvas, box);
        }
    }
    ridge glow = ridge_of(landscape, &reliefs[CLOUDS], GLOW,
                          landscape->horizon - 0.35 * sky_height(landscape));
    glow.rise = fmin(glow.rise, 0.45 * sky_height(landscape));
    if (!shows_seabed(landscape))
        draw_band(landscape, glow, foot, mm_lighter(sky, is_day ? 0.52 : 0.17), brush);
}

/* So that it hides little of the sun or the moon, and does not double a landmark's outline. */
static double lowered(const mm_landscape *landscape, double x, double half_width, double height)
{
    for (const mm_placed_thing *placed = landscape->things;
         placed < landscape->things + landscape->thing_count; placed++)
        if (((placed->thing->habitat == MM_IN_SKY && mm_is_subject(placed->thing->picture)) ||
             (placed->thing->habitat == MM_ON_HORIZON && placed->thing->count == 1)) &&
            x > placed->box.low.x - 0.4 * half_width && x < placed->box.high.x + 0.4 * half_width)
            height =
                fmin(height, fmax(mm_horizon_at(landscape, x) - placed->box.high.y, 0.4 * height));
    return height;
}

/* An unbroken row of trees would look stamped. */
static bool is_glade(const mm_landscape *landscape, double x)
{
    const double along = (x - landscape->frame.low.x) / landscape->side;
    return roll(1.9 * along + 9 * mm_chance_at(landscape, FAR_RANGE, 2)) < 0.4;
}

static double row_height(const mm_landscape *landscape, const skyline *line)
{
    return line->size * fmin(sky_height(landscape), 0.17 * landscape->side);
}

static void draw_row(const mm_landscape *landscape, const skyline *line, const mm_brush *brush)
{
    const mm_motif *motif = mm_motif_named(line->motif);
    const double usual = row_height(landscape, line);
    const double pitch =
        fmax(line->pitch * usual * MM_MOTIF_WIDTH / motif->height, 0.02 * landscape->side);
    const unsigned count = (unsigned)(mm_box_width(landscape->frame) / pitch) + 2;
    for (unsigned i = 0; i < 2 * count; i += 2) {
        const unsigned place = i < count ? i : i - count + (count % 2 == 0);

        const double x = landscape->frame.low.x +
                         pitch * (place - 0.5 * mm_chance_at(landscape, ROW, place + count));
        const double height = lowered(landscape, x, usual * MM_MOTIF_WIDTH / motif->height / 2,
                                      usual * (0.6 + 0.45 * mm_chance_at(landscape, ROW, place)));
        if (line->is_wood && is_glade(landscape, x))
            continue;
        const double half = height * MM_MOTIF_WIDTH / motif->height / 2;
        const double foot = mm_horizon_at(landscape, x) + 0.17 * height;
        const mm_color far = landscape->colors[MM_FAR_COLOR];
        mm_draw_motif(motif, i < count ? mm_blend(far, landscape->colors[MM_SKY_COLOR], 0.35) : far,
                      (mm_box){{x - half, foot - 1.15 * height}, {x + half, foot}}, false, brush);
    }
}

/* A finer pen puts it far off, so that whatever stands before it is clear. */
static mm_brush distant(const mm_brush *near)
{
    mm_brush far = *near;
    far.line = fmax(0.8 * far.line, far.least_line);
    return far;
}

static ridge range_of(const mm_landscape *landscape, const relief *form, unsigned use)
{
    const double sky = sky_height(landscape);
    ridge range =
        ridge_of(landscape, form, use, landscape->horizon - (use == FAR_RANGE ? 0.26 : 0.1) * sky);
    range.base -= form == &reliefs[WAVES] ? 0.2 * sky : 0;
    range.length *= 0.6;
    range.rise = fmin(range.rise * 0.6, 0.36 * sky);
    return range;
}

double mm_open_sky_at(const mm_landscape *landscape, double x)
{
    const relief *form = skylines[landscape->scenery->skyline].range;
    return form ? top_of(landscape, range_of(landscape, form, FAR_RANGE), x)
                : mm_horizon_at(landscape, x);
}

double mm_skyline_at(const mm_landscape *landscape, double x)
{
    return fmin(mm_open_sky_at(landscape, x),
                mm_horizon_at(landscape, x) -
                    row_height(landscape, &skylines[landscape->scenery->skyline]));
}

static void draw_skyline(const mm_landscape *landscape, const mm_brush *near)
{
    const mm_brush brush = distant(near);
    const skyline *line = &skylines[landscape->scenery->skyline];
    for (unsigned use = FAR_RANGE; line->range && use <= (line->motif ? FAR_RANGE : NEAR_RANGE);
         use++)
        draw_band(landscape, range_of(landscape, line->range, use),
                  landscape->horizon + 0.02 * landscape->side,
                  mm_blend(landscape->colors[MM_FAR_COLOR],
                           mm_lighter(landscape->colors[MM_SKY_COLOR],
                                      line->range == &reliefs[WAVES] ? 0.8 : 0),
                           use == FAR_RANGE ? 0.45 : 0),
                  &brush);
    if (line->motif)
        draw_row(landscape, line, &brush);
}

/* Dabs of the brush in drifts, paler and darker than the band, which grow towards the reader. */
static void draw_grain(const mm_landscape *landscape, unsigned band, const mm_brush *brush,
                       mm_box window)
{
    enum { DRIFTS = 260 /* to the square of the side */, DABS = 3 };
    const mm_box frame = landscape->frame;
    const ridge line = band_at(landscape, band);
    const double depth = (frame.high.y - landscape->horizon) / BANDS;
    const double size = landscape->side * (0.0032 + 0.0004 * band);
    const mm_point stroke = mm_offset((mm_point){0, 0}, line.form->dab, size);
    const uint64_t count =
        (uint64_t)(DRIFTS * mm_box_width(frame) * depth / pow(landscape->side, 2));
    for (unsigned is_pale = 0; is_pale < 2; is_pale++) {
        const mm_color color = mm_toned(band_color(landscape, band), is_pale ? 0.2 : -0.13);
        brush->canvas->pen(brush->canvas, (mm_pen){mm_brush_color(brush, color), MM_ROUND_TIP,
                                                   fmax(size, brush->least_line)});
        for (uint64_t first = (2 * band + is_pale) * count, i = first; i < first + count; i++) {
            const double x =
                frame.low.x + mm_box_width(frame) * mm_chance_at(landscape, GRAIN_X, i);
            const mm_point at = {x, top_of(landscape, line, x) + 8 * size +
                                        depth * mm_chance_at(landscape, GRAIN_Y, i)};
            for (unsigned dab = 0;
                 dab < DABS && mm_box_holds(mm_box_grow(window, 12 * size, 12 * size), at); dab++) {
                const double chance = mm_chance_at(landscape, GRAIN_SIZE, DABS * i + dab);
                const mm_point from =
                    mm_offset(at, (mm_point){2.2 * dab + chance, 3 * chance - 1.5}, size);
                if (mm_box_holds(mm_box_grow(frame, -5 * size, -2 * size), from))
                    mm_draw_line(brush->canvas, from, mm_offset(from, stroke, 0.4 + chance));
            }
        }
    }
}

/* On land, line art has one band. */
void mm_draw_land(const mm_landscape *landscape, const mm_brush *brush, mm_box window)
{
    const bool is_line = brush->art == MM_LINE_ART;
    const bool has_skyline = mm_is_under_water(landscape->scenery) ? shows_seabed(landscape)
                                                                   : mm_has_sky(landscape->scenery);
    const double overlap = 0.02 * landscape->side;
    if (has_skyline && window.low.y < landscape->horizon + overlap)
        draw_skyline(landscape, brush);
    for (unsigned band = 0, step = is_line && !landscape->is_at_sea ? BANDS : 1; band < BANDS;
         band += step) {
        const ridge line = band_at(landscape, band);
        const double foot =
            band + step < BANDS ? band_at(landscape, band + step).base + overlap : INFINITY;
        if (line.base - line.rise - brush->line >= window.high.y || foot <= window.low.y)
            continue;
        draw_band(landscape, line, foot, band_color(landscape, band), brush);
        if (brush->art == MM_COLOR_ART)
            draw_grain(landscape, band, brush, window);
    }
}
