#include "scenes/pentamino/play/play.h"

#include <stdlib.h>

#include "pentamino/reshape.h"

static bool add_cell(PentaPlay *play, Cell cell)
{
    if (!penta_field_contains(cell))
        return false;
    play->cursor = cell;
    if (penta_play_game(play)->figure[cell.y][cell.x] == play->stroke.marking)
        return false;
    buffer_printf(&play->stroke.move, " %d %d", cell.x + 1, cell.y + 1);
    return true;
}

/* The stroke so far replaces its own last step, so even an unfinished one is autosaved. */
static void values(PentaPlay *play)
{
    if (play->stroke.recorded)
        history_undo(&play->history);
    play->stroke.recorded = history_move(&play->history, buffer_text(&play->stroke.move));
}

/* Every tool but the pencil works afresh on the figure as it was, from the anchor to the cursor. */
static void record_shape(PentaPlay *play)
{
    PentaStroke *stroke = &play->stroke;
    if (stroke->recorded)
        history_undo(&play->history);
    PentaGame game = *penta_play_game(play);
    if (play->tool == PENTA_RECTANGLE)
        grid_fill_box(penta_figure_grid(&game), box_between(stroke->anchor, play->cursor),
                      stroke->marking);
    else if (play->tool == PENTA_FILL)
        grid_flood(penta_figure_grid(&game), stroke->anchor, stroke->marking);
    else
        penta_shift_figure(&game, play->cursor.x - stroke->anchor.x,
                           play->cursor.y - stroke->anchor.y);
    stroke->recorded = penta_play_edit(play, &game);
}

bool penta_stroke_is_open(const PentaPlay *play)
{
    return play->stroke.active && (play->tool == PENTA_RECTANGLE || play->tool == PENTA_MOVE);
}

void penta_stroke_begin(PentaPlay *play, bool marking)
{
    penta_play_let_go(play);
    play->stroke.active = true;
    play->stroke.marking = marking;
    play->stroke.anchor = play->cursor;
    buffer_add_text(&play->stroke.move, marking ? "mark" : "erase");
    if (play->tool != PENTA_PENCIL)
        record_shape(play);
    else if (add_cell(play, play->cursor))
        values(play);
}

void penta_stroke_extend(PentaPlay *play, Cell from, Cell to)
{
    if (!play->stroke.active)
        return;
    if (play->tool != PENTA_PENCIL) {
        penta_hand_move_cursor(play, to);
        record_shape(play);
        return;
    }
    int across = abs(to.x - from.x);
    int down = abs(to.y - from.y);
    bool grew = false;
    /* One side at a time, so that the cells join up as a figure must. */
    for (int x = 0, y = 0; x < across || y < down;) {
        if ((2 * x + 1) * down < (2 * y + 1) * across)
            x++;
        else
            y++;
        grew |= add_cell(
            play, (Cell){from.x + (to.x < from.x ? -x : x), from.y + (to.y < from.y ? -y : y)});
    }
    if (grew)
        values(play);
}

void penta_stroke_end(PentaPlay *play)
{
    play->stroke.active = false;
    play->stroke.recorded = false;
    buffer_clear(&play->stroke.move);
}

void penta_stroke_cancel(PentaPlay *play)
{
    if (play->stroke.recorded)
        history_undo(&play->history);
    penta_stroke_end(play);
}
