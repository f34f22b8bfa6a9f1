#include "settings.h"

#include "values.h"

bool mm_check_value(mm_option_id id, const char *text, mm_task *task)
{
    const mm_option *option = &mm_option_table[id];
    mm_settings scratch = {.seed = 0};
    return option->parse(option, text, (char *)&scratch + option->offset, task);
}

void mm_put_value(mm_value_list *list, mm_value value)
{
    const mm_value *earlier = mm_find_value(mm_values_of(list), value.id);
    if (earlier) {
        mm_value *place = list->items + (earlier - list->items);
        memmove(place, place + 1, (size_t)(list->items + --list->count - place) * sizeof *place);
    }
    /* Empty lettering is kept, to be refused. */
    if (*value.text || mm_option_is(value.id, MM_GIVES_OUTLINE | MM_LAYS_ROUTE))
        list->items[list->count++] = value;
}

const mm_value *mm_find_value(mm_values values, mm_option_id id)
{
    for (size_t i = 0; i < values.count; i++)
        if (values.items[i].id == id)
            return &values.items[i];
    return NULL;
}

mm_settings mm_default_settings(void)
{
    return (mm_settings){.look = mm_default_look(), .page = {.paper = {MM_A4}, .per_page = 1}};
}

void mm_settings_take(mm_settings *settings, const mm_value *value)
{
    const mm_option *option = &mm_option_table[value->id];
    mm_task unheard = {.jobs = 0};
    option->parse(option, value->text, (char *)settings + option->offset, &unheard);
    settings->values[value->id] = value;
}

const char *mm_text_of(const mm_settings *settings, mm_option_id id)
{
    return settings->values[id] ? settings->values[id]->text : NULL;
}

const char *mm_path_of(const mm_settings *settings, mm_option_id id)
{
    const mm_value *value = settings->values[id];
    return value && value->path ? value->path : mm_text_of(settings, id);
}

bool mm_comes_from(const mm_settings *settings, mm_option_id id, mm_origin origin)
{
    return settings->values[id] && settings->values[id]->origin == origin;
}

bool mm_settings_uses(const mm_settings *settings, mm_option_id id)
{
    const mm_option *option = &mm_option_table[id];
    return settings->values[id] &&
           (option->about.value || *((const char *)settings + option->offset));
}

bool mm_settings_give_size(const mm_settings *settings)
{
    return settings->values[MM_OPT_SIZE] || settings->values[MM_OPT_ROWS] ||
           settings->values[MM_OPT_COLS];
}

bool mm_name_a_glyph(mm_values values)
{
    for (size_t i = 0; i < values.count; i++)
        if (mm_names_glyph(values.items[i].id, values.items[i].text))
            return true;
    return false;
}

void mm_name_former_sums(mm_value *value)
{
    if (value->id == MM_OPT_QUIZ && mm_former_sums(value->text))
        value->text = mm_former_sums(value->text);
}
