#include "saved_maze.h"
#include "drawn_maze.h"
#include "json_reader.h"
#include "png_notes.h"
#include "png_pixels.h"
#include "svg_notes.h"
#include "svg_pixels.h"
#include "text.h"
#include "walls_reader.h"

#include <stdlib.h>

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

bool mm_move_saved_ends(mm_maze *maze, const mm_maze_request *request, bool keep,
                        const mm_source *source)
{
    if (mm_is_exercise(&maze->exercise) &&
        (request->ends->start.given || request->ends->finish.given))
        return mm_refuse(
            source->task,
            "%s has a rule, a picture or text along its route, so its ends cannot move",
            source->name);
    return mm_ends_move(maze, request->ends, mm_ends_are_random(request->ends) ? request->seed : 0,
                        keep, source->task);
}

static bool is_svg(mm_source *source)
{
    const mm_source head = mm_source_head(source);
    return mm_is_svg((mm_bytes){head.next, (size_t)(head.end - head.next)});
}

mm_picture_notes mm_read_picture_notes(mm_source *source)
{
    const mm_source head = mm_source_head(source);
    const mm_bytes first = {head.next, (size_t)(head.end - head.next)};
    return mm_is_png(first) ? mm_read_png_notes(first, source->task)
           : is_svg(source) ? mm_read_svg_notes(head)
                            : (mm_picture_notes){NULL, NULL};
}

mm_maze *mm_read_saved_maze(mm_source *source, const mm_maze_request *request)
{
    if (is_svg(source))
        return (void)mm_fail(source->task,
                             "%s is an SVG, but not as mazemake wrote it: the options that make "
                             "its maze are gone",
                             source->name),
               NULL;
    const maze_file kind = recognize(source);
    mm_maze *maze = kind == JSON        ? mm_read_json(source, request->is_option)
                    : kind == WALL_LIST ? mm_read_wall_list(source)
                                        : mm_read_drawn_maze(source, request->ends, &(bool){false});
    if (maze && mm_move_saved_ends(maze, request, kind != WALL_LIST, source))
        return maze;
    mm_maze_free(maze);
    return NULL;
}

static bool holds_maze(mm_source *source)
{
    const mm_picture_notes notes = mm_read_picture_notes(source);
    const bool is_ours = notes.recipe || notes.look;
    free(notes.recipe);
    free(notes.look);
    if (is_ours)
        return true;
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
