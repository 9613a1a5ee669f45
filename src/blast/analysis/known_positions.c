#include "blast/analysis/known_positions.h"

#include <string.h>

#include "blast/stored_answer.h"

static int find(const BlastKnownPositions *known, const BlastGame *game)
{
    for (int i = 0; i < known->count; i++)
        if (blast_games_equal(&known->items[i].game, game))
            return i;
    return -1;
}

static int make_room(BlastKnownPositions *known)
{
    if (known->count < BLAST_POSITIONS_KEPT)
        return known->count++;
    int oldest = 1;
    for (int i = 2; i < known->count; i++)
        if (known->items[i].last_used < known->items[oldest].last_used)
            oldest = i;
    return oldest;
}

static BlastKnownPosition *find_or_add(BlastKnownPositions *known, const BlastGame *game)
{
    int index = find(known, game);
    if (index < 0) {
        index = make_room(known);
        known->items[index] = (BlastKnownPosition){*game};
        if (blast_state(game) == BLAST_LOST)
            known->items[index].answer.result = BLAST_UNSOLVABLE;
    }
    known->items[index].last_used = ++known->uses;
    return &known->items[index];
}

const BlastKnownPosition *blast_known_level_start(const BlastKnownPositions *known)
{
    return &known->items[0];
}

const BlastKnownPosition *blast_known_find(const BlastKnownPositions *known, const BlastGame *game)
{
    int index = find(known, game);
    return index < 0 ? NULL : &known->items[index];
}

const BlastKnownPosition *blast_known_visit(BlastKnownPositions *known, const BlastGame *game)
{
    return find_or_add(known, game);
}

void blast_known_learn(BlastKnownPositions *known, const BlastGame *game, const BlastAnswer *answer)
{
    BlastKnownPosition *position = find_or_add(known, game);
    BlastAnswer *kept = &position->answer;
    int lower_bound = max_int(kept->lower_bound, answer->lower_bound);
    bool wins = answer->result == BLAST_SOLVED;
    if (kept->result == BLAST_UNKNOWN ||
        (wins && !position->plan_is_fixed && answer->blasts < kept->blasts))
        *kept = *answer;
    kept->lower_bound = lower_bound;
    kept->optimal = kept->result == BLAST_SOLVED && kept->blasts <= lower_bound;

    int total = game->blasts + answer->blasts;
    bool is_fair = blast_bombs_borrowed(&known->items[0].game, game) == 0;
    if (wins && is_fair && (known->fewest_blasts == 0 || total < known->fewest_blasts))
        known->fewest_blasts = total;
}

void blast_known_set_level(BlastKnownPositions *known, const BlastLevel *level)
{
    BlastGame start = blast_level_start(level);
    if (blast_games_equal(&known->items[0].game, &start))
        return;
    known->count = 0;
    known->fewest_blasts = 0;
    find_or_add(known, &start);

    BlastAnswer stored;
    if (blast_stored_answer(level, &stored))
        blast_known_learn(known, &start, &stored);
}

static void inherit_plan(BlastKnownPositions *known, const BlastKnownPosition *before,
                         const BlastGame *game)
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
    blast_known_learn(known, game, &rest);
    if (before->plan_is_fixed) {
        BlastKnownPosition *position = find_or_add(known, game);
        position->answer = rest;
        position->plan_is_fixed = true;
    }
}

void blast_known_inherit(BlastKnownPositions *known, const BlastGame *before,
                         const BlastGame *after)
{
    BlastKnownPosition *later = find_or_add(known, after);
    const BlastKnownPosition *earlier = find_or_add(known, before);
    if (earlier->answer.result == BLAST_UNSOLVABLE)
        later->answer.result = BLAST_UNSOLVABLE;
    else if (earlier->answer.result == BLAST_SOLVED)
        inherit_plan(known, earlier, after);
}

void blast_known_set_effort(BlastKnownPositions *known, const BlastGame *game, BlastEffort effort)
{
    find_or_add(known, game)->effort = effort;
}

void blast_known_fix_plan(BlastKnownPositions *known, const BlastGame *game)
{
    find_or_add(known, game)->plan_is_fixed = true;
}

bool blast_known_wants_search(const BlastKnownPosition *position)
{
    return position->effort == BLAST_NOT_SEARCHED && !position->answer.optimal &&
           position->answer.result != BLAST_UNSOLVABLE;
}
