/* The latest New Puzzle, Daily Puzzle and level from a link. Each is played as a pack of one, and
 * is kept whole, so that resuming it never depends on the generator. */
#pragma once

#include "blast/pack.h"
#include "ui/shell/app.h"

typedef enum {
    BLAST_NEW_PUZZLE,
    BLAST_DAILY_PUZZLE,
    BLAST_SHARED_PUZZLE,
    BLAST_PUZZLE_KINDS
} BlastPuzzleKind;

typedef struct {
    BlastPuzzleKind kind;
    int difficulty_or_date; /* the date is as in platform_today(); 1 for a level from a link */
    char *text;             /* owned level text, or NULL */
} BlastKeptPuzzle;

/* Start from {0}. */
typedef struct {
    BlastKeptPuzzle kept[BLAST_PUZZLE_KINDS];
} BlastPuzzles;

/* NULL if there is none of that kind. */
const BlastKeptPuzzle *blast_puzzles_find(const BlastPuzzles *puzzles, BlastPuzzleKind kind);
/* Takes the puzzle's text, in place of the last one of its kind. */
void blast_puzzles_keep(BlastPuzzles *puzzles, BlastKeptPuzzle puzzle);
/* That of the last New Puzzle, or the default. */
int blast_puzzles_last_difficulty(const BlastPuzzles *puzzles);
void blast_puzzles_free(BlastPuzzles *puzzles);

/* Adds the puzzle's line. */
void blast_puzzle_save(const BlastKeptPuzzle *puzzle, KeyValues *values);
/* Whether the line is of the sort that holds a puzzle. */
bool blast_is_puzzle_line(const KeyValue *line);
/* False unless the line holds a playable puzzle. Free its text either way. */
bool blast_puzzle_load(BlastKeptPuzzle *puzzle, const KeyValue *line);
/* `in_play` is one of them, or NULL. */
void blast_puzzles_save(const BlastPuzzles *puzzles, const BlastKeptPuzzle *in_play,
                        KeyValues *values);
/* False if the lines are damaged. `*in_play` is set only if a puzzle was in play. */
bool blast_puzzles_load(BlastPuzzles *puzzles, const KeyValues *values,
                        const BlastKeptPuzzle **in_play);

/* Appends the level of a puzzle's text. False if that is not one playable level. */
bool blast_read_puzzle(const char *text, BlastPack *pack);
/* Translated. */
const char *blast_puzzle_name(BlastPuzzleKind kind);
/* Opens a copy of the puzzle, whose level that is, in the editor. */
void blast_edit_puzzle(const BlastKeptPuzzle *puzzle, const BlastLevel *level, App *app);
