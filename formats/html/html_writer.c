/* HTML: the maze as an SVG, its cells as text, and a script that plays it. All is within one
 * element, which may be copied into any page. */
#include "clues.h"
#include "format.h"
#include "html_cells.h"
#include "html_pieces.h"
#include "html_script.h"
#include "puzzle_kinds.h"
#include "svg_scene.h"
#include "svg_symbols.h"

enum { MOST_CELLS = 100000 };

static void put_word(const mm_subject *subject, const char *before, const char *word,
                     const char *after, mm_sink *sink)
{
    mm_sink_text(sink, before);
    mm_put_xml_text(sink, word             ? mm_label(subject->labels, word)
                          : subject->title ? subject->title
                                           : mm_label(subject->labels, "maze"));
    mm_sink_text(sink, after);
}

static void put_language(const mm_subject *subject, mm_sink *sink)
{
    mm_sink_format(sink, " lang=\"%s\"%s", mm_language_code(subject->labels->language),
                   mm_is_right_to_left(subject->labels) ? " dir=\"rtl\"" : "");
}

/* Fixed walls with nothing behind them need a page on which they show. */
static void put_head(const mm_subject *subject, const mm_look *look, mm_sink *sink)
{
    const char *schemes = mm_is_current(look->ink) || look->background.alpha == 255 ? "light dark"
                          : mm_lightness(look->ink) < 160                           ? "light"
                                                                                    : "dark";
    mm_sink_text(sink, "<!doctype html>\n<html");
    put_language(subject, sink);
    mm_sink_format(
        sink,
        "><head><meta charset=\"utf-8\"><meta name=\"viewport\" "
        "content=\"width=device-width,initial-scale=1\">"
        "<meta name=\"color-scheme\" content=\"%s\"><link rel=\"icon\" href=\"data:,\">\n",
        schemes);
    put_word(subject, "<title>", NULL, "</title></head><body>\n", sink);
}

/* Black on white becomes the page's own colours; any that the user chose stay. */
static mm_look look_on_page(mm_look look, const mm_maze *maze)
{
    const bool is_tinted = look.heatmap || look.fill.alpha || look.floor || look.photo ||
                           maze->exercise.item_count > 0 || look.scenery || look.road.alpha ||
                           (look.solution && mm_kind_of(&maze->exercise)->shades_solution);
    if ((mm_same_color(look.ink, MM_BLACK) || mm_is_current(look.ink)) && !is_tinted &&
        (mm_same_color(look.background, MM_WHITE) || look.background.alpha == 0)) {
        look.ink = MM_CURRENT_COLOR;
        look.background.alpha = 0;
    }
    if (look.width.unit && look.height.unit && !look.scenery) { /* whose margins would be empty */
        look.height.unit = MM_UNSET;
        look.keeps_cell = false;
    }
    return look;
}

static void put_opening(const mm_subject *subject, const mm_scene *scene, mm_sink *sink)
{
    static const char *const spoken[] = {
        "up",           "right",  "down",        "left",
        "ways",         "finish", "certificate", "still-to-collect",
        "not-that-way", "locked", "prize",       "danger",
        "key",          "door"};
    const mm_exercise *exercise = &scene->maze->exercise;
    mm_sink_text(sink, "<div class=\"mazemake\"");
    put_language(subject, sink);
    put_word(subject, " tabindex=\"0\" role=\"application\" aria-label=\"", NULL, ". ", sink);
    put_word(subject, "", "how-to-move", "\"", sink);
    if (mm_kind_of(exercise)->how_to && exercise->rule)
        put_word(subject, " data-rule=\"", mm_kind_of(exercise)->how_to, "\"", sink);
    for (size_t i = 0; i < MM_COUNT(spoken); i++) {
        mm_sink_format(sink, " data-%s=\"", spoken[i]);
        put_word(subject, "", spoken[i], "\"", sink);
    }
    mm_sink_format(sink, " style=\"--maze-ratio:%s",
                   mm_decimal(scene->layout.width / scene->layout.height, 3).text);
    if (scene->look.width.unit || scene->look.height.unit || scene->look.cell.unit)
        mm_sink_format(sink, ";max-width:%spx", mm_decimal(fmax(scene->layout.width, 310), 0).text);
    mm_sink_text(sink, "\">\n");
    mm_put_html_style(sink);
    if (subject->title)
        put_word(subject, "<h1 dir=\"auto\">", NULL, "</h1>\n", sink);
}

