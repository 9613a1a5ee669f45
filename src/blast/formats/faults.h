/* Blast's numbered errors, worded alike for both file formats. */
#pragma once

#include "base/findings.h"
#include "blast/pack.h"

typedef enum {
    BLAST_ERROR_EMPTY_FILE = 1,
    BLAST_ERROR_CUT_SHORT,
    BLAST_ERROR_BOMBS,
    BLAST_ERROR_WIDTH,
    BLAST_ERROR_HEIGHT,
    BLAST_ERROR_ELEMENT,
    BLAST_ERROR_NO_BLOCK,
    BLAST_ERROR_NO_BOMB,
    BLAST_ERROR_SYSTEM,
} BlastError;

/* Adds "Error N: ..." with the file, every part of `place` that applies, and the cause. */
void blast_fault(Findings *findings, const char *file, Place place, const char *cause, ...)
    PRINTF_LIKE(4, 5);
/* Error 7, error 8 or 0. */
int blast_level_flaw(const BlastLevel *level);
/* Reports error 7 or 8 at `place` and marks the level, unless it already has a fault. */
void blast_check_level(BlastLevel *level, const char *file, Place place, Findings *findings);
/* Error 9 for an errno value. */
void blast_fault_system(Findings *findings, const char *file, int error);
/* Error 9 for a file of more bytes or levels than a pack may have. */
void blast_fault_too_large(Findings *findings, const char *file);
/* False, with the reason, if saving would lose a level that was not read whole, or give a file
 * that cannot be read back. */
bool blast_check_savable(const BlastPack *pack, const char *file, Findings *findings);
