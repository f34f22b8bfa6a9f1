#include "network.h"

#include "mesh.h"

mm_point mm_gap_heading(const mm_maze *maze, mm_end end)
{
    const mm_grid *grid = &maze->grid;
    const mm_spot beyond = mm_grid_link(grid, mm_grid_locate(grid, end.cell), end.gap).to;
    return mm_heading(mm_point_at(mm_grid_center(grid, end.cell)), mm_center_point(grid, beyond));
}

mm_point mm_gap_mouth(const mm_maze *maze, mm_end end)
{
    const mm_grid *grid = &maze->grid;
    if (mm_mesh_of(grid))
        return mm_point_at(mm_mesh_of(grid)->cells[end.cell].gap.mouth);
    const mm_spot spot = mm_grid_locate(grid, end.cell);
    return mm_offset(mm_center_point(grid, spot), mm_gap_heading(maze, end),
                     grid->kind->shape(grid, spot)->room);
}

enum { NODES_A_REPORT = 1 << 16 };

/* From `first` up to but not including `last`. */
typedef struct {
    int32_t first, last;
} range;

static range covering(double low, double high, double pitch, int32_t count)
{
    return (range){(int32_t)MM_CLAMP(floor((low - 1) / pitch), 0, count),
                   (int32_t)MM_CLAMP(ceil((high + 1) / pitch) + 1, 0, count)};
}

/* Those that may pass through the window. */
static range rings_through(const mm_network *network, mm_box window)
{
    const mm_point middle = mm_ring_center(&network->maze->grid);
    const mm_point nearest = {MM_CLAMP(middle.x, window.low.x, window.high.x),
                              MM_CLAMP(middle.y, window.low.y, window.high.y)};
    const double farthest = hypot(fmax(middle.x - window.low.x, window.high.x - middle.x),
                                  fmax(middle.y - window.low.y, window.high.y - middle.y));
    return covering(mm_distance(middle, nearest), farthest, 1, network->rows);
}

/* A ring crosses a level band in two mirrored stretches, on the right and on the left. The second
 * may run past the ring's last node, but not as far as the first. */
static void ring_stretches(const mm_network *network, int32_t row, mm_box window, range found[2])
{
    const int32_t nodes = network->kind->ring_nodes(network, row);
    const double radius = row + network->kind->ring_radius_offset;
    const mm_point middle = mm_ring_center(&network->maze->grid);
    const double above = (middle.y - window.low.y) / fmax(radius, 0.5);
    const double below = (middle.y - window.high.y) / fmax(radius, 0.5);
    found[0] = found[1] = (range){0, 0};
    if (above < -1 || below > 1)
        return;
    const double from = acos(fmin(above, 1)) / (2 * MM_PI) * nodes;
    const double to = acos(fmax(below, -1)) / (2 * MM_PI) * nodes;
    const int32_t slack = 3; /* covers the grid's turn, and nodes that are unevenly spaced */
    found[0] = (range){MM_MAX((int32_t)from - slack, 0), MM_MIN((int32_t)to + slack + 1, nodes)};
    found[1] = (range){MM_MAX(nodes - (int32_t)to - slack, found[0].last),
                       MM_MIN(nodes - (int32_t)from + slack, nodes + found[0].first)};
    if (window.high.x < middle.x - 3 * slack)
        found[0].last = found[0].first;
    if (window.low.x > middle.x + 3 * slack)
        found[1].last = found[1].first;
}

static bool scan_list(const mm_node_list *list, mm_box window,
                      void (*visit)(void *context, mm_node node), void *context, mm_task *task)
{
    size_t first = 0;
    for (size_t last = list->count; first < last;) {
        const size_t middle = (first + last) / 2;
        if (list->nodes[middle].y < (window.low.y - 0.5) * MM_UNIT)
            first = middle + 1;
        else
            last = middle;
    }
    for (size_t i = first; i < list->count && list->nodes[i].y <= (window.high.y + 0.5) * MM_UNIT &&
                           mm_tick(task, "drawing", i, list->count);
         i++)
        visit(context, (mm_node){list->nodes[i].row, list->nodes[i].col, 0});
    return mm_ok(task);
}

bool mm_network_scan(const mm_network *network, mm_box window,
                     void (*visit)(void *context, mm_node node), void *context, mm_task *task)
{
    if (network->list)
        return scan_list(network->list, window, visit, context, task);
    const bool rings = mm_has_rings(network->maze->grid.kind);
    const range rows = rings
                           ? rings_through(network, window)
                           : covering(window.low.y, window.high.y, network->pitch.y, network->rows);
    range stretches[2] = {covering(window.low.x, window.high.x, network->pitch.x, network->cols)};
    uint32_t since_report = NODES_A_REPORT; /* a picture may be many short scans */
    for (int32_t row = rows.first; row < rows.last; row++) {
        const int32_t nodes = rings ? network->kind->ring_nodes(network, row) : network->cols;
        if (rings)
            ring_stretches(network, row, window, stretches);
        for (const range *cols = stretches; cols < stretches + 2; cols++)
            for (int32_t col = cols->first; col < cols->last; col++, since_report++)
                visit(context, (mm_node){row, col < nodes ? col : col - nodes, 0});
        if (since_report >= NODES_A_REPORT) {
            since_report = 0;
            if (!mm_progress(task, "drawing", (uint64_t)row, (uint64_t)network->rows))
                return false;
        }
    }
    return mm_ok(task);
}
