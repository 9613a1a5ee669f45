#include "blast/codes.h"

#include "base/random.h"
#include "blast/pack.h"

/* A Feistel network on pairs of numbers below 300 shuffles exactly the 90,000 five-digit codes, so
 * no two levels share one. Changing any constant here changes every code. */
enum { FIRST_CODE = 10000, SIDE = 300, ROUNDS = 8 };
static const uint64_t KEY = 0x426c617374313031U;

static int scramble(int round, int half)
{
    Random random = {KEY + (uint64_t)round * SIDE + (uint64_t)half};
    return random_below(&random, SIDE);
}

int blast_level_code(int level)
{
    int halves[2] = {(level - 1) / SIDE, (level - 1) % SIDE};
    for (int round = 0; round < ROUNDS; round++) {
        int *half = &halves[round % 2];
        *half = (*half + scramble(round, halves[1 - round % 2])) % SIDE;
    }
    return FIRST_CODE + halves[0] * SIDE + halves[1];
}

int blast_code_level(int code)
{
    if (code < FIRST_CODE || code >= FIRST_CODE + SIDE * SIDE)
        return 0;
    int halves[2] = {(code - FIRST_CODE) / SIDE, (code - FIRST_CODE) % SIDE};
    for (int round = ROUNDS - 1; round >= 0; round--) {
        int *half = &halves[round % 2];
        *half = (*half + SIDE - scramble(round, halves[1 - round % 2])) % SIDE;
    }
    int level = halves[0] * SIDE + halves[1] + 1;
    return level <= BLAST_MAX_LEVELS ? level : 0;
}
