/* PDF: each figure is a compressed content stream of its own, made on whichever thread has the
 * maze; each page's text is one more. */
#include "accents.h"
#include "format.h"
#include "haru.h"
#include "random.h"

#include <stdlib.h>

enum { GLYPH_IDS = 65536, MOST_MAP_ENTRIES = 100 };

typedef struct {
    mm_document *document;
    mm_pdf_file file;
    mm_glyph_set used[MM_FACES];
} book;

static void close_book(void *state)
{
    book *pdf = state;
    mm_pdf_file *file = &pdf->file;
    for (size_t i = 0; file->streams && i < file->stream_count; i++)
        free(file->streams[i].content.data);
    for (size_t i = 0; i < file->bookmark_count; i++)
        free(file->bookmarks[i].title);
    for (mm_face face = 0; face < MM_FACES; face++) {
        free(pdf->used[face].glyphs);
        free(file->fonts[face].used);
        free(file->fonts[face].widths);
        free(file->fonts[face].unicode.data);
        free(file->fonts[face].subset.data);
    }
    free(file->streams);
    free(file->bookmarks);
    free(file->info);
    free(file->catalog);
    free(pdf);
}

static bool check_font(mm_bytes font, mm_task *task)
{
    if (font.size < 4 || memcmp(font.data, "\0\1\0\0", 4) == 0 || memcmp(font.data, "true", 4) == 0)
        return true;
    return mm_fail(task, "--font must be one TrueType font (.ttf) to go into a PDF, not CFF "
                         "OpenType, a collection or a web font");
}

static void *open_book(mm_document *document, mm_task *task)
{
    book *pdf = check_font(mm_fonts_file(document->fonts, MM_USER_FACE), task)
                    ? mm_alloc(task, 1, sizeof *pdf)
                    : NULL;
    if (!pdf)
        return NULL;
    const size_t streams =
        (size_t)document->puzzle_count * mm_document_figure_count(document) + document->page_count;
    pdf->document = document;
    pdf->file =
        (mm_pdf_file){document->design.paper, document->page_count,
                      mm_alloc(task, streams, sizeof *pdf->file.streams), .stream_count = streams};
    if (pdf->file.streams)
        return pdf;
    close_book(pdf);
    return NULL;
}

static bool add_puzzle(void *state, uint32_t puzzle, const mm_maze *maze, mm_task *task)
{
    book *pdf = state;
    const uint32_t figures = mm_document_figure_count(pdf->document);
    for (uint32_t i = 0; i < figures && mm_ok(task); i++) {
        const mm_figure figure = mm_document_figure(pdf->document, puzzle, i);
        mm_pdf_content content;
        mm_pdf_content_begin(&content, pdf->file.paper.y, NULL, task);
        mm_document_draw_figure(pdf->document, puzzle, figure, maze, &content.canvas, task);
        pdf->file.streams[(size_t)puzzle * figures + i] =
            (mm_pdf_stream){mm_pdf_content_end(&content), figure.page};
    }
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
        mm_pdf_content_begin(&content, file->paper.y, pdf->used, task);
        mm_document_draw_page(pdf->document, page, &content.canvas, task);
        streams[page] = (mm_pdf_stream){mm_pdf_content_end(&content), page};
    }
    return mm_ok(task);
}

static void put_utf16(mm_sink *sink, uint32_t code)
{
    if (code < 0x10000)
        mm_sink_format(sink, "%04X", code);
    else
        mm_sink_format(sink, "%04X%04X", 0xd800 + ((code - 0x10000) >> 10),
                       0xdc00 + (code & 0x3ff));
}

static mm_deflated unicode_map(const mm_glyph_set *set, mm_task *task)
{
    mm_sink map = {.task = task};
    mm_sink_text(&map, "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
                       "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
                       "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n"
                       "1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n");
    for (size_t first = 0; first < set->count; first += MOST_MAP_ENTRIES) {
        const size_t last = MM_MIN(first + MOST_MAP_ENTRIES, set->count);
        mm_sink_format(&map, "%zu beginbfchar\n", last - first);
        for (size_t i = first; i < last; i++) {
            mm_sink_format(&map, "<%04X> <", set->glyphs[i].id);
            put_utf16(&map, set->glyphs[i].code);
            mm_sink_text(&map, ">\n");
        }
        mm_sink_text(&map, "endbfchar\n");
    }
    mm_sink_text(&map, "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n");
    return mm_deflate(&map, 1);
}

