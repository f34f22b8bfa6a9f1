/* The pictures of what is collected, avoided or counted. */
#include "resolved.h"
#include "values.h"

/* None if any is unknown. */
static size_t codes_named(const char *names, uint32_t *codes)
{
    mm_task unheard = {.jobs = 0};
    return names ? mm_ornament_codes(names, codes, &unheard) : 0;
}

static size_t codes_in_scenery(const mm_scenery *scenery, mm_habitat use, uint32_t *codes)
{
    size_t count = 0;
    for (size_t i = 0; scenery && i < scenery->thing_count && count < MM_MOST_ITEM_PICTURES; i++)
        if (scenery->things[i].habitat == use)
            codes[count++] = scenery->things[i].code;
    return count;
}

static bool has_tally(const mm_exercise *exercise)
{
    bool has = false;
    for (size_t i = 0; i < exercise->question_count; i++)
        has |= mm_is_tally(exercise->questions[i].text);
    return has;
}

static bool has_tally_in(const mm_lesson *lesson)
{
    bool has = lesson->kind == MM_SUMS && lesson->sums.operation == MM_COUNTING;
    for (size_t i = 0; lesson->items && i < lesson->count; i++)
        has |= mm_is_tally(lesson->items[i].text);
    return has;
}

/* As with a scenery's, no picture font changes them. */
bool mm_resolve_things(const mm_job *job, mm_resolved *part, mm_task *task)
{
    const mm_exercise *saved = part->file ? &part->file->maze->exercise : NULL;
    const mm_rule rule = saved ? saved->rule : part->recipe.rule;
    mm_item_art *art = &part->items;
    const bool counts = saved ? has_tally(saved) : has_tally_in(&part->recipe.lesson);
    if (rule != MM_COLLECT && rule != MM_AVOID && !counts)
        return true;
    art->count = codes_named(mm_text_of(&part->settings, MM_OPT_THINGS), art->codes);
    if (art->count == 0 && saved && saved->item_pictures &&
        (art->count = codes_named(saved->item_pictures, art->codes)) == 0)
        mm_warn_of(task, "things",
                   "the saved things '%.100s' are not all built-in pictures, so others are drawn: "
                   "--things chooses",
                   saved->item_pictures);
    if (art->count == 0)
        art->count = codes_in_scenery(part->look.scenery,
                                      rule == MM_AVOID ? MM_TO_AVOID : MM_TO_COLLECT, art->codes);
    if (art->count == 0)
        art->count = codes_named(rule == MM_AVOID ? "ghost"
                                 : counts         ? "strawberry balloon ⭐"
                                                  : "strawberry",
                                 art->codes);
    task->option = mm_option_name(MM_OPT_THINGS);
    for (size_t i = 0; i < art->count; i++)
        art->pictures[i] = part->look.scenery
                               ? mm_load_scenery_picture(job->assets, art->codes[i], task)
                               : mm_load_built_in_picture(job->assets, art->codes[i], NULL, task);
    part->look.items = art;
    for (size_t i = 0; i < art->count && rule == MM_AVOID && mm_ok(task); i++)
        if (art->pictures[i] == part->look.pictures[0] ||
            art->pictures[i] == part->look.pictures[1])
            mm_warn_of(task, "things",
                       "a thing to avoid is also the picture at an end: give other --things");
    return mm_ok(task);
}
