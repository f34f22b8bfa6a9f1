/* What cannot be made. */
#include "fitting.h"
#include "generate.h"
#include "hidden.h"
#include "roads.h"

enum { MOST_PHOTO_CELLS = 250000 };

static bool check_combination(const mm_recipe *recipe, mm_task *task)
{
    const bool smooth = recipe->outline.is_smooth;
    const bool whole = mm_outline_is_whole(&recipe->outline) && !smooth;
    if (smooth && !mm_can_be_fitted(recipe->kind))
        return mm_refuse_option(task, "smooth",
                                "--smooth needs --grid square, hex or organic, not %s",
                                recipe->kind->name);
    if (recipe->algorithm->needs_rows && (recipe->kind != &mm_square || !whole))
        return mm_refuse_option(
            task, "algorithm",
            "--algorithm %s needs whole rows of squares: for another grid or an "
            "outline use kruskal, wilson or backtracker",
            recipe->algorithm->name);
    if (recipe->unshuffled && recipe->algorithm->carve != mm_carve_kruskal)
        return mm_refuse_option(task, "no-shuffle",
                                "--no-shuffle is for --algorithm kruskal, not %s",
                                recipe->algorithm->name);
    if (recipe->weave && recipe->kind != &mm_square)
        return mm_refuse_option(task, "weave", "--weave needs --grid square or roads");
    if (recipe->overpasses && (!mm_is_all_roads(recipe) || recipe->lesson.kind))
        return mm_refuse_option(
            task, "weave",
            "--weave on roads cannot go with an outline, --spell, --multiples or --quiz");
    if (recipe->weave && smooth)
        return mm_refuse_option(task, "weave",
                                "--weave needs plain squares, so it cannot go with --smooth");
    if (mm_has_rings(recipe->kind) && !whole)
        return mm_refuse_option(task, "grid",
                                "--grid %s is always round: for a shape or mask use square, hex, "
                                "triangle, octagon, organic or roads",
                                recipe->kind->name);
    return true;
}

static bool check_laid_route(const mm_recipe *recipe, mm_task *task)
{
    if (recipe->lesson.kind && recipe->braid)
        return mm_refuse_option(task, "braid",
                                "--braid would make a second right answer, so it cannot go with "
                                "--spell, --multiples or --quiz");
    if (recipe->lesson.kind >= MM_SUMS && recipe->weave)
        return mm_refuse_option(task, "weave",
                                "--weave leaves no room at the forks for the answers of a --quiz");
    if (!recipe->hidden)
        return true;
    if (recipe->kind != &mm_square || !mm_outline_is_whole(&recipe->outline) ||
        recipe->outline.is_smooth || recipe->weave)
        return mm_refuse_option(
            task, "hidden",
            "a hidden picture needs a plain rectangle of squares: no other --grid, "
            "no outline and no --weave");
    if (recipe->braid || recipe->ends.start.kind == MM_FARTHEST ||
        recipe->ends.finish.kind == MM_FARTHEST)
        return mm_refuse_option(task, "hidden", "%s would move the route off the hidden picture",
                                recipe->braid ? "--braid" : "an end that is farthest");
    return true;
}

static bool check_rule(const mm_recipe *recipe, mm_task *task)
{
    const mm_rule rule = recipe->rule;
    const bool has_ends = recipe->ends.start.given || recipe->ends.finish.given;
    if (rule && (recipe->braid || recipe->weave || recipe->overpasses))
        return mm_refuse_option(task, recipe->braid ? "braid" : "weave",
                                "--puzzle lays out its own ways, so it cannot go with --%s",
                                recipe->braid ? "braid" : "weave");
    if (rule == MM_TRACE && !mm_is_all_roads(recipe))
        return mm_refuse_option(
            task, "puzzle",
            "--puzzle trace is one road across the page: give no outline, and no other --grid");
    if (has_ends && (rule == MM_TRACE || (rule == MM_CHOOSE && recipe->kind->has_roads)))
        return mm_refuse_option(
            task, recipe->ends.start.given ? "start" : "finish",
            "on roads --puzzle %s places its own ends: drop --start and --finish",
            mm_rule_name(rule - MM_COLLECT));
    return true;
}

static bool check_boxes(const mm_recipe *recipe, mm_task *task)
{
    if (!recipe->kind->has_boxes)
        return true;
    if (recipe->lesson.kind < MM_SUMS)
        return mm_refuse_option(task, "grid",
                                "--grid boxes has no walls, so it needs a --quiz to show the way");
    if (!mm_outline_is_whole(&recipe->outline) || recipe->ends.start.given ||
        recipe->ends.finish.given || recipe->ends.closed)
        return mm_refuse_option(task, "grid",
                                "--grid boxes is a rectangle with ends of its own: give no "
                                "outline, --start, --finish or --closed");
    return (MM_MIN(recipe->cols, recipe->rows) > 1 &&
            (uint64_t)recipe->cols * recipe->rows <= MM_MOST_BOXES) ||
           mm_refuse_option(
               task, "size",
               "--size: --grid boxes takes at least 2 each way and at most %d boxes, not %u x %u",
               MM_MOST_BOXES, recipe->cols, recipe->rows);
}

