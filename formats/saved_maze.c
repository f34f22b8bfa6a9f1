#include "saved_maze.h"
#include "drawn_maze.h"
#include "json_reader.h"
#include "text.h"
#include "walls_reader.h"

typedef enum { JSON, WALL_LIST, DRAWING } maze_file;

static bool names_mazemake(mm_source head)
{
    static const char key[] = "\"mazemake\"";
    size_t matched = 0;
    for (int32_t code; key[matched] && (code = mm_source_get(&head)) != MM_END;)
        matched = code == key[matched] ? matched + 1 : code == key[0];
    return !key[matched];
}

/* JSON may follow a comment or a code fence. A list of rows in braces, as C writes one, is a
 * drawing. */
static maze_file recognize(mm_source *source)
{
    mm_source head = mm_source_head(source);
    int32_t firsts[2];
    for (size_t i = 0; i < MM_COUNT(firsts); i++)
        do
            firsts[i] = mm_source_get(&head);
        while (firsts[i] == '\n' || mm_is_blank(firsts[i]));
    if (firsts[0] == '{' && firsts[1] != '{' && !mm_is_digit(firsts[1]))
        return JSON;
    head = mm_source_head(source);
    return mm_is_wall_list(&head)                   ? WALL_LIST
           : names_mazemake(mm_source_head(source)) ? JSON
                                                    : DRAWING;
}

mm_maze *mm_read_saved_maze(mm_source *source, const mm_maze_request *request)
{
    const maze_file kind = recognize(source);
    const uint64_t seed = mm_ends_are_random(request->ends) ? request->seed : 0;
    mm_maze *maze = kind == JSON        ? mm_read_json(source, request->is_option)
                    : kind == WALL_LIST ? mm_read_wall_list(source)
                                        : mm_read_drawn_maze(source, request->ends, &(bool){false});
    if (maze && mm_is_exercise(&maze->exercise) &&
        (request->ends->start.given || request->ends->finish.given))
        (void)mm_refuse(source->task,
                        "%s has a picture or text along its route, so its ends cannot move",
                        source->name);
    else if (maze && mm_ends_move(maze, request->ends, seed, kind != WALL_LIST, source->task))
        return maze;
    mm_maze_free(maze);
    return NULL;
}

static bool holds_maze(mm_source *source)
{
    const maze_file kind = recognize(source);
    if (kind != DRAWING)
        return kind == WALL_LIST || names_mazemake(mm_source_head(source));
    bool is_drawing = false;
    mm_maze_free(mm_read_drawn_maze(source, &(mm_ends_request){0}, &is_drawing));
    return is_drawing;
}

bool mm_file_holds_maze(const char *path, mm_task *task)
{
    mm_task trial = mm_trial_of(task);
    mm_source source;
    const bool holds = mm_source_open(&source, path, &trial) && holds_maze(&source);
    mm_source_close(&source);
    mm_end_trial(task, &trial);
    return holds;
}
