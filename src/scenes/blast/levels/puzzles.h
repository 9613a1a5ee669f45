/* New Puzzle, Daily Puzzle and the level from a link, each played as a pack of one. */
#pragma once

#include "blast/pack.h"
#include "ui/shell/app.h"

typedef enum {
    BLAST_NEW_PUZZLE,
    BLAST_DAILY_PUZZLE,
    BLAST_SHARED_PUZZLE,
    BLAST_PUZZLE_KINDS
} BlastPuzzleKind;

/* The latest puzzle of each kind is kept whole, so resuming it never depends on the generator. */
typedef struct {
    char *text; /* owned level text, or NULL */
    int tag;    /* a new puzzle's difficulty, a daily one's date as in platform_today(), or 1 */
} BlastKeptPuzzle;

typedef struct {
    BlastKeptPuzzle kept[BLAST_PUZZLE_KINDS];
    bool playing; /* the scene's pack is kept[kind] */
    BlastPuzzleKind kind;
} BlastPuzzles;

/* Actions. The first takes a difficulty as it was typed. */
void blast_make_puzzle(App *app, const char *difficulty);
void blast_daily_puzzle(App *app, const char *argument);
void blast_continue_puzzle(App *app, const char *argument);
bool blast_can_continue_puzzle(const App *app);
void blast_stop_making_puzzle(App *app);
/* Opens a copy of the puzzle in play in the editor. */
void blast_edit_puzzle(App *app);

void blast_describe_difficulty_card(const App *app, Card *card);
void blast_describe_making_card(Card *card);
const char *blast_puzzle_name(BlastPuzzleKind kind);
/* The date or the difficulty of the puzzle in play, if it has one. */
void blast_add_puzzle_stat(const BlastPuzzles *puzzles, View *view);

void blast_puzzles_save(const BlastPuzzles *puzzles, KeyValues *values);
/* False if the lines are damaged. */
bool blast_puzzles_load(BlastPuzzles *puzzles, const KeyValues *values);
void blast_puzzles_free(BlastPuzzles *puzzles);
/* Appends the level of a puzzle that is kept. False if its text is not one sound level. */
bool blast_read_puzzle(const BlastKeptPuzzle *puzzle, BlastPack *pack);
