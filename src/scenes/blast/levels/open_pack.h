/* The pack of levels that is open: a built-in one, a file, or a puzzle standing in for one. A
 * source is a built-in pack's name or a file's path. */
#pragma once

#include "scenes/blast/levels/puzzles.h"
#include "ui/files/file_stamp.h"

/* Start from {0}. A call that replaces `pack` ends the life of its levels. */
typedef struct {
    BlastPack pack;                /* what is being played */
    const BlastKeptPuzzle *puzzle; /* borrowed; NULL unless the pack is this puzzle */
    BlastPack waiting;             /* the source's levels, during a puzzle */
    char *source;
    FileStamp stamp;     /* of the file that the source was read from */
    Findings faults;     /* the source's */
    char *full_source;   /* the same however the source was spelt */
    char *chosen_source; /* what the player last opened, for the next start; NULL: the campaign */
} BlastOpenPack;

/* Opens what the program starts with: levels that are forced on it from outside, else the source of
 * last time, which may be NULL, else the campaign. False if they were forced. */
bool blast_open_pack_start(BlastOpenPack *open, App *app, const char *chosen_source);
/* Opens the player's choice and reports its faults. False if none of its levels can be played: the
 * present pack then stays, unless it has none either. */
bool blast_open_pack_choose(BlastOpenPack *open, App *app, const char *source);
void blast_open_pack_enter_puzzle(BlastOpenPack *open, const BlastKeptPuzzle *puzzle);
/* Goes back to the source's levels, if a puzzle is in play. */
void blast_open_pack_leave_puzzle(BlastOpenPack *open);
/* The pack has been saved over its own file. */
void blast_open_pack_restamp(BlastOpenPack *open, FileStamp stamp);
void blast_open_pack_free(BlastOpenPack *open);

/* The source's levels, during a puzzle too. */
const BlastPack *blast_open_pack_levels(const BlastOpenPack *open);
/* Whether the levels are those of that source, which they are not during a puzzle. */
bool blast_open_pack_is(const BlastOpenPack *open, const char *source);
/* The date of the Daily Puzzle that is being played, or 0. */
int blast_open_pack_date(const BlastOpenPack *open);
/* These append what the player knows a source as, the open one by its `pack:` if it has one, and
 * what is being played. */
void blast_source_name(const char *source, Buffer *name);
void blast_open_pack_source_name(const BlastOpenPack *open, Buffer *name);
void blast_open_pack_name(const BlastOpenPack *open, Buffer *name);
/* What is wrong with that level, or "". */
const char *blast_open_pack_fault_of(const BlastOpenPack *open, int number);
/* Shows its faults again. */
void blast_open_pack_report_faults(const BlastOpenPack *open, App *app);
