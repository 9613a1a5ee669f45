#include "cli/pentamino/show.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/platform.h"
#include "cli/pentamino/problem.h"
#include "cli/pentamino/rows.h"
#include "pentamino/catalogue/built_in.h"
#include "pentamino/formats/problem_text_write.h"

static void print_progress(const PentaFigure *figure)
{
    const TilingProblem *problem = &figure->problem;
    int cells = problem->figure.count;
    int left = figure->is_classic ? penta_count_uncovered(&figure->game)
                                  : placements_cells_left(problem, &problem->placed);
    if (cells == 0)
        cli_print_line(_("No figure is marked."));
    else if (figure->is_classic ? penta_is_solved(&figure->game) : left == 0)
        cli_print_line(
            P_("The figure of %d cell is solved.", "The figure of %d cells is solved.", cells),
            cells);
    else
        cli_print_line(P_("The figure has %d cell, with %d left to cover.",
                          "The figure has %d cells, with %d left to cover.", cells),
                       cells, max_int(left, 0));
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

static void print_game_rules(const PentaGame *game)
{
    print_shapes(_("Pieces that may be used: %s"), game->named_shapes);
    print_shapes(_("Parked beside the figure: %s"), parked_shapes(game));
    if (game->select_mode)
        cli_print_line(_("Select mode is on."));
}

static void print_problem_rules(const TilingProblem *problem)
{
    Buffer pieces = {0};
    penta_problem_write_pieces(problem, &pieces);
    cli_print_line(_("Pieces that may be used: %s"), buffer_text(&pieces));
    buffer_free(&pieces);
    if (problem->one_sided)
        cli_print_line(_("This figure's pieces may not be flipped."));
    if (problem->holes > 0)
        cli_print_line(P_("%d cell stays empty.", "%d cells stay empty.", problem->holes),
                       problem->holes);
}

static void print_figure(const CliCall *call, const PentaFigure *figure, Box box)
{
    if (figure->game.name[0]) {
        cli_print_styled(call, "1", penta_shown_name(&figure->game).text);
        printf("\n\n");
    }
    pentamino_print_drawing(call, figure, box);
    if (box.height > 0)
        putchar('\n');
    print_progress(figure);
    if (figure->is_classic)
        print_game_rules(&figure->game);
    else
        print_problem_rules(&figure->problem);
}

static void print_json(const PentaFigure *figure, Box box)
{
    json_t *object = json_pack("{so sb}", "name", cli_json_text(figure->game.name), "select_mode",
                               figure->game.select_mode);
    pentamino_json_add_drawing(object, figure, box);
    if (!figure->is_classic)
        pentamino_json_add_rules(object, &figure->problem, box);
    cli_print_json(object);
}

static CliExit show(const CliCall *call)
{
    PentaminoProblem *problem = pentamino_open(call, call->operands[0]);
    if (!problem)
        return CLI_UNUSABLE;
    if (call->json)
        print_json(&problem->figure, problem->box);
    else
        print_figure(call, &problem->figure, problem->box);
    free(problem);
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
    .options = {PENTAMINO_RULE_OPTIONS},
    .run = show,
};
