/* The line that tells who seeks what. All but the English was written by a language model. */
#ifndef MM_STORIES_H
#define MM_STORIES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* It ends one of a goal's own stories, and begins another. */
#define MM_NEXT_STORY '|'

typedef enum {
    MM_SEEKS_FRIEND,
    MM_SEEKS_FOOD,
    MM_SEEKS_PLACE,
    MM_SEEKS_THING,
    MM_STORY_KINDS
} mm_story_kind;

typedef struct {
    unsigned language;
    mm_story_kind kind;
    uint32_t choice;      /* among the sentences of that kind, counting round */
    const char *names[2]; /* of the start and the finish, in English; or empty */
    const char *own;      /* a sentence in English to tell instead; or NULL or empty */
    bool is_brief;        /* "Rory", for "Rory the T. rex" */
} mm_story;

static inline bool mm_has_own_story(mm_story story)
{
    return story.language == 0 && story.own && *story.own && *story.own != MM_NEXT_STORY;
}

/* Other languages would need each name's gender and case, so there {start} and {finish} are left,
 * for the pictures. */
void mm_tell_story(char *room, size_t size, mm_story story);

/* One that suits any goal, such as "Help {start} find {finish}." */
const char *mm_plain_story(unsigned language, uint64_t choice);

/* In English, counting round: for three starts, and for a hidden picture. */
const char *mm_story_of_race(uint32_t choice);
const char *mm_story_of_secret(uint32_t choice);

/* It goes by the words, since a saved plan keeps no more than those. */
bool mm_is_story_of_race(const char *story);

/* Of "Rory" in "Rory the T. rex"; or of the whole name. */
size_t mm_brief_length(const char *name);

#endif
