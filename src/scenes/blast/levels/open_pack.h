/* The pack of levels that is open: a built-in one, a file, or a puzzle standing in for one. A
 * source is a built-in pack's name or a file's path. */
#pragma once

#include "scenes/blast/levels/puzzles.h"
#include "ui/files/file_stamp.h"

/* Start from {0}. A call that replaces `pack` ends the life of its levels. */
typedef struct {
    BlastPack pack;
    FileStamp stamp;               /* of the file that it was read from */
    Findings faults;               /* the pack's */
    const BlastKeptPuzzle *puzzle; /* borrowed; NULL unless the pack is this puzzle */
    char *source; /* where the pack came from; during a puzzle, the pack to go back to */
    char
        *chosen_source; /* what the player last opened, for the next start; NULL for the campaign */
} BlastOpenPack;

/* Opens what the program starts with: levels that are forced on it from outside, else the puzzle or
 * the source of last time, else the campaign. Either of those two may be NULL. */
void blast_open_pack_start(BlastOpenPack *open, App *app, const char *chosen_source,
                           const BlastKeptPuzzle *puzzle);
/* Opens the player's choice and reports its faults. False if none of its levels can be played: the
 * present pack then stays, unless it has none either. */
bool blast_open_pack_choose(BlastOpenPack *open, App *app, const char *source);
void blast_open_pack_enter_puzzle(BlastOpenPack *open, const BlastKeptPuzzle *puzzle);
/* False if the pack from before the puzzle no longer opens. */
bool blast_open_pack_leave_puzzle(BlastOpenPack *open, App *app);
/* The pack has been saved over its own file. */
void blast_open_pack_restamp(BlastOpenPack *open, FileStamp stamp);
void blast_open_pack_free(BlastOpenPack *open);

/* Whether the levels are those of that source, which they are not during a puzzle. */
bool blast_open_pack_is(const BlastOpenPack *open, const char *source);
/* Appends what the player knows it as. */
void blast_open_pack_name(const BlastOpenPack *open, Buffer *name);
/* What is wrong with that level, or "". */
const char *blast_open_pack_fault_of(const BlastOpenPack *open, int number);
/* Shows its faults again. */
void blast_open_pack_report_faults(const BlastOpenPack *open, App *app);
