#include "scenes/blast/assist/known_positions.h"

#include <string.h>

#include "scenes/blast/board/history_rules.h"

static int find(const BlastOutlooks *known, const BlastGame *game)
{
    for (int i = 0; i < known->count; i++)
        if (blast_games_equal(&known->items[i].game, game))
            return i;
    return -1;
}

static int make_room(BlastOutlooks *known)
{
    if (known->count < BLAST_OUTLOOKS_KEPT)
        return known->count++;
    int oldest = 1;
    for (int i = 2; i < known->count; i++)
        if (known->items[i].last_used < known->items[oldest].last_used)
            oldest = i;
    return oldest;
}

BlastOutlook *blast_outlook_of(BlastOutlooks *known, const BlastGame *game)
{
    int index = find(known, game);
    if (index < 0) {
        index = make_room(known);
        known->items[index] = (BlastOutlook){*game};
        if (blast_state(game) == BLAST_LOST)
            known->items[index].answer.result = BLAST_UNSOLVABLE;
    }
    known->items[index].last_used = ++known->uses;
    return &known->items[index];
}

void blast_outlook_learn(BlastOutlooks *known, const BlastGame *game, const BlastAnswer *answer)
{
    BlastAnswer *kept = &blast_outlook_of(known, game)->answer;
    bool promised = blast_outlook_of(known, game)->promised;
    int lower_bound = max_int(kept->lower_bound, answer->lower_bound);
    bool wins = answer->result == BLAST_SOLVED;
    if (kept->result == BLAST_UNKNOWN || (wins && !promised && answer->blasts < kept->blasts))
        *kept = *answer;
    kept->lower_bound = lower_bound;
    kept->optimal = kept->result == BLAST_SOLVED && kept->blasts <= lower_bound;

    int total = game->blasts + answer->blasts;
    if (wins && (known->fewest_blasts == 0 || total < known->fewest_blasts))
        known->fewest_blasts = total;
}

void blast_outlooks_start(BlastOutlooks *known, const BlastLevel *level)
{
    BlastGame start = blast_level_start(level);
    known->count = 0;
    known->fewest_blasts = 0;
    blast_outlook_of(known, &start);

    BlastGame game = start;
    BlastAnswer stored = {BLAST_SOLVED};
    for (int i = 0; i < level->solution_length; i++) {
        if (blast_play(&game, level->solution[i], NULL) != BLAST_LEGAL)
            break;
        stored.moves[stored.move_count++] = level->solution[i];
    }
    stored.blasts = game.blasts;
    if (blast_state(&game) == BLAST_WON)
        blast_outlook_learn(known, &start, &stored);
}

static void inherit_plan(BlastOutlooks *known, const BlastOutlook *before, const BlastGame *game)
{
    BlastGame planned = before->game;
    blast_play(&planned, before->answer.moves[0], NULL);
    if (!blast_games_equal(&planned, game))
        return;
    BlastAnswer rest = before->answer;
    int spent = game->blasts - before->game.blasts;
    rest.blasts -= spent;
    rest.lower_bound -= spent;
    rest.move_count--;
    memmove(rest.moves, rest.moves + 1, (size_t)rest.move_count * sizeof *rest.moves);
    blast_outlook_learn(known, game, &rest);
    if (before->promised) {
        BlastOutlook *outlook = blast_outlook_of(known, game);
        outlook->answer = rest;
        outlook->promised = true;
    }
}

BlastOutlook *blast_outlook_now(BlastOutlooks *known, const History *history)
{
    BlastOutlook *outlook = blast_outlook_of(known, history->state);
    if (history->steps[history->at].is_snapshot)
        return outlook;
    BlastGame game;
    history_state_at(history, history->at - 1, &game);
    const BlastOutlook *before = blast_outlook_of(known, &game);
    if (before->answer.result == BLAST_UNSOLVABLE)
        outlook->answer.result = BLAST_UNSOLVABLE;
    else if (before->answer.result == BLAST_SOLVED)
        inherit_plan(known, before, history->state);
    return outlook;
}

bool blast_outlook_wants_search(const BlastOutlook *outlook)
{
    return outlook->effort == BLAST_NOT_SEARCHED && !outlook->answer.optimal &&
           outlook->answer.result != BLAST_UNSOLVABLE;
}

BlastWayBack blast_way_back(const BlastOutlooks *known, const History *history)
{
    size_t first = history->at;
    while (!history->steps[first].is_snapshot)
        first--;
    BlastWayBack way = {0};
    BlastGame game;
    history_state_at(history, first, &game);
    for (size_t step = first; step < history->at; step++) {
        int index = find(known, &game);
        const BlastOutlook *outlook = index < 0 ? NULL : &known->items[index];
        if (outlook && outlook->answer.result == BLAST_SOLVED) {
            way = (BlastWayBack){(int)(history->at - step)};
        } else if (outlook && outlook->answer.result == BLAST_UNSOLVABLE) {
            break;
        } else if (!outlook || blast_outlook_wants_search(outlook)) {
            way.has_gap = true;
            way.gap = game;
        }
        history->rules->apply(&game, history->steps[step + 1].text);
    }
    return way;
}
