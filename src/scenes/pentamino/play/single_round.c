#include "scenes/pentamino/play/single_round.h"

#include <string.h>

#include "pentamino/keys.h"

int penta_round_in_play(const PentaTimeline *timeline)
{
    return ((const PentaState *)timeline->history.state)->round;
}

/* Appends the steps of one round to `to`, which may be empty, as round `number`. */
static void copy_steps(const History *from, int round, History *to, int number)
{
    PentaState state = {.round = -1};
    size_t undone = 0;
    for (size_t i = 0; i < from->count; i++) {
        const HistoryStep *step = &from->steps[i];
        if (step->is_snapshot)
            PENTA_RULES.decode(step->text, &state);
        if (state.round != round)
            continue;
        if (!step->is_snapshot)
            history_move(to, step->text);
        else if (to->count == 0)
            history_start(to, &PENTA_RULES, &(PentaState){state.game, number});
        else
            history_replace(to, &(PentaState){state.game, number});
        undone += i > from->at;
    }
    bool in_play = ((const PentaState *)from->state)->round == round;
    for (; in_play && undone > 0; undone--)
        history_undo(to);
}

static PentaGame first_game(const History *history)
{
    PentaState first;
    history_state_at(history, 0, &first);
    return first.game;
}

/* The player has put pieces down, or has drawn. */
static bool is_unfinished(const History *history)
{
    PentaGame game = ((const PentaState *)history->state)->game;
    PentaGame first = first_game(history);
    if (penta_is_solved(&game) || penta_bounds(&game, true).width == 0)
        return false;
    if (memcmp(game.figure, first.figure, sizeof game.figure) != 0)
        return true;
    PentaGame bare = penta_bare(&game);
    first.select_mode = game.select_mode;
    return !penta_games_equal(&game, &bare) && !penta_games_equal(&game, &first);
}

bool penta_round_save_if_unfinished(const PentaTimeline *timeline, int round, KeyValues *lines,
                                    uint64_t *key)
{
    PentaTimeline alone = {.rounds = &timeline->rounds[round], .round_count = 1};
    copy_steps(&timeline->history, round, &alone.history, 0);
    bool has_steps = alone.history.count > 0;
    bool unfinished = has_steps && is_unfinished(&alone.history);
    *key = has_steps ? penta_figure_key(penta_timeline_game(&alone)) : 0;
    if (unfinished)
        penta_timeline_save(&alone, lines);
    history_free(&alone.history);
    return unfinished;
}

bool penta_round_began_with(const KeyValues *lines, const PentaGame *game, const char *path)
{
    PentaTimeline alone = {0};
    bool same = penta_timeline_load(&alone, lines);
    if (same) {
        PentaGame first = first_game(&alone.history);
        const char *own_path = penta_timeline_round(&alone)->path;
        same =
            penta_games_equal(&first, game) && (!path || (own_path && strcmp(path, own_path) == 0));
    }
    penta_timeline_free(&alone);
    return same;
}

bool penta_round_position(const KeyValues *lines, PentaGame *game)
{
    const char *text = key_values_find(lines, "position");
    PentaState state;
    if (!text || !PENTA_RULES.decode(text, &state))
        return false;
    *game = state.game;
    return true;
}

bool penta_round_resume(PentaTimeline *timeline, const KeyValues *lines)
{
    PentaTimeline alone = {0};
    bool whole = penta_timeline_load(&alone, lines) && alone.round_count == 1;
    if (whole) {
        PentaGame first = first_game(&alone.history);
        penta_timeline_begin_round(timeline, &first, NULL);
        int number = penta_round_in_play(timeline);
        copy_steps(&alone.history, 0, &timeline->history, number);
        PentaRound blank = timeline->rounds[number];
        timeline->rounds[number] = alone.rounds[0];
        alone.rounds[0] = blank;
    }
    penta_timeline_free(&alone);
    return whole;
}
