#include "built_in_files.h"
#include "formats.h"
#include "notes.h"
#include "values.h"

static const char *algorithm_name(size_t index)
{
    return mm_algorithm_at(index) ? mm_algorithm_at(index)->name : NULL;
}

static const char *level_name(size_t index)
{
    const size_t numbers = MM_LEVEL_10 - MM_LEVEL_1 + 1;
    if (index >= MM_LEVEL_10)
        return NULL;
    return mm_level_at(index < numbers ? MM_LEVEL_1 + index : MM_EASY + index - numbers)->name;
}

static const char *grid_name(size_t index)
{
    return mm_grid_kind_at(index) ? mm_grid_kind_at(index)->name : NULL;
}

static const char *shape_name(size_t index)
{
    return mm_shape_at(index) ? mm_shape_at(index)->name : NULL;
}

static const char *operation_name(size_t index)
{
    return mm_operation_at(index) ? mm_operation_at(index)->name : NULL;
}

static const char *format_name(size_t index)
{
    return mm_format_at(index) ? mm_format_at(index)->name : NULL;
}

static const char *press_name(size_t index)
{
    return mm_press_at(index) ? mm_press_at(index)->name : NULL;
}

#define INTO(type, field) #type, mm_parse_##type, offsetof(mm_settings, field)
#define KEPT_AS(type) #type, mm_parse_##type, 0

enum {
    PLAN = MM_IN_PLAN,
    RECIPE = MM_IN_RECIPE | MM_IN_PLAN,
    ZERO = MM_ZERO_ALLOWED,
    SECRET = MM_SECRET,
    THEME = MM_IN_THEME,
    STORED = MM_IN_LOOK,
    LOOK = MM_IN_LOOK | MM_IN_PLAN,
    OUTLINE = MM_GIVES_OUTLINE,
    ROUTE = MM_LAYS_ROUTE,
    ENDS = MM_PLACES_ENDS,
    EXTENT = MM_SIZES_PICTURE,
    FIT = MM_AFFECTS_FIT,
    DOCUMENT = MM_IN_DOCUMENT
};

