/* No question may starve the others, so each round gives every open one a share of its steps. */
#include "blast/analysis/level_analysis.h"

#include <string.h>

#include "blast/analysis/random_play.h"
#include "blast/stored_answer.h"

enum {
    FIRST_STEPS = 100000, /* for each of the four searches of the first round */
    LAST_GROWTH = 16,     /* the round after which steps would overflow */
    GAMES_AT_ONCE = 50,
    FIRST_GAMES = 200,
    EXACT_CELLS = 150000, /* positions times cells that an exact chance may take */
};

static bool is_device(int element)
{
    return element == BLAST_DETONATOR || blast_is_fixed(element);
}

int blast_analysis_count_first_moves(const BlastAnalysis *analysis, BlastResult after)
{
    int count = 0;
    for (int i = 0; i < analysis->first_moves.count; i++)
        count += analysis->after_first_move[i] == after;
    return count;
}

int blast_analysis_list_devices(const BlastAnalysis *analysis, BlastUse use,
                                Cell cells[BLAST_MAX_CELLS])
{
    int count = 0;
    for (int y = 0; y < analysis->start.map.height; y++)
        for (int x = 0; x < analysis->start.map.width; x++)
            if (analysis->uses[y][x] == use)
                cells[count++] = (Cell){x, y};
    return count;
}

bool blast_analysis_is_rated(const BlastAnalysis *analysis)
{
    return blast_answer_is_final(&analysis->best) &&
           blast_analysis_count_first_moves(analysis, BLAST_UNKNOWN) == 0 &&
           (analysis->random_is_exact || analysis->random_games >= BLAST_RANDOM_GAMES);
}

bool blast_analysis_cannot_be_lost(const BlastAnalysis *analysis)
{
    return analysis->random_is_exact && analysis->random_wins == 1;
}

static bool has_open_devices(const BlastAnalysis *analysis)
{
    return memchr(analysis->uses, BLAST_USE_UNKNOWN, sizeof analysis->uses);
}

bool blast_analysis_is_complete(const BlastAnalysis *analysis)
{
    return blast_analysis_is_rated(analysis) && analysis->counting == BLAST_COUNTED &&
           !has_open_devices(analysis);
}

static void note_first_move_of(BlastAnalysis *analysis, const BlastAnswer *win)
{
    BlastCellSet removed;
    blast_removal(&analysis->start.map, win->moves[0], &removed);
    bool is_group = blast_is_block(blast_map_at(&analysis->start.map, win->moves[0]));
    for (int i = 0; i < analysis->first_moves.count; i++) {
        Cell cell = analysis->first_moves.cells[i];
        if (is_group ? removed.has[cell.y][cell.x] : cell_equal(cell, win->moves[0]))
            analysis->after_first_move[i] = BLAST_SOLVED;
    }
}

static void note_impossible(BlastAnalysis *analysis)
{
    analysis->best.result = BLAST_UNSOLVABLE;
    memset(analysis->after_first_move, BLAST_UNSOLVABLE, (size_t)analysis->first_moves.count);
    analysis->random_wins = 0;
    analysis->random_is_exact = true;
    analysis->counting = BLAST_COUNTED;
}

/* The answer is about the start. */
static void learn(BlastAnalysis *analysis, const BlastAnswer *answer)
{
    BlastAnswer *best = &analysis->best;
    int lower_bound = max_int(best->lower_bound, answer->lower_bound);
    if (answer->result == BLAST_UNSOLVABLE)
        note_impossible(analysis);
    if (answer->result == BLAST_SOLVED && answer->move_count > 0)
        note_first_move_of(analysis, answer);
    if (answer->result == BLAST_SOLVED &&
        (best->result != BLAST_SOLVED || answer->blasts < best->blasts))
        *best = *answer;
    best->lower_bound = lower_bound;
    best->optimal = best->result == BLAST_SOLVED && best->blasts <= lower_bound;
}

void blast_analysis_start(BlastAnalysis *analysis, const BlastLevel *level)
{
    *analysis = (BlastAnalysis){.start = blast_level_start(level)};
    blast_list_moves(&analysis->start, &analysis->first_moves);
    for (int y = 0; y < level->map.height; y++)
        for (int x = 0; x < level->map.width; x++)
            if (is_device(level->map.cells[y][x]))
                analysis->uses[y][x] = BLAST_USE_UNKNOWN;
    BlastAnswer stored;
    if (blast_stored_answer(level, &stored))
        learn(analysis, &stored);
}

static void seek_fewest(BlastAnalysis *analysis, const BlastInquiry *inquiry, int64_t steps)
{
    if (blast_answer_is_final(&analysis->best))
        return;
    BlastAnswer answer;
    blast_inquiry_ask(inquiry, &analysis->start, BLAST_ASK_FEWEST, steps, &answer);
    learn(analysis, &answer);
}

/* Plays a few games however short the time, so that there is always a figure. */
static void play_at_random(BlastAnalysis *analysis, const BlastInquiry *inquiry, int64_t games)
{
    const BlastGame *start = &analysis->start;
    if (analysis->rounds == 1 && !analysis->random_is_exact)
        analysis->random_is_exact = blast_exact_random_wins(
            start, EXACT_CELLS / (start->map.width * start->map.height), &analysis->random_wins);
    while (!analysis->random_is_exact && analysis->random_games < BLAST_RANDOM_GAMES &&
           analysis->random_games < games) {
        analysis->random_games_won +=
            blast_random_wins(start, GAMES_AT_ONCE, (uint64_t)analysis->random_games);
        analysis->random_games += GAMES_AT_ONCE;
        analysis->random_wins = (double)analysis->random_games_won / analysis->random_games;
        if (blast_inquiry_is_over(inquiry))
            break;
    }
}

