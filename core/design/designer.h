/* Turns a spanning tree into a puzzle of a level. It opens a wall and closes a passage on the loop
 * that this makes, over and over: so it works on any grid and outline, and the maze stays a tree
 * with much of its texture. */
#ifndef MM_DESIGNER_H
#define MM_DESIGNER_H

#include "challenge.h"
#include "levels.h"

/* What the maze is to be like, in cells. */
typedef struct {
    uint32_t route;
    uint32_t wasted;      /* by the luckiest solver */
    uint32_t deepest;     /* dead end */
    uint32_t largest;     /* that is walked beyond one wrong turn */
    uint32_t forks;       /* at least, with more than a glance's worth beyond them */
    uint32_t side_forks;  /* off the route, at least */
    bool is_quiz;         /* then there are to be no other forks, and all stand apart */
    bool only_roomy;      /* cells may hold its answers */
    const mm_bits *rooms; /* cells that are to be cleared for a picture; or NULL */
} mm_brief;

mm_brief mm_brief_for(mm_level level, uint32_t cells);

/* For roads, which have few cells for their level, and whose bends hide no turning: so from level 2
 * on, the route and the wrong ways are both longer. */
mm_brief mm_brief_on_roads(mm_brief brief, mm_level level, uint32_t cells);

bool mm_design(mm_maze *maze, mm_brief brief, mm_random random, mm_task *task);

/* The rest is shared by the designer's parts. */

typedef struct {
    uint32_t fork;  /* the place on the route at which its branch leaves, or its own */
    uint32_t depth; /* from there */
} mm_whereabouts;

enum { MM_MOST_ZONES = 64 };

typedef struct {
    mm_maze *maze;
    mm_brief brief;
    mm_random random;
    mm_task *task;
    mm_tree tree;
    mm_challenge challenge;

    /* By cell. */
    mm_whereabouts *where;
    mm_bits *on_edge;   /* beside the outer wall */
    uint8_t *zones;     /* parts of the outline, which the route should each visit */
    mm_cell *neighbors; /* a place for each side; NULL unless three cells meet at a corner */

    uint32_t zone_cells[MM_MOST_ZONES];
    mm_cell *queue;
} mm_designer;

/* swaps.c */

/* Brings the route and `where` up to date with the tree. */
void mm_designer_locate(mm_designer *work);

/* A passage by a crossing cannot be closed. */
bool mm_can_cut(const mm_designer *work, mm_cell cut);

/* Makes in the maze a swap that the tree has made, given by the one that would undo it. */
void mm_designer_keep(mm_designer *work, mm_swap undoing);

/* detours.c: many swaps at once, each judged by itself, which bring a maze of any size near its
 * brief. */
bool mm_lengthen_route(mm_designer *work);
void mm_shorten_dead_ends(mm_designer *work);

/* flaws.c: how far the tree is from the brief, in MM_CHALLENGE_UNIT to a cell. */
void mm_find_zones(mm_designer *work);
bool mm_list_neighbors(mm_designer *work);
int64_t mm_route_flaws(const mm_designer *work);
int64_t mm_branch_flaws(const mm_designer *work); /* as the challenge last measured them */

/* What the passages of these cells add to stubby walls and open spaces. */
int64_t mm_roughness(const mm_designer *work, const mm_cell cells[4]);

#endif
