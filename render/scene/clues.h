/* The letters, numbers and answers in a maze's cells. All have one size, which gives nothing away.
 */
#ifndef MM_CLUES_H
#define MM_CLUES_H

#include "scene.h"
#include "typeset.h"

/* Sets a picture's caption, clues and questions, for its layers to draw. Not on paper, where pages
 * keep text as text. */
bool mm_scene_complete(mm_scene *scene, mm_caption_request request, mm_task *task);

/* Clues, or signs. */
bool mm_has_text_within(const mm_scene *scene);

/* Draws those in the window, unless they would be smaller than `least_size`. */
void mm_draw_clues(const mm_scene *scene, const mm_typesetter *setter, mm_box window,
                   double least_size);

#endif
