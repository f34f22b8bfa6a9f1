#include "font_files.h"

#include "libraries.h"
#include "text.h"

#include <errno.h>
#include <fcntl.h>
#include <fontconfig/fontconfig.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <ft2build.h>

#include <freetype/freetype.h>

// clang-format off
#define CALLS(X) \
    X(FcInitLoadConfigAndFonts) X(FcConfigDestroy) X(FcNameParse) X(FcPatternAddString) \
    X(FcPatternDestroy) X(FcConfigSubstitute) X(FcDefaultSubstitute) X(FcFontSort) \
    X(FcFontSetDestroy) X(FcPatternGetString) X(FcPatternGetInteger) X(FcPatternGetBool) \
    X(FcPatternGetCharSet) X(FcCharSetHasChar)
// clang-format on

typedef struct {
    CALLS(MM_CALL_POINTER)
} fontconfig_calls;

struct mm_font_files {
    pthread_mutex_t lock;
    mm_font_file files[MM_FACES];
    const char *language;

    fontconfig_calls call;
    FcConfig *config; /* NULL until it is needed */
    struct {
        const FcCharSet *characters; /* the configuration's */
        const FcChar8 *name;
        bool is_bold;
    } found[MM_FACES];
    mm_face count;
};

mm_font_files *mm_font_files_new(mm_bytes user, mm_bytes heading, const char *language,
                                 mm_task *task)
{
    mm_font_files *files = mm_alloc(task, 1, sizeof *files);
    if (!files)
        return NULL;
    *files =
        (mm_font_files){.files = {[MM_USER_FACE] = {user, 0}, [MM_HEADING_FACE] = {heading, 0}},
                        .language = language,
                        .count = MM_FIRST_SYSTEM_FACE};
    if (pthread_mutex_init(&files->lock, NULL) == 0)
        return files;
    free(files);
    (void)mm_out_of_memory(task);
    return NULL;
}

void mm_font_files_free(mm_font_files *files)
{
    if (!files)
        return;
    for (mm_face face = MM_FIRST_SYSTEM_FACE; face < files->count; face++)
        munmap((void *)files->files[face].bytes.data, files->files[face].bytes.size);
    if (files->config)
        files->call.FcConfigDestroy(files->config);
    pthread_mutex_destroy(&files->lock);
    free(files);
}

mm_font_file mm_font_file_of(mm_font_files *files, mm_face face)
{
    pthread_mutex_lock(&files->lock);
    const mm_font_file file = files->files[face];
    pthread_mutex_unlock(&files->lock);
    return file;
}

const char *mm_font_files_language(const mm_font_files *files)
{
    return files->language;
}

static bool has_all(const mm_font_files *files, const FcCharSet *characters, const uint32_t *codes,
                    size_t count)
{
    while (count > 0 && files->call.FcCharSetHasChar(characters, codes[count - 1]))
        count--;
    return count == 0;
}

static mm_bytes map_file(const char *path)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    struct stat status;
    void *data = descriptor >= 0 && fstat(descriptor, &status) == 0 && status.st_size > 0
                     ? mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0)
                     : MAP_FAILED;
    if (descriptor >= 0)
        (void)close(descriptor); /* it was only read */
    return data == MAP_FAILED ? (mm_bytes){NULL, 0} : (mm_bytes){data, (size_t)status.st_size};
}

static bool may_be_embedded(mm_font_file file)
{
    FT_Library library;
    FT_Face face;
    if (FT_Init_FreeType(&library))
        return false;
    const bool may = !FT_New_Memory_Face(library, file.bytes.data, (FT_Long)file.bytes.size,
                                         file.index, &face) &&
                     FT_IS_SFNT(face) && FT_IS_SCALABLE(face) &&
                     !mm_forbids_embedding(FT_Get_FSType_Flags(face));
    FT_Done_FreeType(library);
    return may;
}

/* One in colour, or one instance of a variable font, could not go into a PDF as it is. */
static bool try_font(mm_font_files *files, const FcPattern *font, const uint32_t *codes,
                     size_t count)
{
    const fontconfig_calls *call = &files->call;
    FcCharSet *characters = NULL;
    FcChar8 *path = NULL;
    FcChar8 *name = NULL;
    FcBool is_colored = FcFalse;
    int index = 0;
    call->FcPatternGetBool(font, FC_COLOR, 0, &is_colored);
    call->FcPatternGetInteger(font, FC_INDEX, 0, &index);
    if (call->FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch ||
        !has_all(files, characters, codes, count) || is_colored || index < 0 ||
        index > UINT16_MAX || call->FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch ||
        call->FcPatternGetString(font, FC_FAMILY, 0, &name) != FcResultMatch)
        return false;
    const mm_font_file file = {map_file((const char *)path), (unsigned)index};
    if (!file.bytes.data)
        return false;
    if (!may_be_embedded(file)) {
        munmap((void *)file.bytes.data, file.bytes.size);
        return false;
    }
    files->files[files->count] = file;
    files->found[files->count].characters = characters;
    files->found[files->count].name = name;
    return true;
}

/* A language is always given, or fontconfig would take the locale's. */
static bool search(mm_font_files *files, const uint32_t *codes, size_t count, bool is_bold,
                   const char *language)
{
    static const char *const names[] = {CALLS(MM_CALL_NAME) NULL};
    const fontconfig_calls *call = &files->call;
    if (!files->config && mm_load_library(MM_FONTCONFIG_LIBRARY, names, &files->call))
        files->config = call->FcInitLoadConfigAndFonts();
    FcPattern *wanted =
        files->config && files->count < MM_FACES
            ? call->FcNameParse((const FcChar8 *)(is_bold ? "sans\\-serif:bold" : "sans\\-serif"))
            : NULL;
    if (!wanted)
        return false;
    call->FcPatternAddString(wanted, FC_LANG, (const FcChar8 *)language);
    call->FcConfigSubstitute(files->config, wanted, FcMatchPattern);
    call->FcDefaultSubstitute(wanted);
    FcFontSet *fonts =
        call->FcFontSort(files->config, wanted, FcFalse, NULL, &(FcResult){FcResultMatch});
    bool is_found = false;
    for (int i = 0; fonts && i < fonts->nfont && !is_found; i++)
        is_found = try_font(files, fonts->fonts[i], codes, count);
    if (fonts)
        call->FcFontSetDestroy(fonts);
    call->FcPatternDestroy(wanted);
    return is_found;
}

mm_face mm_find_system_face(mm_font_files *files, const uint32_t *codes, size_t count, bool is_bold,
                            const char *language, mm_task *task)
{
    pthread_mutex_lock(&files->lock);
    mm_face face = MM_FIRST_SYSTEM_FACE;
    while (face < files->count && !(files->found[face].is_bold == is_bold &&
                                    has_all(files, files->found[face].characters, codes, count)))
        face++;
    if (face == files->count) {
        errno = 0; /* fontconfig does not say why it finds nothing */
        if (search(files, codes, count, is_bold, language))
            files->found[files->count++].is_bold = is_bold;
        else
            face = MM_FACES;
        if (face == MM_FACES && errno == ENOMEM)
            (void)mm_out_of_memory(task);
    }
    pthread_mutex_unlock(&files->lock);
    /* Each time, since the first may be in a trial; and as the run's, not one puzzle's. */
    if (face < MM_FACES)
        mm_warn_of(&(mm_task){.listener = task->listener}, "font",
                   "characters that no given font has are set in the system's %.100s; --font "
                   "chooses another",
                   (const char *)files->found[face].name);
    return face;
}
