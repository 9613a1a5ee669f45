#include "blast/solver/patterns/guesses.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

Patterns *patterns_open(const Board *board, const NetworkWeights *weights)
{
    Patterns *patterns = aligned_alloc(_Alignof(Patterns), sizeof *patterns);
    memset(patterns, 0, sizeof *patterns);
    network_prepare(&patterns->network, weights, network_palette(board->start, board->width));
    return patterns;
}

static bool recall(Patterns *patterns, uint64_t hash, int *guess)
{
    uint64_t entry = atomic_load_explicit(memo_entry(patterns, hash), memory_order_relaxed);
    *guess = (int16_t)entry;
    return (entry ^ hash) <= UINT16_MAX;
}

/* Returns the guess as it will be recalled. */
static int remember(Patterns *patterns, uint64_t hash, int guess)
{
    guess = max_int(INT16_MIN, min_int(guess, INT16_MAX));
    atomic_store_explicit(memo_entry(patterns, hash),
                          (hash & ~(uint64_t)UINT16_MAX) | (uint16_t)guess, memory_order_relaxed);
    return guess;
}

/* For the questions whose numbers are listed in `which`. */
static void work_out(Patterns *patterns, const Board *board, const Question *questions,
                     const int *which, int count, int *guesses)
{
    Batch batch;
    batch.count = count;
    for (int i = 0; i < count; i++) {
        const Question *question = &questions[which[i]];
        for (int side = 0; side < 3; side++) {
            batch.columns[side][i] = question->columns[side];
            batch.fixed[side][i] = board->fixed[question->x + side - 1];
        }
    }
    network_guess(&patterns->network, &batch);
    for (int i = 0; i < count; i++)
        guesses[which[i]] = remember(patterns, questions[which[i]].hash, batch.guesses[i]);
}

void patterns_answer(Patterns *patterns, const Board *board, const Question *questions, int count,
                     int *guesses)
{
    int unknown[MOST_QUESTIONS];
    int unknown_count = 0;
    for (int i = 0; i < count; i++) {
        unknown[unknown_count] = i;
        unknown_count += !recall(patterns, questions[i].hash, &guesses[i]);
    }
    for (int done = 0; done < unknown_count; done += BATCH_SIZE)
        work_out(patterns, board, questions, unknown + done,
                 min_int(unknown_count - done, BATCH_SIZE), guesses);
}
