#include "cli/pentamino/list.h"

#include "base/platform.h"
#include "cli/pentamino/rows.h"
#include "pentamino/catalogue/built_in.h"
#include "pentamino/catalogue/ladder.h"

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
    return CLI_YES;
}

const CliCommand PENTAMINO_LIST_COMMAND = {
    .name = "list",
    .summary = N_("List the library's figures and the ladder's challenges."),
    .details = N_("Each line holds an id, the pieces that may be used, the number of distinct\n"
                  "solutions and a name. Other commands take the id as a FIGURE, and also\n"
                  "@daily, @daily-YYYY-MM-DD and @random-N, for N from 1 to 999999."),
    .run = list,
};
