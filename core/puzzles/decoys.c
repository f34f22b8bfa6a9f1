#include "lesson.h"

/* Small letters and capitals, in step. A letter that is listed more often is drawn more often. */
static const char *const alphabets[][2] = {
    {"eeeetttaaaoooiiinnnssshhrrrddllccuummwfggyppbbvkjxz",
     "EEEETTTAAAOOOIIINNNSSSHHRRRDDLLCCUUMMWFGGYPPBBVKJXZ"},
    {"оооеееаааиииннттссррввллккммддппууяыьгзбчйхжшюцщэф",
     "ОООЕЕЕАААИИИННТТССРРВВЛЛККММДДППУУЯЫЬГЗБЧЙХЖШЮЦЩЭФ"},
    {"αααοοοιιεεττσσννηηυυρρππκκμμλλωδγχθφβξζψ", "ΑΑΑΟΟΟΙΙΕΕΤΤΣΣΝΝΗΗΥΥΡΡΠΠΚΚΜΜΛΛΩΔΓΧΘΦΒΞΖΨ"},
    {"0123456789", "0123456789"},
};

/* With fewer others than this to draw from, the odd letters would give the route away. */
enum { FEWEST_OTHERS = 12 };

static mm_character character_of(uint32_t code)
{
    mm_character made = {MM_LETTER, ""};
    mm_utf8_put(made.text, code);
    return made;
}

/* One of the text's letters that is not `unlike`, which may be NULL. */
static bool own_letter(const char *spelled, const char *unlike, mm_random *random,
                       mm_character *chosen)
{
    uint32_t count = 0;
    for (mm_character next; mm_next_character(&spelled, &next);)
        if (next.kind == MM_LETTER && !(unlike && mm_same_word(next.text, unlike)) &&
            mm_random_below(random, ++count) == 0)
            *chosen = next;
    return count > 0;
}

/* Draws from those that `shunned` has in neither case, and returns how many they are. */
static uint32_t draw_letter(const char *const alphabet[2], bool is_capital, const char *shunned,
                            mm_random *random, mm_character *chosen)
{
    uint32_t count = 0;
    for (const char *small = alphabet[0], *capital = alphabet[1]; *small;) {
        const uint32_t cases[] = {mm_utf8_next(&small), mm_utf8_next(&capital)};
        if (!mm_is_among(cases[0], shunned) && !mm_is_among(cases[1], shunned) &&
            mm_random_below(random, ++count) == 0)
            *chosen = character_of(cases[is_capital]);
    }
    return count;
}

/* A decoy takes its script and case from one of the text's letters. */
bool mm_decoy_letter(const char *spelled, const char *expected, mm_random *random,
                     mm_character *decoy)
{
    enum { MOST_MODELS = 8 }; /* since one with an accent is in no alphabet here */
    mm_character model = {MM_LETTER, ""};
    for (int tried = 0; tried < MOST_MODELS && own_letter(spelled, NULL, random, &model); tried++) {
        const uint32_t code = mm_utf8_next(&(const char *){model.text});
        for (size_t i = 0; i < 2 * MM_COUNT(alphabets); i++) {
            const char *const *alphabet = alphabets[i / 2];
            if (!mm_is_among(code, alphabet[i % 2]))
                continue;
            const uint32_t others = draw_letter(alphabet, i % 2, spelled, random, decoy);
            return others >= (mm_is_digit((int)code) ? 4 : FEWEST_OTHERS) ||
                   draw_letter(alphabet, i % 2, expected ? expected : "", random, decoy) > 0;
        }
    }
    return own_letter(spelled, expected, random, decoy);
}

uint32_t mm_decoy_number(uint32_t multiple, uint32_t factor, mm_random *random)
{
    const uint32_t miss = 1 + mm_random_below(random, MM_MIN(multiple - 1, 9));
    const uint32_t near = multiple * (factor + (multiple < 4 ? mm_random_below(random, 2) : 0));
    return mm_random_below(random, 2) ? near + miss : near - miss;
}
