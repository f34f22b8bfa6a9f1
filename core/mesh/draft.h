/* A mesh in the making: walls that have been cut to the border, and the faces between them.
 *
 * A face is a cycle of arcs that has its inside on the right. Wall w is the arcs 2w and 2w + 1,
 * one each way, and after those the border has an arc from each of its points. */
#ifndef MM_DRAFT_H
#define MM_DRAFT_H

#include "border_index.h"
#include "region.h"
#include "voronoi.h"

typedef struct {
    uint32_t ends[2];
    bool is_gone, is_door;
} mm_draft_wall;

typedef struct {
    uint32_t first, count; /* its arcs, in `cycles` */
    int64_t area;          /* below 0 for the outside of something that stands free */
    mm_position center;
    int64_t room;
    bool is_merged; /* in this round */
} mm_face_draft;

typedef struct {
    mm_mesh *mesh; /* with its border and corners */
    const mm_region *region;
    const mm_grid *lattice; /* whose centres the cells keep if they can; or NULL */
    mm_border_index index;
    mm_draft_wall *walls;
    size_t wall_count, wall_capacity;

    mm_face_draft *faces;
    size_t face_count, face_capacity;
    uint32_t *cycles;
    uint32_t *face_of; /* by arc */
    mm_task *task;
} mm_draft;

static inline bool mm_is_wall_arc(const mm_draft *draft, uint32_t arc)
{
    return arc < 2 * draft->wall_count;
}

/* The point at which an arc begins (0) or ends (1). */
static inline uint32_t mm_arc_point(const mm_draft *draft, uint32_t arc, unsigned end)
{
    if (mm_is_wall_arc(draft, arc))
        return draft->walls[arc / 2].ends[(arc ^ end) & 1];
    const uint32_t point = arc - 2 * (uint32_t)draft->wall_count;
    return end ? draft->index.next[point] : point;
}

static inline mm_position mm_arc_position(const mm_draft *draft, uint32_t arc, unsigned end)
{
    return mm_mesh_point(draft->mesh, mm_arc_point(draft, arc, end));
}

static inline int64_t mm_wall_length(const mm_draft *draft, uint32_t wall)
{
    return mm_whole_distance(mm_arc_position(draft, 2 * wall, 0),
                             mm_arc_position(draft, 2 * wall, 1));
}

/* cutting.c: makes walls of the lines' parts inside the border, which gets a point where each ends.
 */
bool mm_draft_cut(mm_draft *draft, mm_voronoi *voronoi);

/* faces.c */

bool mm_draft_find_faces(mm_draft *draft);

/* From a place to the nearest of a face's walls but `open`, which may be MM_NONE; and the same, or
 * to the border if that is nearer. */
int64_t mm_face_wall_distance(const mm_draft *draft, const mm_face_draft *face, mm_position at,
                              uint32_t open);
int64_t mm_face_clearance(const mm_draft *draft, const mm_face_draft *face, mm_position at,
                          uint32_t open);

/* merging.c */

/* Takes walls away until every face is fit to be a cell, and marks those wide enough for a door. */
bool mm_draft_merge(mm_draft *draft);

/* Merges each group of faces that no door joins to the rest. False if there is none. */
bool mm_draft_merge_cut_off(mm_draft *draft);

/* doors.c: gives the mesh its walls, and leaves marked only the doors that cells have sides for. */
bool mm_draft_choose_doors(mm_draft *draft);

/* passages.c */

/* Gives a door the bends of its passage, and returns how near that comes to a wall, up to what is
 * good. */
int64_t mm_route_passage(const mm_draft *draft, uint32_t wall, mm_mesh_wall *door);

/* The least clearance along a straight way in a face; or some figure below `needed`, if it is. */
int64_t mm_way_clearance(const mm_draft *draft, const mm_face_draft *face, mm_position from,
                         mm_position to, uint32_t open, int64_t needed);

/* gaps.c: finds the best place for a gap in each of the mesh's cells that has one. */
void mm_draft_find_gaps(const mm_draft *draft);

#endif
