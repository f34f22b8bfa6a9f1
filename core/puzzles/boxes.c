/* The maths maze of classrooms: a question in each box, and an answer on each link. At most one of
 * a box's links has its answer, and on the route that leads to the next. */
#include "box_route.h"
#include "puzzle_kinds.h"
#include "quantities.h"

#include <stdlib.h>

enum { MOST_ATTEMPTS = 40, MOST_DRAWS = 400 };

/* Of a wrong answer to a link, from worst to best. */
typedef enum { RIGHT_FOR_A_BOX, ON_FIRST_BOX, ON_SECOND_BOX, UNUSED } fitness;

typedef struct {
    mm_sum sum; /* which its item borrows from, unless that is a teacher's */
    mm_quiz_item item;
    bool is_settled; /* it is on the route, or where its answer leads has been decided */
} box;

typedef struct {
    mm_maze *maze;
    const mm_lesson *lesson;
    mm_level level;
    mm_cell route[MM_MOST_BOXES];
    uint32_t length;
    box *boxes;
    uint32_t order[MM_MOST_QUESTIONS]; /* of a teacher's questions */
    mm_random random;
    mm_task *task;
} setter;

static bool is_same_answer(const char *a, const char *b)
{
    return a && b && (strcmp(a, b) == 0 || mm_equal_in_value(a, b));
}

/* Capitals tell answers apart only within one question, which may be about them. */
static bool is_like_answer(const char *a, const char *b)
{
    return a && b && (mm_same_word(a, b) || mm_equal_in_value(a, b));
}

/* If neighbours had one answer, a link that was right for one would be right for both. */
static bool clashes(const setter *work, mm_cell cell, const char *answer)
{
    mm_exit around[MM_MAX_SIDES];
    bool does = false;
    for (unsigned i = mm_maze_neighbors(work->maze, cell, around); i-- > 0;)
        does |= is_like_answer(work->boxes[around[i].cell].item.answer, answer);
    return does;
}

/* Whether a neighbour might then have that answer on two of its links. */
static bool is_offered_twice(const setter *work, mm_cell cell, const char *answer)
{
    mm_exit around[MM_MAX_SIDES];
    bool is = false;
    for (unsigned i = mm_maze_neighbors(work->maze, cell, around); i-- > 0;)
        is |= clashes(work, around[i].cell, answer);
    return is;
}

static uint32_t times_asked(const setter *work, const char *text)
{
    uint32_t count = 0;
    for (const box *each = work->boxes; each < work->boxes + work->maze->cells; each++)
        count += each->item.text && strcmp(each->item.text, text) == 0;
    return count;
}

static bool repeats_a_fact(const setter *work, const mm_sum *sum)
{
    bool does = false;
    if (!mm_is_one_table(&work->lesson->sums))
        return false;
    for (const box *each = work->boxes; each < work->boxes + work->maze->cells; each++)
        does |= each->item.text && strcmp(each->item.answer, sum->answer.text) == 0;
    return does;
}

/* A sum is asked again only when no new one turns up. */
static bool set_sum(setter *work, mm_cell cell)
{
    box *own = &work->boxes[cell];
    const mm_sums *sums = &work->lesson->sums;
    for (uint32_t draw = 0; draw < MOST_DRAWS; draw++) {
        own->sum = mm_random_sum(sums, work->level, &work->random);
        const uint32_t allowed = draw < MOST_DRAWS / 4   ? 0
                                 : draw < MOST_DRAWS / 2 ? 1
                                                         : MM_MOST_BOXES;
        if (times_asked(work, own->sum.text) <= allowed &&
            !clashes(work, cell, own->sum.answer.text) &&
            (draw >= MOST_DRAWS / 5 || !repeats_a_fact(work, &own->sum))) {
            own->item = mm_item_of(&own->sum);
            return true;
        }
    }
    return false;
}

/* The route asks each once. Other boxes ask them again, as evenly as they can. */
static bool set_question(setter *work, mm_cell cell, uint32_t place)
{
    const mm_lesson *lesson = work->lesson;
    const bool is_asked_first = place < lesson->count;
    const uint32_t first = is_asked_first ? place : 0;
    uint32_t best = MM_NONE;
    uint32_t fewest = UINT32_MAX;
    for (uint32_t i = first; i < lesson->count && !(is_asked_first && best != MM_NONE); i++) {
        const mm_quiz_item *item = &lesson->items[work->order[i]];
        const uint32_t times = 64U * is_offered_twice(work, cell, item->answer) +
                               8 * times_asked(work, item->text) +
                               mm_random_below(&work->random, 8);
        if (times < fewest && !clashes(work, cell, item->answer)) {
            best = i;
            fewest = times;
        }
    }
    if (best == MM_NONE)
        return false;
    const uint32_t chosen = work->order[best];
    work->boxes[cell].item = lesson->items[chosen];
    work->order[best] = work->order[first];
    work->order[first] = chosen;
    return true;
}

