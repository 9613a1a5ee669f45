/* Playing Pentamino in terms of cells and pieces. Nothing here knows of pixels or windows. Each
 * part has its own functions; those below keep the parts in step when the game changes under them.
 */
#pragma once

#include "scenes/pentamino/edit/stroke.h"
#include "scenes/pentamino/play/held_piece.h"

/* Its parts point at each other, so it must not be copied or moved once it has started. */
typedef struct {
    PentaTimeline timeline;
    PentaFieldView view;
    PentaHeldPiece held;
    PentaStroke stroke;
} PentaPlay;

/* Both of these need a zeroed `play`. Loading fails if the lines are damaged; free it anyway. */
void penta_play_start(PentaPlay *play, const PentaGame *game);
bool penta_play_load(PentaPlay *play, const KeyValues *values);
void penta_play_save(const PentaPlay *play, KeyValues *values);
void penta_play_free(PentaPlay *play);

const PentaGame *penta_play_game(const PentaPlay *play);
const PentaRound *penta_play_round(const PentaPlay *play);
/* Differs from before if the game has changed, or the player has done anything on the field. */
unsigned penta_play_revision(const PentaPlay *play);

/* Ends a stroke, and leaves a held piece where the game has it. */
void penta_play_let_go(PentaPlay *play);
void penta_play_show_whole_field(PentaPlay *play, bool whole);

/* As penta_round_resume(). */
bool penta_play_resume_round(PentaPlay *play, const KeyValues *lines);

/* Each of these is one step to undo. `path` is where Save writes, and may be NULL. */
void penta_play_begin_round(PentaPlay *play, const PentaGame *game, const char *path);
void penta_play_restart(PentaPlay *play);
void penta_play_clear(PentaPlay *play);
void penta_play_edit(PentaPlay *play, const PentaGame *game);
void penta_play_allow_all_pieces(PentaPlay *play);
void penta_play_set_select_mode(PentaPlay *play, bool on);
void penta_play_rename(PentaPlay *play, const char *name);
void penta_play_take_hint(PentaPlay *play, int piece, const PentaPiece *place);
/* Solve's answer is played, and so is celebrated. One from the gallery is only shown. */
void penta_play_take_solution(PentaPlay *play, const PentaGame *solved);
void penta_play_show_solution(PentaPlay *play, const PentaGame *solved);

void penta_play_undo(PentaPlay *play);
void penta_play_redo(PentaPlay *play);
