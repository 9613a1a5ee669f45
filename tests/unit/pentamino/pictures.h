/* Games as pictures of the field's top left corner. '#' is marked, a capital is a piece on a marked
 * cell, and a small letter is a piece on an unmarked one. */
#pragma once

#include "pentamino/formats/pmn_read.h"
#include "pentamino/formats/pmn_write.h"
#include "unit.h"

/* Pieces as a new game numbers them. */
enum { F, I, L, N, P, T, U, V, W, X, Y, Z };

PentaGame game_from_picture(const char *picture);
void assert_picture(const PentaGame *game, const char *picture);

typedef struct {
    uint8_t bytes[PMN_SIZE];
} Saved;

Saved save(const PentaGame *game, Findings *findings);
PentaGame load(const Saved *saved, Findings *findings);
/* The 22 bytes of a piece, worked out here without the code under test. */
uint8_t *record_of(Saved *saved, int piece);
/* Also empties the list. */
void assert_one_finding(Findings *findings, const char *words);
