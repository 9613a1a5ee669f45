/* The game with its undo list and its rounds. Every change to the game goes through here. */
#pragma once

#include "scenes/pentamino/play/history_rules.h"
#include "ui/files/file_stamp.h"

/* One go at a figure: New, Open, Restart and Clear each begin a round. It holds what is no step to
 * undo. Undoing an Open goes back to the round before, and so to that round's file and time. */
typedef struct {
    char *path; /* where Save writes; NULL if it must ask */
    bool begun; /* a piece has moved */
    double seconds;
    bool helped;     /* Hint or Solve has shown something, which undoing does not make unseen */
    FileStamp stamp; /* of the file at `path`, when it was last read or written */
} PentaRound;

typedef enum {
    PENTA_OTHER_CHANGE,
    PENTA_PIECES_MOVED, /* by the player, Hint or Solve; not by undo or redo */
    PENTA_ROUND_BEGUN,
    PENTA_ROUND_RESTARTED, /* which gives up the round before */
} PentaChange;

typedef struct {
    History history;
    PentaRound *rounds;
    size_t round_count;
    size_t round_capacity;
    unsigned revision; /* grows with each change, other than to a round's time */
    PentaChange last_change;
} PentaTimeline;

/* Both of these need a zeroed timeline. Loading fails if the lines are damaged; free it anyway. */
void penta_timeline_start(PentaTimeline *timeline, const PentaGame *game);
bool penta_timeline_load(PentaTimeline *timeline, const KeyValues *values);
void penta_timeline_save(const PentaTimeline *timeline, KeyValues *values);
void penta_timeline_free(PentaTimeline *timeline);

const PentaGame *penta_timeline_game(const PentaTimeline *timeline);
const PentaRound *penta_timeline_round(const PentaTimeline *timeline);
/* Every piece, by how lately it was put down. */
void penta_timeline_list_newest_first(const PentaTimeline *timeline, int *pieces);
/* The player has put down every piece on the field, with no help in this round. */
bool penta_timeline_is_own_work(const PentaTimeline *timeline);

/* Each of these is one step to undo, unless it would change nothing. `path` may be NULL. */
void penta_timeline_begin_round(PentaTimeline *timeline, const PentaGame *game, const char *path);
void penta_timeline_restart(PentaTimeline *timeline);
void penta_timeline_place(PentaTimeline *timeline, int piece, int position, Cell corner);
void penta_timeline_return_to_tray(PentaTimeline *timeline, int piece);
/* Counts as help. `change` tells whether the pieces are played there, or are only shown. */
void penta_timeline_fill(PentaTimeline *timeline, const PentaGame *solved, PentaChange change);
/* Any other move of history_rules.h, and any other game in this round. False if there is no step.
 */
bool penta_timeline_apply(PentaTimeline *timeline, const char *move);
bool penta_timeline_edit(PentaTimeline *timeline, const PentaGame *game);

void penta_timeline_undo(PentaTimeline *timeline);
void penta_timeline_redo(PentaTimeline *timeline);

/* These change the round, and cannot be undone. */
void penta_timeline_note_opened(PentaTimeline *timeline, FileStamp stamp);
void penta_timeline_note_saved(PentaTimeline *timeline, const char *path, FileStamp stamp);
void penta_timeline_note_help(PentaTimeline *timeline);
void penta_timeline_add_time(PentaTimeline *timeline, double seconds);
