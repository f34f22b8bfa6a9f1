/* What a PNG or SVG of ours says of itself, as words of a command line. */
#ifndef MM_PICTURE_NOTES_H
#define MM_PICTURE_NOTES_H

/* Each is NULL where there is none, and otherwise for the caller to free. */
typedef struct {
    char *recipe, *look;
} mm_picture_notes;

#endif
