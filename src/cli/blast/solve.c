#include "cli/blast/solve.h"

#include <math.h>
#include <stdio.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "blast/solver/solver.h"
#include "cli/blast/map_output.h"
#include "cli/blast/pack_files.h"
#include "cli/search.h"

enum { DEFAULT_SECONDS = 10, DEFAULT_MEGABYTES = 1000, MEGABYTE = 1000000, PROGRAM_MEGABYTES = 6 };

static const CliOption TIME = {
    .name = "time",
    .kind = CLI_FRACTION,
    .value_name = N_("S"),
    .help = N_("search for at most S seconds a level (default: 10)"),
    .lowest = 0,
    .highest = 1000000000,
};
static const CliOption MEMORY = {
    .name = "memory",
    .kind = CLI_WHOLE,
    .value_name = N_("MB"),
    .help = N_("use at most this much memory (default: 1000)"),
    .lowest = 1,
    .highest = 1000000,
};

static const char *const RESULT_NAMES[] = {
    [BLAST_UNKNOWN] = "unknown",
    [BLAST_SOLVED] = "solved",
    [BLAST_UNSOLVABLE] = "unsolvable",
};

static void print_json(int number, const BlastAnswer *answer)
{
    cli_print_json(json_pack(
        "{s:i, s:s, s:o, s:b, s:i, s:o}", "level", number, "result", RESULT_NAMES[answer->result],
        "blasts", cli_json_number_or_null(answer->result == BLAST_SOLVED, answer->blasts),
        "optimal", answer->optimal, "lower_bound", answer->lower_bound, "moves",
        answer->result == BLAST_SOLVED ? blast_cli_json_moves(answer->moves, answer->move_count)
                                       : json_null()));
}

static void print_verdict(int number, const BlastAnswer *answer)
{
    if (answer->result == BLAST_UNSOLVABLE)
        cli_print_line(_("Level %d: cannot be won with the bombs that it has."), number);
    else if (answer->result == BLAST_UNKNOWN)
        cli_print_line(P_("Level %d: undecided. Any win takes at least %d blast.",
                          "Level %d: undecided. Any win takes at least %d blasts.",
                          answer->lower_bound),
                       number, answer->lower_bound);
    else if (answer->optimal)
        cli_print_line(P_("Level %d: %d blast, proved to be the fewest.",
                          "Level %d: %d blasts, proved to be the fewest.", answer->blasts),
                       number, answer->blasts);
    else
        cli_print_line(P_("Level %d: %d blast. Any win takes at least %d.",
                          "Level %d: %d blasts. Any win takes at least %d.", answer->blasts),
                       number, answer->blasts, answer->lower_bound);
}

static void print_text(int number, const BlastAnswer *answer)
{
    print_verdict(number, answer);
    if (answer->move_count > 0)
        blast_cli_print_moves(answer->moves, answer->move_count);
    fflush(stdout);
}

/* The cap is on the whole process, so the program and the pack come off the solver's share. */
static size_t memory_for_solver(const CliCall *call, const BlastPack *pack)
{
    double cap = (double)cli_whole(call, &MEMORY, DEFAULT_MEGABYTES) * MEGABYTE;
    double used =
        (double)PROGRAM_MEGABYTES * MEGABYTE + (double)pack->capacity * sizeof(BlastLevel);
    return (size_t)fmin(fmax(cap - used, 1), (double)(SIZE_MAX / 2));
}

typedef struct {
    CliSearch watch; /* first, since the search's context points to it */
    int number;
} Watcher;

static void note_win(void *context, const BlastAnswer *answer)
{
    Watcher *watcher = context;
    SET_TEXT(watcher->watch.news, _("Level %d: best so far %d."), watcher->number, answer->blasts);
}

static BlastResult solve_level(const CliCall *call, const BlastPack *pack, int number,
                               Watcher *watcher)
{
    CliSearch *watch = &watcher->watch;
    BlastGame game = blast_level_start(&pack->levels[number - 1]);
    BlastSearch search = {
        .control = watch->control, .memory = memory_for_solver(call, pack), .improved = note_win};
    watcher->number = number;
    SET_TEXT(watch->news, _("Level %d: no win yet."), number);
    /* To the solver, 0 would mean no limit. */
    search.control.seconds = fmax(cli_fraction(call, &TIME, DEFAULT_SECONDS), 1e-6);
    BlastAnswer answer;
    blast_solve(&game, &search, &answer);
    cli_search_hide_progress(watch);
    if (call->json)
        print_json(number, &answer);
    else
        print_text(number, &answer);
    return answer.result;
}

static CliExit solve_levels(const CliCall *call, const BlastPack *pack, int first, int last)
{
    bool seen[COUNT_OF(RESULT_NAMES)] = {0};
    Watcher watcher;
    cli_search_begin(&watcher.watch, call);
    for (int number = first; number <= last && !ferror(stdout); number++) {
        if (pack->levels[number - 1].fault)
            continue;
        if (cli_interrupted()) {
            cli_error(call, _("Stopped before level %d."), number);
            seen[BLAST_UNKNOWN] = true;
            break;
        }
        seen[solve_level(call, pack, number, &watcher)] = true;
    }
    cli_search_end(&watcher.watch);
    if (seen[BLAST_UNSOLVABLE])
        return CLI_NO;
    return seen[BLAST_UNKNOWN] ? CLI_UNDECIDED : CLI_YES;
}

static CliExit solve(const CliCall *call)
{
    int only = (int)cli_whole(call, &BLAST_LEVEL_OPTION, 0);
    BlastPack pack = {0};
    bool sound = blast_cli_open(call, only, &pack);
    CliExit status =
        solve_levels(call, &pack, only ? only : 1, only ? min_int(only, pack.count) : pack.count);
    blast_pack_free(&pack);
    return sound ? status : CLI_UNUSABLE;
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
    .options = {&BLAST_LEVEL_OPTION, &TIME, &CLI_THREADS_OPTION, &MEMORY, &BLAST_BOMBS_OPTION,
                &BLAST_COLOURS_OPTION},
    .run = solve,
};
