/* A small neural network that guesses one column's share of the blasts that are left. It works in
 * whole numbers, so every machine gets the same. No proof rests on it. */
#pragma once

#include "blast/solver/patterns/windows.h"

/* A palette is the number of colours on the map: up to three, four, or five. */
enum { UNITS = 48, PALETTES = 3 };
/* What stands for 1 in a unit's input, in its weight in the output, and for a blast in a guess. */
enum { INPUT_SCALE = 128, OUTPUT_SCALE = 2048, NETWORK_PER_BLAST = 512 };

typedef struct {
    int16_t facts[STRIPS][WINDOW_BITS][UNITS];
    int16_t rows[PALETTES][BLAST_MAX_HEIGHT][UNITS];
    int16_t output[UNITS];
} NetworkWeights;

/* The weights of the facts, summed ahead for every window. */
typedef struct {
    _Alignas(64) int16_t windows[STRIPS][1 << WINDOW_BITS][UNITS];
    int16_t rows[BLAST_MAX_HEIGHT][UNITS];
    int16_t output[UNITS];
    bool has_avx2;
} Network;

int network_palette(const Column *position, int width);
void network_prepare(Network *network, const NetworkWeights *weights, int palette);

enum { BATCH_SIZE = 16 };

/* Some columns, each between its left and right neighbours. */
typedef struct {
    int count;
    Column columns[3][BATCH_SIZE];
    Cells fixed[3][BATCH_SIZE];
    int guesses[BATCH_SIZE];
} Batch;

/* Sets the guesses, and may write to the batch's unused places. */
void network_guess(const Network *network, Batch *batch);