static void describe_font(book *pdf, mm_face face, mm_task *task)
{
    const mm_glyph_set *set = &pdf->used[face];
    mm_pdf_font *font = &pdf->file.fonts[face];
    font->file = mm_fonts_file(pdf->document->fonts, face);
    font->used = mm_alloc(task, GLYPH_IDS, 1);
    font->unicode = unicode_map(set, task);
    mm_sink widths = {.task = task};
    mm_sink_text(&widths,
                 "/Type /Font /Subtype /CIDFontType2 /CIDToGIDMap /Identity\n"
                 "/CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>\n/W [");
    uint64_t hash = face;
    for (const mm_glyph *glyph = set->glyphs; glyph < set->glyphs + set->count && mm_ok(task);
         glyph++) {
        mm_fonts_mark_used(pdf->document->fonts, face, glyph->id, font->used, GLYPH_IDS, task);
        mm_sink_format(&widths, "%u [%d] ", glyph->id, glyph->advance);
        hash = mm_hash(hash, glyph->id);
    }
    mm_sink_text(&widths, "]\n");
    font->widths = mm_sink_take(&widths);
    for (size_t i = 0; i + 1 < sizeof font->tag; i++, hash /= 26)
        font->tag[i] = (char)('A' + hash % 26);
}

/* In hexadecimal UTF-16, so that no text can be taken for syntax. */
static void put_text_entry(mm_sink *sink, const char *key, const char *text)
{
    if (!text)
        return;
    mm_sink_format(sink, "/%s <FEFF", key);
    while (*text) {
        const uint32_t code = mm_next_composed(&text);
        put_utf16(sink, code == 0xa0 ? ' ' : code);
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
            section = mm_label(document->design.labels, "contents");
        if (section)
            add_bookmark(&pdf->file, section, index, false, task);
        const bool has_puzzles =
            page->kind == MM_PUZZLE_PAGE || (page->kind == MM_POSTER_PAGE && page->number == 0);
        for (uint32_t i = 0; has_puzzles && i < page->count; i++) {
            char caption[MM_PHRASE_SIZE];
            mm_document_caption(document, page->first + i, caption);
            add_bookmark(&pdf->file, caption, index, page->chapter != NULL, task);
        }
    }
}

static void describe_document(book *pdf, mm_task *task)
{
    const mm_document *document = pdf->document;
    const mm_design *design = &document->design;
    mm_sink catalog = {.task = task};
    if (design->first_page > 1)
        mm_sink_format(&catalog, "/PageLabels << /Nums [0 << /S /D /St %u >>] >>\n",
                       design->first_page);
    pdf->file.catalog = mm_sink_take(&catalog);
    if (design->press && design->press->forbids_metadata)
        return;
    mm_sink info = {.task = task};
    put_text_entry(&info, "Title", mm_document_title(document));
    put_text_entry(&info, "Author", design->author);
    put_text_entry(&info, "Subject", design->subtitle);
    put_text_entry(&info, "Keywords",
                   document->puzzle_count == 1 && *document->puzzles[0].recipe
                       ? document->puzzles[0].recipe
                       : NULL);
    mm_sink_text(&info, "/Creator (mazemake)\n");
    pdf->file.info = mm_sink_take(&info);
    if (design->is_book || document->puzzle_count > 1)
        add_bookmarks(pdf, task);
}

static bool finish_book(void *state, mm_sink *sink)
{
    book *pdf = state;
    if (!draw_pages(pdf, sink->task))
        return false;
    for (mm_face face = 0; face < MM_FACES; face++)
        if (pdf->used[face].count > 0)
            describe_font(pdf, face, sink->task);
    describe_document(pdf, sink->task);
    return mm_ok(sink->task) && mm_haru_save(&pdf->file, sink);
}

static const mm_binding binding = {open_book, add_puzzle, finish_book, close_book};

const mm_format mm_pdf_format = {
    "pdf", "pdf", MM_BINARY | MM_PICTURE | MM_SHOWS_ROUTE | MM_KEEPS_ENDS, .binding = &binding};
