/* What each element is like, where the original's manual is silent. docs/blast-files.md gives the
 * reasons for these choices. Two more are not entries of a table: rules.c sets no smallest size for
 * a group, so a lone block explodes, and the path of a block that a fan pushes is in
 * fall_and_blow.c. */
#pragma once

#include "blast/map.h"

enum { BLAST_NO_BYTE = -1 };

typedef struct {
    int byte;     /* in a .LVL file */
    int cost;     /* bombs that selecting it uses up */
    bool set_off; /* by a detonator beside it */
    bool blown;   /* by a fan */
} BlastTraits;

const BlastTraits *blast_traits(int element);
/* -1 if the byte is no element's. */
int blast_element_from_byte(int byte);
/* The cell that a .LVL file stores at `index` among a level's elements. */
Cell blast_stored_cell(const BlastMap *map, int index);
