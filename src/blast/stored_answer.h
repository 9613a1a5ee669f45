/* A level's own solution, in the solver's terms. */
#pragma once

#include "blast/pack.h"
#include "blast/solver/solver.h"

/* False unless the level has a solution that wins. */
bool blast_stored_answer(const BlastLevel *level, BlastAnswer *answer);
