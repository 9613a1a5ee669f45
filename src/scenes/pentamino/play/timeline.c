#include "scenes/pentamino/play/timeline.h"

#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text/utf8.h"

enum { MOVE_SIZE = 64 };

static const PentaState *current(const PentaTimeline *timeline)
{
    return timeline->history.state;
}

const PentaGame *penta_timeline_game(const PentaTimeline *timeline)
{
    return &current(timeline)->game;
}

static PentaRound *current_round(const PentaTimeline *timeline)
{
    return &timeline->rounds[current(timeline)->round];
}

const PentaRound *penta_timeline_round(const PentaTimeline *timeline)
{
    return current_round(timeline);
}

static void note_change(PentaTimeline *timeline, PentaChange change)
{
    timeline->revision++;
    timeline->last_change = change;
}

static void add_round(PentaTimeline *timeline, PentaRound round)
{
    timeline->rounds =
        grow(timeline->rounds, &timeline->round_capacity, timeline->round_count + 1, sizeof round);
    timeline->rounds[timeline->round_count++] = round;
}

static void keep_rounds(PentaTimeline *timeline, size_t count)
{
    while (timeline->round_count > count)
        free(timeline->rounds[--timeline->round_count].path);
}

void penta_timeline_start(PentaTimeline *timeline, const PentaGame *game)
{
    history_start(&timeline->history, &PENTA_RULES, &(PentaState){.game = *game});
    add_round(timeline, (PentaRound){0});
}

void penta_timeline_free(PentaTimeline *timeline)
{
    history_free(&timeline->history);
    keep_rounds(timeline, 0);
    free(timeline->rounds);
    *timeline = (PentaTimeline){0};
}

void penta_timeline_save(const PentaTimeline *timeline, KeyValues *values)
{
    for (size_t i = 0; i < timeline->round_count; i++) {
        const PentaRound *round = &timeline->rounds[i];
        key_values_add(values, "round", "%d %d file=%s", round->begun,
                       (int)fmin(round->seconds * 10, INT_MAX), round->path ? round->path : "");
    }
    history_save(&timeline->history, values);
    for (size_t i = 0; i < timeline->round_count; i++)
        if (timeline->rounds[i].helped)
            key_values_add(values, "aided", "%zu", i);
    for (size_t i = 0; i < timeline->round_count; i++)
        if (timeline->rounds[i].path)
            key_values_add(values, "stamp", "%zu %016" PRIx64, i, timeline->rounds[i].stamp);
}

static bool load_round(PentaTimeline *timeline, const char *text)
{
    static const char FILE_IS[] = "file=";
    int begun = 0;
    int tenths = 0;
    if (!scan_int(&text, 0, 1, &begun) || !scan_int(&text, 0, INT_MAX, &tenths) ||
        strncmp(text, FILE_IS, strlen(FILE_IS)) != 0)
        return false;
    text += strlen(FILE_IS);
    add_round(timeline, (PentaRound){*text ? copy_string(text) : NULL, begun, tenths / 10.0});
    return true;
}

static bool load_stamps(PentaTimeline *timeline, const KeyValues *values, size_t line)
{
    for (; line < values->count && strcmp(values->lines[line].key, "stamp") == 0; line++) {
        const char *text = values->lines[line].value;
        int round = 0;
        if (!scan_int(&text, 0, (int)timeline->round_count - 1, &round))
            return false;
        timeline->rounds[round].stamp = strtoull(text, NULL, 16);
    }
    return true;
}

static bool load_helped_rounds(PentaTimeline *timeline, const KeyValues *values, size_t line)
{
    for (; line < values->count && strcmp(values->lines[line].key, "aided") == 0; line++) {
        const char *text = values->lines[line].value;
        int round = 0;
        if (!scan_int(&text, 0, (int)timeline->round_count - 1, &round))
            return false;
        timeline->rounds[round].helped = true;
    }
    return load_stamps(timeline, values, line);
}

/* Beginning a round drops all later ones, so they must never go down along the history. */
static bool every_step_has_its_round(const PentaTimeline *timeline)
{
    int latest = 0;
    for (size_t i = 0; i < timeline->history.count; i++) {
        const HistoryStep *step = &timeline->history.steps[i];
        PentaState state;
        if (!step->is_snapshot)
            continue;
        if (!PENTA_RULES.decode(step->text, &state) || state.round < latest)
            return false;
        latest = state.round;
    }
    return (size_t)latest < timeline->round_count;
}

bool penta_timeline_load(PentaTimeline *timeline, const KeyValues *values)
{
    size_t line = 0;
    while (line < values->count && strcmp(values->lines[line].key, "round") != 0)
        line++;
    for (; line < values->count && strcmp(values->lines[line].key, "round") == 0; line++)
        if (!load_round(timeline, values->lines[line].value))
            return false;
    return history_load(&timeline->history, &PENTA_RULES, values, &line) &&
           every_step_has_its_round(timeline) && load_helped_rounds(timeline, values, line);
}

