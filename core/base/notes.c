#include "notes.h"

#include "random.h"
#include "text.h"

#include <stdio.h>
#include <stdlib.h>

static bool is_new(mm_note_filter *filter, mm_note_kind kind, const char *text)
{
    uint64_t hash = kind;
    for (; *text; text++)
        hash = mm_hash(hash, (unsigned char)*text);
    for (size_t i = 0; i < MM_MIN(filter->count, (size_t)MM_REMEMBERED_NOTES); i++)
        if (filter->hashes[i] == hash)
            return false;
    filter->hashes[filter->count++ % MM_REMEMBERED_NOTES] = hash;
    return true;
}

/* NULL if there is no room for another, which is then given at once. */
static mm_held_warning *find_or_hold(mm_note_filter *filter, const mm_error *note)
{
    for (size_t i = 0; i < filter->held_count; i++)
        if (strcmp(filter->held[i].note.message, note->message) == 0)
            return &filter->held[i];
    mm_task spare = {0};
    mm_held_warning *held = filter->held_count < MM_REMEMBERED_NOTES
                                ? mm_grow(&spare, filter->held, &filter->held_capacity,
                                          filter->held_count + 1, sizeof *held)
                                : NULL;
    filter->held = held ? held : filter->held;
    mm_bits *puzzles = held ? mm_bits_new(&spare, MM_MOST_MAZES + 1) : NULL;
    if (!puzzles)
        return NULL;
    held[filter->held_count] = (mm_held_warning){*note, puzzles};
    return &held[filter->held_count++];
}

static void take_note(void *context, mm_note_kind kind, const mm_error *note)
{
    mm_note_filter *filter = context;
    mm_held_warning *held = note->puzzle ? find_or_hold(filter, note) : NULL;
    if (held) {
        mm_bit_set(held->puzzles, note->puzzle);
        held->note.puzzle = MM_MIN(held->note.puzzle, note->puzzle);
    } else if (is_new(filter, kind, note->message)) {
        filter->next.on_note(filter->next.note_context, kind, note);
    }
}

mm_listener mm_note_filter_begin(mm_note_filter *filter, mm_listener next)
{
    *filter = (mm_note_filter){.next = next};
    return (mm_listener){next.on_progress, next.progress_context, next.on_note ? take_note : NULL,
                         filter};
}

/* As "maze 3: ", "mazes 3, 7: " or "mazes 3, 7, 9 and 12 more: ". */
static mm_error with_puzzles(const mm_held_warning *held)
{
    enum { MOST_NAMED = 3 };
    char list[80] = "";
    uint32_t count = 0;
    for (uint32_t puzzle = held->note.puzzle; puzzle <= MM_MOST_MAZES; puzzle++)
        if (mm_bit(held->puzzles, puzzle) && count++ < MOST_NAMED)
            (void)snprintf(list + strlen(list), 16, "%s%u", count > 1 ? ", " : "", puzzle);
    if (count > MOST_NAMED)
        (void)snprintf(list + strlen(list), 24, " and %u more", count - MOST_NAMED);
    mm_error note = held->note;
    (void)snprintf(note.message, sizeof note.message, "maze%s %s: %.660s", count > 1 ? "s" : "",
                   list, held->note.message);
    mm_make_printable(note.message);
    return note;
}

static int by_first_puzzle(const void *first, const void *second)
{
    const mm_error *a = &((const mm_held_warning *)first)->note;
    const mm_error *b = &((const mm_held_warning *)second)->note;
    return a->puzzle == b->puzzle ? strcmp(a->message, b->message) : a->puzzle < b->puzzle ? -1 : 1;
}

void mm_note_filter_end(mm_note_filter *filter, bool has_failed)
{
    if (filter->held_count > 1)
        qsort(filter->held, filter->held_count, sizeof *filter->held, by_first_puzzle);
    for (size_t i = 0; i < filter->held_count; i++) {
        const mm_error note = with_puzzles(&filter->held[i]);
        if (!has_failed)
            filter->next.on_note(filter->next.note_context, MM_NOTE_WARNING, &note);
        free(filter->held[i].puzzles);
    }
    free(filter->held);
}
