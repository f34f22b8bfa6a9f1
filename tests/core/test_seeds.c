/* A seed with its options keeps its maze for ever. Add to this table; never change it. */
#include "support/support.h"

#include <inttypes.h>

static uint64_t fold(uint64_t hash, uint32_t value)
{
    return (hash ^ value) * UINT64_C(0x100000001b3);
}

static uint64_t fold_clue(uint64_t hash, const mm_clue *clue)
{
    for (const char *c = clue->text; *c; c++)
        hash = fold(fold(hash, clue->cell), (unsigned char)*c);
    return hash;
}

/* The answers that are offered along the route, fork by fork. */
static uint64_t fold_quiz(uint64_t hash, const mm_maze *maze)
{
    const mm_exercise *exercise = &maze->exercise;
    uint32_t *route;
    size_t length;
    assert_int_equal(mazemake_maze_route(maze, &route, &length, NULL), MAZEMAKE_OK);
    for (size_t place = 1; place < length; place++) {
        uint32_t ways[MAZEMAKE_MAX_PASSAGES];
        size_t count = 0;
        for (size_t i = 0; i < exercise->question_count; i++)
            if (exercise->questions[i].cell == route[place])
                count = mazemake_maze_passages(maze, route[place], ways);
        for (size_t way = 0; way < count; way++)
            for (size_t i = 0; i < exercise->clue_count; i++)
                if (exercise->clues[i].cell == ways[way])
                    hash = fold_clue(hash, &exercise->clues[i]);
    }
    mazemake_free(route);
    return hash;
}

/* The walls go through the public calls alone, so that it does not depend on how a maze is stored.
 */
static uint64_t hash_of(const mm_maze *maze)
{
    uint64_t hash = fold(fold(UINT64_C(0xcbf29ce484222325), mazemake_maze_start(maze)),
                         mazemake_maze_finish(maze));
    for (uint32_t cell = 0; cell < mazemake_maze_cell_limit(maze); cell++) {
        uint32_t joined[MAZEMAKE_MAX_PASSAGES];
        for (size_t i = mazemake_maze_passages(maze, cell, joined); i-- > 0;)
            hash = fold(fold(hash, cell), joined[i]);
    }
    const mm_exercise *exercise = &maze->exercise;
    for (size_t i = 0; i < exercise->item_count; i++)
        hash = fold(fold(hash, exercise->items[i].cell), exercise->items[i].variety);
    for (size_t i = 0; i < exercise->link_count; i++)
        hash = fold_clue(hash, &(mm_clue){exercise->links[i].cells[0], exercise->links[i].text});
    if (exercise->question_count > 0)
        return fold_quiz(hash, maze);
    for (size_t i = 0; i < exercise->clue_count; i++)
        hash = fold_clue(hash, &exercise->clues[i]);
    return hash;
}

/* Each line of seeds.txt is a hash and its options. */
TEST(seeds_keep_their_mazes)
{
    const blob table = read_file(text("%s/tests/core/seeds.txt", SOURCE_DIR));
    int lines = 0;
    int changed = 0;
    char *rest;
    for (char *line = strtok_r(table.bytes, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest), lines++) {
        char *words;
        const uint64_t pinned = strtoull(line, &words, 16);
        mm_maze *maze = make(words);
        if (hash_of(maze) != pinned && ++changed)
            print_error("now %016" PRIx64 "%s\n", hash_of(maze), words);
        mazemake_maze_free(maze);
    }
    assert_true(lines > 60 && changed == 0);
    free(table.bytes);
}

TEST(a_batch_keeps_its_seeds)
{
    assert_string_equal(succeed("mazemake --seed 1 -n 2 -o 'b/{n}-{seed}.txt'; echo b/*"),
                        "b/1-176269596104036.txt b/2-169208029346246.txt\n");
}

RUN_TESTS(CASE(seeds_keep_their_mazes), CASE(a_batch_keeps_its_seeds))