void penta_timeline_list_newest_first(const PentaTimeline *timeline, int *pieces)
{
    const HistoryStep *steps = timeline->history.steps;
    const PentaGame *game = penta_timeline_game(timeline);
    bool listed[PENTA_MAX_PIECES] = {0};
    int count = 0;
    for (size_t i = timeline->history.at; !steps[i].is_snapshot; i--) {
        int piece = penta_piece_placed_by(game, steps[i].text);
        if (piece != PENTA_NO_PIECE && !listed[piece]) {
            listed[piece] = true;
            pieces[count++] = piece;
        }
    }
    for (int piece = 0; piece < game->piece_count; piece++)
        if (!listed[piece])
            pieces[count++] = piece;
}

bool penta_timeline_is_own_work(const PentaTimeline *timeline)
{
    PentaState first = *current(timeline);
    for (size_t i = timeline->history.at + 1; i-- > 0;) {
        const HistoryStep *step = &timeline->history.steps[i];
        PentaState state;
        if (!step->is_snapshot || !PENTA_RULES.decode(step->text, &state))
            continue;
        if (state.round != first.round)
            break;
        first = state;
    }
    PentaGame bare = penta_bare(&first.game);
    return !penta_timeline_round(timeline)->helped && penta_games_equal(&bare, &first.game);
}

static bool has_file(const PentaRound *round, const char *path)
{
    return path && round->path && strcmp(round->path, path) == 0;
}

void penta_timeline_begin_round(PentaTimeline *timeline, const PentaGame *game, const char *path)
{
    PentaState state = {*game, current(timeline)->round + 1};
    PentaRound round = {.path = path ? copy_string(path) : NULL};
    if (has_file(current_round(timeline), path))
        round.stamp = current_round(timeline)->stamp;
    /* Later rounds go with the steps that could have been redone. */
    keep_rounds(timeline, (size_t)state.round);
    add_round(timeline, round);
    history_replace(&timeline->history, &state);
    note_change(timeline, PENTA_ROUND_BEGUN);
}

void penta_timeline_restart(PentaTimeline *timeline)
{
    PentaGame game = penta_bare(penta_timeline_game(timeline));
    penta_timeline_begin_round(timeline, &game, current_round(timeline)->path);
    note_change(timeline, PENTA_ROUND_RESTARTED);
}

static void move_piece(PentaTimeline *timeline, const char *move)
{
    if (!history_move(&timeline->history, move))
        return;
    current_round(timeline)->begun = true;
    note_change(timeline, PENTA_PIECES_MOVED);
}

void penta_timeline_place(PentaTimeline *timeline, int piece, int position, Cell corner)
{
    char move[MOVE_SIZE];
    SET_TEXT(move, "place %d %d %d %d", piece + 1, position + 1, corner.x + 1, corner.y + 1);
    move_piece(timeline, move);
}

void penta_timeline_return_to_tray(PentaTimeline *timeline, int piece)
{
    char move[MOVE_SIZE];
    SET_TEXT(move, "tray %d", piece + 1);
    move_piece(timeline, move);
}

void penta_timeline_fill(PentaTimeline *timeline, const PentaGame *solved, PentaChange change)
{
    current_round(timeline)->begun = true;
    current_round(timeline)->helped = true;
    penta_timeline_edit(timeline, solved);
    note_change(timeline, change);
}

bool penta_timeline_apply(PentaTimeline *timeline, const char *move)
{
    note_change(timeline, PENTA_OTHER_CHANGE);
    return history_move(&timeline->history, move);
}

bool penta_timeline_edit(PentaTimeline *timeline, const PentaGame *game)
{
    size_t before = timeline->history.at;
    history_replace(&timeline->history, &(PentaState){*game, current(timeline)->round});
    note_change(timeline, PENTA_OTHER_CHANGE);
    return timeline->history.at != before;
}

void penta_timeline_undo(PentaTimeline *timeline)
{
    history_undo(&timeline->history);
    note_change(timeline, PENTA_OTHER_CHANGE);
}

void penta_timeline_redo(PentaTimeline *timeline)
{
    history_redo(&timeline->history);
    note_change(timeline, PENTA_OTHER_CHANGE);
}

void penta_timeline_note_opened(PentaTimeline *timeline, FileStamp stamp)
{
    current_round(timeline)->stamp = stamp;
}

void penta_timeline_note_saved(PentaTimeline *timeline, const char *path, FileStamp stamp)
{
    PentaRound *round = current_round(timeline);
    char *copy = copy_string(path);
    free(round->path);
    round->path = copy;
    /* After undoing a Restart, this save is still no other program's change. */
    for (size_t i = 0; i < timeline->round_count; i++)
        if (has_file(&timeline->rounds[i], copy))
            timeline->rounds[i].stamp = stamp;
    note_change(timeline, PENTA_OTHER_CHANGE);
}

void penta_timeline_note_help(PentaTimeline *timeline)
{
    current_round(timeline)->helped = true;
    note_change(timeline, PENTA_OTHER_CHANGE);
}

void penta_timeline_add_time(PentaTimeline *timeline, double seconds)
{
    current_round(timeline)->seconds += seconds;
}
