/* Each piece of a body is drawn as a motif of its own. Its units are those of a character that is
 * 100 wide and faces left, with its hip at 0, 0. */
#include "actors.h"

#include "characters.h"
#include "expressions.h"
#include "motif_table.h"
#include "recording.h"
#include "turning.h"

#include <stdio.h>

enum { HEAD_WIDTH = 60, BACK_LENGTH = 37, LONG_NECK = 18, ARM_LENGTH = 38, LEG_LENGTH = 35 };

enum { FAR, NEAR };

// clang-format off
#define TRUNK "w0 -28 14 1 -9 20"
static const mm_motif_part *const torsos[] = {
    [MM_FUR] = MM_PARTS({MM_SOLID, MM_OWN, TRUNK}, {MM_SHADING, MM_PALE, "o-5 -10 11 16"}),
    [MM_LONG_NECK] = MM_PARTS({MM_SOLID, MM_OWN, "w0 -58 9 1 -34 11 1 -9 20"}, {MM_SHADING, MM_PALE, "w-5 -48 3 -6 -28 5 -7 -7 10"}),
    [MM_FLEECE] = MM_PARTS({MM_SOLID, MM_OWN, "m-13 -33b8 -37b20 -20b20 2b4 14b-16 6b-20 -14b-13 -33z"}),
    [MM_BIB] = MM_PARTS({MM_SOLID, MM_OWN, TRUNK}, {MM_SOLID, MM_SNOW, "o-5 -10 12 17"}),
    [MM_SHIRT] = MM_PARTS({MM_SOLID, MM_OWN, "m-12 -38l13 -38q20 -20 20 3q0 10 -19 3q-19 -20 -12 -38z"}, {MM_STROKE, MM_SNOW, "m-14 -20q0 -16 16 -20 m-16 -9q0 -5 17 -9", 3}),
    [MM_DRESS] = MM_PARTS({MM_SOLID, MM_OWN, "m-11 -38l12 -38q16 -14 27 10q0 20 -27 10q-15 -14 -11 -38z"}, {MM_SHADING, MM_SNOW, "o-5 -18 3 3 o8 -6 3 3 o-13 2 3 3 o15 6 2 2"}),
    [MM_SUIT] = MM_PARTS({MM_SOLID, MM_OWN, "w0 -24 17 0 -6 20"}, {MM_SOLID, MM_GOLD, "o-6 -20 3 3 o-6 -8 3 3"})};

/* The first is in the tone of its tail, and the second in that of its coat. */
#define THICK_TAIL MM_PARTS({MM_SOLID, MM_OWN, "w6 0 14 28 5 9 44 -2 5 52 -16 0"})
#define WEBBED_WING "m6 -26q18 -62 54 -60q46 -48 52 -36q40 -36 38 -24q28 -26 16 -12z"
static const mm_motif_part *const tails[][2] = {
    [MM_SCUT] = {MM_PARTS({MM_SOLID, MM_OWN, "m18 -6b28 -8b32 2b22 8z"})},
    [MM_WHIP] = {MM_PARTS({MM_SOLID, MM_OWN, "w14 4 4 34 2 4 38 -14 4 44 -26 4"})},
    [MM_BRUSH] = {MM_PARTS({MM_SOLID, MM_OWN, "w14 4 6 34 -4 13 42 -24 12 38 -44 0"}, {MM_SOLID, MM_PALE, "m31 -24q32 -36 38 -44q54 -36 54 -22l48 -27l43 -21l38 -27z"})},
    [MM_SWITCH] = {MM_PARTS({MM_SOLID, MM_OWN, "m16 -4c18 -26 44 -26 42 -4q40 8 47 14q32 20 28 6z"}, {MM_STROKE, MM_DEEP, "m24 -8q36 -12 34 4", 1})},
    [MM_THICK] = {NULL, THICK_TAIL},
    [MM_PLATED] = {MM_PARTS({MM_SOLID, MM_OWN, "m10 -40l29 -42l16 -24z m14 -27l36 -27l20 -10z m22 -6l38 -18l36 0z m37 -2l42 -17l47 -6z"}), THICK_TAIL},
    [MM_CLUBBED] = {MM_PARTS({MM_SOLID, MM_OWN, "m10 -38l26 -38l16 -25z m15 -25l31 -22l20 -11z o52 -20 9 9"}), THICK_TAIL},
    [MM_SAIL] = {MM_PARTS({MM_SOLID, MM_OWN, "m8 -38b28 -46b42 -34b44 -16b32 -2l10 -6z"}, {MM_STROKE, MM_GOLD, "m14 -26l28 -42 m16 -20l39 -32 m18 -14l40 -16", 2}), THICK_TAIL},
    [MM_BAT_WING] = {MM_PARTS({MM_SOLID, MM_OWN, WEBBED_WING})},
    [MM_DRAGON] = {MM_PARTS({MM_SOLID, MM_OWN, WEBBED_WING}), THICK_TAIL},
    [MM_FAIRY_WINGS] = {MM_PARTS({MM_SOLID, MM_OWN, "f8 -24 50 -58 12 f10 -20 48 -8 9"})},
    [MM_AIR_TANK] = {MM_PARTS({MM_SOLID, MM_OWN, "t22 -28 22 -8 11"})}};
