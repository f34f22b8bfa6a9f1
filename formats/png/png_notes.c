#include "png_notes.h"

#include "libpng.h"

static const char *text_of(png_structp png, png_infop info, const char *key)
{
    png_textp texts = NULL;
    const int count = png_get_text(png, info, &texts, NULL);
    for (int i = 0; i < count; i++)
        if (strcmp(texts[i].key, key) == 0)
            return texts[i].text;
    return NULL;
}

static void try_head(png_structp png, png_infop info, mm_bytes *head)
{
    if (setjmp(png_jmpbuf(png)))
        return;
    mm_png_read_from(png, head);
    png_read_info(png, info);
}

mm_picture_notes mm_read_png_notes(mm_bytes head, mm_task *task)
{
    mm_picture_notes notes = {NULL, NULL};
    mm_task trial = mm_trial_of(task);
    png_structp png = mm_png_create(true, &trial);
    png_infop info = png_create_info_struct(png);
    if (mm_ok(&trial))
        try_head(png, info, &head);
    const char *software = mm_end_trial(task, &trial) ? text_of(png, info, "Software") : NULL;
    if (software && strcmp(software, "mazemake") == 0) {
        const char *recipe = text_of(png, info, "Comment");
        const char *look = text_of(png, info, MM_PNG_LOOK_KEY);
        notes = (mm_picture_notes){recipe ? mm_copy_text(task, recipe) : NULL,
                                   look ? mm_copy_text(task, look) : NULL};
    }
    png_destroy_read_struct(&png, &info, NULL);
    return notes;
}
