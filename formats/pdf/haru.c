/* libharu does not survive every failed allocation, so it never sees one: its memory comes from an
 * arena that jumps out instead, as its error handler does, and is freed at once afterwards. */
#include "haru.h"

/* The lower layer's headers must come first, or hpdf.h makes their types opaque. */
#include <hpdf_doc.h>

#include <hpdf.h>
#include <inttypes.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

enum { BLOCK_BYTES = 1 << 16, PAGES_A_NODE = 512 };

typedef struct block {
    struct block *before;
    size_t used, size;
    max_align_t memory[];
} block;

typedef struct {
    jmp_buf escape;
    block *arena;
    const mm_pdf_file *file;
    mm_sink *sink;
    uint64_t writes;
    HPDF_Doc doc;
} saving;

/* libharu's allocator takes no context. This is set only while mm_haru_save runs. */
static _Thread_local saving *current;

static void *allocate(HPDF_UINT size)
{
    const size_t units = size / sizeof(max_align_t) + 1;
    block *last = current->arena;
    if (!last || last->size - last->used < units) {
        const size_t room = MM_MAX(units, BLOCK_BYTES / sizeof(max_align_t));
        last = malloc(sizeof *last + room * sizeof(max_align_t));
        if (!last) {
            (void)mm_out_of_memory(current->sink->task);
            longjmp(current->escape, 1);
        }
        *last = (block){current->arena, 0, room};
        current->arena = last;
    }
    last->used += units;
    return last->memory + last->used - units;
}

static void release(void *memory)
{
    (void)memory;
}

static void on_error(HPDF_STATUS code, HPDF_STATUS detail, void *context)
{
    saving *work = context;
    (void)mm_fail(work->sink->task, "libharu could not make the PDF (error 0x%04lX, %lu)",
                  (unsigned long)code, (unsigned long)detail);
    longjmp(work->escape, 1);
}

/* The lower layer records its errors without calling the handler. */
static void check(saving *work)
{
    if (!mm_ok(work->sink->task))
        longjmp(work->escape, 1);
    if (work->doc->error.error_no != HPDF_OK)
        on_error(work->doc->error.error_no, work->doc->error.detail_no, work);
}

/* Streams that read our memory in place, and write to a sink. */

typedef struct {
    mm_bytes bytes;
    size_t at;
} cursor;

static HPDF_STATUS read_bytes(HPDF_Stream stream, HPDF_BYTE *to, HPDF_UINT *size)
{
    cursor *from = stream->attr;
    const HPDF_UINT wanted = *size;
    *size = (HPDF_UINT)MM_MIN(wanted, from->bytes.size - from->at);
    memcpy(to, from->bytes.data + from->at, *size);
    from->at += *size;
    return *size < wanted ? HPDF_STREAM_EOF : HPDF_OK;
}

static HPDF_STATUS seek_bytes(HPDF_Stream stream, HPDF_INT offset, HPDF_WhenceMode whence)
{
    cursor *from = stream->attr;
    const size_t base = whence == HPDF_SEEK_SET   ? 0
                        : whence == HPDF_SEEK_CUR ? from->at
                                                  : from->bytes.size;
    from->at = (size_t)MM_CLAMP((int64_t)base + offset, 0, (int64_t)from->bytes.size);
    return HPDF_OK;
}

static HPDF_INT32 tell_bytes(HPDF_Stream stream)
{
    return (HPDF_INT32)((const cursor *)stream->attr)->at;
}

static HPDF_UINT32 count_bytes(HPDF_Stream stream)
{
    return (HPDF_UINT32)((const cursor *)stream->attr)->bytes.size;
}

static HPDF_Stream reader_of(const saving *work, mm_bytes bytes)
{
    cursor *from = allocate(sizeof *from);
    *from = (cursor){bytes, 0};
    return HPDF_CallbackReader_New(work->doc->mmgr, read_bytes, seek_bytes, tell_bytes, count_bytes,
                                   from);
}

static HPDF_STATUS write_bytes(HPDF_Stream stream, const HPDF_BYTE *bytes, HPDF_UINT size)
{
    mm_sink *sink = stream->attr;
    if (size > (HPDF_UINT)INT32_MAX - stream->size)
        (void)mm_fail(sink->task,
                      "the PDF is past the limit of 2 GiB: make fewer mazes in one file");
    mm_sink_write(sink, bytes, size);
    mm_tick(sink->task, "writing", ++current->writes, UINT64_MAX);
    if (!mm_ok(sink->task))
        longjmp(current->escape, 1);
    return HPDF_OK;
}

static HPDF_STATUS write_entries(HPDF_Dict dict, HPDF_Stream stream)
{
    return HPDF_Stream_WriteStr(stream, dict->attr);
}

/* Adds entries that are already in PDF syntax, and will outlast the saving. */
static void add_entries(HPDF_Dict dict, const char *entries)
{
    dict->attr = (void *)entries;
    dict->write_fn = write_entries;
}

static HPDF_Dict new_object(const saving *work, const char *entries)
{
    HPDF_Dict dict = HPDF_Dict_New(work->doc->mmgr);
    HPDF_Xref_Add(work->doc->xref, dict);
    add_entries(dict, entries);
    return dict;
}