static bool set_questions(setter *work)
{
    memset(work->boxes, 0, work->maze->cells * sizeof *work->boxes);
    for (uint32_t place = 0; place < work->maze->cells; place++) {
        const mm_cell cell = work->route[place];
        work->boxes[cell].is_settled = place < work->length;
        if (place + 1 != work->length &&
            !(work->lesson->items ? set_question(work, cell, place) : set_sum(work, cell)))
            return false;
    }
    return true;
}

static void add_link(const setter *work, mm_cell a, mm_cell b, const char *text)
{
    mm_add_link_label(&work->maze->exercise, MM_MIN(a, b), MM_MAX(a, b), text, work->task);
}

/* No link of `first` has its answer, which tells the solver to go back. The wrong boxes beyond it
 * follow their answers there. */
static void end_at(setter *work, mm_cell first)
{
    mm_cell stack[MM_MOST_BOXES] = {first};
    work->boxes[first].is_settled = true;
    for (size_t count = 1; count > 0;) {
        const mm_cell cell = stack[--count];
        mm_exit around[MM_MAX_SIDES];
        for (unsigned i = mm_maze_neighbors(work->maze, cell, around); i-- > 0;) {
            box *other = &work->boxes[around[i].cell];
            if (other->is_settled)
                continue;
            other->is_settled = true;
            add_link(work, around[i].cell, cell, other->item.answer);
            stack[count++] = around[i].cell;
        }
    }
}

/* No answer leads from a wrong box to the route, so a mistake is no short cut, and every link that
 * leaves the route is free for a slip at its question. False if some boxes touch only the finish.
 */
static bool add_right_links(setter *work)
{
    bool is_whole = true;
    for (uint32_t place = 0; place + 1 < work->length; place++) {
        const mm_cell cell = work->route[place];
        mm_exit around[MM_MAX_SIDES];
        add_link(work, cell, work->route[place + 1], work->boxes[cell].item.answer);
        for (unsigned i = mm_maze_neighbors(work->maze, cell, around); i-- > 0;)
            if (!work->boxes[around[i].cell].is_settled)
                end_at(work, around[i].cell);
    }
    for (mm_cell cell = 0; cell < work->maze->cells; cell++)
        is_whole &= work->boxes[cell].is_settled;
    return is_whole;
}

static fitness fitness_of(const setter *work, const mm_cell cells[2], size_t source,
                          const char *text)
{
    fitness fit = UNUSED;
    for (size_t end = 0; end < 2; end++) {
        mm_exit around[MM_MAX_SIDES];
        const char *answer = work->boxes[cells[end]].item.answer;
        if (end == source ? is_same_answer(text, answer) : is_like_answer(text, answer))
            return RIGHT_FOR_A_BOX;
        for (unsigned i = mm_maze_neighbors(work->maze, cells[end], around); i-- > 0;)
            if (is_same_answer(text,
                               mm_link_label_at(&work->maze->exercise, cells[end], around[i].cell)))
                fit = end && fit != ON_FIRST_BOX ? ON_SECOND_BOX : ON_FIRST_BOX;
    }
    return fit;
}

/* A slip at the first box's question, if any will do; and otherwise, with two sources, at the
 * second's. */
static bool add_wrong_link(setter *work, const mm_cell cells[2], size_t sources)
{
    mm_wrong_answers wrong[2];
    const char *best = NULL;
    fitness most = RIGHT_FOR_A_BOX;
    for (size_t end = 0; end < sources && work->boxes[cells[end]].item.text && most < ON_SECOND_BOX;
         end++) {
        mm_list_wrong_answers(&wrong[end], &work->boxes[cells[end]].item, &work->random);
        for (unsigned i = 0; i < wrong[end].count; i++) {
            const fitness fit = fitness_of(work, cells, end, wrong[end].texts[i]);
            best = fit > most ? wrong[end].texts[i] : best;
            most = MM_MAX(most, fit);
        }
    }
    if (best)
        add_link(work, cells[0], cells[1], best);
    return best != NULL;
}

static bool is_farther_on(const setter *work, uint32_t from, mm_cell cell)
{
    bool is = false;
    for (uint32_t place = from; place < work->length; place++)
        is |= work->route[place] == cell;
    return is;
}

/* No wrong answer leads to the finish. Where the route passes beside itself, the link has a wrong
 * answer to the later question, so that a slip leads back and skips nothing; or there is no link.
 */
static bool add_wrong_links(setter *work)
{
    const mm_cell finish = work->route[work->length - 1];
    for (uint32_t place = 0; place < work->maze->cells; place++) {
        const mm_cell cell = work->route[place];
        mm_exit around[MM_MAX_SIDES];
        const unsigned count = cell == finish ? 0 : mm_maze_neighbors(work->maze, cell, around);
        for (unsigned i = count; i-- > 0;) {
            const mm_cell other = around[i].cell;
            const bool skips =
                other == finish || (place < work->length && is_farther_on(work, place, other));
            const bool leads_back = place < work->length && is_farther_on(work, 0, other);
            if (!skips && !mm_link_label_at(&work->maze->exercise, cell, other) &&
                !add_wrong_link(work, (mm_cell[]){cell, other}, leads_back ? 1 : 2) && !leads_back)
                return false;
        }
    }
    return true;
}

