#include "scenes/pentamino/play/play.h"

#include <string.h>

#include "scenes/pentamino/play/single_round.h"

const PentaGame *penta_play_game(const PentaPlay *play)
{
    return penta_timeline_game(&play->timeline);
}

const PentaRound *penta_play_round(const PentaPlay *play)
{
    return penta_timeline_round(&play->timeline);
}

unsigned penta_play_revision(const PentaPlay *play)
{
    return play->timeline.revision + play->view.revision + play->held.revision;
}

void penta_play_let_go(PentaPlay *play)
{
    penta_stroke_end(&play->stroke);
    penta_held_release(&play->held);
}

/* After any change but a piece's move or a stroke. */
static void settle(PentaPlay *play)
{
    penta_play_let_go(play);
    penta_view_fit(&play->view, penta_play_game(play));
}

static void start_parts(PentaPlay *play, bool whole_field)
{
    penta_held_start(&play->held, &play->timeline, &play->view);
    penta_stroke_start(&play->stroke, &play->timeline, &play->view);
    penta_play_show_whole_field(play, whole_field);
    penta_view_centre_cursor(&play->view);
}

void penta_play_start(PentaPlay *play, const PentaGame *game)
{
    penta_timeline_start(&play->timeline, game);
    start_parts(play, false);
}

bool penta_play_load(PentaPlay *play, const KeyValues *values)
{
    const char *text = key_values_find(values, "whole-field");
    int whole_field = 0;
    if (!scan_int(&text, 0, 1, &whole_field) || !penta_timeline_load(&play->timeline, values))
        return false;
    start_parts(play, whole_field);
    return true;
}

void penta_play_save(const PentaPlay *play, KeyValues *values)
{
    key_values_add(values, "whole-field", "%d", play->view.whole_field);
    penta_timeline_save(&play->timeline, values);
}

void penta_play_free(PentaPlay *play)
{
    penta_stroke_free(&play->stroke);
    penta_timeline_free(&play->timeline);
}

void penta_play_show_whole_field(PentaPlay *play, bool whole)
{
    penta_view_want_whole_field(&play->view, whole);
    settle(play);
}

static void settle_in_new_round(PentaPlay *play)
{
    settle(play);
    penta_view_centre_cursor(&play->view);
}

bool penta_play_resume_round(PentaPlay *play, const KeyValues *lines)
{
    bool resumed = penta_round_resume(&play->timeline, lines);
    settle_in_new_round(play);
    return resumed;
}

void penta_play_begin_round(PentaPlay *play, const PentaGame *game, const char *path)
{
    penta_timeline_begin_round(&play->timeline, game, path);
    settle_in_new_round(play);
}

void penta_play_restart(PentaPlay *play)
{
    penta_timeline_restart(&play->timeline);
    settle_in_new_round(play);
}

void penta_play_clear(PentaPlay *play)
{
    PentaGame game = penta_bare(penta_play_game(play));
    memset(game.figure, 0, sizeof game.figure);
    memset(game.name, 0, sizeof game.name);
    game.named_shapes = 0;
    game.holes = 0;
    game.select_mode = true;
    penta_play_begin_round(play, &game, penta_play_round(play)->path);
}

void penta_play_edit(PentaPlay *play, const PentaGame *game)
{
    penta_timeline_edit(&play->timeline, game);
    settle(play);
}

void penta_play_allow_all_pieces(PentaPlay *play)
{
    PentaGame game = *penta_play_game(play);
    game.named_shapes = 0;
    penta_play_edit(play, &game);
}

void penta_play_set_select_mode(PentaPlay *play, bool on)
{
    penta_timeline_apply(&play->timeline, on ? "select on" : "select off");
    settle(play);
}

void penta_play_rename(PentaPlay *play, const char *name)
{
    Buffer move = {0};
    buffer_printf(&move, "name %s", name);
    penta_play_let_go(play);
    penta_timeline_apply(&play->timeline, buffer_text(&move));
    buffer_free(&move);
}

void penta_play_take_hint(PentaPlay *play, int piece, const PentaPiece *place)
{
    penta_play_let_go(play);
    penta_timeline_note_help(&play->timeline);
    penta_timeline_place(&play->timeline, piece, place->position, place->corner);
}

void penta_play_take_solution(PentaPlay *play, const PentaGame *solved)
{
    penta_play_let_go(play);
    penta_timeline_fill(&play->timeline, solved, PENTA_PIECES_MOVED);
}

void penta_play_show_solution(PentaPlay *play, const PentaGame *solved)
{
    bool leaves_select_mode = penta_play_game(play)->select_mode;
    penta_play_let_go(play);
    penta_timeline_fill(&play->timeline, solved, PENTA_OTHER_CHANGE);
    if (leaves_select_mode)
        settle(play);
}

void penta_play_undo(PentaPlay *play)
{
    penta_timeline_undo(&play->timeline);
    settle(play);
}

void penta_play_redo(PentaPlay *play)
{
    penta_timeline_redo(&play->timeline);
    settle(play);
}
