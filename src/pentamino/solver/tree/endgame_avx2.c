#include "pentamino/solver/tree/endgame_avx2.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL __attribute__((target(CONTROL_AVX2_TARGET)))

KERNEL static inline __m256i load(const uint64_t *options)
{
    return _mm256_loadu_si256((const __m256i *)options);
}

KERNEL static inline __m256i are_apart(__m256i options, __m256i items)
{
    return _mm256_cmpeq_epi64(_mm256_and_si256(options, items), _mm256_setzero_si256());
}

/* Keeps those that are apart from `items`, or with `inverted` at 15 the others. */
KERNEL static inline int keep(const uint64_t *list, int count, uint64_t items, int inverted,
                              uint64_t *kept)
{
    /* For each set of the four options, the halves of its members, a byte each. */
    static const uint64_t PACKED[16] = {
        0,          0x0100,         0x0302,         0x03020100,        0x0504,     0x05040100,
        0x05040302, 0x050403020100, 0x0706,         0x07060100,        0x07060302, 0x070603020100,
        0x07060504, 0x070605040100, 0x070605040302, 0x0706050403020100};
    __m256i all_items = _mm256_set1_epi64x((long long)items);
    int length = 0;
    for (int i = 0; i < ((count + 7) & ~7); i += 4) {
        __m256i options = load(list + i);
        int wanted =
            _mm256_movemask_pd(_mm256_castsi256_pd(are_apart(options, all_items))) ^ inverted;
        __m256i order = _mm256_cvtepu8_epi32(_mm_loadl_epi64((const __m128i *)&PACKED[wanted]));
        _mm256_storeu_si256((__m256i *)(kept + length),
                            _mm256_permutevar8x32_epi32(options, order));
        length += __builtin_popcount((unsigned)wanted);
    }
    return length;
}

KERNEL static inline int keep_apart(const uint64_t *list, int count, uint64_t taken, uint64_t *kept)
{
    return keep(list, count, taken, 0, kept);
}

KERNEL static inline int keep_with(const uint64_t *list, int count, uint64_t item, uint64_t *kept)
{
    return keep(list, count, item, 15, kept) - (-count & 7);
}

KERNEL static inline uint64_t reach(const uint64_t *list, int count, uint64_t taken)
{
    __m256i all_taken = _mm256_set1_epi64x((long long)taken);
    __m256i items = _mm256_setzero_si256();
    for (int i = 0; i < count; i += 8) {
        for (int j = i; j < i + 8; j += 4) {
            __m256i options = load(list + j);
            items =
                _mm256_or_si256(items, _mm256_and_si256(options, are_apart(options, all_taken)));
        }
    }
    __m128i half = _mm_or_si128(_mm256_castsi256_si128(items), _mm256_extracti128_si256(items, 1));
    return (uint64_t)(_mm_cvtsi128_si64(half) | _mm_extract_epi64(half, 1));
}

/* Adds to binary counters, a digit a vector, from digit `first` up. The last marks overflow. */
enum { DIGITS = 6 };

KERNEL static inline void carry_into(__m256i *digits, int first, __m256i carry)
{
    for (int d = first; d < DIGITS; d++) {
        __m256i both = digits[d] & carry;
        digits[d] ^= carry;
        carry = both;
    }
    digits[DIGITS] |= carry;
}

/* Returns the carry. */
KERNEL static inline __m256i add_two(__m256i *digit, __m256i a, __m256i b)
{
    __m256i either = a ^ b;
    __m256i carry = (a & b) | (*digit & either);
    *digit ^= either;
    return carry;
}

/* Like the portable one, with counters in each lane that are added up at the end. */
KERNEL static inline uint64_t scarcest(const uint64_t *list, int count, uint64_t items)
{
    __m256i digits[DIGITS + 1] = {0};
    for (int i = 0; i < count; i += 16) {
        __m256i low = add_two(&digits[0], load(list + i), load(list + i + 4));
        __m256i high = add_two(&digits[0], load(list + i + 8), load(list + i + 12));
        carry_into(digits, 2, add_two(&digits[1], low, high));
    }
    for (int fold = 0; fold < 2; fold++) {
        __m256i carry = _mm256_setzero_si256();
        for (int d = 0; d <= DIGITS; d++) {
            __m256i other = fold ? _mm256_shuffle_epi32(digits[d], 0x4e)
                                 : _mm256_permute4x64_epi64(digits[d], 0x4e);
            if (d < DIGITS)
                carry = add_two(&digits[d], other, carry);
            else
                digits[d] |= other | carry;
        }
    }
    for (int d = DIGITS; d >= 0; d--) {
        uint64_t lower = items & ~(uint64_t)digits[d][0];
        items = lower ? lower : items;
    }
    return items & -items;
}

#include "pentamino/solver/tree/endgame_kernel.h"

void endgame_avx2(Endgame *endgame)
{
    play_out(endgame);
}
#endif
