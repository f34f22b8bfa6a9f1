#include "mesh_ends.h"

/* The gap that is farthest in a direction, but for `taken`. One with little space outside it counts
 * as nearer, as does one that faces another way. */
static mm_cell farthest_gap(const mm_mesh *mesh, mm_position direction, mm_cell taken)
{
    const int64_t side = mm_whole_distance(mesh->bounds.low, mesh->bounds.high);
    mm_cell best = taken == 0 ? (mm_cell)mesh->cell_count - 1 : 0;
    int64_t most = INT64_MIN;
    for (mm_cell cell = 0; cell < mesh->cell_count; cell++) {
        const mm_mesh_gap *gap = &mesh->cells[cell].gap;
        const mm_position beyond = mm_advance(gap->mouth, gap->outward, side / 12, MM_UNIT);
        const int64_t merit =
            mm_dot(beyond, direction) / MM_UNIT + 3 * MM_MIN(gap->space, side / 12);
        if (gap->half_width > 0 && cell != taken && merit > most) {
            most = merit;
            best = cell;
        }
    }
    return best;
}

/* Diagonals are tried, since a picture there takes least from the maze's size on the page. */
void mm_far_gaps(const mm_mesh *mesh, mm_cell cells[2])
{
    static const struct {
        mm_position direction;
        int64_t liking;
    } axes[] = {{{600, 800}, 10}, {{-600, 800}, 9}};
    int64_t most = -1;
    for (size_t i = 0; i < MM_COUNT(axes); i++) {
        const mm_cell first =
            farthest_gap(mesh, mm_step(axes[i].direction, (mm_position){0, 0}), MM_NONE);
        const mm_cell second = farthest_gap(mesh, axes[i].direction, first);
        const int64_t merit = axes[i].liking * mm_whole_distance(mesh->cells[first].center,
                                                                 mesh->cells[second].center);
        if (merit > most) {
            most = merit;
            cells[0] = first;
            cells[1] = second;
        }
    }
}

/* Two cells that are close may be joined by a passage that no design can do without. */
static int64_t lack_of_distance(const mm_mesh *mesh, mm_cell cell, mm_cell other)
{
    enum { LEAST_APART = 3 * MM_UNIT }; /* which counts in the smallest mazes */
    const mm_position size = mm_step(mesh->bounds.low, mesh->bounds.high);
    const int64_t wanted = MM_MAX(MM_MIN(size.x, size.y) / 2, LEAST_APART);
    return other == MM_NONE ? 0
                            : MM_MAX(wanted - mm_whole_distance(mesh->cells[cell].gap.mouth,
                                                                mesh->cells[other].gap.mouth),
                                     0);
}

static mm_cell nearest_gap(const mm_mesh *mesh, mm_position place, mm_cell taken)
{
    const mm_position size = mm_step(mesh->bounds.low, mesh->bounds.high);
    const mm_position target = {mesh->bounds.low.x + size.x * place.x / 1000,
                                mesh->bounds.low.y + size.y * place.y / 1000};
    mm_cell best = taken == 0 ? (mm_cell)mesh->cell_count - 1 : 0;
    int64_t least = INT64_MAX;
    int64_t least_lack = INT64_MAX;
    for (mm_cell cell = 0; cell < mesh->cell_count; cell++) {
        const mm_mesh_gap *gap = &mesh->cells[cell].gap;
        const int64_t distance = mm_distance_squared(gap->mouth, target);
        const int64_t lack = lack_of_distance(mesh, cell, taken);
        if (gap->half_width > 0 && cell != taken &&
            (lack < least_lack || (lack == least_lack && distance < least))) {
            least = distance;
            least_lack = lack;
            best = cell;
        }
    }
    return best;
}

void mm_gaps_near(const mm_mesh *mesh, const mm_position places[2], mm_cell cells[2])
{
    cells[0] = nearest_gap(mesh, places[0], MM_NONE);
    cells[1] = nearest_gap(mesh, places[1], cells[0]);
}
