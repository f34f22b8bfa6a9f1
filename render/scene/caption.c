#include "caption.h"

#include "prompt.h"
#include "text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LEAST_SIZE 12.0 /* px */
#define PROMPT_EMS_ACROSS 34
#define RULE_EMS_ACROSS 30
#define MOST_RULE_BYTES 2400
#define EMS_ACROSS 22 /* to the picture's width, unless it is very low */

/* Returns the foot of the strip, or 0 if the text does not fit. */
static double set_caption(const mm_typesetter *setter, const char *text, double top,
                          const mm_layout *layout, const mm_look *look)
{
    const double size = fmax(fmin(layout->width, 1.5 * layout->height) / EMS_ACROSS, LEAST_SIZE);
    const double border = 0.5 * size;
    const double above = top + fmax(border - 0.25 * layout->room, 0.15 * size);
    const double most = look->height.unit ? layout->height / 3 : fmax(layout->height, 8 * size);
    const mm_box box = {{border, above}, {layout->width - border, top + most - border}};
    const double used =
        mm_set_text(setter, text, (mm_type){MM_REGULAR, size, MM_CENTERED, look->ink}, box);
    return used > 0 ? ceil(above + used + border) : 0;
}

static double set_prompt(const mm_typesetter *setter, const mm_exercise *exercise,
                         const mm_layout *layout, const mm_look *look)
{
    const double side = look->height.unit ? fmin(layout->width, layout->height) : layout->width;
    const double size = fmax(side / PROMPT_EMS_ACROSS, LEAST_SIZE);
    const double used = mm_draw_prompt(
        setter, exercise, look->solution ? MM_FILLED_IN : MM_TO_FILL_IN,
        (mm_prompt_look){.size = size, .ink = look->ink, .paper = mm_look_paper(look)},
        (mm_box){{size, 0}, {layout->width - size, 0}});
    if (look->height.unit && used + size > 0.6 * layout->height)
        (void)mm_refuse(setter->task, "no room");
    return used > 0 ? ceil(used + size) : 0;
}

/* Any story, rule and word of bridges, each on a line of its own, with icons for their fields. */
static void join_sentences(char text[MOST_RULE_BYTES], mm_caption_request request, mm_rule kind,
                           const mm_look *look)
{
    const char *const parts[] = {request.story, request.rule, request.bridges};
    char sentences[3 * MOST_RULE_BYTES] = "";
    for (size_t i = 0, used = 0; i < MM_COUNT(parts); i++, used = strlen(sentences))
        if (parts[i])
            (void)snprintf(sentences + used, sizeof sentences - used, "%s%.*s", used ? "\n" : "",
                           MOST_RULE_BYTES - 2, parts[i]);
    mm_put_icons(text, MOST_RULE_BYTES, sentences, kind, look->items);
}

static double set_rule(const mm_typesetter *setter, mm_caption_request request, mm_rule kind,
                       const mm_layout *layout, const mm_look *look)
{
    char text[MOST_RULE_BYTES];
    join_sentences(text, request, kind, look);
    const double size = fmax(fmin(layout->width, layout->height) / RULE_EMS_ACROSS, LEAST_SIZE);
    const mm_box box = {{size, 0.3 * size},
                        {layout->width - size, look->height.unit ? layout->height / 3 : INFINITY}};
    return ceil(
        mm_set_text(setter, text, (mm_type){MM_REGULAR, size, MM_CENTERED, look->ink}, box) +
        0.8 * size);
}

/* In a scenery it is on a panel, as on a page. */
static double set_story(mm_typesetter setter, mm_caption_request request, mm_rule kind,
                        const mm_layout *layout, const mm_look *look)
{
    setter.keeps_sentences = true;
    char text[MOST_RULE_BYTES];
    join_sentences(text, request, kind, look);
    const double size =
        fmax(fmin(layout->width, 1.4 * layout->height) / RULE_EMS_ACROSS, LEAST_SIZE);
    const bool has_color = look->art == MM_COLOR_ART;
    const mm_type type = {MM_FRIENDLY, size, MM_CENTERED, look->scenery ? MM_BLACK : look->ink};
    mm_box box = {{1.4 * size, 1.1 * size},
                  {layout->width - 1.4 * size, look->height.unit ? layout->height / 3 : INFINITY}};
    box.high.y = box.low.y + mm_text_height(&setter, text, type, box) + 0.01;
    if (look->scenery)
        mm_draw_panel(setter.canvas, mm_box_grow(box, 0.8 * size, 0.5 * size), 0.7 * size,
                      (mm_pen){has_color ? look->ink : MM_BLACK, MM_ROUND_TIP, size / 12});
    mm_set_text(&setter, text, type, box);
    return ceil(box.high.y + (look->scenery ? 0.7 : 0.1) * size);
}