/* Fills `dict`, or a new stream object if that is NULL. */
static HPDF_Dict fill_stream(saving *work, HPDF_Dict dict, mm_deflated content)
{
    dict = dict ? dict : HPDF_DictStream_New(work->doc->mmgr, work->doc->xref);
    check(work);
    dict->stream = reader_of(work, (mm_bytes){content.data, content.size});
    add_entries(dict, "/Filter /FlateDecode\n");
    return dict;
}

static HPDF_Dict add_font(saving *work, const mm_pdf_font *font)
{
    HPDF_Dict file = fill_stream(work, NULL, font->file);
    HPDF_Dict_AddNumber(file, "Length1", (HPDF_INT32)font->plain_size);
    HPDF_Dict descriptor = new_object(work, font->descriptor);
    HPDF_Dict_Add(descriptor, "FontFile2", file);
    HPDF_Dict_AddName(descriptor, "FontName", font->name);

    HPDF_Dict glyphs = new_object(work, font->widths);
    HPDF_Dict_AddName(glyphs, "BaseFont", font->name);
    HPDF_Dict_Add(glyphs, "FontDescriptor", descriptor);
    HPDF_Array descendants = HPDF_Array_New(work->doc->mmgr);
    HPDF_Array_Add(descendants, glyphs);

    HPDF_Dict whole = new_object(work, "/Type /Font /Subtype /Type0 /Encoding /Identity-H\n");
    HPDF_Dict_AddName(whole, "BaseFont", font->name);
    HPDF_Dict_Add(whole, "DescendantFonts", descendants);
    HPDF_Dict_Add(whole, "ToUnicode", fill_stream(work, NULL, font->unicode));
    return whole;
}

static HPDF_Dict add_plane(saving *work, const mm_image *image, mm_deflated samples,
                           unsigned channels)
{
    HPDF_Dict plane = fill_stream(work, NULL, samples);
    HPDF_Dict_AddName(plane, "Type", "XObject");
    HPDF_Dict_AddName(plane, "Subtype", "Image");
    HPDF_Dict_AddNumber(plane, "Width", (HPDF_INT32)image->width);
    HPDF_Dict_AddNumber(plane, "Height", (HPDF_INT32)image->height);
    HPDF_Dict_AddNumber(plane, "BitsPerComponent", 8);
    HPDF_Dict_AddName(plane, "ColorSpace",
                      channels == 1   ? "DeviceGray"
                      : channels == 3 ? "DeviceRGB"
                                      : "DeviceCMYK");
    return plane;
}

static void add_images(saving *work, const mm_pdf_images *images, HPDF_Dict all)
{
    for (size_t place = 0; place < images->count; place++) {
        const mm_pdf_image *image = &images->items[place];
        HPDF_Dict colors = add_plane(work, image->source, image->colors, image->channels);
        if (image->alphas.data) {
            HPDF_Dict_Add(colors, "SMask", add_plane(work, image->source, image->alphas, 1));
            work->doc->pdf_version = HPDF_VER_14;
        }
        char name[24];
        (void)snprintf(name, sizeof name, "I%" PRIX64, image->source->hash);
        HPDF_Dict_Add(all, name, colors);
    }
}

static void add_form(saving *work, const mm_pdf_form *form, HPDF_Dict all)
{
    const mm_box box = mm_box_grow(form->figure->bounds, 1, 1);
    const HPDF_Box turned = {(HPDF_REAL)box.low.x, (HPDF_REAL)-box.high.y, (HPDF_REAL)box.high.x,
                             (HPDF_REAL)-box.low.y};
    HPDF_Dict dict = fill_stream(work, NULL, form->stream.content);
    HPDF_Dict_AddName(dict, "Type", "XObject");
    HPDF_Dict_AddName(dict, "Subtype", "Form");
    HPDF_Dict_Add(dict, "BBox", HPDF_Box_Array_New(work->doc->mmgr, turned));
    HPDF_Dict_Add(dict, "Resources", HPDF_Dict_New(work->doc->mmgr));
    char name[24];
    (void)snprintf(name, sizeof name, "P%" PRIX64, form->figure->hash);
    HPDF_Dict_Add(all, name, dict);
}

static HPDF_Dict add_objects(saving *work)
{
    HPDF_Dict all = HPDF_Dict_New(work->doc->mmgr);
    add_images(work, &work->file->images, all);
    for (size_t i = 0; i < work->file->form_count; i++)
        add_form(work, &work->file->forms[i], all);
    return all;
}

static HPDF_Dict add_resources(saving *work)
{
    HPDF_Dict fonts = HPDF_Dict_New(work->doc->mmgr);
    for (mm_face face = 0; face < MM_FACES; face++) {
        char name[16];
        (void)snprintf(name, sizeof name, "F%u", face);
        if (work->file->fonts[face].file.data)
            HPDF_Dict_Add(fonts, name, add_font(work, &work->file->fonts[face]));
    }
    HPDF_Dict resources = new_object(work, "/ProcSet [/PDF /Text]\n");
    HPDF_Dict_Add(resources, "Font", fonts);
    if (work->file->images.count + work->file->form_count > 0)
        HPDF_Dict_Add(resources, "XObject", add_objects(work));
    return resources;
}

