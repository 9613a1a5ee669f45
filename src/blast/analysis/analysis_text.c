#include "blast/analysis/analysis_text.h"

#include <math.h>

#include "base/memory.h"
#include "base/platform.h"
#include "blast/analysis/rating.h"

/* One or two words, such as "Easy". */
static const char *blast_difficulty_name(int difficulty)
{
    static const char *const NAMES[] = {N_("Very easy"), N_("Easy"), N_("Medium"), N_("Difficult"),
                                        N_("Very difficult")};
    return _(NAMES[(difficulty - 1) / 2]);
}

void blast_tell_difficulty(const BlastAnalysis *analysis, Buffer *text)
{
    int difficulty = blast_difficulty(blast_rating(analysis));
    if (blast_analysis_cannot_be_lost(analysis))
        buffer_add_text(text, _("It cannot be lost, so it is not yet a puzzle."));
    else if (blast_analysis_is_rated(analysis))
        buffer_printf(text, _("%s: %d of 10."), blast_difficulty_name(difficulty), difficulty);
    else
        buffer_printf(text, _("%s: about %d of 10."), blast_difficulty_name(difficulty),
                      difficulty);
}

void blast_tell_first_moves(const BlastAnalysis *analysis, Buffer *text)
{
    int count = analysis->first_moves.count;
    int winning = blast_analysis_count_first_moves(analysis, BLAST_SOLVED);
    int open = blast_analysis_count_first_moves(analysis, BLAST_UNKNOWN);
    if (winning == count)
        buffer_add_text(text, _("No first move is wrong."));
    else if (open == 0)
        buffer_printf(text, _("First moves that can win: %d of %d."), winning, count);
    else
        buffer_printf(text, _("First moves that can win: %d of %d, with %d undecided."), winning,
                      count, open);
}

void blast_tell_greedy_play(const BlastAnalysis *analysis, Buffer *text)
{
    buffer_add_text(text, analysis->greedy_wins ? _("Always blasting the largest group wins.")
                                                : _("Always blasting the largest group loses."));
}

void blast_tell_random_play(const BlastAnalysis *analysis, Buffer *text)
{
    double chance = analysis->random_wins;
    int games = analysis->random_games;
    if (!analysis->random_is_exact && (chance < 0.01 || chance > 0.99))
        buffer_printf(text, _("Random games won: %d of %d."), analysis->random_games_won, games);
    else if (chance == 1)
        buffer_add_text(text, _("Random play always wins."));
    else if (chance >= 0.01)
        buffer_printf(text, _("Random play wins %d%% of games."),
                      min_int((int)lround(100 * chance), 99));
    else
        buffer_printf(text, _("Random play wins one game in %.0f."), 1 / chance);
}

void blast_tell_shortest_wins(const BlastAnalysis *analysis, Buffer *text)
{
    if (analysis->counting != BLAST_COUNTED)
        return;
    Buffer digits = {0};
    blast_count_write(&analysis->shortest_wins, &digits);
    buffer_printf(text, _("Orders of moves that win in the fewest blasts: %s."), digits.data);
    buffer_free(&digits);
}

void blast_tell_idle(const BlastAnalysis *analysis, int most_places, Buffer *text)
{
    static const struct {
        int first, last;
        const char *sentence;
    } KINDS[] = {
        {BLAST_DETONATOR, BLAST_DETONATOR, N_("Detonators that make no difference: %s.")},
        {BLAST_FAN_LEFT, BLAST_FAN_RIGHT, N_("Fans that make no difference: %s.")},
        {BLAST_BRIDGE, BLAST_BRIDGE, N_("Bridges that make no difference: %s.")},
    };
    Cell cells[BLAST_MAX_CELLS];
    int count = blast_analysis_list_devices(analysis, BLAST_IDLE, cells);
    const char *gap = "";
    for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++) {
        Buffer places = {0};
        int found = 0;
        for (int i = 0; i < count; i++) {
            int element = blast_map_at(&analysis->start.map, cells[i]);
            if (element >= KINDS[kind].first && element <= KINDS[kind].last &&
                found++ < most_places)
                buffer_printf(&places, "%s%d,%d", found > 1 ? " " : "", cells[i].x + 1,
                              cells[i].y + 1);
        }
        if (found > most_places)
            buffer_printf(&places, _(" and %d more"), found - most_places);
        if (found > 0) {
            buffer_add_text(text, gap);
            buffer_printf(text, _(KINDS[kind].sentence), places.data);
            gap = " ";
        }
        buffer_free(&places);
    }
}
