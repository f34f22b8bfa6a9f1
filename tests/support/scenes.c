#include "scenes.h"

#include "assets.h"
#include "clues.h"
#include "layers.h"

void check_scenes(const char *scenery, mm_art art, scene_check *check, void *context)
{
    mm_task task = {0};
    mm_assets assets = {.fonts = mm_font_files_new((mm_bytes){0}, (mm_bytes){0}, "en", &task)};
    for (int seed = 0; seed < rounds_of(24); seed++) {
        mm_maze *maze = make(text("seed=%d grid=roads age=%d", seed, 5 + seed % 4));
        mm_look look = mm_default_look();
        look.scenery =
            mm_load_scenery(&assets, scenery, strchr(scenery, '.') != NULL, MM_NOT_PRINTED, &task);
        look.art = art;
        mm_make_room_for_scenery(&look, maze);
        mm_scene scene;
        CHECK(mm_scene_init(&scene, maze, &look, &(mm_medium){.kind = MM_PIXELS}, NULL, &task) &&
                  mm_scene_complete(&scene, (mm_caption_request){NULL, assets.fonts}, &task),
              "%s", task.error.message);
        check(&scene, context);
        mm_scene_free(&scene);
        mazemake_maze_free(maze);
    }
    mm_assets_free(&assets);
}

/* By the crossings of a line to the right. */
bool is_in_rim(const mm_rim *rim, mm_point at)
{
    bool is = false;
    for (size_t i = 0; i < rim->count; i++) {
        const mm_point a = rim->points[i].at;
        const mm_point b = rim->points[rim->points[i].next].at;
        is ^= (a.y > at.y) != (b.y > at.y) && at.x < a.x + (b.x - a.x) * (at.y - a.y) / (b.y - a.y);
    }
    return is;
}
