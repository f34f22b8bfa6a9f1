/* The benchmark's yardstick, T: a textbook Kruskal at 1000 x 1000. An array of cell pairs is
 * shuffled and run through a disjoint set with union by rank and path halving. Generation only. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 1000, CELLS = SIDE * SIDE, WALLS = 2 * SIDE * (SIDE - 1) };

typedef struct {
    int a, b;
} wall;

static wall walls[WALLS];
static int parent[CELLS], rank[CELLS];
static char removed[WALLS];

static uint64_t next_random(uint64_t *state)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return *state >> 32;
}

static int find(int cell)
{
    while (parent[cell] != cell)
        cell = parent[cell] = parent[parent[cell]];
    return cell;
}

static void list_and_shuffle(uint64_t state)
{
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        parent[cell] = cell;
        if (cell % SIDE + 1 < SIDE)
            walls[count++] = (wall){cell, cell + 1};
        if (cell + SIDE < CELLS)
            walls[count++] = (wall){cell, cell + SIDE};
    }
    for (int i = WALLS - 1; i > 0; i--) {
        const uint64_t other = next_random(&state) % (uint64_t)(i + 1);
        const wall swapped = walls[i];
        walls[i] = walls[other];
        walls[other] = swapped;
    }
}

int main(int argc, char **argv)
{
    list_and_shuffle(argc > 1 ? strtoull(argv[1], NULL, 10) : 1);
    int sets = CELLS;
    for (int i = 0; i < WALLS && sets > 1; i++) {
        const int a = find(walls[i].a);
        const int b = find(walls[i].b);
        if (a == b)
            continue;
        parent[rank[a] < rank[b] ? a : b] = rank[a] < rank[b] ? b : a;
        rank[a] += rank[a] == rank[b];
        removed[i] = 1;
        sets--;
    }
    int passages = 0;
    for (int i = 0; i < WALLS; i++)
        passages += removed[i];
    return printf("%d passages\n", passages) < 0;
}