static int by_cells(const void *first, const void *second)
{
    const mm_cell *a = ((const mm_link_label *)first)->cells;
    const mm_cell *b = ((const mm_link_label *)second)->cells;
    const size_t end = a[0] == b[0];
    return (a[end] > b[end]) - (a[end] < b[end]);
}

/* In the order of the boxes, which does not tell the way. */
static bool keep_questions(const setter *work)
{
    mm_maze *maze = work->maze;
    mm_exercise *exercise = &maze->exercise;
    for (mm_cell cell = 0; cell < maze->cells; cell++)
        if (work->boxes[cell].item.text)
            mm_add_question(exercise, cell, work->boxes[cell].item.text,
                            work->boxes[cell].item.answer, work->task);
    for (size_t i = 0; i < exercise->link_count; i++)
        mm_bit_set(maze->open, mm_maze_edge_between(maze, exercise->links[i].cells[0],
                                                    exercise->links[i].cells[1]));
    if (exercise->links)
        qsort(exercise->links, exercise->link_count, sizeof *exercise->links, by_cells);
    return mm_ok(work->task);
}

static bool fill_boxes(setter *work)
{
    for (uint32_t i = 0; i < work->lesson->count; i++)
        work->order[i] = i;
    for (uint32_t attempt = 0; attempt < MOST_ATTEMPTS && mm_ok(work->task); attempt++) {
        mm_exercise_free(&work->maze->exercise);
        mm_shuffle(work->order, work->lesson->count, &work->random);
        mm_lay_box_route(work->maze, work->length, &work->random, work->route);
        if (set_questions(work) && add_right_links(work) && add_wrong_links(work))
            return keep_questions(work);
    }
    return mm_refuse_option(work->task, "quiz",
                            "--grid boxes needs more different answers than this --quiz has, as "
                            "neighbouring boxes cannot share one: add some, or use another --grid");
}

/* So that a week's lessons from one seed do not share a route. */
static uint32_t subject_of(const mm_lesson *lesson)
{
    uint64_t subject = mm_hash(lesson->sums.operation, lesson->sums.numbers[0]);
    for (const char *next = lesson->items ? lesson->items->text : ""; *next; next++)
        subject = mm_hash(subject, (uint8_t)*next);
    return (uint32_t)subject;
}

static bool carve(mm_maze *maze, const mm_recipe *recipe, mm_task *task)
{
    setter work = {
        maze,
        &recipe->lesson,
        mm_lesson_level(recipe->level),
        .boxes = mm_alloc(task, maze->cells, sizeof *work.boxes),
        .random = mm_random_stream(recipe->seed, MM_STREAM_LESSON, subject_of(&recipe->lesson)),
        .task = task};
    work.length = mm_question_count(work.lesson, work.level, maze->cells) + 1;
    if (work.boxes && fill_boxes(&work))
        mm_end_put(maze, &maze->finish, work.route[work.length - 1], MM_BOTTOM, false);
    free(work.boxes);
    return mm_ok(task);
}

const mm_question *mm_question_in(const mm_exercise *exercise, mm_cell cell)
{
    for (size_t i = 0; i < exercise->question_count; i++)
        if (exercise->questions[i].cell == cell)
            return &exercise->questions[i];
    return NULL;
}

mm_cell mm_box_after(const mm_exercise *exercise, mm_cell cell)
{
    const mm_question *question = mm_question_in(exercise, cell);
    mm_cell next = MM_NONE;
    unsigned count = 0;
    for (size_t i = 0; question && i < exercise->link_count; i++) {
        const mm_link_label *link = &exercise->links[i];
        if ((link->cells[0] == cell || link->cells[1] == cell) &&
            is_same_answer(question->answer, link->text)) {
            next = link->cells[link->cells[0] == cell];
            count++;
        }
    }
    return count == 1 ? next : MM_NONE;
}

static bool solve(const mm_maze *maze, mm_route *route, mm_task *task)
{
    *route = (mm_route){.edges = mm_bits_new(task, mm_grid_edges(&maze->grid))};
    mm_cell cell = maze->start.cell;
    for (uint32_t length = 1;
         route->edges && length <= maze->cells && cell != MM_NONE && route->length == 0; length++) {
        const mm_cell next =
            cell == maze->finish.cell ? MM_NONE : mm_box_after(&maze->exercise, cell);
        route->length = cell == maze->finish.cell ? length : 0;
        if (next != MM_NONE)
            mm_route_add_passage(maze, route, cell, next);
        cell = next;
    }
    return mm_ok(task);
}

const mm_puzzle_kind mm_boxes_kind = {carve, solve, "how-to-follow", .may_lack_room = true};
