#include "frame.h"

#define ABOVE_TEXT 5.0 /* pt */

mm_box mm_scene_stage(const mm_scene *scene)
{
    const mm_layout *layout = &scene->layout;
    const mm_box space = layout->medium.space;
    return layout->medium.kind == MM_PAPER
               ? (mm_box){space.low,
                          {space.high.x, fmax(space.high.y - ABOVE_TEXT, layout->box.high.y)}}
               : (mm_box){{0, scene->caption.story_height},
                          {layout->width, layout->height - scene->caption.height}};
}

mm_box mm_scene_frame(const mm_scene *scene)
{
    const mm_medium *medium = &scene->layout.medium;
    const mm_box stage = mm_scene_stage(scene);
    return medium->kind != MM_PAPER          ? (mm_box){{0, 0}, stage.high}
           : mm_box_width(medium->frame) > 0 ? medium->frame
                                             : stage;
}

double mm_frame_side(mm_box frame)
{
    return fmin(sqrt(mm_box_width(frame) * mm_box_height(frame)),
                1.5 * fmin(mm_box_width(frame), mm_box_height(frame)));
}

mm_brush mm_scene_brush(const mm_scene *scene, mm_canvas *canvas)
{
    const mm_medium *medium = &scene->layout.medium;
    const double least = medium->kind == MM_PAPER ? fmax(medium->least_line, 0.5) : 1;
    return (mm_brush){canvas,
                      mm_scene_art(scene),
                      scene->look.ink,
                      mm_look_paper(&scene->look),
                      fmax(mm_frame_side(mm_scene_stage(scene)) * MM_SCENERY_LINE, least),
                      medium->least_line,
                      medium->gray ? medium->lightest_tint : 255,
                      medium->is_for_press,
                      mm_line_art_tint(scene),
                      .shade = scene->look.scenery ? mm_line_art_tint(scene) : (mm_color){0}};
}

mm_icons mm_scene_icons(const mm_scene *scene, mm_color ink, mm_color paper)
{
    mm_brush brush = mm_scene_brush(scene, NULL);
    brush.ink = ink;
    brush.paper = paper;
    mm_icons icons = mm_icons_of(scene->look.items, scene->look.pictures, brush);
    icons.has_dot[MM_FINISH] = scene->look.marks == MM_DOTS;
    icons.has_dot[MM_START] = icons.has_dot[MM_FINISH] || (scene->maze->start.gap == MM_NO_GAP &&
                                                           !scene->maze->grid.kind->has_roads);
    return icons;
}

mm_color mm_line_art_tint(const mm_scene *scene)
{
    const mm_medium *medium = &scene->layout.medium;
    return mm_faintest_tint(mm_look_paper(&scene->look),
                            medium->is_for_press ? medium->lightest_tint : 255);
}

mm_color mm_road_color(const mm_scene *scene)
{
    const mm_look *look = &scene->look;
    const bool is_tinted = mm_is_open_land(&scene->maze->grid) && !look->road.alpha &&
                           !scene->heat && !mm_is_current(look->ink) && look->background.alpha;
    return is_tinted ? mm_line_art_tint(scene) : mm_scene_paper(scene);
}
