#include "scenes/pentamino/play/held_piece.h"

#include <limits.h>
#include <stdlib.h>

#include "pentamino/form.h"

enum { LONGEST_NUDGE = 2 };

void penta_held_start(PentaHeldPiece *held, PentaTimeline *timeline, PentaFieldView *view)
{
    *held = (PentaHeldPiece){.timeline = timeline, .view = view, .piece = PENTA_NO_PIECE};
}

bool penta_is_holding(const PentaHeldPiece *held)
{
    return held->piece != PENTA_NO_PIECE;
}

static const PentaGame *game_of(const PentaHeldPiece *held)
{
    return penta_timeline_game(held->timeline);
}

/* The held piece as the game still has it. */
static const PentaPiece *in_game(const PentaHeldPiece *held)
{
    return &game_of(held)->pieces[held->piece];
}

static Cell grip_on_field(const PentaHeldPiece *held, Cell corner)
{
    return (Cell){corner.x + held->grip.x, corner.y + held->grip.y};
}

static void set_pivot(PentaHeldPiece *held, Cell cell)
{
    held->pivot = cell;
    penta_view_move_cursor(held->view, cell);
}

bool penta_held_can_take(const PentaHeldPiece *held, int piece)
{
    const PentaGame *game = game_of(held);
    return piece >= 0 && piece < game->piece_count && !game->select_mode &&
           (game->pieces[piece].on_field ||
            (penta_piece_allowed(game, piece) && penta_copies_left(game, piece) > 0));
}

void penta_held_take(PentaHeldPiece *held, int piece)
{
    const PentaPiece *lying = &game_of(held)->pieces[piece];
    /* A piece keeps the turns that it was given in the tray for as long as it is held. */
    bool keeps_turns = piece == held->piece && !lying->on_field;
    int position = keeps_turns ? held->position : lying->position;
    PentaForm form = penta_kind_form(&game_of(held)->kinds, lying->shape, position);
    held->piece = piece;
    held->position = position;
    held->grip = penta_form_middle(&form);
    held->lifted = false;
    held->revision++;
    if (lying->on_field)
        set_pivot(held, grip_on_field(held, lying->corner));
    else
        penta_view_show_in_tray(held->view, penta_piece_of_shape(game_of(held), lying->shape));
}

bool penta_held_take_at(PentaHeldPiece *held, Cell cell)
{
    int piece = penta_piece_at(game_of(held), cell);
    if (!penta_held_can_take(held, piece))
        return false;
    penta_held_take(held, piece);
    Cell corner = in_game(held)->corner;
    held->grip = (Cell){cell.x - corner.x, cell.y - corner.y};
    set_pivot(held, cell);
    return true;
}

int penta_held_next_in_tray(const PentaHeldPiece *held, int step)
{
    int count = penta_kinds_count(&game_of(held)->kinds);
    int piece = penta_is_holding(held) ? penta_piece_of_shape(game_of(held), in_game(held)->shape)
                : step < 0             ? 0
                                       : PENTA_NO_PIECE;
    for (int tried = 0; tried < count; tried++) {
        piece = (piece + step + count) % count;
        if (penta_held_can_take(held, piece) && !game_of(held)->pieces[piece].on_field)
            return piece;
    }
    return PENTA_NO_PIECE;
}

void penta_held_release(PentaHeldPiece *held)
{
    held->piece = PENTA_NO_PIECE;
    held->lifted = false;
    held->revision++;
}

PentaForm penta_held_form(const PentaHeldPiece *held)
{
    return penta_kind_form(&game_of(held)->kinds, in_game(held)->shape, held->position);
}

void penta_held_set_grip(PentaHeldPiece *held, Cell grip)
{
    held->grip = grip;
}

PentaPiece penta_held_over(const PentaHeldPiece *held, Cell cell)
{
    Box view = held->view->box;
    PentaForm form = penta_held_form(held);
    Cell corner = {clamp_int(cell.x - held->grip.x, view.x, view.x + view.width - form.width),
                   clamp_int(cell.y - held->grip.y, view.y, view.y + view.height - form.height)};
    return penta_piece_lying(in_game(held)->shape, held->position, corner);
}

bool penta_held_fits(const PentaHeldPiece *held, Cell cell)
{
    return penta_can_place(game_of(held), held->piece, held->position,
                           penta_held_over(held, cell).corner);
}

void penta_held_move_cursor(PentaHeldPiece *held, Cell to)
{
    if (held->lifted)
        to = grip_on_field(held, penta_held_over(held, to).corner);
    penta_view_move_cursor(held->view, to);
}

void penta_held_lift(PentaHeldPiece *held)
{
    held->lifted = true;
    penta_held_move_cursor(held, held->view->cursor);
}

static void put_down(PentaHeldPiece *held, Cell cell)
{
    Cell corner = penta_held_over(held, cell).corner;
    penta_timeline_place(held->timeline, held->piece, held->position, corner);
    /* From a stack, it is now a copy. */
    held->piece = penta_piece_at(game_of(held), grip_on_field(held, corner));
    held->lifted = false;
    penta_view_move_cursor(held->view, grip_on_field(held, corner));
}

bool penta_held_drop(PentaHeldPiece *held, Cell cell)
{
    if (!penta_held_fits(held, cell))
        return false;
    put_down(held, cell);
    held->pivot = held->view->cursor;
    return true;
}

static int count_off_figure(const PentaHeldPiece *held, Cell cell)
{
    PentaPiece piece = penta_held_over(held, cell);
    PentaForm form = penta_lying_form(game_of(held), &piece);
    int count = 0;
    for (int i = 0; i < form.count; i++)
        count += !penta_is_marked(game_of(held), form.cells[i]);
    return count;
}

/* In place if it can be; otherwise near by, and on the figure for choice. */
static bool find_room(const PentaHeldPiece *held, Cell *room)
{
    int cheapest = INT_MAX;
    for (int y = -LONGEST_NUDGE; y <= LONGEST_NUDGE; y++)
        for (int x = -LONGEST_NUDGE; x <= LONGEST_NUDGE; x++) {
            Cell cell = {held->pivot.x + x, held->pivot.y + y};
            int distance = abs(x) + abs(y);
            if (distance > LONGEST_NUDGE || !penta_held_fits(held, cell))
                continue;
            int cost = distance == 0 ? 0 : distance + count_off_figure(held, cell);
            if (cost < cheapest) {
                cheapest = cost;
                *room = cell;
            }
        }
    return cheapest < INT_MAX;
}

bool penta_held_turn(PentaHeldPiece *held, PentaMotion motion)
{
    if (game_of(held)->one_sided && penta_motion_flips(motion))
        return false;
    PentaForm form = penta_held_form(held);
    held->position = penta_kind_position_after(&game_of(held)->kinds, in_game(held)->shape,
                                               held->position, motion);
    held->grip = penta_cell_after(held->grip, form.width, form.height, motion);
    held->revision++;
    Cell room = {0};
    if (!held->lifted && !in_game(held)->on_field)
        return true;
    if (!held->lifted && find_room(held, &room))
        put_down(held, room);
    else
        penta_held_lift(held);
    return true;
}

void penta_held_return_to_tray(PentaHeldPiece *held)
{
    penta_timeline_return_to_tray(held->timeline, held->piece);
    penta_held_release(held);
}
