/* A picture of a pack's levels, with their titles. */
#pragma once

#include "blast/pack.h"
#include "ui/files/sheet.h"

/* Viewers give up on much more. */
enum { BLAST_MOST_LEVELS_ON_SHEET = 500 };

/* Borrows the pack, which has at least one level and no faulty one. If it has too many, the sheet
 * shows the first of them and says so. */
Sheet blast_level_sheet(const BlastPack *pack, const char *title);