/* So that a character which the font lacks is told from a lack of room. */
static bool check_characters(mm_fonts *fonts, const mm_exercise *exercise, mm_task *task)
{
    size_t count = 0;
    if (exercise->spelled)
        mm_fonts_shape(fonts, exercise->spelled, MM_BOLD, &count, task);
    for (size_t i = 0; i < exercise->question_count && mm_ok(task); i++)
        mm_fonts_shape(fonts, mm_wording_of(&exercise->questions[i], i, false).text, MM_REGULAR,
                       &count, task);
    for (size_t i = 0; i < exercise->link_count && mm_ok(task); i++)
        mm_fonts_shape(fonts, exercise->links[i].text, MM_REGULAR, &count, task);
    for (size_t i = 0; i < exercise->clue_count && mm_ok(task); i++)
        mm_fonts_shape(fonts, exercise->clues[i].text, MM_BOLD, &count, task);
    return mm_ok(task);
}

static bool record(mm_caption *caption, mm_caption_request request, const mm_exercise *exercise,
                   const mm_layout *layout, const mm_look *look, mm_task *task)
{
    mm_fonts *fonts = mm_fonts_share(request.fonts, task);
    size_t count = 0;
    if (fonts && request.text && !mm_fonts_shape(fonts, request.text, MM_REGULAR, &count, task))
        mm_blame_option(task, "caption");
    if (mm_ok(task) && check_characters(fonts, exercise, task)) {
        caption->letters = mm_recording_begin(task);
        mm_task fitting = mm_trial_of(task);
        caption->story = mm_recording_begin(task);
        mm_typesetter setter = {fonts,
                                &caption->story.canvas,
                                &fitting,
                                {{0, 0}, {layout->width, INFINITY}},
                                .icons = request.icons};
        caption->story_height =
            request.story ? set_story(setter, request, exercise->rule, layout, look) : 0;
        const bool has_told = mm_ok(&fitting);
        setter.canvas = &caption->letters.canvas;
        caption->height = !request.rule ? set_prompt(&setter, exercise, layout, look)
                          : request.story
                              ? 0
                              : set_rule(&setter, request, exercise->rule, layout, look);
        const char *culprit = !has_told           ? "the story"
                              : mm_ok(&fitting)   ? "--caption"
                              : request.rule      ? "the rule of --puzzle"
                              : exercise->spelled ? "--spell"
                                                  : "--quiz";
        if (count > 0)
            caption->height = set_caption(&setter, request.text, caption->height, layout, look);
        if (!mm_end_trial(task, &fitting))
            (void)mm_refuse(task,
                            "%s has no room in a picture of %s x %s px: shorten it, or make "
                            "the picture larger",
                            culprit, mm_decimal(layout->width, 0).text,
                            mm_decimal(layout->height, 0).text);
    }
    mm_fonts_close(fonts);
    return mm_ok(task);
}

bool mm_caption_init(mm_caption *caption, mm_caption_request request, const mm_exercise *exercise,
                     mm_layout *layout, const mm_look *look, const mm_footprint *footprint,
                     mm_task *task)
{
    *caption = (mm_caption){.height = 0};
    if ((!request.text && !request.story && !request.rule && !mm_has_clues(exercise)) ||
        !record(caption, request, exercise, layout, look, task) || !mm_has_caption(caption))
        return mm_ok(task);
    if (look->height.unit) {
        mm_look shorter = *look;
        shorter.width = (mm_length){layout->width, MM_PX};
        shorter.height =
            (mm_length){layout->height - caption->height - caption->story_height, MM_PX};
        const mm_medium medium = layout->medium;
        if (!mm_layout_init(layout, &shorter, footprint, &medium, task))
            return false;
    }
    layout->origin.y += caption->story_height;
    layout->box = mm_box_shift(layout->box, (mm_point){0, caption->story_height});
    caption->top = layout->height + caption->story_height;
    layout->height = caption->top + caption->height;
    return mm_layout_check_size(layout, look, task);
}

void mm_caption_free(mm_caption *caption)
{
    free(caption->letters.steps);
    free(caption->story.steps);
}
