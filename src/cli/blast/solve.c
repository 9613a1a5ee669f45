#include "cli/blast/solve.h"

#include <math.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "blast/solver/solver.h"
#include "cli/blast/level_searches.h"
#include "cli/blast/map_output.h"
#include "cli/blast/pack_files.h"

enum { DEFAULT_MEGABYTES = 1000, MEGABYTE = 1000000, PROGRAM_MEGABYTES = 6 };

static const CliOption MEMORY = {
    .name = "memory",
    .kind = CLI_WHOLE,
    .value_name = N_("MB"),
    .help = N_("use at most this much memory (default: 1000)"),
    .lowest = 1,
    .highest = 1000000,
};

static void print_json(int number, const BlastAnswer *answer)
{
    cli_print_json(json_pack(
        "{s:i, s:s, s:o, s:b, s:i, s:o}", "level", number, "result",
        blast_cli_result_name(answer->result), "blasts",
        cli_json_number_or_null(answer->result == BLAST_SOLVED, answer->blasts), "optimal",
        answer->optimal, "lower_bound", answer->lower_bound, "moves",
        answer->result == BLAST_SOLVED ? blast_cli_json_moves(answer->moves, answer->move_count)
                                       : json_null()));
}

static void print_text(int number, const BlastAnswer *answer)
{
    blast_cli_print_verdict(number, answer);
    if (answer->move_count > 0)
        blast_cli_print_moves(answer->moves, answer->move_count);
}

/* The cap is on the whole process, so the program and the pack come off the solver's share. */
static size_t memory_for_solver(const CliCall *call, const BlastPack *pack)
{
    double cap = (double)cli_whole(call, &MEMORY, DEFAULT_MEGABYTES) * MEGABYTE;
    double used =
        (double)PROGRAM_MEGABYTES * MEGABYTE + (double)pack->capacity * sizeof(BlastLevel);
    return (size_t)fmin(fmax(cap - used, 1), (double)(SIZE_MAX / 2));
}

static void note_win(void *context, const BlastAnswer *answer)
{
    CliSearch *watch = context;
    SET_TEXT(watch->news, _("Level %d: best so far %d."), watch->item, answer->blasts);
}

static BlastResult solve_level(const CliCall *call, const BlastPack *pack, int number,
                               CliSearch *watch)
{
    BlastGame game = blast_level_start(&pack->levels[number - 1]);
    BlastSearch search = {
        .control = watch->control, .memory = memory_for_solver(call, pack), .improved = note_win};
    SET_TEXT(watch->news, _("Level %d: no win yet."), number);
    BlastAnswer answer;
    blast_solve(&game, &search, &answer);
    cli_search_hide_progress(watch);
    if (call->json)
        print_json(number, &answer);
    else
        print_text(number, &answer);
    return answer.result;
}

static CliExit solve(const CliCall *call)
{
    return blast_cli_search_levels(call, solve_level);
}

const CliCommand BLAST_SOLVE_COMMAND = {
    .name = "solve",
    .operands = N_("PACK"),
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = N_("Find the fewest blasts that win, or prove that nothing does."),
    .details = N_("Without --level, every level is solved. A search ends early once it has a\n"
                  "proof, and Ctrl-C prints the best so far. The exit status is 2 if a level is\n"
                  "faulty, else 1 if one cannot be won, else 3 if one is undecided."),
    .options = {&BLAST_LEVEL_OPTION, &BLAST_TIME_OPTION, &CLI_THREADS_OPTION, &MEMORY,
                &BLAST_BOMBS_OPTION, &BLAST_COLOURS_OPTION},
    .run = solve,
};
