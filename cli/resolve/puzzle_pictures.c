/* The pictures at a puzzle's ends, and the one that it is shaped like. */
#include "implied.h"
#include "likenesses.h"
#include "motif_parts.h"
#include "plates.h"
#include "recording.h"
#include "resolved.h"
#include "values.h"

const char *mm_picture_font_of(const mm_resolved *part)
{
    const char *recorded =
        part->file ? mm_pairs_get(&part->file->maze->record, "picture-font") : NULL;
    return part->settings.values[MM_OPT_PICTURE_FONT] ||
                   mm_names_file(MM_OPT_PICTURE_FONT, recorded)
               ? mm_path_of(&part->settings, MM_OPT_PICTURE_FONT)
               : recorded;
}

const char *mm_picture_shape_of(const mm_resolved *part)
{
    const char *recorded = part->file ? mm_pairs_get(&part->file->maze->record, "shape") : NULL;
    const char *name =
        recorded && !mm_shape_named(recorded) && mm_picture_code(recorded) ? recorded : NULL;
    if (part->settings.shape == MM_SHAPE_PICTURE)
        name = part->settings.mask_invert ? NULL : mm_path_of(&part->settings, MM_OPT_SHAPE);
    const mm_motif *motif =
        name ? mm_motif_of_code(mm_code_for_shape(mm_picture_code(name),
                                                  mm_picture_set_named(mm_picture_font_of(part))))
             : NULL;
    return motif ? motif->name : name;
}

/* A saved maze keeps its built-in pictures, but never has a file read. */
static const mm_picture *end_picture(const mm_job *job, const mm_resolved *part, mm_option_id id,
                                     bool is_in_scenery, mm_task *task)
{
    const mm_settings *settings = &part->settings;
    const mm_pairs *record = part->file ? &part->file->maze->record : NULL;
    const char *own = mm_path_of(settings, id);
    const char *name =
        own || !record || mm_names_file(MM_OPT_PICTURE_FONT, mm_pairs_get(record, "picture-font"))
            ? own
            : mm_pairs_get(record, mm_option_name(id));
    const uint32_t code = name ? mm_picture_code(name) : 0;
    task->option = mm_option_name(id);
    if (!code)
        return own && !mm_is_no_picture(own)
                   ? mm_load_image(job->assets, own, mm_printing_of(settings), settings->look.ink,
                                   task)
                   : NULL;
    const mm_picture *picture =
        is_in_scenery && mm_picture_set_named(mm_picture_font_of(part)) == MM_NOTO
            ? mm_load_scenery_picture(job->assets, code, task)
            : mm_load_built_in_picture(job->assets, code, mm_picture_font_of(part), task);
    if (!picture)
        mm_blame_option(task, mm_option_name(id));
    return picture;
}

/* A scenery may draw another picture, but changes no layout, so it keeps the place of the usual
 * one. With a story, which does change that, each has a round clearing. */
static void resolve_end(const mm_job *job, mm_resolved *part, size_t end, mm_task *task)
{
    const mm_option_id id = end ? MM_OPT_FINISH_PICTURE : MM_OPT_START_PICTURE;
    const bool has_scenery = mm_settings_have_scenery(&part->settings);
    mm_look *look = &part->look;
    look->pictures[end] = end_picture(job, part, id, has_scenery, task);
    part->recipe.wants_room[end] = look->pictures[end] || part->recipe.kind->has_roads;
    if (!has_scenery || !look->pictures[end] || part->recipe.kind->has_roads)
        return;
    const mm_picture *usual = look->end_size > 0 ? NULL : end_picture(job, part, id, false, task);
    look->end_aspects[end] = usual ? mm_picture_aspect(usual) : 1;
}

/* The maze opens towards the places where its characters stand. */
static void take_plate(mm_resolved *part, const mm_motif *plate)
{
    const mm_transform shares = mm_fit_motif(plate, (mm_box){{0, 0}, {1000, 1000}});
    part->look.plate = plate;
    part->recipe.ends.has_gates = true;
    for (size_t end = 0; end < 2; end++) {
        const mm_point gate = mm_transformed(mm_plate_gate(plate, end), shares);
        part->recipe.ends.gates[end] = (mm_position){mm_nearest(gate.x), mm_nearest(gate.y)};
    }
}

bool mm_resolve_pictures(const mm_job *job, mm_resolved *part, mm_task *task)
{
    const char *shape = mm_picture_shape_of(part);
    const uint32_t code = shape ? mm_picture_code(shape) : 0;
    const mm_motif *motif = mm_motif_of_code(code);
    if (motif && motif->plate)
        take_plate(part, motif);
    else if (motif || (code && mm_settings_have_scenery(&part->settings)))
        part->look.figure = mm_load_built_in_picture(job->assets, code, NULL, task);
    for (size_t end = 0; end < 2 && mm_ok(task); end++)
        resolve_end(job, part, end, task);
    return mm_ok(task);
}
