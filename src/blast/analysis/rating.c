/* The weights were fitted to the generator's levels, and bench/generator.py checks them. */
#include "blast/analysis/rating.h"

#include <math.h>

/* Rarer wins than this are too few among the random games to tell levels apart. */
static const double RAREST_WIN = 0.001;
/* The generator keeps greedy play from winning above this. */
static const double GREEDY_DIFFICULTY = 3;

double blast_rating(const BlastAnalysis *analysis)
{
    int count = analysis->first_moves.count;
    if (analysis->best.result != BLAST_SOLVED || count == 0)
        return 10;
    /* 1 if random play wins one game in ten, 2 for one in a hundred, and at most 3. */
    double luck = -log10(fmax(analysis->random_wins, RAREST_WIN));
    /* A win that the solver cannot find, a player will not find either. */
    double wrong = 1 - (double)blast_analysis_count_first_moves(analysis, BLAST_SOLVED) / count;
    double rating = 1 + 2 * log(1 + 2 * luck) + 2.5 * luck * wrong * wrong;
    if (analysis->greedy_wins && rating > GREEDY_DIFFICULTY)
        rating = (rating + GREEDY_DIFFICULTY) / 2;
    return fmin(rating, 10);
}

int blast_difficulty(double rating)
{
    return (int)lround(rating);
}
