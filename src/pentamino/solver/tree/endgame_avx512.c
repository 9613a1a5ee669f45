#include "pentamino/solver/tree/endgame_avx512.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL __attribute__((target(CONTROL_AVX512_TARGET)))

/* Options for each round of a loop. Fewer rounds make it easier to foresee where it ends. */
enum { STEP = 16 };

KERNEL static inline int append(uint64_t *kept, int length, __mmask8 wanted, __m512i options)
{
    _mm512_storeu_si512(kept + length, _mm512_maskz_compress_epi64(wanted, options));
    return length + __builtin_popcount(wanted);
}

KERNEL static inline int keep_apart(const uint64_t *list, int count, uint64_t taken, uint64_t *kept)
{
    __m512i all_taken = _mm512_set1_epi64((long long)taken);
    int length = 0;
    for (int start = 0; start < count; start += STEP)
        for (int i = 0; i < STEP; i += 8) {
            __m512i options = _mm512_loadu_si512(list + start + i);
            length = append(kept, length, _mm512_testn_epi64_mask(options, all_taken), options);
        }
    return length;
}

KERNEL static inline int keep_with(const uint64_t *list, int count, uint64_t item, uint64_t *kept)
{
    __m512i all_item = _mm512_set1_epi64((long long)item);
    int length = 0;
    for (int start = 0; start < count; start += STEP)
        for (int i = 0; i < STEP; i += 8) {
            __m512i options = _mm512_loadu_si512(list + start + i);
            length = append(kept, length, _mm512_test_epi64_mask(options, all_item), options);
        }
    return length - (-count & (STEP - 1));
}

KERNEL static inline uint64_t reach(const uint64_t *list, int count, uint64_t taken)
{
    __m512i all_taken = _mm512_set1_epi64((long long)taken);
    __m512i items = _mm512_setzero_si512();
    for (int start = 0; start < count; start += STEP)
        for (int i = 0; i < STEP; i += 8) {
            __m512i options = _mm512_loadu_si512(list + start + i);
            items = _mm512_mask_or_epi64(items, _mm512_testn_epi64_mask(options, all_taken), items,
                                         options);
        }
    return (uint64_t)_mm512_reduce_or_epi64(items);
}

/* Byte i of the result has the bits that eight options have for item i. */
KERNEL static inline __m512i by_item(__m512i options)
{
    const long long first = 0x3830282018100800;
    const long long step = 0x0101010101010101;
    __m512i bytes = _mm512_permutexvar_epi8(
        _mm512_setr_epi64(first, first + step, first + 2 * step, first + 3 * step, first + 4 * step,
                          first + 5 * step, first + 6 * step, first + 7 * step),
        options);
    return _mm512_gf2p8affine_epi64_epi8(_mm512_set1_epi64((long long)0x8040201008040201), bytes,
                                         0);
}

KERNEL static inline uint64_t scarcest(const uint64_t *list, int count, uint64_t items)
{
    __m512i counts = _mm512_movm_epi8(~items);
    for (int start = 0; start < count; start += STEP)
        for (int i = 0; i < STEP; i += 8)
            counts = _mm512_adds_epu8(
                counts, _mm512_popcnt_epi8(by_item(_mm512_loadu_si512(list + start + i))));
    __m256i half =
        _mm256_min_epu8(_mm512_castsi512_si256(counts), _mm512_extracti64x4_epi64(counts, 1));
    __m128i least = _mm_min_epu8(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1));
    least = _mm_minpos_epu16(_mm_min_epu8(least, _mm_srli_epi16(least, 8)));
    items &= _mm512_cmpeq_epi8_mask(counts, _mm512_broadcastb_epi8(least));
    return items & -items;
}

#include "pentamino/solver/tree/endgame_kernel.h"

void endgame_avx512(Endgame *endgame)
{
    play_out(endgame);
}
#endif
