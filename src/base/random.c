#include "base/random.h"

#include "base/bits.h"

/* SplitMix64. */
uint64_t random_next(Random *random)
{
    return scrambled(random->state += 0x9e3779b97f4a7c15U);
}

int random_below(Random *random, int limit)
{
    return (int)((random_next(random) >> 32) * (uint64_t)limit >> 32);
}

double random_fraction(Random *random)
{
    return (double)(random_next(random) >> 11) * 0x1p-53;
}

/* FNV-1a, then mixed so that every bit of the result depends on the last byte too. */
uint64_t hash_bytes(const void *bytes, size_t length)
{
    Random hash = {0xcbf29ce484222325U};
    for (size_t i = 0; i < length; i++)
        hash.state = (hash.state ^ ((const uint8_t *)bytes)[i]) * 0x100000001b3U;
    return random_next(&hash);
}
