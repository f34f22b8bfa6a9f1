/* One page of a document as a PNG, to be looked at. It is not in the table of formats. */
#include "format.h"
#include "png_writer.h"
#include "turning.h"

#include <stdlib.h>

typedef struct {
    mm_document *document;
    double scale;
    mm_recording *diagrams; /* by puzzle */
} page;

static void close_page(void *state)
{
    page *shown = state;
    for (size_t i = 0; shown->diagrams && i < shown->document->puzzle_count; i++)
        free(shown->diagrams[i].steps);
    free(shown->diagrams);
    free(shown);
}

static void *open_page(mm_document *document, mm_task *task)
{
    const double scale = document->setup.dpi / 72.0;
    const mm_point size = mm_offset((mm_point){0, 0}, document->setup.paper, scale);
    page *shown = mm_check_recording_size(size, task) ? mm_alloc(task, 1, sizeof *shown) : NULL;
    if (shown)
        *shown = (page){document, scale,
                        mm_alloc(task, document->puzzle_count + 1, sizeof(mm_recording))};
    return !shown || shown->diagrams ? shown : (close_page(shown), NULL);
}

static bool add_puzzle(void *state, uint32_t puzzle, const mm_maze *maze, mm_task *task)
{
    const page *shown = state;
    shown->diagrams[puzzle] = mm_recording_begin(task);
    mm_turning scaled =
        mm_turning_begin(&shown->diagrams[puzzle].canvas, (mm_point){0, 0}, 0, shown->scale);
    for (uint32_t i = 0; i < mm_document_diagram_count(shown->document) && mm_ok(task); i++) {
        const mm_diagram diagram = mm_document_diagram(shown->document, puzzle, i);
        if (diagram.page == shown->document->setup.shown_page)
            mm_document_draw_diagram(shown->document, puzzle, diagram, maze, NULL, &scaled.canvas,
                                     task);
    }
    return mm_ok(task);
}

/* Nothing can end a poster's clip, so its text goes first. */
static bool finish_page(void *state, mm_sink *sink)
{
    const page *shown = state;
    const mm_document *document = shown->document;
    const uint32_t index = document->setup.shown_page;
    const bool is_poster = document->pages[index].kind == MM_POSTER_PAGE;
    mm_recording whole = mm_recording_begin(sink->task);
    mm_turning scaled = mm_turning_begin(&whole.canvas, (mm_point){0, 0}, 0, shown->scale);
    if (is_poster)
        mm_document_draw_page(document, index, &scaled.canvas, sink->task);
    for (size_t i = 0; i < document->puzzle_count; i++)
        mm_recording_draw(&shown->diagrams[i], (mm_transform){{1, 1}, {0, 0}}, &whole.canvas);
    if (!is_poster)
        mm_document_draw_page(document, index, &scaled.canvas, sink->task);
    if (mm_ok(sink->task))
        mm_write_recording_png(
            &whole, mm_offset((mm_point){0, 0}, document->pages[index].box.trim, shown->scale),
            document->setup.dpi, mm_document_title(document), sink);
    free(whole.steps);
    return mm_ok(sink->task);
}

static const mm_page_writer page_writer = {open_page, add_puzzle, finish_page, close_page};

const mm_format mm_png_page_format = {
    "png", "png", MM_BINARY | MM_PICTURE | MM_HAS_PIXELS | MM_SHOWS_ROUTE | MM_KEEPS_ENDS,
    .page_writer = &page_writer};
