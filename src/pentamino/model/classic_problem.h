/* Recognises the original game's problems among all others. */
#pragma once

#include "pentamino/model/problem.h"

/* The shape of a built-in pentomino under its own letter, or -1 for any other piece. */
int pentomino_of(const PieceKind *kind);
/* A bit for each shape; 0 unless they are all such pentominoes, once each. */
uint16_t pentominoes_of(const PieceSet *set);
/* Different pentominoes, either side up, on every cell of a flat figure that fits the field. */
bool problem_is_classic(const TilingProblem *problem);
