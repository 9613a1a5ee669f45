#include "cli/pentamino/show.h"

#include <stdio.h>

#include "base/platform.h"
#include "cli/pentamino/rows.h"
#include "pentamino/catalogue/built_in.h"

static void print_progress(const PentaGame *game)
{
    int cells = penta_count_figure(game);
    if (cells == 0)
        cli_print_line(_("No figure is marked."));
    else if (penta_is_solved(game))
        cli_print_line(
            P_("The figure of %d cell is solved.", "The figure of %d cells is solved.", cells),
            cells);
    else
        cli_print_line(P_("The figure has %d cell, with %d left to cover.",
                          "The figure has %d cells, with %d left to cover.", cells),
                       cells, penta_count_uncovered(game));
}

/* Takes a bit for each shape, and says nothing of none. */
static void print_shapes(const char *format, unsigned shapes)
{
    Buffer letters = {0};
    for (int shape = 0; shape < PENTA_PIECES; shape++)
        if (shapes >> shape & 1)
            buffer_printf(&letters, letters.length ? " %c" : "%c", PENTA_LETTERS[shape]);
    if (shapes)
        cli_print_line(format, buffer_text(&letters));
    buffer_free(&letters);
}

static unsigned parked_shapes(const PentaGame *game)
{
    unsigned shapes = 0;
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        if (penta_standing(game, piece) == PENTA_PARKED)
            shapes |= 1U << game->pieces[piece].shape;
    return shapes;
}

static void print_game(const CliCall *call, const PentaGame *game, Box box)
{
    if (game->name[0]) {
        cli_print_styled(call, "1", penta_shown_name(game).text);
        printf("\n\n");
    }
    pentamino_print_rows(call, game, box);
    if (box.height > 0)
        putchar('\n');
    print_progress(game);
    print_shapes(_("Pieces that may be used: %s"), game->named_shapes);
    print_shapes(_("Parked beside the figure: %s"), parked_shapes(game));
    if (game->select_mode)
        cli_print_line(_("Select mode is on."));
}

static CliExit show(const CliCall *call)
{
    PentaGame game;
    PentaFormat format;
    Findings findings = {0};
    bool opened = penta_open(call->operands[0], &game, &format, &findings);
    cli_print_findings(call, &findings);
    findings_free(&findings);
    if (!opened)
        return CLI_UNUSABLE;
    Box box = pentamino_shown_box(&game, format);
    if (call->json)
        cli_print_json(json_pack("{so sb so}", "name", cli_json_text(game.name), "select_mode",
                                 game.select_mode, "rows", pentamino_json_rows(&game, box)));
    else
        print_game(call, &game, box);
    return CLI_YES;
}

const CliCommand PENTAMINO_SHOW_COMMAND = {
    .name = "show",
    .operands = N_("FIGURE"),
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = N_("Print a figure and the pieces on the field."),
    .details = N_("FIGURE is a .pmn file, a figure drawn as text, a rectangle such as 6x10,\n"
                  "an @id, or - for standard input. In the picture, # is a cell to fill and\n"
                  "a letter is a cell covered by that piece."),
    .run = show,
};
