/* One page of a document as an SVG, to be looked at. It is not in the table of formats. */
#include "format.h"
#include "svg_canvas.h"

#include <stdlib.h>

enum { DECIMALS = 2 };

typedef struct {
    mm_document *document;
    char **diagrams; /* by puzzle; NULL for one that is not on the page */
} page;

static void close_page(void *state)
{
    page *shown = state;
    for (size_t i = 0; shown->diagrams && i < shown->document->puzzle_count; i++)
        free(shown->diagrams[i]);
    free(shown->diagrams);
    free(shown);
}

static void *open_page(mm_document *document, mm_task *task)
{
    page *shown = mm_alloc(task, 1, sizeof *shown);
    if (shown)
        *shown = (page){document, mm_alloc(task, document->puzzle_count + 1, sizeof(char *))};
    return !shown || shown->diagrams ? shown : (close_page(shown), NULL);
}

static bool add_puzzle(void *state, uint32_t puzzle, const mm_maze *maze, mm_task *task)
{
    const page *shown = state;
    mm_sink sink = {.task = task};
    for (uint32_t i = 0; i < mm_document_diagram_count(shown->document) && mm_ok(task); i++) {
        const mm_diagram diagram = mm_document_diagram(shown->document, puzzle, i);
        mm_svg_canvas svg = mm_svg_canvas_begin(&sink, DECIMALS);
        if (diagram.page == shown->document->setup.shown_page)
            mm_document_draw_diagram(shown->document, puzzle, diagram, maze, NULL, &svg.canvas,
                                     task);
        mm_svg_canvas_end(&svg);
    }
    shown->diagrams[puzzle] = mm_sink_take(&sink);
    return mm_ok(task);
}

static bool finish_page(void *state, mm_sink *sink)
{
    const page *shown = state;
    const mm_document *document = shown->document;
    const mm_point trim = document->pages[document->setup.shown_page].box.trim;
    const mm_number width = mm_decimal(trim.x, DECIMALS);
    const mm_number height = mm_decimal(trim.y, DECIMALS);
    mm_sink_text(sink, "<svg " MM_SVG_NAMESPACES);
    mm_sink_format(sink,
                   " width=\"%spt\" height=\"%spt\" viewBox=\"0 0 %s %s\">\n<rect width=\"100%%\" "
                   "height=\"100%%\" fill=\"#ffffff\"/>\n",
                   width.text, height.text, width.text, height.text);
    for (size_t i = 0; i < document->puzzle_count; i++)
        mm_sink_text(sink, shown->diagrams[i] ? shown->diagrams[i] : "");
    mm_svg_canvas svg = mm_svg_canvas_begin(sink, DECIMALS);
    mm_document_draw_page(document, document->setup.shown_page, &svg.canvas, sink->task);
    mm_svg_canvas_end(&svg);
    mm_sink_text(sink, "</svg>\n");
    return mm_ok(sink->task);
}

static const mm_page_writer page_writer = {open_page, add_puzzle, finish_page, close_page};

const mm_format mm_svg_page_format = {"pdf", "svg", MM_PICTURE | MM_SHOWS_ROUTE | MM_KEEPS_ENDS,
                                      .page_writer = &page_writer};