/* From `first` up to but not including `end`. A letter is defined once, however often it comes. */
static void put_layers(const mm_scene *scene, mm_layer first, mm_layer end, mm_sink *sink)
{
    for (mm_layer layer = first; layer < end && mm_ok(sink->task); layer++) {
        mm_svg_canvas svg = mm_svg_canvas_for(scene, sink);
        svg.has_layers = false;
        mm_svg_symbols symbols = mm_svg_symbols_begin(&svg);
        mm_draw_svg_layer(scene, layer, &svg,
                          layer >= MM_CLUES_LAYER ? &symbols.canvas : &svg.canvas);
        mm_svg_canvas_end(&svg);
    }
}

static void put_board(const mm_subject *subject, const mm_scene *scene, mm_sink *sink)
{
    const mm_layout *layout = &scene->layout;
    mm_sink_format(sink, "<svg viewBox=\"0 0 %s %s\" role=\"img\" aria-label=\"",
                   mm_decimal(layout->width, 3).text, mm_decimal(layout->height, 3).text);
    mm_put_xml_text(sink, subject->caption.text ? subject->caption.text
                                                : mm_label(subject->labels, "maze"));
    mm_sink_text(sink, "\">\n");
    mm_put_svg_background(scene, sink);
    put_layers(scene, 0, MM_PICTURES_LAYER, sink);
    mm_put_html_pictures(scene, false, sink);
    const double width = layout->corridor *
                         (scene->maze->grid.kind->has_boxes   ? 0.12
                          : scene->maze->grid.kind->has_roads ? 0.36
                          : !layout->style->draws_passages    ? 0.42
                                                              : 0.6) *
                         MM_PLAYER_UNITS / layout->cell;
    mm_sink_format(
        sink,
        "<g class=\"maze-trail\" transform=\"translate(%s %s) scale(%s)\" stroke-width=\"%s\"",
        mm_decimal(layout->origin.x, 3).text, mm_decimal(layout->origin.y, 3).text,
        mm_decimal(layout->cell / MM_PLAYER_UNITS, 6).text,
        mm_decimal(fmin(width, 0.6 * layout->opening * MM_PLAYER_UNITS / layout->cell), 1).text);
    if (scene->look.route_is_chosen)
        mm_svg_put_color(sink, "color", scene->look.route, MM_BLACK);
    mm_put_html_cells(scene, sink);
    mm_sink_text(sink, "><path class=\"maze-hint\"/><path/><circle class=\"maze-halo\" "
                       "r=\"12\"/><circle r=\"6\"/></g>\n");
    mm_put_html_things(scene, sink);
    put_layers(scene, MM_CLUES_LAYER, MM_LAYERS, sink);
    mm_put_html_pictures(scene, true, sink);
    mm_sink_text(sink, "</svg>\n");
}

static void put_controls(const mm_subject *subject, mm_sink *sink)
{
    static const char *const buttons[] = {"next-start", "restart", "hint", "print"};
    put_word(subject, "<p class=\"maze-message\">", "how-to-move",
             "</p>\n<div class=\"maze-controls\"><span role=\"timer\">0:00</span>", sink);
    for (size_t i = subject->maze->wrong_start_count == 0; i < MM_COUNT(buttons); i++) {
        mm_sink_format(sink, "<button type=\"button\" name=\"%s\">", buttons[i]);
        put_word(subject, "", buttons[i], "</button>", sink);
    }
    mm_sink_text(sink, "</div><p role=\"status\"></p>\n");
}

static const mm_medium screen = {.kind = MM_SCREEN};

static bool write_html(const mm_subject *subject, mm_sink *sink)
{
    const mm_look look = look_on_page(subject->look, subject->maze);
    mm_scene scene;
    if (mm_scene_init(&scene, subject->maze, &look, &screen, NULL, sink->task) &&
        mm_scene_complete(&scene, subject->caption, sink->task)) {
        put_head(subject, &look, sink);
        put_opening(subject, &scene, sink);
        put_board(subject, &scene, sink);
        mm_put_html_clues(subject->maze, sink);
        put_controls(subject, sink);
        mm_put_html_script(sink);
        mm_sink_text(sink, "</div>\n</body></html>\n");
    }
    mm_scene_free(&scene);
    return mm_ok(sink->task);
}

static bool check(const mm_forecast *forecast, mm_task *task)
{
    if (forecast->grid.cells < 2)
        return mm_refuse_option(task, "size", "a maze of one cell cannot be played: raise --size");
    if (forecast->grid.cells > MOST_CELLS)
        return mm_refuse(task, "%u cells are too many to play: the limit for HTML is 100,000",
                         forecast->grid.cells);
    return mm_check_picture(forecast, &screen, task);
}

const mm_format mm_html_format = {"html", "html",
                                  MM_PICTURE | MM_IS_VECTOR | MM_IS_PLAYED | MM_SHOWS_CAPTION |
                                      MM_SHOWS_ROUTE | MM_KEEPS_ENDS,
                                  .check = check, .write = write_html};