static bool check_design_size(const mm_recipe *recipe, const mm_grid *grid, mm_task *task)
{
    if (recipe->lesson.kind && grid->cells > MM_MOST_LESSON_CELLS)
        return mm_refuse_option(
            task, "size",
            "--size: %u cells are too many for --spell, --multiples or --quiz: the "
            "limit is 10,000",
            grid->cells);
    if (recipe->rule && grid->cells > MM_MOST_RULE_CELLS)
        return mm_refuse_option(task, "size",
                                "--size: %u cells are too many for --puzzle: the limit is 10,000",
                                grid->cells);
    if ((recipe->hidden || mm_is_numbered(recipe->level)) && grid->cells > MM_MOST_TREE_CELLS)
        return mm_refuse_option(
            task, "size", "--size: %u cells are too many for %s: the limit is a million",
            grid->cells, recipe->hidden ? "a hidden picture" : "a numbered level");
    return (!recipe->lesson.kind || mm_lesson_check(&recipe->lesson, grid->cells, task)) &&
           (!recipe->hidden ||
            mm_check_hidden(recipe->hidden, (mm_size){grid->cols, grid->rows}, task));
}

static bool check_roads_size(const mm_grid *grid, mm_task *task)
{
    if (!grid->kind->has_roads)
        return true;
    if (grid->cells > MM_MOST_ROADS_CELLS)
        return mm_refuse_option(task, "size",
                                "--size: %u cells are too many for roads: the limit is 10,000",
                                grid->cells);
    return MM_MIN(grid->cols, grid->rows) >= MM_LEAST_ROADS_SIDE ||
           mm_refuse_option(task, "size",
                            "--size: %u x %u is too small for roads, which need %d cells each way",
                            grid->cols, grid->rows, MM_LEAST_ROADS_SIDE);
}

static bool check_photo(const mm_recipe *recipe, mm_task *task)
{
    if (!recipe->outline.photo)
        return true;
    if (recipe->kind != &mm_square || recipe->outline.is_smooth || recipe->weave)
        return mm_refuse_option(
            task, "photo",
            "--photo needs plain squares: give no other --grid, and no --smooth or --weave");
    if (recipe->lesson.kind || recipe->rule)
        return mm_refuse_option(task, "photo",
                                "--photo has cells too small for a lesson or for --puzzle");
    return true;
}

static bool check_tile(const mm_recipe *recipe, mm_task *task)
{
    if (!recipe->is_seamless)
        return true;
    if ((recipe->kind != &mm_square && recipe->kind != &mm_hex) || recipe->outline.is_smooth ||
        !mm_outline_is_whole(&recipe->outline) || recipe->outline.photo)
        return mm_refuse_option(task, "seamless",
                                "--seamless needs a plain rectangle of squares or hexagons");
    if (recipe->algorithm->needs_rows)
        return mm_refuse_option(
            task, "algorithm",
            "--algorithm %s needs an edge to begin at, which a --seamless tile lacks",
            recipe->algorithm->name);
    if (MM_MIN(recipe->cols, recipe->rows) < 3 || (recipe->kind == &mm_hex && recipe->rows % 2))
        return mm_refuse_option(task, "size",
                                "--seamless needs at least 3 cells each way, and for hexagons an "
                                "even number of rows, not %u x %u",
                                recipe->cols, recipe->rows);
    return true;
}

bool mm_recipe_grid(const mm_recipe *recipe, mm_grid *grid, mm_task *task)
{
    const uint32_t margins = recipe->is_seamless ? 2 * MM_TILE_MARGIN : 0;
    uint32_t cols = recipe->cols + margins;
    uint32_t rows = recipe->rows + margins;
    if (!check_photo(recipe, task) || !check_tile(recipe, task) || !check_boxes(recipe, task) ||
        !check_combination(recipe, task) || !check_laid_route(recipe, task) ||
        !check_rule(recipe, task))
        return false;
    mm_outline_fit(&recipe->outline, recipe->kind, &cols, &rows);
    if (!mm_grid_init(grid, recipe->kind, cols, rows, task)) {
        mm_blame_option(task, "size");
        return false;
    }
    if (recipe->outline.is_smooth &&
        (grid->cells > MM_MOST_MESH_CELLS || MM_MAX(cols, rows) > MM_MOST_MESH_SIDE))
        return mm_refuse_option(
            task, "size",
            "--size: %u x %u is too large for a smooth outline: the limit is 250,000 "
            "cells, and 5,000 a side",
            cols, rows);
    if (recipe->outline.photo && grid->cells > MOST_PHOTO_CELLS)
        return mm_refuse_option(task, "size",
                                "--size: %u cells are too many for --photo: the limit is 250,000",
                                grid->cells);
    if (!check_roads_size(grid, task) || !check_design_size(recipe, grid, task))
        return false;
    if (!mm_outline_is_whole(&recipe->outline) || recipe->outline.is_smooth ||
        !recipe->ends.start.given || !recipe->ends.finish.given)
        return mm_ends_check(&recipe->ends, grid, task);
    /* Two given ends may collide, and placing them needs no passages. */
    mm_maze bare = {.grid = *grid, .cells = grid->cells, .bounds = {.high = mm_grid_extent(grid)}};
    return mm_ends_place(&bare, &recipe->ends, recipe->seed, false, task);
}
