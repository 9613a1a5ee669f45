#include "scenes/pentamino/play/play.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "pentamino/hint.h"

/* Leaves room to turn the longest piece over the smallest figure. */
enum { VIEW_MARGIN = 1, SMALLEST_VIEW = 7 };

static const PentaState *current(const PentaPlay *play)
{
    return play->history.state;
}

const PentaGame *penta_play_game(const PentaPlay *play)
{
    return &current(play)->game;
}

PentaRound *penta_play_round(const PentaPlay *play)
{
    return &play->rounds[current(play)->round];
}

static void widen(int *start, int *length, int limit)
{
    int wanted = clamp_int(*length + 2 * VIEW_MARGIN, SMALLEST_VIEW, limit);
    *start = clamp_int(*start - (wanted - *length) / 2, 0, limit - wanted);
    *length = wanted;
}

static bool box_holds(Box outer, Box inner)
{
    return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width &&
           inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

static Box with_margin(Box box)
{
    widen(&box.x, &box.width, PENTA_WIDTH);
    widen(&box.y, &box.height, PENTA_HEIGHT);
    return box;
}

static Box fitted_view(const PentaPlay *play)
{
    const PentaGame *game = penta_play_game(play);
    Box figure = penta_bounds(game, false);
    if (play->whole_field || game->select_mode || figure.width == 0)
        return (Box){0, 0, PENTA_WIDTH, PENTA_HEIGHT};
    Box everything = penta_bounds(game, true);
    return with_margin(box_holds(with_margin(figure), everything) ? figure : everything);
}

/* After any change but a piece's move or a stroke. */
static void settle(PentaPlay *play)
{
    penta_play_let_go(play);
    play->view = fitted_view(play);
    penta_hand_move_cursor(play, play->cursor);
}

static void centre_cursor(PentaPlay *play)
{
    Box view = play->view;
    play->cursor = (Cell){view.x + (view.width - 1) / 2, view.y + (view.height - 1) / 2};
}

static void add_round(PentaPlay *play, PentaRound round)
{
    play->rounds = grow(play->rounds, &play->round_capacity, play->round_count + 1, sizeof round);
    play->rounds[play->round_count++] = round;
}

static void keep_rounds(PentaPlay *play, size_t count)
{
    while (play->round_count > count)
        free(play->rounds[--play->round_count].path);
}

void penta_play_start(PentaPlay *play, const PentaGame *game)
{
    history_start(&play->history, &PENTA_RULES, &(PentaState){.game = *game});
    add_round(play, (PentaRound){0});
    settle(play);
    centre_cursor(play);
}

void penta_play_free(PentaPlay *play)
{
    history_free(&play->history);
    keep_rounds(play, 0);
    free(play->rounds);
    buffer_free(&play->stroke.move);
    *play = (PentaPlay){0};
}

void penta_play_save(const PentaPlay *play, KeyValues *values)
{
    key_values_add(values, "whole-field", "%d", play->whole_field);
    for (size_t i = 0; i < play->round_count; i++) {
        const PentaRound *round = &play->rounds[i];
        key_values_add(values, "round", "%d %d file=%s", round->begun,
                       (int)fmin(round->seconds * 10, INT_MAX), round->path ? round->path : "");
    }
    history_save(&play->history, values);
    for (size_t i = 0; i < play->round_count; i++)
        if (play->rounds[i].aided)
            key_values_add(values, "aided", "%zu", i);
}

static bool load_round(PentaPlay *play, const char *text)
{
    static const char FILE_IS[] = "file=";
    int begun = 0;
    int tenths = 0;
    if (!scan_int(&text, 0, 1, &begun) || !scan_int(&text, 0, INT_MAX, &tenths) ||
        strncmp(text, FILE_IS, strlen(FILE_IS)) != 0)
        return false;
    text += strlen(FILE_IS);
    add_round(play, (PentaRound){*text ? copy_string(text) : NULL, begun, tenths / 10.0});
    return true;
}

static bool load_aided_rounds(PentaPlay *play, const KeyValues *values, size_t line)
{
    for (; line < values->count && strcmp(values->lines[line].key, "aided") == 0; line++) {
        const char *text = values->lines[line].value;
        int round = 0;
        if (!scan_int(&text, 0, (int)play->round_count - 1, &round))
            return false;
        play->rounds[round].aided = true;
    }
    return true;
}

/* Beginning a round drops all later ones, so they must never go down along the history. */
static bool every_step_has_its_round(const PentaPlay *play)
{
    int latest = 0;
    for (size_t i = 0; i < play->history.count; i++) {
        const HistoryStep *step = &play->history.steps[i];
        PentaState state;
        if (!step->is_snapshot)
            continue;
        if (!PENTA_RULES.decode(step->text, &state) || state.round < latest)
            return false;
        latest = state.round;
    }
    return (size_t)latest < play->round_count;
}

bool penta_play_load(PentaPlay *play, const KeyValues *values)
{
    const char *text = key_values_find(values, "whole-field");
    int whole_field = 0;
    if (!scan_int(&text, 0, 1, &whole_field))
        return false;
    size_t line = 0;
    while (line < values->count && strcmp(values->lines[line].key, "round") != 0)
        line++;
    for (; line < values->count && strcmp(values->lines[line].key, "round") == 0; line++)
        if (!load_round(play, values->lines[line].value))
            return false;
    if (!history_load(&play->history, &PENTA_RULES, values, &line) ||
        !every_step_has_its_round(play) || !load_aided_rounds(play, values, line))
        return false;
    penta_play_show_whole_field(play, whole_field);
    centre_cursor(play);
    return true;
}

void penta_play_set_path(PentaPlay *play, const char *path)
{
    PentaRound *round = penta_play_round(play);
    char *copy = path ? copy_string(path) : NULL;
    free(round->path);
    round->path = copy;
}

void penta_play_let_go(PentaPlay *play)
{
    penta_stroke_end(play);
    play->hand = (PentaHand){.piece = PENTA_NO_PIECE};
}

void penta_play_show_whole_field(PentaPlay *play, bool whole)
{
    play->whole_field = whole;
    settle(play);
}

void penta_play_list_newest_first(const PentaPlay *play, int pieces[PENTA_PIECES])
{
    const HistoryStep *steps = play->history.steps;
    bool listed[PENTA_PIECES] = {0};
    int count = 0;
    for (size_t i = play->history.at; !steps[i].is_snapshot; i--) {
        int piece = penta_piece_placed_by(steps[i].text);
        if (piece != PENTA_NO_PIECE && !listed[piece]) {
            listed[piece] = true;
            pieces[count++] = piece;
        }
    }
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        if (!listed[piece])
            pieces[count++] = piece;
}

bool penta_play_is_own_work(const PentaPlay *play)
{
    PentaState first = *current(play);
    for (size_t i = play->history.at + 1; i-- > 0;) {
        const HistoryStep *step = &play->history.steps[i];
        PentaState state;
        if (!step->is_snapshot || !PENTA_RULES.decode(step->text, &state))
            continue;
        if (state.round != first.round)
            break;
        first = state;
    }
    PentaGame bare = penta_without(&first.game, PENTA_ALL_SHAPES);
    return !penta_play_round(play)->aided && penta_games_equal(&bare, &first.game);
}

void penta_play_begin_round(PentaPlay *play, const PentaGame *game, const char *path)
{
    PentaState state = {*game, current(play)->round + 1};
    PentaRound round = {.path = path ? copy_string(path) : NULL};
    /* Later rounds go with the steps that could have been redone. */
    keep_rounds(play, (size_t)state.round);
    add_round(play, round);
    history_replace(&play->history, &state);
    settle(play);
    centre_cursor(play);
}

void penta_play_restart(PentaPlay *play)
{
    PentaGame game = penta_without(penta_play_game(play), PENTA_ALL_SHAPES);
    penta_play_begin_round(play, &game, penta_play_round(play)->path);
}

void penta_play_clear(PentaPlay *play)
{
    PentaGame game = penta_without(penta_play_game(play), PENTA_ALL_SHAPES);
    memset(game.figure, 0, sizeof game.figure);
    game.named_shapes = 0;
    game.select_mode = true;
    penta_play_begin_round(play, &game, penta_play_round(play)->path);
}

void penta_play_allow_all_pieces(PentaPlay *play)
{
    PentaState state = *current(play);
    state.game.named_shapes = 0;
    history_replace(&play->history, &state);
    settle(play);
}

void penta_play_set_select_mode(PentaPlay *play, bool on)
{
    history_move(&play->history, on ? "select on" : "select off");
    settle(play);
}

void penta_play_rename(PentaPlay *play, const char *name)
{
    Buffer move = {0};
    buffer_printf(&move, "name %s", name);
    penta_play_let_go(play);
    history_move(&play->history, buffer_text(&move));
    buffer_free(&move);
}

bool penta_play_edit(PentaPlay *play, const PentaGame *game)
{
    size_t before = play->history.at;
    history_replace(&play->history, &(PentaState){*game, current(play)->round});
    return play->history.at != before;
}

static void note_aid(PentaPlay *play)
{
    penta_play_let_go(play);
    penta_play_round(play)->begun = true;
    penta_play_round(play)->aided = true;
}

void penta_play_take_hint(PentaPlay *play, int piece, const PentaPiece *place)
{
    note_aid(play);
    penta_history_place(&play->history, piece, place->position, place->corner);
}

void penta_play_take_solution(PentaPlay *play, const PentaGame *solved)
{
    note_aid(play);
    bool was_drawing = penta_play_game(play)->select_mode;
    penta_play_edit(play, solved);
    if (was_drawing)
        settle(play);
}

void penta_play_undo(PentaPlay *play)
{
    history_undo(&play->history);
    settle(play);
}

void penta_play_redo(PentaPlay *play)
{
    history_redo(&play->history);
    settle(play);
}
