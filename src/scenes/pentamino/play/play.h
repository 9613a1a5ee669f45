/* Playing Pentamino in terms of cells and pieces. Nothing here knows of pixels or windows. */
#pragma once

#include "scenes/pentamino/play/history_rules.h"

/* What belongs to one figure but is no step to undo. Undoing an Open goes back to the round before,
 * and so to that round's file and time. */
typedef struct {
    char *path; /* where Save writes; NULL if it must ask */
    bool begun; /* a piece has moved */
    double seconds;
    bool aided; /* Hint or Solve has shown something, which undoing does not make unseen */
} PentaRound;

/* The chosen piece. The game does not change until it is put down, so it can never be lost. */
typedef struct {
    int piece; /* or PENTA_NO_PIECE */
    int position;
    Cell grip;   /* the cell of its form that it is held by */
    Cell pivot;  /* where it turns on the field, so that nudges do not add up */
    bool lifted; /* it hangs over the field, with its grip at the cursor */
} PentaHand;

typedef enum { PENTA_PENCIL, PENTA_RECTANGLE, PENTA_FILL, PENTA_MOVE } PentaTool;

typedef struct {
    bool active;
    bool marking;
    bool recorded; /* it is the history's latest step */
    Buffer move;   /* the pencil's */
    Cell anchor;   /* where it began */
} PentaStroke;

typedef struct {
    History history;
    PentaRound *rounds;
    size_t round_count;
    size_t round_capacity;
    PentaHand hand;
    PentaTool tool;
    PentaStroke stroke;
    Cell cursor;
    bool whole_field; /* the player's switch */
    Box view;         /* the cells in sight; no move of a piece and no stroke changes it */
} PentaPlay;

/* play.c: the game and its history. Both ways to start need a zeroed `play`. */
void penta_play_start(PentaPlay *play, const PentaGame *game);
/* False if the lines are damaged. Free `play` either way. */
bool penta_play_load(PentaPlay *play, const KeyValues *values);
void penta_play_save(const PentaPlay *play, KeyValues *values);
void penta_play_free(PentaPlay *play);

const PentaGame *penta_play_game(const PentaPlay *play);
PentaRound *penta_play_round(const PentaPlay *play);
/* `path` may be NULL. */
void penta_play_set_path(PentaPlay *play, const char *path);
/* Ends a stroke, and leaves a chosen piece where the game has it. */
void penta_play_let_go(PentaPlay *play);
void penta_play_show_whole_field(PentaPlay *play, bool whole);
/* Every piece, by how lately it was put down. */
void penta_play_list_newest_first(const PentaPlay *play, int pieces[PENTA_PIECES]);
/* The player has put down every piece on the field, with no help in this round. */
bool penta_play_is_own_work(const PentaPlay *play);

/* Each of these is one step to undo. */
void penta_play_begin_round(PentaPlay *play, const PentaGame *game, const char *path);
void penta_play_restart(PentaPlay *play);
void penta_play_clear(PentaPlay *play);
void penta_play_allow_all_pieces(PentaPlay *play);
void penta_play_set_select_mode(PentaPlay *play, bool on);
void penta_play_rename(PentaPlay *play, const char *name);
/* Stays in the round. False if nothing differs. */
bool penta_play_edit(PentaPlay *play, const PentaGame *game);
void penta_play_take_hint(PentaPlay *play, int piece, const PentaPiece *place);
void penta_play_take_solution(PentaPlay *play, const PentaGame *solved);

void penta_play_undo(PentaPlay *play);
void penta_play_redo(PentaPlay *play);

/* stroke.c: using the chosen tool. A stroke starts at the cursor, and is one step to undo. */
void penta_stroke_begin(PentaPlay *play, bool marking);
/* Takes in every cell on the way, so a fast stroke has no gaps. `to` may be off the field. */
void penta_stroke_extend(PentaPlay *play, Cell from, Cell to);
/* A rectangle or a move is under way: by keyboard, it goes on until it is ended. */
bool penta_stroke_is_open(const PentaPlay *play);
void penta_stroke_end(PentaPlay *play);
void penta_stroke_cancel(PentaPlay *play);

/* hand.c: choosing and moving pieces. */
bool penta_hand_can_choose(const PentaPlay *play, int piece);
/* Holds it by its middle. The cursor goes to a piece that is on the field. */
void penta_hand_choose(PentaPlay *play, int piece);
/* Holds the piece on that cell by that cell. False if there is none. */
bool penta_hand_choose_at(PentaPlay *play, Cell cell);
/* The next piece in the tray after the chosen one, by `step` of 1 or -1; or PENTA_NO_PIECE. */
int penta_hand_next_in_tray(const PentaPlay *play, int step);
void penta_hand_lift(PentaPlay *play);
/* Keeps the cursor, and all of a lifted piece, in view. */
void penta_hand_move_cursor(PentaPlay *play, Cell to);
/* The chosen piece as it would lie with its grip as near to `cell` as the view allows. */
PentaPiece penta_hand_over(const PentaPlay *play, Cell cell);
bool penta_hand_fits(const PentaPlay *play, Cell cell);
/* Puts it down at the cursor, and it stays chosen. False if another piece is in the way. */
bool penta_hand_drop(PentaPlay *play);
/* A piece on the field that has no room is nudged, or failing that lifted. */
void penta_hand_turn(PentaPlay *play, PentaMotion motion);
void penta_hand_return(PentaPlay *play);
