/* PDF: each diagram is a compressed content stream of its own, made on whichever thread has the
 * maze; each page's text is one more. */
#include "accents.h"
#include "format.h"
#include "haru.h"
#include "random.h"

#include <inttypes.h>
#include <libdeflate.h>
#include <stdlib.h>
#include <time.h>

typedef struct {
    mm_document *document;
    mm_pdf_file file;
} book;

static void close_book(void *state)
{
    book *pdf = state;
    mm_pdf_file *file = &pdf->file;
    for (size_t i = 0; file->streams && i < file->stream_count; i++)
        mm_pdf_stream_free(&file->streams[i]);
    mm_pdf_images_free(&file->images);
    for (size_t i = 0; i < file->form_count; i++)
        mm_pdf_stream_free(&file->forms[i].stream);
    free(file->forms);
    for (size_t i = 0; i < file->bookmark_count; i++)
        free(file->bookmarks[i].title);
    for (mm_face face = 0; face < MM_FACES; face++)
        mm_pdf_font_free(&file->fonts[face]);
    free(file->streams);
    free(file->bookmarks);
    free(file->info);
    free(file->catalog);
    free(file->trailer);
    free(pdf);
}

static void *open_book(mm_document *document, mm_task *task)
{
    book *pdf =
        mm_fonts_check_embeddable(document->fonts, task) ? mm_alloc(task, 1, sizeof *pdf) : NULL;
    if (!pdf)
        return NULL;
    const size_t streams =
        (size_t)document->puzzle_count * mm_document_diagram_count(document) + document->page_count;
    pdf->document = document;
    pdf->file =
        (mm_pdf_file){document->pages, document->page_count,
                      mm_alloc(task, streams, sizeof *pdf->file.streams), .stream_count = streams};
    pdf->file.images.is_cmyk = document->setup.press && document->setup.press->wants_pdf_x;
    if (pdf->file.streams)
        return pdf;
    close_book(pdf);
    return NULL;
}

/* A cover is always for a printer, and is in colour throughout. */
static void begin_content(mm_pdf_content *content, const book *pdf, mm_page_box box, mm_task *task)
{
    const mm_press *press = pdf->document->setup.press;
    mm_pdf_content_begin(content, box, task);
    content->is_cmyk = pdf->file.images.is_cmyk;
    content->least_line = press || pdf->document->cover ? MM_THINNEST_LINE : 0;
    content->least_ink =
        press && !pdf->document->cover ? (uint8_t)(255 - mm_lightest_tint(press)) : 0;
}

static bool add_puzzle(void *state, uint32_t puzzle, const mm_maze *maze, mm_task *task)
{
    book *pdf = state;
    const uint32_t diagrams = mm_document_diagram_count(pdf->document);
    mm_solutions solutions = {.heat = NULL};
    for (uint32_t i = 0; i < diagrams && mm_ok(task); i++) {
        const mm_diagram diagram = mm_document_diagram(pdf->document, puzzle, i);
        mm_pdf_content content;
        begin_content(&content, pdf, pdf->file.pages[diagram.page].box, task);
        mm_document_draw_diagram(pdf->document, puzzle, diagram, maze, &solutions, &content.canvas,
                                 task);
        pdf->file.streams[(size_t)puzzle * diagrams + i] =
            mm_pdf_content_end(&content, diagram.page);
    }
    mm_solutions_free(&solutions);
    return mm_ok(task);
}

static bool draw_pages(book *pdf, mm_task *task)
{
    mm_pdf_file *file = &pdf->file;
    mm_pdf_stream *streams = file->streams + file->stream_count - file->page_count;
    for (uint32_t page = 0;
         page < file->page_count && mm_progress(task, "typesetting", page, file->page_count);
         page++) {
        mm_pdf_content content;
        begin_content(&content, pdf, file->pages[page].box, task);
        mm_document_draw_page(pdf->document, page, &content.canvas, task);
        streams[page] = mm_pdf_content_end(&content, page);
    }
    return mm_ok(task);
}

