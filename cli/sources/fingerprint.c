#include "fingerprint.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { WALLS_AT = 1, CELLS_AT = 18, SEED_AT = 27, EXACT_DIGITS = 15 };

uint32_t mm_hash_cells(const char *const cells[MM_OPTIONS], const char *checksums)
{
    uint64_t hash = 0;
    for (mm_option_id id = 0; id < MM_OPTIONS; id++) {
        const char *const texts[] = {mm_option_table[id].about.name, cells[id]};
        for (size_t i = 0; i < 2 && cells[id] && mm_option_table[id].flags & MM_IN_RECIPE; i++)
            for (const char *c = texts[i]; *c; c++)
                hash = mm_hash(hash, (unsigned char)*c);
    }
    for (const char *c = checksums; c && *c; c++)
        hash = mm_hash(hash, (unsigned char)*c);
    return (uint32_t)hash;
}

bool mm_saved_walls(const mm_plan *plan, const mm_plan_row *row, uint64_t *walls)
{
    mm_fingerprint saved;
    if (!row->fingerprint || !mm_read_fingerprint(row->fingerprint, &saved))
        return false;
    const char *cells[MM_OPTIONS] = {NULL};
    for (const mm_value *value = plan->values + row->first;
         value < plan->values + row->first + row->count; value++)
        if (value->id != MM_OPT_FONT || !mm_same_word(value->text, MM_BUILT_IN_FONT))
            cells[value->id] = value->text;
    if (saved.is_of_symbola && mm_same_text(cells[MM_OPT_PICTURE_FONT], MM_SYMBOLA_NAME))
        cells[MM_OPT_PICTURE_FONT] = NULL;
    for (size_t i = 0; saved.is_of_symbola && mm_operation_at(i); i++)
        if (cells[MM_OPT_QUIZ] && mm_same_text(cells[MM_OPT_QUIZ], mm_operation_at(i)->any))
            cells[MM_OPT_QUIZ] = mm_operation_at(i)->name;
    *walls = saved.walls;
    return saved.cells == mm_hash_cells(cells, row->checksums) &&
           (!cells[MM_OPT_HOW_MANY] || strcmp(cells[MM_OPT_HOW_MANY], "1") == 0);
}

mm_keyword mm_fingerprint_text(const mm_fingerprint *fingerprint)
{
    mm_keyword made;
    (void)snprintf(made.text, sizeof made.text, "%c%016" PRIx64 "-%08" PRIx32 "-%s",
                   fingerprint->is_of_symbola ? 'm' : 'n', fingerprint->walls, fingerprint->cells,
                   fingerprint->seed);
    return made;
}

bool mm_read_fingerprint(const char *text, mm_fingerprint *fingerprint)
{
    const size_t length = strlen(text);
    if (length <= SEED_AT || length - SEED_AT >= MM_NUMBER_SIZE ||
        text[SEED_AT + strspn(text + SEED_AT, "0123456789")])
        return false;
    *fingerprint = (mm_fingerprint){strtoull(text + WALLS_AT, NULL, 16),
                                    (uint32_t)strtoul(text + CELLS_AT, NULL, 16), "", *text == 'm'};
    memcpy(fingerprint->seed, text + SEED_AT, length - SEED_AT);
    return strcmp(mm_fingerprint_text(fingerprint).text, text) == 0;
}

/* The significant digits are compared, but for the last, which may have been rounded. */
const char *mm_restore_seed(const char *cell, const char *fingerprint)
{
    mm_fingerprint saved;
    const bool is_scientific = strpbrk(cell, "eE") && strchr(cell, '+');
    if (!mm_read_fingerprint(fingerprint, &saved) ||
        cell[strspn(cell, "0123456789.,'eE+ \u00a0\u2009\u202f")])
        return cell;
    char digits[EXACT_DIGITS + 1] = "";
    size_t count = 0;
    size_t all = 0;
    for (const char *c = cell; *c && mm_lower(*c) != 'e'; c++) {
        all += mm_is_digit(*c);
        if (mm_is_digit(*c) && count < EXACT_DIGITS)
            digits[count++] = *c;
    }
    const size_t length = is_scientific ? strtoul(strchr(cell, '+'), NULL, 10) + 1 : all;
    const bool is_rounded =
        is_scientific ||
        (all > EXACT_DIGITS && (cell[strlen(cell) - 1] == '0' || all < strlen(cell)));
    if (length != strlen(saved.seed) || count == 0 || count > length)
        return cell;
    saved.seed[count] = '\0';
    const uint64_t excess = strtoull(digits, NULL, 10) - strtoull(saved.seed, NULL, 10);
    return (is_rounded ? excess <= 1 : excess == 0 && count == all) ? fingerprint + SEED_AT : cell;
}
