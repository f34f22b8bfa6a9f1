/* Gives each note once, however many of a run's puzzles give rise to it. */
#ifndef MM_NOTES_H
#define MM_NOTES_H

#include "bits.h"

enum { MM_MOST_MAZES = 100000, MM_REMEMBERED_NOTES = 64 };

typedef struct {
    mm_error note; /* with the first of its puzzles */
    mm_bits *puzzles;
} mm_held_warning;

typedef struct {
    mm_listener next;
    uint64_t hashes[MM_REMEMBERED_NOTES];
    size_t count;
    mm_held_warning *held;
    size_t held_count, held_capacity;
} mm_note_filter;

/* The listener holds back a warning about a puzzle, until it is known how many share it. */
mm_listener mm_note_filter_begin(mm_note_filter *filter, mm_listener next);

/* Gives those, each as one line that names or counts its puzzles, unless the work failed. */
void mm_note_filter_end(mm_note_filter *filter, bool has_failed);

#endif