static void learn_from_later_win(BlastAnalysis *analysis, Cell first, const BlastGame *next,
                                 BlastAnswer *win)
{
    memmove(win->moves + 1, win->moves, (size_t)win->move_count++ * sizeof(Cell));
    win->moves[0] = first;
    win->blasts += next->blasts;
    win->lower_bound = 0;
    learn(analysis, win);
}

static void try_first_moves(BlastAnalysis *analysis, const BlastInquiry *inquiry, int64_t steps)
{
    int open = blast_analysis_count_first_moves(analysis, BLAST_UNKNOWN);
    for (int i = 0; i < analysis->first_moves.count; i++) {
        if (analysis->after_first_move[i] != BLAST_UNKNOWN || blast_inquiry_is_over(inquiry))
            continue;
        BlastGame next = analysis->start;
        BlastAnswer answer;
        blast_play(&next, analysis->first_moves.cells[i], NULL);
        blast_inquiry_ask(inquiry, &next, BLAST_ASK_ANY_WIN, steps / open, &answer);
        analysis->after_first_move[i] = (uint8_t)answer.result;
        if (answer.result == BLAST_SOLVED)
            learn_from_later_win(analysis, analysis->first_moves.cells[i], &next, &answer);
    }
    if (open > 0 &&
        blast_analysis_count_first_moves(analysis, BLAST_UNSOLVABLE) == analysis->first_moves.count)
        note_impossible(analysis);
}

/* `with` is final. */
static BlastUse compare(const BlastAnswer *with, const BlastAnswer *without)
{
    bool wins = without->result == BLAST_SOLVED;
    if (with->result == BLAST_UNSOLVABLE)
        return wins                             ? BLAST_MATTERS
               : blast_answer_is_final(without) ? BLAST_IDLE
                                                : BLAST_USE_UNKNOWN;
    if (without->result == BLAST_UNSOLVABLE || without->lower_bound > with->blasts ||
        (wins && without->blasts < with->blasts))
        return BLAST_MATTERS;
    return without->optimal ? BLAST_IDLE : BLAST_USE_UNKNOWN;
}

static void leave_out_devices(BlastAnalysis *analysis, const BlastInquiry *inquiry, int64_t steps)
{
    Cell cells[BLAST_MAX_CELLS];
    int open = blast_analysis_list_devices(analysis, BLAST_USE_UNKNOWN, cells);
    for (int i = 0; i < open && !blast_inquiry_is_over(inquiry); i++) {
        BlastGame without = analysis->start;
        without.map.cells[cells[i].y][cells[i].x] = BLAST_EMPTY;
        BlastAnswer answer;
        blast_inquiry_ask(inquiry, &without, BLAST_ASK_FEWEST, steps / open, &answer);
        analysis->uses[cells[i].y][cells[i].x] = (uint8_t)compare(&analysis->best, &answer);
    }
}

static bool wants_devices(const BlastAnalysis *analysis, const BlastAnalysisPlan *plan)
{
    return plan->scope != BLAST_RATING_ONLY && has_open_devices(analysis);
}

static bool wants_count(const BlastAnalysis *analysis, const BlastAnalysisPlan *plan)
{
    return plan->scope == BLAST_ALL_FIGURES && analysis->counting == BLAST_COUNTING;
}

static bool has_work(const BlastAnalysis *analysis, const BlastAnalysisPlan *plan)
{
    if (plan->rounds > 0 && analysis->rounds >= plan->rounds)
        return false;
    return !blast_analysis_is_rated(analysis) || wants_devices(analysis, plan) ||
           wants_count(analysis, plan);
}

void blast_analyse(BlastAnalysis *analysis, const BlastAnalysisPlan *plan)
{
    BlastInquiry inquiry = blast_inquiry_begin(&plan->control);
    BlastWinCounter counter = {0};
    if (analysis->rounds == 0)
        analysis->greedy_wins = blast_greedy_wins(&analysis->start);
    while (has_work(analysis, plan)) {
        int64_t growth = (int64_t)1 << 2 * min_int(analysis->rounds++, LAST_GROWTH);
        int64_t steps = FIRST_STEPS * growth;
        seek_fewest(analysis, &inquiry, steps);
        play_at_random(analysis, &inquiry, FIRST_GAMES * growth);
        try_first_moves(analysis, &inquiry, steps);
        if (blast_answer_is_final(&analysis->best) && wants_devices(analysis, plan))
            leave_out_devices(analysis, &inquiry, steps);
        if (analysis->best.optimal && wants_count(analysis, plan))
            analysis->counting =
                blast_count_shortest_wins(&counter, &inquiry, &analysis->start,
                                          analysis->best.blasts, steps, &analysis->shortest_wins);
        if (plan->report)
            plan->report(plan->control.context, analysis);
        if (blast_inquiry_is_over(&inquiry))
            break;
    }
    blast_win_counter_free(&counter);
}
