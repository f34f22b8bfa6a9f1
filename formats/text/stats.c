/* A maze's figures, for people and as JSON. */
#include "format.h"
#include "json_strings.h"
#include "metrics.h"

#include <stdio.h>

typedef struct {
    const char *key, *label;
    mm_number value;
    const char *remark;
} entry;

enum { ENTRIES = 12 };

static mm_number truth(bool value, bool json)
{
    static const mm_number words[2][2] = {{{"no"}, {"yes"}}, {{"false"}, {"true"}}};
    return words[json][value];
}

static void write_entries(const entry *entries, bool json, mm_sink *sink)
{
    for (size_t i = 0; i < ENTRIES; i++) {
        const entry *at = &entries[i];
        if (json)
            mm_sink_format(sink, "%s\"%s\": %s", i ? ", " : "{", at->key, at->value.text);
        else
            mm_sink_format(sink, "%-16s %s%s\n", at->label, at->value.text, at->remark);
    }
}

static bool write_figures(const mm_maze *maze, bool json, mm_sink *sink)
{
    double figure[MM_STATS];
    if (!mm_measure(maze, figure, sink->task))
        return false;
    const bool solvable = figure[MM_STAT_SOLUTION_LENGTH] > 0;
    const bool sealed = figure[MM_STAT_REGIONS] > 1;
    const bool loops = figure[MM_STAT_LOOPS] > 0;
    const double challenge = figure[MM_STAT_CHALLENGE];
    const mm_number unknown = json ? (mm_number){"null"} : (mm_number){"not measured"};
    char share[48];
    (void)snprintf(share, sizeof share, " (%s%% of the cells)",
                   mm_decimal(100 * figure[MM_STAT_DEAD_ENDS] / figure[MM_STAT_CELLS], 1).text);
    const entry entries[ENTRIES] = {
        {"cells", "cells", mm_decimal(figure[MM_STAT_CELLS], 0), ""},
        {"passages", "passages", mm_decimal(figure[MM_STAT_PASSAGES], 0), ""},
        {"regions", "regions", mm_decimal(figure[MM_STAT_REGIONS], 0),
         !sealed                                                  ? ""
         : figure[MM_STAT_REGIONS] == 1 + maze->wrong_start_count ? " (one for each start)"
                                                                  : " (some cells are sealed off)"},
        {"loops", "loops", mm_decimal(figure[MM_STAT_LOOPS], 0), ""},
        {"perfect", "perfect", truth(!sealed && !loops, json),
         sealed || loops ? "" : " (one way between any two cells)"},
        {"solvable", "solvable", truth(solvable, json), ""},
        {"dead_ends", "dead ends", mm_decimal(figure[MM_STAT_DEAD_ENDS], 0), share},
        {"junctions", "junctions", mm_decimal(figure[MM_STAT_JUNCTIONS], 0), ""},
        {"crossings", "crossings", mm_decimal(figure[MM_STAT_CROSSINGS], 0), ""},
        {"solution_length", "solution length", mm_decimal(figure[MM_STAT_SOLUTION_LENGTH], 0),
         solvable ? " cells" : " (no route)"},
        {"difficulty", "difficulty", mm_decimal(figure[MM_STAT_DIFFICULTY], 3), ""},
        {"challenge", "challenge", isnan(challenge) ? unknown : mm_decimal(challenge, 2),
         isnan(challenge) ? " (the limit is a million cells)" : ""},
    };
    write_entries(entries, json, sink);
    if (maze->exercise.rule)
        mm_sink_format(sink, json ? ", \"puzzle\": \"%s\"" : "puzzle           %s\n",
                       mm_rule_name(maze->exercise.rule - MM_COLLECT));
    if (json) {
        mm_sink_text(sink, ", \"recipe\": ");
        mm_put_json_pairs(sink, &maze->record);
        mm_sink_text(sink, "}\n");
    }
    return mm_ok(sink->task);
}

static bool write_for_people(const mm_subject *subject, mm_sink *sink)
{
    return write_figures(subject->maze, false, sink);
}

static bool write_json(const mm_subject *subject, mm_sink *sink)
{
    return write_figures(subject->maze, true, sink);
}

const mm_format mm_stats_format = {"stats", "", MM_KEEPS_ENDS, .write = write_for_people};
const mm_format mm_stats_json_format = {"stats", "", MM_KEEPS_ENDS, .write = write_json};
