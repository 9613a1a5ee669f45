/* Sets as the bits of a word. */
#pragma once

#include <stdint.h>

static inline uint64_t bit(int index)
{
    return (uint64_t)1 << index;
}

/* `bits` must not be 0. */
static inline int lowest_bit(uint64_t bits)
{
    return __builtin_ctzll(bits);
}

static inline int highest_bit(uint64_t bits)
{
    return 63 - __builtin_clzll(bits);
}

static inline int count_bits(uint64_t bits)
{
    return __builtin_popcountll(bits);
}

/* Every bit of the result depends on every bit given, and no two words give the same. */
static inline uint64_t scrambled(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}