/* In hexadecimal UTF-16, so that no text can be taken for syntax. */
static void put_text_entry(mm_sink *sink, const char *key, const char *text)
{
    if (!text)
        return;
    mm_sink_format(sink, "/%s <FEFF", key);
    while (*text) {
        const uint32_t code = mm_next_composed(&text);
        mm_pdf_put_utf16(sink, code == 0xa0 ? ' ' : code);
    }
    mm_sink_text(sink, ">\n");
}

static void add_bookmark(mm_pdf_file *file, const char *title, uint32_t page, bool nested,
                         mm_task *task)
{
    mm_pdf_bookmark *marks = mm_grow(task, file->bookmarks, &file->bookmark_capacity,
                                     file->bookmark_count + 1, sizeof *marks);
    if (!marks)
        return;
    mm_sink entry = {.task = task};
    put_text_entry(&entry, "Title", title);
    marks[file->bookmark_count++] = (mm_pdf_bookmark){mm_sink_take(&entry), page, nested};
    file->bookmarks = marks;
}

static void add_bookmarks(book *pdf, mm_task *task)
{
    const mm_document *document = pdf->document;
    for (uint32_t index = 0; index < document->page_count; index++) {
        const mm_page *page = &document->pages[index];
        const char *section = mm_document_section_name(document, index);
        if (page->kind == MM_CONTENTS_PAGE && page->first == 0)
            section = mm_label(document->setup.labels, "contents");
        if (section)
            add_bookmark(&pdf->file, section, index, false, task);
        const bool has_puzzles =
            page->kind == MM_PUZZLE_PAGE || (page->kind == MM_POSTER_PAGE && page->number == 0);
        for (uint32_t i = 0; has_puzzles && i < page->count; i++) {
            char name[MM_PHRASE_SIZE];
            mm_document_puzzle_name(document, page->first + i, name);
            add_bookmark(&pdf->file, name, index, page->chapter != NULL, task);
        }
    }
}

/* Only the day, so that a call gives the same bytes all day; SOURCE_DATE_EPOCH fixes it for good.
 */
static void put_dates(mm_sink *info)
{
    const char *fixed = getenv("SOURCE_DATE_EPOCH");
    const time_t now = fixed ? (time_t)strtoll(fixed, NULL, 10) : time(NULL);
    struct tm day;
    if (!gmtime_r(&now, &day) || day.tm_year < 0 || day.tm_year > 8099) {
        (void)mm_fail(info->task, "the date, or SOURCE_DATE_EPOCH, is out of range");
        return;
    }
    for (size_t i = 0; i < 2; i++)
        mm_sink_format(info, "/%s (D:%04d%02d%02d000000Z)\n", i ? "ModDate" : "CreationDate",
                       day.tm_year + 1900, day.tm_mon + 1, day.tm_mday);
}

static char *identify(const mm_pdf_file *file, mm_task *task)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < file->stream_count; i++)
        hash = mm_hash(hash, libdeflate_crc32(0, file->streams[i].content.data,
                                              file->streams[i].content.size));
    mm_sink entry = {.task = task};
    mm_sink_text(&entry, "/ID [");
    for (size_t i = 0; i < 2; i++)
        mm_sink_format(&entry, "<%016" PRIX64 "%016" PRIX64 ">", hash, mm_mix(hash));
    mm_sink_text(&entry, "]\n");
    return mm_sink_take(&entry);
}

/* PDF/X-1a:2001. A press's pages are opaque, gray or CMYK, and its fonts embedded already, so what
 * is left is to say so. A registered printing condition needs no profile. */
static void declare_pdf_x(mm_pdf_file *file, mm_sink *catalog, mm_sink *info)
{
    mm_sink_text(catalog, "/OutputIntents [<< /Type /OutputIntent /S /GTS_PDFX\n"
                          "/OutputConditionIdentifier (CGATS TR 001) /Info (SWOP)\n"
                          "/RegistryName (http://www.color.org) >>]\n");
    mm_sink_text(
        info,
        "/GTS_PDFXVersion (PDF/X-1:2001) /GTS_PDFXConformance (PDF/X-1a:2001)\n/Trapped /False\n");
    put_dates(info);
    file->has_trim_boxes = true;
    file->trailer = identify(file, info->task);
}

