#include "ui/pentamino/play.h"

#include <stdlib.h>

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
static void record(PentaPlay *play)
{
    if (play->stroke.recorded)
        history_undo(&play->history);
    play->stroke.recorded = history_move(&play->history, buffer_text(&play->stroke.move));
}

void penta_stroke_begin(PentaPlay *play, bool marking)
{
    penta_play_let_go(play);
    play->stroke.active = true;
    play->stroke.marking = marking;
    buffer_add_text(&play->stroke.move, marking ? "mark" : "erase");
    if (add_cell(play, play->cursor))
        record(play);
}

void penta_stroke_extend(PentaPlay *play, Cell from, Cell to)
{
    if (!play->stroke.active)
        return;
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
        record(play);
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
