#include "cli/pentamino/list.h"

#include <stdlib.h>

#include "base/names.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "cli/pentamino/rows.h"
#include "pentamino/catalogue/built_in.h"
#include "pentamino/catalogue/classics.h"
#include "pentamino/catalogue/course.h"
#include "pentamino/catalogue/ladder.h"
#include "pentamino/formats/problem_text_write.h"

static const CliOption ALL = {.name = "all",
                              .help = N_("also list the classics, with any pieces and solids")};

static void print_figure(const CliCall *call, const char *id, const PentaGame *game,
                         int64_t distinct)
{
    char letters[PENTA_PIECES + 1] = "";
    int count = 0;
    for (int shape = 0; shape < PENTA_PIECES; shape++)
        if (penta_piece_allowed(game, penta_piece_of_shape(game, shape)))
            letters[count++] = PENTA_LETTERS[shape];
    if (call->json)
        cli_print_json(json_pack("{ss so so ss sI}", "id", id, "name", cli_json_text(game->name),
                                 "rows", pentamino_json_rows(game, penta_bounds(game, false)),
                                 "pieces", letters, "distinct", (json_int_t)distinct));
    else
        cli_print_line("@%-24s %-12s %8lld  %s", id, letters, (long long)distinct,
                       penta_shown_name(game).text);
}

static void print_classic(const CliCall *call, const PentaClassic *classic,
                          const PentaFigure *figure)
{
    bool counted = classic->distinct != PENTA_NOT_COUNTED;
    if (call->json) {
        json_t *object =
            json_pack("{ss so so so}", "id", classic->id, "name", cli_json_text(classic->name),
                      "description", cli_json_text(classic->note), "distinct",
                      cli_json_number_or_null(counted, classic->distinct));
        Box box = pentamino_figure_box(figure);
        pentamino_json_add_drawing(object, figure, box);
        pentamino_json_add_rules(object, &figure->problem, box);
        cli_print_json(object);
        return;
    }
    Buffer pieces = {0};
    penta_problem_write_pieces(&figure->problem, &pieces);
    char distinct[24] = "?";
    if (counted)
        SET_TEXT(distinct, "%lld", (long long)classic->distinct);
    cli_print_line("@%-30s %-23s %8s  %s. %s", classic->id, buffer_text(&pieces), distinct,
                   name_translated(classic->name), name_translated(classic->note));
    buffer_free(&pieces);
}

static void list_classics(const CliCall *call)
{
    PentaFigure *figure = allocate(1, sizeof *figure);
    for (PentaClassic classic = {0}; penta_classic_next(&classic);) {
        penta_classic_figure(&classic, figure);
        print_classic(call, &classic, figure);
    }
    free(figure);
}

static CliExit list(const CliCall *call)
{
    for (PentaEntry entry = {0}; penta_library_next(&entry);) {
        PentaGame game = penta_library_game(&entry);
        print_figure(call, entry.id, &game, entry.distinct);
    }
    for (PentaChallenge challenge = {0}; penta_ladder_next(&challenge);) {
        PentaGame game = penta_ladder_game(&challenge);
        print_figure(call, challenge.id, &game, challenge.distinct);
    }
    for (PentaEntry step = {0}; penta_course_next(&step);) {
        PentaGame game = penta_course_game(&step);
        print_figure(call, step.id, &game, step.distinct);
    }
    if (cli_given(call, &ALL))
        list_classics(call);
    return CLI_YES;
}

const CliCommand PENTAMINO_LIST_COMMAND = {
    .name = "list",
    .summary = N_("List the figures of the library, the ladder and the course."),
    .details = N_("Each line holds an id, the pieces that may be used, the number of distinct\n"
                  "solutions and a name. Other commands take the id as a FIGURE, and also\n"
                  "@daily, @daily-YYYY-MM-DD, @calendar, @calendar-YYYY-MM-DD and @random-N,\n"
                  "for N from 1 to 999999."),
    .options = {&ALL},
    .run = list,
};
