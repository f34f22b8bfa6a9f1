/* The way through a maze of boxes, before it has any questions. */
#ifndef MM_BOX_ROUTE_H
#define MM_BOX_ROUTE_H

#include "maze.h"
#include "random.h"

/* Lists `length` boxes from the first to the finish, and after them all the others. */
void mm_lay_box_route(const mm_maze *maze, uint32_t length, mm_random *random,
                      mm_cell route[MM_MOST_BOXES]);

#endif
