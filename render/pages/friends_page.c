/* The page that introduces a theme's heroes. */
#include "page.h"
#include "stories.h"

#include <string.h>

#define NAME_SHARE 0.27      /* of a friend's place, under its picture */
#define LEAST_WHOLE_NAME 9.0 /* pt */

static mm_box name_box(mm_box place)
{
    const double top = place.high.y - NAME_SHARE * mm_box_height(place);
    return mm_box_grow((mm_box){{place.low.x, top}, place.high}, -0.03 * mm_box_width(place),
                       -0.015 * mm_box_height(place));
}

typedef struct {
    char text[64];
} brief_name;

/* Rory the T. rex is Rory. */
static brief_name brief_name_of(const char *name)
{
    brief_name brief = {""};
    if (mm_brief_length(name) < sizeof brief.text)
        memcpy(brief.text, name, mm_brief_length(name));
    return brief;
}

/* Names of several sizes look careless, so all shrink until the longest fits. Past a point it is
 * shortened instead. */
static mm_type common_name_type(const mm_page_context *context, size_t count, mm_box place)
{
    const double least = mm_least_type(&context->setter);
    mm_type type = mm_type_at(context, MM_HOW_TO_TYPE, 15);
    const double least_whole = fmax(0.75 * type.size, LEAST_WHOLE_NAME);
    for (const mm_friend *each = context->setup->friends; each < context->setup->friends + count;
         each++)
        while (each->name && type.size > least &&
               !mm_text_fits(&context->setter,
                             type.size > least_whole ? each->name : brief_name_of(each->name).text,
                             type, name_box(place)))
            type.size = fmax(0.95 * type.size, least);
    type.alignment = MM_CENTERED;
    return type;
}

/* Where the cast has no name for it in the book's language, the child can give it one. */
static void draw_name(const mm_page_context *context, const char *name, mm_type type, mm_box box)
{
    const brief_name brief = brief_name_of(name ? name : "");
    if (name && !mm_text_fits(&context->setter, name, type, box))
        name = *brief.text ? brief.text : NULL;
    if (name && mm_text_fits(&context->setter, name, type, box))
        mm_set_text(&context->setter, name, type, box);
    else
        mm_draw_rule(context, context->setup->style->line, box.low.x, box.high.x,
                     box.low.y + 0.75 * mm_box_height(box));
}

/* All look towards the middle of the page. */
static void draw_friend(const mm_page_context *context, const mm_friend *friend, mm_type name_type,
                        mm_box place)
{
    const double foot = place.high.y - NAME_SHARE * mm_box_height(place);
    const mm_point room = {0.84 * mm_box_width(place), 0.94 * (foot - place.low.y)};
    const mm_box box = mm_picture_within(friend->picture, mm_box_middle(place), room);
    const bool is_left = place.high.x < mm_box_middle(context->frame).x + 1;
    mm_draw_picture(
        friend->picture,
        (mm_picture_place){mm_box_shift(box, (mm_point){0, foot - box.high.y}),
                           friend->picture->facing == (is_left ? MM_FACES_LEFT : MM_FACES_RIGHT),
                           MM_BLACK, MM_WHITE, .art = context->setup->art,
                           .line = fmax(1.5 * context->scale, MM_THINNEST_LINE),
                           .shade = mm_page_brush(context).shade,
                           .is_laughing = (friend - context->setup->friends) % 3 == 1},
        context->setter.canvas);
    draw_name(context, friend->name, name_type, name_box(place));
}

/* Those that give the pictures most room. */
static size_t best_columns(size_t count, mm_box box)
{
    size_t best = 1;
    double most = 0;
    for (size_t cols = 1; cols <= count; cols++) {
        const size_t rows = (count + cols - 1) / cols;
        const double side = fmin(mm_box_width(box) / (double)cols,
                                 (1 - NAME_SHARE) * mm_box_height(box) / (double)rows);
        best = side > most ? cols : best;
        most = fmax(most, side);
    }
    return best;
}

void mm_draw_friends_page(const mm_page_context *context)
{
    enum { MOST_IN_LARGE_PRINT = 6 };
    const mm_page_setup *setup = context->setup;
    mm_box box = mm_has_page_scenery(context)
                     ? mm_draw_page_panel(context, mm_part_of_frame(context, 0, 0.2).high.y,
                                          mm_part_of_frame(context, 0.02, 0.93))
                     : context->frame;
    mm_stack_text(context, mm_word(context, "friends"), mm_type_for(context, MM_CHAPTER_TITLE_TYPE),
                  0.15 * mm_box_height(box), 16, &box);
    const size_t count =
        MM_MIN(setup->friend_count, setup->is_large_print ? MOST_IN_LARGE_PRINT : SIZE_MAX);
    const size_t cols = best_columns(count, box);
    const size_t rows = (count + cols - 1) / cols;
    const mm_point size = {
        mm_box_width(box) / (double)cols,
        fmin(mm_box_height(box) / (double)rows, 1.4 * mm_box_width(box) / (double)cols)};
    const mm_type name_type = common_name_type(context, count, (mm_box){.high = size});
    for (size_t row = 0; row < rows; row++) {
        const size_t first = row * count / rows;
        const size_t abreast = (row + 1) * count / rows - first;
        for (size_t i = 0; i < abreast; i++) {
            const mm_point from_middle = {size.x * ((double)i - (double)(abreast - 1) / 2),
                                          size.y * ((double)row - (double)(rows - 1) / 2)};
            draw_friend(context, &setup->friends[first + i], name_type,
                        mm_box_about(mm_offset(mm_box_middle(box), from_middle, 1), size));
        }
    }
}
