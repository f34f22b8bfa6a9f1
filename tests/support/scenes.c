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
        look.scenery = mm_load_scenery(&assets, scenery, false, MM_NOT_PRINTED, &task);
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
