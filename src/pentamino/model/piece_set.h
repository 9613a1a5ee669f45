/* The pieces of a problem: their names, their shapes and how many there are of each. */
#pragma once

#include "pentamino/model/polyform.h"

enum {
    PIECE_SET_MAX_KINDS = 256,
    PIECE_NAME_SIZE = 25, /* with the final 0 */
    PIECE_MAX_COPIES = 4096,
    PIECE_ANY_NUMBER = UINT16_MAX,
};

typedef struct {
    char name[PIECE_NAME_SIZE];
    Polyform shape;
    uint16_t copies; /* from 1 to PIECE_MAX_COPIES, or PIECE_ANY_NUMBER */
} PieceKind;

/* Kinds have different names. They may have the same shape, and are then copies to the solver. */
typedef struct {
    int count;
    PieceKind kinds[PIECE_SET_MAX_KINDS];
} PieceSet;

/* In any letter case. */
bool piece_names_equal(const char *a, const char *b);
/* An index into `kinds`, or -1. */
int piece_set_find(const PieceSet *set, const char *name);
/* A name that is there already gains the copies, up to PIECE_MAX_COPIES, which no figure can
 * outgrow. False if the set is full. */
bool piece_set_add(PieceSet *set, const PieceKind *kind);
/* Its mirror image: F gives F', and F' gives F. */
PieceKind piece_mirrored(const PieceKind *kind);
