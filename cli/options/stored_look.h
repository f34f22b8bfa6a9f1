/* What a PNG or SVG stores beside its recipe, so that it can be made again. */
#ifndef MM_STORED_LOOK_H
#define MM_STORED_LOOK_H

#include "picture_notes.h"
#include "settings.h"

/* As words of a command line, for the caller to free. `input` is the file that a saved maze came
 * from, "-" if it has no name, and NULL for a maze that was just made. */
char *mm_look_command(const mm_settings *settings, const mm_look *look, const mm_maze *maze,
                      const char *checksums, const char *input, mm_task *task);

/* What a5b9da0 stored in place of the files' checksums: of the user's pictures that it shows, and
 * of the user's font. */
uint32_t mm_checksum_of_pixels(const mm_settings *settings, const mm_look *look,
                               const mm_maze *maze, mm_bytes font);

/* Fails, saying that a file which a picture names has changed. */
void mm_fail_as_changed(mm_option_id id, const char *path, mm_task *task);

/* Changes with the maze's walls and ends. */
typedef struct {
    char text[9];
} mm_checksum;

mm_checksum mm_checksum_of(const mm_maze *maze);

/* The options in a picture's notes. They borrow the notes, which reading changes. */
typedef struct {
    const char *recipe[MM_OPTIONS], *look[MM_OPTIONS];
    const char *checksums, *pixels_checksum;
    const char *checksum; /* NULL in a picture from the first release */
} mm_stored_options;

/* Refuses an option that no picture stores. */
bool mm_read_stored_options(mm_stored_options *stored, mm_picture_notes notes, mm_task *task);

#endif
