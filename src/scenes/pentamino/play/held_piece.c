#include "scenes/pentamino/play/play.h"

#include <limits.h>
#include <stdlib.h>

#include "base/text/utf8.h"
#include "pentamino/form.h"

enum { LONGEST_NUDGE = 2, MOVE_SIZE = 64 };

static const PentaPiece *chosen(const PentaPlay *play)
{
    return &penta_play_game(play)->pieces[play->hand.piece];
}

static Cell grip_on_field(const PentaPlay *play, Cell corner)
{
    return (Cell){corner.x + play->hand.grip.x, corner.y + play->hand.grip.y};
}

bool penta_hand_can_choose(const PentaPlay *play, int piece)
{
    const PentaGame *game = penta_play_game(play);
    return piece >= 0 && piece < PENTA_PIECES && !game->select_mode &&
           (game->pieces[piece].on_field || penta_piece_allowed(game, piece));
}

void penta_hand_choose(PentaPlay *play, int piece)
{
    const PentaPiece *lying = &penta_play_game(play)->pieces[piece];
    /* A piece keeps the turns that it was given in the tray for as long as it is chosen. */
    bool keeps_turns = piece == play->hand.piece && !lying->on_field;
    int position = keeps_turns ? play->hand.position : lying->position;
    PentaForm form = penta_form(lying->shape, position);
    play->hand = (PentaHand){piece, position, penta_form_middle(&form)};
    if (lying->on_field)
        play->cursor = play->hand.pivot = grip_on_field(play, lying->corner);
}

bool penta_hand_choose_at(PentaPlay *play, Cell cell)
{
    int piece =
        penta_field_contains(cell) ? penta_piece_at(penta_play_game(play), cell) : PENTA_NO_PIECE;
    if (!penta_hand_can_choose(play, piece))
        return false;
    penta_hand_choose(play, piece);
    Cell corner = chosen(play)->corner;
    play->hand.grip = (Cell){cell.x - corner.x, cell.y - corner.y};
    play->cursor = play->hand.pivot = cell;
    return true;
}

int penta_hand_next_in_tray(const PentaPlay *play, int step)
{
    int piece = play->hand.piece == PENTA_NO_PIECE && step < 0 ? 0 : play->hand.piece;
    for (int tried = 0; tried < PENTA_PIECES; tried++) {
        piece = (piece + step + PENTA_PIECES) % PENTA_PIECES;
        if (penta_hand_can_choose(play, piece) && !penta_play_game(play)->pieces[piece].on_field)
            return piece;
    }
    return PENTA_NO_PIECE;
}

PentaPiece penta_hand_over(const PentaPlay *play, Cell cell)
{
    const PentaHand *hand = &play->hand;
    Box view = play->view;
    PentaForm form = penta_form(chosen(play)->shape, hand->position);
    Cell corner = {clamp_int(cell.x - hand->grip.x, view.x, view.x + view.width - form.width),
                   clamp_int(cell.y - hand->grip.y, view.y, view.y + view.height - form.height)};
    return (PentaPiece){chosen(play)->shape, true, hand->position, corner};
}

bool penta_hand_fits(const PentaPlay *play, Cell cell)
{
    return penta_can_place(penta_play_game(play), play->hand.piece, play->hand.position,
                           penta_hand_over(play, cell).corner);
}

void penta_hand_move_cursor(PentaPlay *play, Cell to)
{
    Box view = play->view;
    if (play->hand.lifted)
        play->cursor = grip_on_field(play, penta_hand_over(play, to).corner);
    else
        play->cursor = (Cell){clamp_int(to.x, view.x, view.x + view.width - 1),
                              clamp_int(to.y, view.y, view.y + view.height - 1)};
}

void penta_hand_lift(PentaPlay *play)
{
    play->hand.lifted = true;
    penta_hand_move_cursor(play, play->cursor);
}

static void put_down(PentaPlay *play, Cell cell)
{
    Cell corner = penta_hand_over(play, cell).corner;
    if (penta_history_place(&play->history, play->hand.piece, play->hand.position, corner))
        penta_play_round(play)->begun = true;
    play->hand.lifted = false;
    play->cursor = grip_on_field(play, corner);
}

bool penta_hand_drop(PentaPlay *play)
{
    if (!penta_hand_fits(play, play->cursor))
        return false;
    put_down(play, play->cursor);
    play->hand.pivot = play->cursor;
    return true;
}

static int count_off_figure(const PentaPlay *play, Cell cell)
{
    PentaPiece piece = penta_hand_over(play, cell);
    Cell cells[PENTA_CELLS];
    penta_piece_cells(&piece, cells);
    int count = 0;
    for (int i = 0; i < PENTA_CELLS; i++)
        count += !penta_play_game(play)->figure[cells[i].y][cells[i].x];
    return count;
}

/* In place if it can be; otherwise near by, and on the figure for choice. */
static bool find_room(const PentaPlay *play, Cell *room)
{
    int cheapest = INT_MAX;
    for (int y = -LONGEST_NUDGE; y <= LONGEST_NUDGE; y++)
        for (int x = -LONGEST_NUDGE; x <= LONGEST_NUDGE; x++) {
            Cell cell = {play->hand.pivot.x + x, play->hand.pivot.y + y};
            int distance = abs(x) + abs(y);
            if (distance > LONGEST_NUDGE || !penta_hand_fits(play, cell))
                continue;
            int cost = distance == 0 ? 0 : distance + count_off_figure(play, cell);
            if (cost < cheapest) {
                cheapest = cost;
                *room = cell;
            }
        }
    return cheapest < INT_MAX;
}

void penta_hand_turn(PentaPlay *play, PentaMotion motion)
{
    PentaHand *hand = &play->hand;
    PentaForm form = penta_form(chosen(play)->shape, hand->position);
    hand->position = penta_position_after(chosen(play)->shape, hand->position, motion);
    hand->grip = penta_cell_after(hand->grip, form.width, form.height, motion);
    Cell room = {0};
    if (!hand->lifted && !chosen(play)->on_field)
        return;
    if (!hand->lifted && find_room(play, &room))
        put_down(play, room);
    else
        penta_hand_lift(play);
}

void penta_hand_return(PentaPlay *play)
{
    char move[MOVE_SIZE];
    SET_TEXT(move, "tray %d", play->hand.piece + 1);
    if (history_move(&play->history, move))
        penta_play_round(play)->begun = true;
    penta_play_let_go(play);
}