// clang-format on

typedef struct {
    const mm_listed_motif *actor;
    const mm_build *build;
    const mm_brush *brush;
    mm_point hip; /* on the canvas */
    double scale; /* to that */
    bool is_mirrored;
    double lean; /* of its back, clockwise as it faces left */
} posing;

static posing begin_posing(const mm_listed_motif *actor, mm_transform transform,
                           const mm_brush *brush)
{
    return (posing){actor,
                    mm_build_of(actor->motif),
                    brush,
                    mm_transformed(actor->foot, transform),
                    actor->width / MM_MOTIF_WIDTH * transform.scale.y,
                    actor->is_mirrored != (transform.scale.x < 0),
                    actor->is_mirrored ? -actor->tilt : actor->tilt};
}

/* From the pastime's units. */
static mm_point own_point(const posing *work, mm_point at)
{
    const double scale = MM_MOTIF_WIDTH / work->actor->width;
    const mm_point from_hip = mm_minus(at, work->actor->foot);
    return (mm_point){from_hip.x * (work->actor->is_mirrored ? -scale : scale), from_hip.y * scale};
}

/* Where that point of an upright body is once it leans. */
static mm_point leaning(const posing *work, double x, double y)
{
    return mm_turn_about((mm_point){0, 0}, (mm_point){x, y}, work->lean);
}

/* Where a piece goes: its `pivot` is put `at` that point of the body, and it is turned about that.
 */
typedef struct {
    mm_point pivot, at;
    double angle, scale;
} joint;

static void draw_piece(const posing *work, const mm_motif_part *parts, mm_color color, joint place)
{
    const double flip = work->is_mirrored ? -1 : 1;
    const double scale = work->scale * place.scale;
    mm_turning turned = mm_turning_begin(
        work->brush->canvas,
        mm_offset(work->hip, (mm_point){flip * place.at.x, place.at.y}, work->scale),
        flip * place.angle, 1);
    mm_brush brush = *work->brush;
    brush.canvas = &turned.canvas;
    brush.shade.alpha = 0; /* which in line art would muddle so many small pieces */
    const double half = MM_MOTIF_WIDTH / 2.0;
    const mm_point middle = {flip * (half - place.pivot.x) * scale, (half - place.pivot.y) * scale};
    const mm_motif piece = {"", MM_MOTIF_WIDTH, color, MM_SIDE_VIEW, parts};
    if (parts)
        mm_draw_motif(&piece, color,
                      mm_box_about(middle, (mm_point){2 * half * scale, 2 * half * scale}),
                      work->is_mirrored, &brush);
}

static void draw_on_back(const posing *work, const mm_motif_part *parts, mm_tone tone)
{
    draw_piece(work, parts, mm_tone_color(tone, work->actor->motif->color),
               (joint){.angle = work->lean, .scale = 1});
}

/* An elbow or a knee: it bows out to the right of the limb's way, or with -1 to the left, by as
 * much as the limb is longer than that. */
static mm_point bend_between(mm_point from, mm_point to, double length, double side)
{
    const double slack = sqrt(fmax(pow(length, 2) - pow(mm_distance(from, to), 2), 0));
    return mm_offset(mm_between(from, to, 0.5), mm_right_of(mm_heading(from, to)),
                     side * fmin(0.3 * slack + 1, 0.3 * mm_distance(from, to)));
}

/* A limb through three points, and a hand or a foot from the last of those to a fourth. */
typedef struct {
    mm_point points[4];
    int radii[4];
    mm_tone tone, end_tone;
} limb;

