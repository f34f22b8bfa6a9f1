#ifndef MM_PNG_NOTES_H
#define MM_PNG_NOTES_H

#include "picture_notes.h"
#include "task.h"

#define MM_PNG_LOOK_KEY "Look"

/* From the beginning of a file. Only a lack of memory is a failure. */
mm_picture_notes mm_read_png_notes(mm_bytes head, mm_task *task);

#endif
