/* Graded challenges, from data/ladder.txt. Each is a rectangle five cells wide, with a row for each
 * of its pieces. Within a set, each step adds one piece. No two challenges are the same. */
#pragma once

#include "pentamino/catalogue/library.h"

#define PENTA_LADDER_NAME N_("Ladder %d-%d")

typedef struct {
    char id[PENTA_ID_SIZE]; /* "ladder-SET-PIECES"; never changes */
    int set;                /* from 1 */
    int pieces;
    uint16_t shapes;         /* a bit for each */
    int64_t distinct, total; /* as penta_count() finds them */
    bool given_away;         /* the step before, with I laid along it, is a solution */
    const char *rest;        /* of the data */
} PentaChallenge;

/* Start from {0}. Steps to the next challenge. False, with no change, after the last. */
bool penta_ladder_next(PentaChallenge *challenge);
/* These two leave `challenge` untouched if there is none. */
bool penta_ladder_find(const char *id, PentaChallenge *challenge);
/* The challenge with this game's figure and list of pieces, wherever it lies on the field. */
bool penta_ladder_recognise(const PentaGame *game, PentaChallenge *challenge);
PentaGame penta_ladder_game(const PentaChallenge *challenge);