static void describe_document(book *pdf, mm_task *task)
{
    const mm_document *document = pdf->document;
    const mm_page_setup *setup = &document->setup;
    mm_sink catalog = {.task = task};
    if (setup->first_page > 1)
        mm_sink_format(&catalog, "/PageLabels << /Nums [0 << /S /D /St %u >>] >>\n",
                       setup->first_page);
    if (setup->is_bound && !document->cover && mm_is_bound_on_right(setup))
        mm_sink_text(&catalog, "/ViewerPreferences << /Direction /R2L >>\n");
    mm_sink info = {.task = task};
    if (setup->press && setup->press->wants_pdf_x)
        declare_pdf_x(&pdf->file, &catalog, &info);
    pdf->file.catalog = mm_sink_take(&catalog);
    if (setup->press && setup->press->forbids_metadata)
        return;
    put_text_entry(&info, "Title", mm_document_title(document));
    put_text_entry(&info, "Author", setup->author);
    put_text_entry(&info, "Subject", setup->subtitle);
    put_text_entry(&info, "Keywords",
                   document->puzzle_count == 1 && !setup->hide_level && *document->puzzles[0].recipe
                       ? document->puzzles[0].recipe
                       : NULL);
    mm_sink_text(&info, "/Creator (mazemake)\n");
    pdf->file.info = mm_sink_take(&info);
    if (setup->numbers_puzzles && !document->cover)
        add_bookmarks(pdf, task);
}

static void embed_fonts(book *pdf, mm_task *task)
{
    mm_pdf_file *file = &pdf->file;
    mm_glyph_list used = {0};
    for (const mm_pdf_stream *stream = file->streams; stream < file->streams + file->stream_count;
         stream++)
        for (size_t i = 0; i < stream->glyphs.count; i++)
            mm_glyph_list_add(&used, stream->glyphs.items[i], task);
    for (size_t first = 0, end = 0; first < used.count && mm_ok(task); first = end) {
        const mm_face face = used.items[first].face;
        while (end < used.count && used.items[end].face == face)
            end++;
        mm_pdf_font_init(&file->fonts[face], pdf->document->fonts,
                         &(mm_glyph_set){used.items + first, end - first}, task);
    }
    free(used.items);
}

static void add_form(book *pdf, const mm_figure *figure, mm_task *task)
{
    mm_pdf_file *file = &pdf->file;
    for (size_t i = 0; i < file->form_count; i++)
        if (file->forms[i].figure->hash == figure->hash)
            return;
    mm_pdf_form *forms =
        mm_grow(task, file->forms, &file->form_capacity, file->form_count + 1, sizeof *forms);
    if (!forms)
        return;
    mm_pdf_content content;
    begin_content(&content, pdf, (mm_page_box){.trim = {0, 0}}, task);
    mm_pdf_content_draw_form(&content, figure);
    forms[file->form_count++] = (mm_pdf_form){figure, mm_pdf_content_end(&content, 0)};
    file->forms = forms;
}

static bool finish_book(void *state, mm_sink *sink)
{
    book *pdf = state;
    if (!draw_pages(pdf, sink->task))
        return false;
    embed_fonts(pdf, sink->task);
    for (const mm_pdf_stream *stream = pdf->file.streams;
         stream < pdf->file.streams + pdf->file.stream_count; stream++) {
        mm_pdf_images_add(&pdf->file.images, stream, sink->task);
        for (size_t i = 0; i < stream->figure_count && mm_ok(sink->task); i++)
            add_form(pdf, stream->figures[i], sink->task);
    }
    if (pdf->document->setup.press)
        mm_pdf_images_check_printable(
            &pdf->file.images, pdf->document->cover || pdf->document->setup.stock == MM_COLOR_STOCK,
            sink->task);
    describe_document(pdf, sink->task);
    return mm_ok(sink->task) && mm_haru_save(&pdf->file, sink);
}

static const mm_page_writer page_writer = {open_book, add_puzzle, finish_book, close_book};

const mm_format mm_pdf_format = {"pdf", "pdf",
                                 MM_BINARY | MM_PICTURE | MM_SHOWS_ROUTE | MM_KEEPS_ENDS,
                                 .page_writer = &page_writer};