/* Rows leave out the trailing fields that they do not need. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

// clang-format off
const mm_option mm_option_table[MM_OPTIONS] = {
    [MM_OPT_SEED] = {{"seed", 0, "VALUE", "A number or any text; the same seed and options give the same maze. Default: a new one, which is reported", "Which maze"},
        INTO(seed, seed), MM_IF_SEEDED, RECIPE | STORED},
    [MM_OPT_SIZE] = {{"size", 's', "N|WxH", "Columns by rows, or rings on the polar grid; A..B rises through a set; fit fills --width by --height with cells of --cell. Default: 20"},
        INTO(sizes, sizes), MM_IF_GENERATED, RECIPE | STORED, .usual = "20"},
    [MM_OPT_ROWS] = {{"rows", 0, "N", "The rows alone"},
        INTO(whole, rows), MM_IF_GENERATED, PLAN, MM_MAX_SIDE_CELLS},
    [MM_OPT_COLS] = {{"cols", 0, "N", "The columns alone"},
        INTO(whole, cols), MM_IF_COLUMNS, PLAN, MM_MAX_SIDE_CELLS},
    [MM_OPT_DIFFICULTY] = {{"difficulty", 0, "LEVEL", "A number designs the maze; a name picks among chance ones. Also picks the size unless given; A..B rises through a set. Default: none, or 2..8 in a book without --size", NULL, level_name},
        INTO(levels, levels), MM_IF_GENERATED, RECIPE | THEME | DOCUMENT},
    [MM_OPT_AGE] = {{"age", 0, "N", "In years, from 2: picks the level, and on paper keeps corridors wide enough; A..B rises through a set"},
        INTO(ages, ages), MM_IF_GENERATED, PLAN | THEME | DOCUMENT},
    [MM_OPT_ALGORITHM] = {{"algorithm", 'a', "NAME", "Default: kruskal; smooth or designed: growing-tree; organic and roads: winding", NULL, algorithm_name},
        INTO(choice, algorithm), MM_IF_GENERATED, RECIPE, .usual = "kruskal"},
    [MM_OPT_NO_SHUFFLE] = {{"no-shuffle", 0, NULL, "Kruskal takes the walls in table order"},
        INTO(flag, no_shuffle), MM_IF_GENERATED, RECIPE},
    [MM_OPT_GRID] = {{"grid", 0, "NAME", "Boxes need a --quiz. Default: square, or roads in a --scenery", NULL, grid_name},
        INTO(choice, grid), MM_IF_GENERATED, RECIPE, .usual = "square"},
    [MM_OPT_SHAPE] = {{"shape", 0, "NAME|PICTURE", "Or a PICTURE, for its smooth silhouette. The outline, as large as fits the size. Default: rectangle", NULL, shape_name},
        INTO(shape, shape), MM_IF_GENERATED, RECIPE | OUTLINE, .usual = "rectangle"},
    [MM_OPT_MASK] = {{"mask", 0, "FILE", "An outline from a picture file (dark and opaque is maze) or a text file (dots and spaces are outside)"},
        KEPT_AS(path), MM_IF_GENERATED, RECIPE | OUTLINE},
    [MM_OPT_MASK_TEXT] = {{"mask-text", 0, "WORD", "An outline in the shape of a word"},
        KEPT_AS(text), MM_IF_GENERATED, RECIPE | OUTLINE},
    [MM_OPT_MASK_INVERT] = {{"mask-invert", 0, NULL, "Swap the mask's inside and outside"},
        INTO(flag, mask_invert), MM_IF_MASKED, RECIPE},
    [MM_OPT_PHOTO] = {{"photo", 0, "FILE", "The whole picture as a maze, whose walls make its light and dark"},
        KEPT_AS(path), MM_IF_PICTURE, RECIPE | OUTLINE},
    [MM_OPT_SEAMLESS] = {{"seamless", 0, NULL, "A tile of squares or hexagons that repeats without a seam, as a PNG or SVG"},
        INTO(flag, seamless), MM_IF_GENERATED, RECIPE},
    [MM_OPT_SMOOTH] = {{"smooth", 0, NULL, "The outer wall is the true outline, and squares or hexagons are fitted to it"},
        INTO(flag, smooth), MM_IF_GENERATED, RECIPE},
    [MM_OPT_KEEP_HOLES] = {{"keep-holes", 0, NULL, "Background that a picture's silhouette encloses stays empty"},
        INTO(flag, keep_holes), MM_IF_PICTURE_SHAPE, RECIPE},
    [MM_OPT_BRAID] = {{"braid", 0, "P", "The share, 0 to 1, of dead ends opened into loops"},
        INTO(share, braid), MM_IF_GENERATED, RECIPE, .usual = "0"},
    [MM_OPT_WEAVE] = {{"weave", 0, "P", "The share, 0 to 1, of possible crossings built, on squares or roads"},
        INTO(share, weave), MM_IF_GENERATED, RECIPE, .usual = "0"},
    [MM_OPT_START] = {{"start", 0, "PLACE", "Or ROW,COL from 0. Default: top-left; polar: top; smooth: far from the finish", NULL, mm_place_name},
        INTO(place, ends.start), MM_ALWAYS, RECIPE | ENDS | STORED},
    [MM_OPT_FINISH] = {{"finish", 0, "PLACE", "Or ROW,COL from 0. Default: bottom-right; polar: center", NULL, mm_place_name},
        INTO(place, ends.finish), MM_ALWAYS, RECIPE | ENDS | STORED},
    [MM_OPT_CLOSED] = {{"closed", 0, NULL, "No gaps in the outer wall"},
        INTO(flag, ends.closed), MM_IF_GAPS_SHOW, RECIPE | ENDS | STORED},
    [MM_OPT_START_PICTURE] = {{"start-picture", 0, "PICTURE", "Beside the start, or in a room if that is inside; or none"},
        KEPT_AS(picture), MM_IF_END_PICTURE, RECIPE | STORED},
    [MM_OPT_FINISH_PICTURE] = {{"finish-picture", 0, "PICTURE", "The same for the finish"},
        KEPT_AS(picture), MM_IF_END_PICTURE, RECIPE | STORED},
    [MM_OPT_PICTURE_FONT] = {{"picture-font", 0, "FILE", "An outline font for pictures given by name or emoji; or noto or symbola, which are built in. Default: noto"},
        KEPT_AS(path), MM_IF_GLYPHS, RECIPE | STORED | DOCUMENT},
    [MM_OPT_INPUT] = {{"input", 'i', "FILE", "Draw a saved maze (a wall list, JSON, a drawing in text, or a PNG of tiles) in place of making one, or one of our own PNGs or SVGs again; may be repeated"},
        KEPT_AS(path), MM_ALWAYS, STORED | MM_REPEATS},
    [MM_OPT_ENCODING] = {{"encoding", 0, "NAME", "Of the text files that are read and are not Unicode, such as windows-1250 or macintosh. Default: such files are refused"},
        KEPT_AS(encoding), MM_IF_READING},

    [MM_OPT_PUZZLE] = {{"puzzle", 0, "KIND", "A rule: pass every thing; pass none; fetch keys for doors; find which of three starts is right; or for ages 2 to 4, follow one dotted road", "Rules, hidden pictures and lessons", mm_rule_name},
        INTO(choice, puzzle), MM_IF_GENERATED, RECIPE | ROUTE},
    [MM_OPT_THINGS] = {{"things", 0, "PICTURES", "Up to six built-in pictures, parted by spaces, that are collected, avoided or counted. Default: the scenery's"},
        KEPT_AS(things), MM_IF_THINGS, LOOK},
    [MM_OPT_HIDDEN] = {{"hidden", 0, "PICTURE", "The route fills that shape, which shows when it is shaded; on squares"},
        KEPT_AS(hidden), MM_IF_GENERATED, RECIPE | SECRET | ROUTE},
    [MM_OPT_HIDDEN_TEXT] = {{"hidden-text", 0, "WORD", "The route fills that word, which shows when it is shaded"},
        KEPT_AS(text), MM_IF_GENERATED, RECIPE | SECRET | ROUTE},
    [MM_OPT_SPELL] = {{"spell", 0, "TEXT", "Its letters lie in order along the route, and others off it. A .txt or .csv file is a list, with a sheet for each word"},
        KEPT_AS(spelling), MM_IF_LESSON_SHOWS, RECIPE | SECRET | ROUTE},
    [MM_OPT_MULTIPLES] = {{"multiples", 0, "N", "N, 2N, 3N and so on lie along the route, and numbers that are no multiples off it. A list, as 2,5,10, has a sheet for each"},
        INTO(multiple, multiples), MM_IF_LESSON_SHOWS, RECIPE | ROUTE, MM_MOST_MULTIPLE},
    [MM_OPT_QUIZ] = {{"quiz", 0, "KIND|FILE", "With tables or a largest total, as times:7, divide:2,5,10 or plus:20; or a CSV of question, answer and wrong answers. Each fork or box has a question, and each way on an answer", NULL, operation_name},
        INTO(quiz, quiz), MM_IF_LESSON_SHOWS, RECIPE | ROUTE},
    [MM_OPT_QUESTIONS] = {{"questions", 0, "N", "How many of a --quiz lie on the route. From a longer file each sheet takes the next N, and A..B takes those"},
        INTO(questions, questions), MM_IF_QUIZ, RECIPE, MM_MOST_QUESTIONS},

    [MM_OPT_STYLE] = {{"style", 0, "NAME", "Default: walls, or tubes with --weave", "How it looks", mm_style_name},
        INTO(choice, look.style), MM_IF_STYLED, LOOK | FIT},
    [MM_OPT_CELL] = {{"cell", 0, "LENGTH", "Centre to centre. Default: 20px, less for very large mazes; PDF: the largest that fits"},
        INTO(length, look.cell), MM_IF_CELL_FREE, LOOK | FIT | EXTENT},
    [MM_OPT_THICKNESS] = {{"thickness", 't', "LENGTH", "Of a wall, or of a stroke in the paths style. Default: follows the cell"},
        INTO(length, look.thickness), MM_IF_PICTURE, LOOK | FIT},
    [MM_OPT_MARGIN] = {{"margin", 'm', "LENGTH", "Around the maze. Default: one cell; PDF: a page margin of 0.5in"},
        INTO(length, look.margin), MM_IF_PICTURE, LOOK | ZERO | FIT | DOCUMENT},
    [MM_OPT_WIDTH] = {{"width", 0, "LENGTH", "The picture's exact width; PDF: the maze's"},
        INTO(length, look.width), MM_IF_PICTURE, LOOK | FIT | EXTENT},
    [MM_OPT_HEIGHT] = {{"height", 0, "LENGTH", "The picture's exact height; PDF: the maze's"},
        INTO(length, look.height), MM_IF_PICTURE, LOOK | FIT | EXTENT},
    [MM_OPT_DPI] = {{"dpi", 0, "N", "A PNG's pixels to the inch. Default: 96"},
        INTO(whole, look.dpi), MM_IF_PNG, LOOK | FIT | DOCUMENT, 100000, .usual = "96"},
    [MM_OPT_SCALE] = {{"scale", 0, "N", "A PNG of N times the width and height, otherwise alike. Default: 1"},
        INTO(whole, look.scale), MM_IF_PNG, LOOK, 100, .usual = "1"},
    [MM_OPT_COLOR] = {{"color", 0, "COLOR", "Of walls, the edges of roads, and marks: a CSS name, #rrggbb, #rrggbbaa, rgb() or hsl(); in SVG and HTML also currentColor. Default: black"},
        INTO(color, look.ink), MM_IF_PICTURE, LOOK, .usual = "black"},
    [MM_OPT_BACKGROUND] = {{"background", 0, "COLOR", "May be transparent; in a scenery, the ground. Default: white"},
        INTO(color, look.background), MM_IF_PICTURE, LOOK | ZERO, .usual = "white"},
    [MM_OPT_SOLUTION_COLOR] = {{"solution-color", 0, "COLOR", "Default: red"},
        INTO(color, look.route), MM_IF_ROUTE, LOOK, .usual = "red"},
    [MM_OPT_ROUNDED] = {{"rounded", 0, NULL, "Curved corners"},
        INTO(flag, look.rounded), MM_IF_PICTURE, LOOK},
    [MM_OPT_TINT] = {{"tint", 0, NULL, "The floor takes the colours of --photo, or of a picture for --shape"},
        INTO(flag, tint), MM_IF_TINTABLE, LOOK},
    [MM_OPT_HEATMAP] = {{"heatmap", 0, NULL, "Tint cells by their distance from the start"},
        INTO(flag, look.heatmap), MM_IF_PICTURE, LOOK},
    [MM_OPT_HEATMAP_COLORS] = {{"heatmap-colors", 0, "A,B,...", "A heat map in 2 to 12 colours, from the start outwards"},
        INTO(ramp, look.ramp), MM_IF_PICTURE, LOOK},
    [MM_OPT_MARKS] = {{"marks", 0, "NAME", "At the start and finish. Default: arrows", NULL, mm_marks_name},
        INTO(choice, look.marks), MM_IF_DRAWN, LOOK, .usual = "arrows"},
    [MM_OPT_ART] = {{"art", 0, "NAME", "How built-in pictures and scenery are drawn. Default: color, but line on the pages of a PDF unless --stock is color", NULL, mm_art_name},
        INTO(choice, art), MM_IF_GLYPHS, LOOK | DOCUMENT},
    [MM_OPT_SCENERY] = {{"scenery", 0, "NAME|FILE", "Or a file like those, or pictures parted by spaces, or none. A landscape round the maze; without a grid or an outline, the maze is roads", NULL, mm_scenery_name},
        KEPT_AS(scenery), MM_IF_PICTURE, LOOK},
    [MM_OPT_ROAD_COLOR] = {{"road-color", 0, "COLOR", "The surface of roads, and the floor of a maze in a scenery. Default: the scenery's, or the background"},
        INTO(color, look.road), MM_IF_ROADS, LOOK},
    [MM_OPT_SOLUTION] = {{"solution", 0, NULL, "Draw the shortest route"},
        INTO(flag, look.solution), MM_IF_DRAWN, LOOK},
    [MM_OPT_ANIMATE] = {{"animate", 0, NULL, "In an SVG, the route draws itself from start to finish"},
        INTO(flag, look.animate), MM_IF_SVG, LOOK},
    [MM_OPT_TITLE] = {{"title", 0, "TEXT", "PDF and HTML: the heading; PNG and SVG: the accessible title"},
        KEPT_AS(text), MM_IF_PICTURE, LOOK | THEME | DOCUMENT},
    [MM_OPT_CAPTION] = {{"caption", 0, "TEXT", "PNG, SVG and HTML: visible text under the maze"},
        KEPT_AS(text), MM_IF_IMAGE, LOOK | FIT},

    [MM_OPT_OUTPUT] = {{"output", 'o', "FILE", "May be repeated. The extension picks the format; {n}, {seed}, {name}, {title} and {difficulty} are filled in, and {page} gives a book's pages as pictures. Default: standard output", "Where it goes"},
        KEPT_AS(path), MM_ALWAYS, MM_REPEATS},
    [MM_OPT_FORMAT] = {{"format", 'f', "NAME", "Wins over the extension. Default: walls", NULL, format_name},
        INTO(choice, format), MM_ALWAYS},
    [MM_OPT_SOLUTION_TO] = {{"solution-to", 0, "FILE", "A second picture of the same maze, with the route"},
        KEPT_AS(path), MM_ALWAYS},
    [MM_OPT_HOW_MANY] = {{"count", 'n', "N", "That many different mazes: one PDF, or a file each. Default: 1; book: 24"},
        INTO(whole, count), MM_IF_COUNTED, PLAN, MM_MOST_MAZES},
    [MM_OPT_ANOTHER] = {{"another", 0, "N,N,...", "Those puzzles of a set or book get another maze, or all do; a number given twice, another again. It needs --seed or a saved --plan"},
        KEPT_AS(numbers), MM_IF_GENERATED},
    [MM_OPT_PLAN] = {{"plan", 0, "FILE", "A CSV table whose header names options; each row is count puzzles"},
        KEPT_AS(path), MM_ALWAYS},
    [MM_OPT_SAVE_PLAN] = {{"save-plan", 0, "FILE", "Also write a plan with a row for each puzzle, and for a PDF its settings, which makes the same again"},
        KEPT_AS(path), MM_ALWAYS},
    [MM_OPT_EXCLUDE] = {{"exclude", 0, "FILE", "No maze of that saved plan appears; may be repeated"},
        KEPT_AS(path), MM_IF_GENERATED, MM_REPEATS},
    [MM_OPT_ARCHIVE] = {{"archive", 0, "DIR", "Also keep every maze there as JSON, with the time it took; never overwrites"},
        KEPT_AS(path), MM_ALWAYS},
    [MM_OPT_OPTIONS_FILE] = {{"options", 0, "FILE", "Options from a file, one a line, as if given here; later ones win"},
        KEPT_AS(path), MM_ALWAYS},
    [MM_OPT_JSON] = {{"json", 0, NULL, "With stats: print one JSON object"},
        INTO(flag, json), MM_IF_STATS},
    [MM_OPT_JOBS] = {{"jobs", 'j', "N", "Threads; the output does not depend on it. Default: the processors available"},
        INTO(whole, jobs), MM_ALWAYS, 0, 100000},
    [MM_OPT_QUIET] = {{"quiet", 'q', NULL, "No seed line and no progress bar"},
        INTO(flag, quiet), MM_ALWAYS},

    [MM_OPT_PAPER] = {{"paper", 0, "NAME|WxH", "Or a size such as 6x9in or 210x297mm. Default: a4", "Sheets and books (PDF)", mm_paper_name},
        INTO(paper, page.paper), MM_IF_PDF, DOCUMENT, .usual = "a4"},
    [MM_OPT_LANDSCAPE] = {{"landscape", 0, NULL, "Turn the paper's long side across"},
        INTO(flag, landscape), MM_IF_PDF, DOCUMENT},
    [MM_OPT_PER_PAGE] = {{"per-page", 0, "N", "Puzzles a page. Default: 1"},
        INTO(whole, page.per_page), MM_IF_SHARED_PAGES, DOCUMENT, 1000, .usual = "1"},
    [MM_OPT_ANSWERS] = {{"answers", 0, "N", "Answers a page, at the back; 0 for none. Default: 0; book: 4"},
        INTO(whole, page.answers), MM_IF_PDF, ZERO | THEME | DOCUMENT, 1000},
    [MM_OPT_FILL] = {{"fill", 0, NULL, "Add rows or columns until the maze has the proportions of its space. On in a book without --size, unless --fill=no"},
        INTO(flag, fill), MM_IF_FILLABLE, PLAN},
    [MM_OPT_SUBTITLE] = {{"subtitle", 0, "TEXT", "Under the title"},
        KEPT_AS(text), MM_IF_FRONT_TEXT, THEME | DOCUMENT},
    [MM_OPT_AUTHOR] = {{"author", 0, "TEXT", "On the title page, or at the foot of a sheet"},
        KEPT_AS(text), MM_IF_PDF, DOCUMENT},
    [MM_OPT_INSTRUCTIONS] = {{"instructions", 0, "TEXT", "On the title page, or under a sheet's heading; in a plan, above that row's puzzles"},
        KEPT_AS(text), MM_IF_FRONT_TEXT, PLAN | DOCUMENT},
    [MM_OPT_COPYRIGHT] = {{"copyright", 0, "TEXT", "On the back of the title page, or at the foot of a sheet"},
        KEPT_AS(text), MM_IF_FRONT_TEXT, DOCUMENT},
    [MM_OPT_NAME_DATE] = {{"name-date", 0, NULL, "Lines for a pupil's name and the date"},
        INTO(flag, page.name_date), MM_IF_SHEETS, DOCUMENT},
    [MM_OPT_NAME] = {{"name", 0, "TEXT", "Those lines, with the name filled in"},
        KEPT_AS(text), MM_IF_SHEETS, PLAN},
    [MM_OPT_NAMES] = {{"names", 0, "FILE", "A class list: bare names, or a table with name, or first and last name, and perhaps a level or age. A sheet each"},
        KEPT_AS(path), MM_ALWAYS},
    [MM_OPT_SAME_MAZE] = {{"same-maze", 0, NULL, "Pupils of one level share one maze, and one answer"},
        INTO(flag, same_maze), MM_IF_GENERATED},
    [MM_OPT_HIDE_LEVEL] = {{"hide-level", 0, NULL, "No word, dots or small print for the level on a puzzle's page"},
        INTO(flag, page.hide_level), MM_IF_PDF, DOCUMENT},
    [MM_OPT_NO_TITLE_PAGE] = {{"no-title-page", 0, NULL, "For pages that go into a larger book"},
        INTO(flag, page.no_title_page), MM_IF_BOOK, DOCUMENT},
    [MM_OPT_FIRST_PAGE] = {{"first-page", 0, "N", "The first page's number; also numbers a sheet's pages"},
        INTO(whole, page.first_page), MM_IF_PDF, DOCUMENT, 1000000},
    [MM_OPT_NO_SEED_LINE] = {{"no-seed-line", 0, NULL, "Leave out the small print under each puzzle"},
        INTO(flag, page.no_seed_line), MM_IF_PDF, DOCUMENT},
    [MM_OPT_GUTTER] = {{"gutter", 0, "LENGTH", "The whole inner margin, mirrored on facing pages. Default: the margin; book: more, by the page count"},
        INTO(length, page.gutter), MM_IF_PDF, ZERO | DOCUMENT},
    [MM_OPT_SINGLE_SIDED] = {{"single-sided", 0, NULL, "A blank back to each puzzle page"},
        INTO(flag, page.single_sided), MM_IF_PDF, DOCUMENT},
    [MM_OPT_PRESS] = {{"press", 0, "NAME", "Apply and check that printer's rules", NULL, press_name},
        INTO(choice, press), MM_IF_PDF, DOCUMENT},
    [MM_OPT_BLEED] = {{"bleed", 0, NULL, "Scenery runs off the page, which is larger by what --press asks for, or else by what KDP does"},
        INTO(flag, page.has_bleed), MM_IF_PDF, DOCUMENT},
    [MM_OPT_LANG] = {{"lang", 0, "CODE", "The printed words in that language; --label still wins. Default: en", NULL, mm_language_code},
        INTO(language, language), MM_IF_LETTERS, STORED | DOCUMENT, .usual = "en"},
    [MM_OPT_LABEL] = {{"label", 0, "NAME=TEXT", "Replace a printed word, as in maze=Labyrinth; may be repeated"},
        KEPT_AS(text), MM_IF_WORDS, DOCUMENT | MM_REPEATS},
    [MM_OPT_FONT] = {{"font", 0, "FILE", "A TrueType or OpenType font, or the first of a collection; also for text in and under a maze. Default: built in"},
        KEPT_AS(path), MM_IF_LETTERS, RECIPE | STORED | DOCUMENT},
    [MM_OPT_HEADING_FONT] = {{"heading-font", 0, "FILE", "The same for headings; or friendly or plain, which are built in"},
        KEPT_AS(path), MM_IF_PDF, THEME | DOCUMENT},
    [MM_OPT_TEXT_SIZE] = {{"text-size", 0, "LENGTH", "Of body type, which the rest follows, from 7pt to 36pt. Default: 12pt on A4"},
        INTO(text_size, text_size), MM_IF_PDF, DOCUMENT},
    [MM_OPT_LARGE_PRINT] = {{"large-print", 0, NULL, "No type under 18pt, bold walls, wide corridors, and an answer to a page"},
        INTO(flag, page.is_large_print), MM_IF_PDF, DOCUMENT},
    [MM_OPT_POSTER] = {{"poster", 0, "CxR", "One maze over C by R pages, with overlap and joining marks"},
        INTO(poster, poster), MM_IF_PDF, DOCUMENT},

    [MM_OPT_THEME] = {{"theme", 0, "NAME|FILE", "Or a file like those. Characters, scenery, kinds of puzzle and a line of story, varied from page to page", "Themes and covers", mm_theme_name},
        KEPT_AS(theme), MM_ALWAYS, STORED | PLAN | DOCUMENT},
    [MM_OPT_ORNAMENT] = {{"ornament", 0, "PICTURES", "Up to six names of built-in pictures, parted by spaces, to adorn pages and the cover; or none"},
        KEPT_AS(ornament), MM_IF_PDF, THEME | DOCUMENT},
    [MM_OPT_EXTRA] = {{"extra", 0, "LIST", "Pages to add, parted by commas", NULL, mm_extra_name},
        INTO(extras, page.extras), MM_IF_BOOK, THEME | DOCUMENT},
    [MM_OPT_STOCK] = {{"stock", 0, "NAME", "Sets the spine and the page limits; color keeps colour under --press, and colours a theme. Default: white", NULL, mm_stock_name},
        INTO(choice, stock), MM_ALWAYS, STORED | DOCUMENT, .usual = "white"},
    [MM_OPT_COVER] = {{"cover", 0, "FILE", "A .pdf of back, spine and front, for this book and --press; or a .png of the front. May be repeated"},
        KEPT_AS(path), MM_ALWAYS, MM_REPEATS},
    [MM_OPT_COVER_STYLE] = {{"cover-style", 0, "NAME", "The front's layout. Default: by the theme and the seed", NULL, mm_cover_style_name},
        INTO(choice, cover_style), MM_IF_COVER, THEME | DOCUMENT},
    [MM_OPT_COVER_PICTURE] = {{"cover-picture", 0, "PICTURE", "The front's character; or a file, which --cover-style picture has fill the front"},
        KEPT_AS(picture), MM_IF_COVER, THEME | DOCUMENT},
    [MM_OPT_COVER_COLOR] = {{"cover-color", 0, "COLOR", "The cover's background"},
        INTO(color, cover_color), MM_IF_COVER, THEME | DOCUMENT},
    [MM_OPT_BLURB] = {{"blurb", 0, "TEXT", "On the back of the cover"},
        KEPT_AS(text), MM_IF_COVER, THEME | DOCUMENT},
    [MM_OPT_SPINE] = {{"spine", 0, "LENGTH", "Its width outright, with a unit. Default: by the pages and the stock"},
        INTO(spine, spine), MM_IF_COVER, DOCUMENT},

    [MM_OPT_CHAPTER] = {{"chapter", 0, "TEXT", "The chapter that a plan's row belongs to"},
        KEPT_AS(text), MM_IF_BOOK, PLAN | MM_ONLY_IN_PLAN},
    [MM_OPT_STORY] = {{"story", 0, "TEXT", "A line above a plan's puzzle, in which {start} and {finish} are its pictures"},
        KEPT_AS(text), MM_IF_PICTURE, LOOK | MM_ONLY_IN_PLAN},
};
// clang-format on

mm_option_id mm_option_named(const char *name)
{
    mm_option_id id = 0;
    while (id < MM_OPTIONS && strcmp(mm_option_table[id].about.name, name) != 0)
        id++;
    return id;
}

static const char *option_name(size_t index)
{
    return index < MM_OPTIONS ? mm_option_table[index].about.name : NULL;
}

const char *mm_option_near(const char *name)
{
    return mm_nearest_name(name, option_name);
}

bool mm_names_file(mm_option_id id, const char *value)
{
    mm_parse_fn *const parse = mm_option_table[id].parse;
    if (id == MM_OPT_PICTURE_FONT)
        return mm_picture_set_named(value) == MM_USERS_PICTURES;
    return parse == mm_parse_path ||
           ((parse == mm_parse_shape || parse == mm_parse_picture || parse == mm_parse_hidden ||
             parse == mm_parse_quiz || parse == mm_parse_theme || parse == mm_parse_scenery) &&
            mm_is_file_name(value));
}

bool mm_names_glyph(mm_option_id id, const char *value)
{
    mm_parse_fn *const parse = mm_option_table[id].parse;
    const bool is_outline = parse == mm_parse_shape || parse == mm_parse_hidden;
    return (parse == mm_parse_picture || (is_outline && !mm_shape_named(value))) &&
           mm_picture_code(value);
}
