/* Which pack is open, and what is kept from one start to the next. */
#pragma once

#include "scenes/blast/levels/puzzles.h"

/* As in AppKind. */
bool blast_session_start(App *app, const KeyValues *session);
void blast_session_save(const App *app, KeyValues *session);
void blast_session_stop(App *app);

/* Reports the pack's faults. If none of its levels can be played, the present pack stays. */
void blast_open_pack(App *app, const char *source);
/* These two save the pack or puzzle that is in play, as it starts. The ending picks the format. */
void blast_ask_where_to_save(App *app);
void blast_save_pack(App *app, const char *path);
/* Whether levels of that source are in play, which they are not during a puzzle. */
bool blast_pack_is(const App *app, const char *source);
/* Plays the kept puzzle of that kind in place of the pack. */
void blast_open_puzzle(App *app, BlastPuzzleKind kind);
/* Goes back to the pack if a puzzle is in play. False if the pack no longer opens. */
bool blast_leave_puzzle(App *app);
/* Shows the faults of the present pack again. */
void blast_report_faults(App *app);