static HPDF_Page page_at(const saving *work, uint32_t index)
{
    return HPDF_List_ItemAt(work->doc->page_list, index);
}

static void set_boxes(const saving *work, HPDF_Page page, mm_page_box box)
{
    const mm_point corner = {-box.sheet.low.x, box.sheet.high.y - box.trim.y};
    const HPDF_Box trim = {(HPDF_REAL)corner.x, (HPDF_REAL)corner.y,
                           (HPDF_REAL)corner.x + (HPDF_REAL)box.trim.x,
                           (HPDF_REAL)corner.y + (HPDF_REAL)box.trim.y};
    const HPDF_Box whole = {0, 0, (HPDF_REAL)mm_box_width(box.sheet),
                            (HPDF_REAL)mm_box_height(box.sheet)};
    HPDF_Page_SetWidth(page, whole.right);
    HPDF_Page_SetHeight(page, whole.top);
    if (work->file->has_trim_boxes || corner.y > 0)
        HPDF_Dict_Add(page, "TrimBox", HPDF_Box_Array_New(work->doc->mmgr, trim));
    if (corner.y > 0)
        HPDF_Dict_Add(page, "BleedBox", HPDF_Box_Array_New(work->doc->mmgr, whole));
}

static void add_pages(saving *work)
{
    const mm_pdf_file *file = work->file;
    /* These lists grow by a fixed step, and an arena would keep every outgrown copy. */
    work->doc->xref->entries->items_per_block =
        (HPDF_UINT)(2 * file->stream_count + file->bookmark_count + 1024);
    work->doc->page_list->items_per_block = (HPDF_UINT)file->page_count;
    if (file->page_count > PAGES_A_NODE)
        HPDF_SetPagesConfiguration(work->doc, PAGES_A_NODE);
    HPDF_Dict resources = add_resources(work);
    for (size_t i = 0; i < file->page_count; i++) {
        HPDF_Page page = HPDF_AddPage(work->doc);
        set_boxes(work, page, file->pages[i].box);
        HPDF_Dict_Add(page, "Resources", resources);
        mm_progress(work->sink->task, "writing", i, file->page_count);
        check(work);
        HPDF_Dict_Add(page, "Contents", HPDF_Array_New(work->doc->mmgr));
    }
    for (size_t place = 0; place < file->stream_count; place++) {
        const mm_pdf_stream *stream = &file->streams[place];
        HPDF_Page page = page_at(work, stream->page);
        HPDF_Array contents = HPDF_Dict_GetItem(page, "Contents", HPDF_OCLASS_ARRAY);
        /* A page is born with one stream object, which would otherwise be left over. */
        HPDF_Dict own =
            HPDF_Array_Items(contents) == 0 ? ((HPDF_PageAttr)page->attr)->contents : NULL;
        HPDF_Array_Add(contents, fill_stream(work, own, stream->content));
    }
}

static void add_bookmarks(saving *work)
{
    HPDF_Outline section = NULL;
    for (size_t i = 0; i < work->file->bookmark_count; i++) {
        const mm_pdf_bookmark *mark = &work->file->bookmarks[i];
        HPDF_Outline outline =
            HPDF_CreateOutline(work->doc, mark->nested ? section : NULL, "", NULL);
        HPDF_Dict_RemoveElement(outline, "Title");
        add_entries(outline, mark->title);
        HPDF_Outline_SetDestination(outline,
                                    HPDF_Page_CreateDestination(page_at(work, mark->page)));
        HPDF_Outline_SetOpened(outline, HPDF_FALSE);
        section = mark->nested ? section : outline;
        mm_progress(work->sink->task, "writing", i, work->file->bookmark_count);
        check(work);
    }
}

static void build(saving *work)
{
    if (setjmp(work->escape))
        return;
    work->doc = HPDF_NewEx(on_error, allocate, release, 0, work);
    if (!work->doc) {
        (void)mm_fail(work->sink->task, "libharu could not start");
        return;
    }
    add_pages(work);
    add_bookmarks(work);
    add_entries(work->doc->catalog, work->file->catalog);
    if (work->file->trailer)
        add_entries(work->doc->trailer, work->file->trailer);
    if (work->file->info)
        add_entries(work->doc->info, work->file->info);
    else
        HPDF_Dict_RemoveElement(work->doc->info, "Producer");
    check(work);
    /* Straight to the sink: libharu's own file writer misses a full disk. */
    work->doc->stream = HPDF_CallbackWriter_New(work->doc->mmgr, write_bytes, work->sink);
    HPDF_SaveToStream(work->doc);
}

bool mm_haru_save(const mm_pdf_file *file, mm_sink *sink)
{
    saving work = {.file = file, .sink = sink};
    saving *const outer = current; /* a write callback may itself make a PDF */
    current = &work;
    build(&work);
    current = outer;
    while (work.arena) {
        block *before = work.arena->before;
        free(work.arena);
        work.arena = before;
    }
    return mm_ok(sink->task);
}
