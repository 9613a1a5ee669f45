#include "cli/blast/analyse.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "blast/analysis/analysis_text.h"
#include "blast/analysis/rating.h"
#include "cli/blast/level_searches.h"
#include "cli/blast/map_output.h"
#include "cli/blast/pack_files.h"

static int list_winning_moves(const BlastAnalysis *analysis, Cell cells[BLAST_MAX_CELLS])
{
    int count = 0;
    for (int i = 0; i < analysis->first_moves.count; i++)
        if (analysis->after_first_move[i] == BLAST_SOLVED)
            cells[count++] = analysis->first_moves.cells[i];
    return count;
}

static json_t *json_devices(const BlastAnalysis *analysis, BlastUse use)
{
    Cell cells[BLAST_MAX_CELLS];
    return blast_cli_json_moves(cells, blast_analysis_list_devices(analysis, use, cells));
}

static json_t *json_figures(int number, const BlastAnalysis *analysis)
{
    const BlastAnswer *best = &analysis->best;
    double rating = blast_rating(analysis);
    Cell winning[BLAST_MAX_CELLS];
    int wins = list_winning_moves(analysis, winning);
    return json_pack(
        "{s:i, s:s, s:o, s:b, s:{s:i, s:i, s:i}, s:o, s:f, s:o, s:b, s:i, s:f, s:o, s:o}", "level",
        number, "result", blast_cli_result_name(best->result), "blasts",
        cli_json_number_or_null(best->result == BLAST_SOLVED, best->blasts), "optimal",
        best->optimal, "first_moves", "win", wins, "lose",
        blast_analysis_count_first_moves(analysis, BLAST_UNSOLVABLE), "unknown",
        blast_analysis_count_first_moves(analysis, BLAST_UNKNOWN), "winning_moves",
        blast_cli_json_moves(winning, wins), "random_wins", analysis->random_wins, "random_games",
        cli_json_number_or_null(!analysis->random_is_exact, analysis->random_games), "greedy_wins",
        analysis->greedy_wins, "difficulty", blast_difficulty(rating), "rating",
        round(100 * rating) / 100, "idle", json_devices(analysis, BLAST_IDLE), "idle_unknown",
        json_devices(analysis, BLAST_USE_UNKNOWN));
}

/* The count is written here, since it may be too large for Jansson's integers. */
static void print_json(int number, const BlastAnalysis *analysis)
{
    json_t *figures = json_figures(number, analysis);
    char *members = json_dumps(figures, JSON_EMBED | JSON_REAL_PRECISION(15));
    Buffer count = {0};
    if (analysis->counting == BLAST_COUNTED)
        blast_count_write(&analysis->shortest_wins, &count);
    printf("{%s, \"shortest_wins\": %s}\n", members, count.length ? count.data : "null");
    buffer_free(&count);
    free(members);
    json_decref(figures);
}

static void print_sentence(Buffer *text)
{
    if (text->length > 0)
        cli_print_line("  %s", text->data);
    buffer_free(text);
}

static void print_text(int number, const BlastAnalysis *analysis)
{
    static void (*const TELLERS[])(const BlastAnalysis *, Buffer *) = {
        blast_tell_difficulty, blast_tell_greedy_play, blast_tell_random_play,
        blast_tell_shortest_wins, blast_tell_first_moves};
    blast_cli_print_verdict(number, &analysis->best);
    if (analysis->best.result != BLAST_SOLVED)
        return;
    Buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(TELLERS); i++) {
        TELLERS[i](analysis, &text);
        print_sentence(&text);
    }
    Cell winning[BLAST_MAX_CELLS];
    int wins = list_winning_moves(analysis, winning);
    if (wins < analysis->first_moves.count) {
        fputs("  ", stdout);
        blast_cli_print_moves(winning, wins);
    }
    blast_tell_idle(analysis, BLAST_MAX_CELLS, &text);
    print_sentence(&text);
    if (!blast_analysis_is_complete(analysis))
        cli_print_line("  %s", _("The search stopped before every question was settled."));
}

static BlastResult analyse_level(const CliCall *call, const BlastPack *pack, int number,
                                 CliSearch *watch)
{
    BlastAnalysis analysis;
    blast_analysis_start(&analysis, &pack->levels[number - 1]);
    SET_TEXT(watch->news, _("Analysing level %d."), number);
    blast_analyse(&analysis, &(BlastAnalysisPlan){watch->control});
    cli_search_hide_progress(watch);
    if (call->json)
        print_json(number, &analysis);
    else
        print_text(number, &analysis);
    if (analysis.best.result == BLAST_SOLVED && !blast_analysis_is_complete(&analysis))
        return BLAST_UNKNOWN;
    return analysis.best.result;
}

static CliExit analyse(const CliCall *call)
{
    return blast_cli_search_levels(call, analyse_level);
}

const CliCommand BLAST_ANALYSE_COMMAND = {
    .name = "analyse",
    .operands = N_("PACK"),
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = N_("Tell how hard levels are, and which of their parts do nothing."),
    .details = N_("Without --level, every level is analysed. The exit status is 2 if a level is\n"
                  "faulty, else 1 if one cannot be won, else 3 if a question was left open."),
    .options = {&BLAST_LEVEL_OPTION, &BLAST_TIME_OPTION, &CLI_THREADS_OPTION, &BLAST_BOMBS_OPTION,
                &BLAST_COLOURS_OPTION},
    .run = analyse,
};
