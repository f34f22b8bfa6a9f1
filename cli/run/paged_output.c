#include "paged_output.h"

#include "mesh.h"
#include "puzzle_kinds.h"
#include "recipe.h"

#include <stdlib.h>

bool mm_paged_output_begin(mm_paged_output *paged, const mm_page_writer *page_writer, mm_task *task)
{
    paged->page_writer = page_writer;
    paged->document.fonts = mm_fonts_share(paged->document.font_files, task);
    if (paged->document.fonts)
        paged->state = page_writer->open(&paged->document, task);
    return mm_ok(task);
}

void mm_paged_output_rewind(mm_paged_output *paged)
{
    if (paged->state)
        paged->page_writer->close(paged->state);
    paged->state = NULL;
    mm_fonts_close(paged->document.fonts);
    paged->document.fonts = NULL;
}

void mm_paged_output_close(mm_paged_output *paged)
{
    mm_paged_output_rewind(paged);
    for (size_t i = 0; paged->samples && i < paged->document.puzzle_count; i++)
        free(paged->samples[i]);
    for (size_t i = 0; paged->recipes && i < paged->document.puzzle_count; i++)
        free(paged->recipes[i]);
    free(paged->document.puzzles);
    mm_document_free(&paged->document);
    free(paged->samples);
    free(paged->recipes);
    *paged = (mm_paged_output){0};
}

mm_box mm_paged_output_space(const mm_paged_output *paged, uint32_t index)
{
    return paged->document.puzzles[index - paged->first].placed[MM_PUZZLE].space;
}

/* An age, or room for things, may have cost a maze so many cells that it is of a lower level.
 * Quizzes and tracing keep theirs. */
bool mm_paged_output_add(mm_paged_output *paged, const mm_job *job, uint32_t index,
                         const mm_maze *maze, mm_task *task)
{
    const uint32_t puzzle = index - paged->first;
    free(paged->recipes[puzzle]);
    paged->recipes[puzzle] = mm_recipe_line(&maze->record, paged->document.setup.labels, task);
    const mm_spec *spec = &job->specs[index];
    const mm_puzzle_kind *kind = mm_kind_to_make(&spec->recipe);
    if ((spec->age || kind->has_items) && spec->recipe.lesson.kind < MM_SUMS && !kind->lay_roads)
        paged->document.puzzles[puzzle].level = mm_level_within(spec->recipe.level, maze->cells);
    paged->document.puzzles[puzzle].recipe = paged->recipes[puzzle];
    paged->document.puzzles[puzzle].tells_of_bridges &= mm_has_overpasses(&maze->grid);
    return mm_ok(task) &&
           (!paged->state || paged->page_writer->add(paged->state, puzzle, maze, task));
}
