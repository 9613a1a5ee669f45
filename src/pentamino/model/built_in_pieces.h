/* The pieces and sets that a figure may name without defining them.
 *
 *   trominoes    I3 L3                  hexominoes  H1 to H35
 *   tetrominoes  I4 L4 O4 S4 T4         soma        L3 L4 S4 T4 A4 B4 P4
 *   pentominoes  their twelve letters   tetracubes  the tetrominoes, A4 B4 P4
 *
 * I1 and I2 are in no set. A4 and B4 are the two screws, and P4 is the tripod. Names are matched in
 * any letter case. */
#pragma once

#include "pentamino/model/piece_set.h"

/* The one-sided hexominoes. */
enum { BUILT_IN_SET_MAX_KINDS = 60 };

/* One copy of it, or with a final ' of its mirror image. False if there is no such piece. */
bool built_in_piece(const char *name, PieceKind *kind);
/* One copy of each member, and how many they are: 0 if there is no such set. With `one_sided`, a
 * flat member that differs from its mirror image is followed by that. */
int built_in_set(const char *name, bool one_sided, PieceKind members[BUILT_IN_SET_MAX_KINDS]);
/* The names of the sets, from 0, and NULL after the last. */
const char *built_in_set_name(int index);
