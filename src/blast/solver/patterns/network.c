#include "blast/solver/patterns/network.h"

#include <string.h>

#include "blast/solver/processor.h"

enum { LANES = 16, COLUMNS_IN_VECTOR = 4 };
_Static_assert(BATCH_SIZE % COLUMNS_IN_VECTOR == 0, "the last vector would overrun a batch");
typedef int16_t Lanes __attribute__((vector_size(LANES * sizeof(int16_t)), may_alias));

int network_palette(const Column *position, int width)
{
    Cells colours = 0;
    for (int x = 1; x <= width; x++)
        colours |= column_colours(position[x]);
    return max_int(count_cells(colours) - (BLAST_COLOURS - PALETTES + 1), 0);
}

void network_prepare(Network *network, const NetworkWeights *weights, int palette)
{
    for (int strip = 0; strip < STRIPS; strip++) {
        int16_t(*sums)[UNITS] = network->windows[strip];
        memset(sums[0], 0, sizeof sums[0]);
        for (unsigned window = 1; window < 1 << WINDOW_BITS; window++) {
            const int16_t *fact = weights->facts[strip][lowest_bit(window)];
            for (int unit = 0; unit < UNITS; unit++)
                sums[window][unit] = (int16_t)(sums[window & (window - 1)][unit] + fact[unit]);
        }
    }
    memcpy(network->rows, weights->rows[palette], sizeof network->rows);
    memcpy(network->output, weights->output, sizeof network->output);
    network->has_avx2 = processor_has_avx2();
}

/* Adds up each unit's answers to the column's cells. */
static ALWAYS_INLINE void sum_units(const Network *network, const uint64_t *strips, int strip_count,
                                    int rows, int16_t *restrict totals)
{
    Lanes sums[UNITS / LANES] = {0};
    for (int row = 0; row < rows; row++) {
#pragma GCC unroll 4
        for (int unit = 0; unit < UNITS; unit += LANES) {
            Lanes input = *(const Lanes *)&network->rows[row][unit];
#pragma GCC unroll 16
            for (int strip = 0; strip < strip_count; strip++)
                input +=
                    *(const Lanes *)&network->windows[strip][window_at(strips[strip], row)][unit];
            /* A unit answers with its input, or with 0 if that is negative. */
            sums[unit / LANES] += input & ~(input >> 15);
        }
    }
    memcpy(totals, sums, sizeof sums);
}

static ALWAYS_INLINE int guess(const Network *network, Column column, const uint64_t *strips)
{
    int rows = column ? highest_bit(column) / CELL_BITS + 1 : 0;
    int16_t totals[UNITS];
    if (strips[COMMON_STRIPS] | strips[COMMON_STRIPS + 1])
        sum_units(network, strips, STRIPS, rows, totals);
    else
        sum_units(network, strips, COMMON_STRIPS, rows, totals);
    int sum = 0;
    for (int unit = 0; unit < UNITS; unit++)
        sum += totals[unit] * network->output[unit];
    return sum / (INPUT_SCALE * OUTPUT_SCALE / NETWORK_PER_BLAST);
}

/* The compiler makes vector code of the inner loop, which finds the strips of several columns. */
static ALWAYS_INLINE void guess_all(const Network *network, Batch *batch, int at_once)
{
    for (int first = 0; first < batch->count; first += at_once) {
        uint64_t strips[STRIPS][COLUMNS_IN_VECTOR];
#pragma GCC unroll 1
        for (int lane = 0; lane < at_once; lane++) {
            int i = first + lane;
            const Column columns[] = {batch->columns[0][i], batch->columns[1][i],
                                      batch->columns[2][i]};
            const Cells fixed[] = {batch->fixed[0][i], batch->fixed[1][i], batch->fixed[2][i]};
            uint64_t own[STRIPS];
            find_strips(&columns[1], &fixed[1], own);
#pragma GCC unroll 16
            for (int strip = 0; strip < STRIPS; strip++)
                strips[strip][lane] = own[strip];
        }
        for (int lane = 0; lane < at_once && first + lane < batch->count; lane++) {
            uint64_t own[STRIPS];
#pragma GCC unroll 16
            for (int strip = 0; strip < STRIPS; strip++)
                own[strip] = strips[strip][lane];
            batch->guesses[first + lane] = guess(network, batch->columns[1][first + lane], own);
        }
    }
}

WITH_AVX2 static void guess_with_avx2(const Network *network, Batch *batch)
{
    for (int i = batch->count; i % COLUMNS_IN_VECTOR; i++) {
        for (int side = 0; side < 3; side++)
            batch->columns[side][i] = batch->fixed[side][i] = 0;
    }
    guess_all(network, batch, COLUMNS_IN_VECTOR);
}

void network_guess(const Network *network, Batch *batch)
{
    if (network->has_avx2)
        guess_with_avx2(network, batch);
    else
        guess_all(network, batch, 1);
}
