#include "page_pictures.h"

#include "making.h"

void mm_write_page_picture(const mm_run *run, mm_document *document, uint32_t page,
                           const mm_page_writer *writer, mm_sink *sink)
{
    mm_task *task = sink->task;
    document->setup.shown_page = page;
    document->fonts =
        document->fonts ? document->fonts : mm_fonts_share(document->font_files, task);
    void *state = document->fonts ? writer->open(document, task) : NULL;
    if (!state)
        return;
    for (uint32_t i = 0; i < mm_puzzles_on_page(document, page) && mm_ok(task); i++) {
        const uint32_t index = mm_puzzle_on_page(document, page, i);
        const mm_maze *saved = run->job.specs[index].saved;
        mm_maze *made = saved ? NULL : mm_make_again(run, index, task);
        if (mm_ok(task))
            writer->add(state, index, saved ? saved : made, task);
        mm_maze_free(made);
    }
    if (mm_ok(task))
        writer->finish(state, sink);
    writer->close(state);
}