static void draw_limb(const posing *work, const limb *own, bool is_shaded)
{
    const mm_point *at = own->points;
    char paths[2][128];
    (void)snprintf(paths[1], sizeof paths[1], "t%.0f %.0f %.0f %.0f %d", at[2].x, at[2].y, at[3].x,
                   at[3].y, own->radii[3]);
    const bool is_plain = own->tone == own->end_tone;
    (void)snprintf(paths[0], sizeof paths[0], "w%.0f %.0f %d %.0f %.0f %d %.0f %.0f %d %.40s",
                   at[0].x, at[0].y, own->radii[0], at[1].x, at[1].y, own->radii[1], at[2].x,
                   at[2].y, own->radii[2], is_plain ? paths[1] : "");
    for (size_t i = 0; i < (is_plain ? 1U : 2U); i++) {
        const mm_color color =
            mm_tone_color(i ? own->end_tone : own->tone, work->actor->motif->color);
        draw_piece(work, MM_PARTS({MM_SOLID, MM_OWN, paths[i]}),
                   is_shaded ? mm_darker(color, 0.16) : color, (joint){.scale = 1});
    }
}

/* An elbow hangs down, or points back. */
static void draw_arm(const posing *work, size_t which)
{
    const mm_point shoulder = leaning(work, which == FAR ? -8 : 6, -26);
    const mm_point hand = own_point(work, work->actor->pose.hands[which]);
    const mm_point out = mm_right_of(mm_heading(shoulder, hand));
    const mm_point elbow = bend_between(shoulder, hand, ARM_LENGTH,
                                        out.y + (which == FAR ? -0.4 : 0.4) * out.x > 0 ? 1 : -1);
    draw_limb(work,
              &(limb){{shoulder, elbow, mm_offset(hand, mm_heading(hand, elbow), 2), hand},
                      {6, 6, 5, 6},
                      work->build->arms,
                      work->build->hands},
              which == FAR);
}

/* A knee and a foot point forwards. */
static void draw_leg(const posing *work, size_t which)
{
    const mm_point hip = leaning(work, which == FAR ? -7 : 6, 1);
    const mm_point ankle = own_point(work, work->actor->pose.feet[which]);
    const mm_point knee = bend_between(hip, ankle, LEG_LENGTH, 1);
    const mm_point forward = mm_right_of(mm_heading(hip, ankle));
    const bool stands = fabs(forward.y) < 0.5;
    const mm_point toe = mm_offset(ankle, stands ? (mm_point){-1, 0} : forward, 8);
    draw_limb(work,
              &(limb){{hip, knee, ankle, toe}, {9, 7, 6, 6}, work->build->legs, work->build->feet},
              which == FAR);
}

static void draw_head(const posing *work)
{
    const mm_listed_motif *actor = work->actor;
    mm_laughing_motif room;
    const mm_motif *whole = actor->is_laughing ? mm_laughing(actor->motif, &room) : actor->motif;
    mm_motif_part parts[MM_MOST_LAUGHING_PARTS] = {{.path = NULL}};
    size_t count = 0;
    for (const mm_motif_part *part = whole->parts; part->path; part++)
        if (part->is_of_head && count + 1 < MM_COUNT(parts))
            parts[count++] = *part;
    const double height = BACK_LENGTH + (work->build->torso == MM_LONG_NECK ? LONG_NECK : 0);
    draw_piece(work, parts, whole->color,
               (joint){work->build->neck, leaning(work, 0, -height),
                       work->lean / 2 + (actor->is_mirrored ? -actor->pose.nod : actor->pose.nod),
                       HEAD_WIDTH / work->build->head_width *
                           (work->build->torso == MM_LONG_NECK ? 0.82 : 1)});
}

void mm_draw_actor(const mm_listed_motif *actor, mm_transform transform, const mm_brush *brush)
{
    const posing work = begin_posing(actor, transform, brush);
    const mm_build *build = work.build;
    draw_on_back(&work, tails[build->tail][0], build->tail_tone);
    draw_on_back(&work, tails[build->tail][1], build->coat);
    draw_arm(&work, FAR);
    for (size_t which = FAR; mm_has_legs(actor->pose) && which <= NEAR; which++)
        draw_leg(&work, which);
    draw_on_back(&work, torsos[build->torso], build->coat);
    draw_head(&work);
}

void mm_draw_near_arm(const mm_listed_motif *actor, mm_transform transform, const mm_brush *brush)
{
    const posing work = begin_posing(actor, transform, brush);
    draw_arm(&work, NEAR);
}
