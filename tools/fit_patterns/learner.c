#include "learner.h"

#include <math.h>
#include <string.h>

enum { FACTS = STRIPS * WINDOW_BITS, FIRST_OUTPUT = WEIGHTS - UNITS, PARTS = UNITS / LANES };
enum { WINDOWS_IN_WORD = 4 };
_Static_assert(STRIPS % WINDOWS_IN_WORD == 0, "the last word would be part full");

/* The output's weights are learnt in this unit, so that one rate suits all. */
static const float OUTPUT_UNIT = 0.0625F;

/* The rules do not tell left from right, so the units come in pairs, each the other's mirror image.
 * This gives a weight's twin. */
static int mirrored(int weight)
{
    int fact = weight / UNITS;
    return (fact < FACTS ? mirrored_fact(fact) : fact) * UNITS + (weight % UNITS ^ 1);
}

void learner_start(Learner *learner, Random *random)
{
    for (int i = 0; i < WEIGHTS; i += 2) {
        learner->weights.all[i] = learner->weights.all[mirrored(i)] =
            0.1F * ((float)random_fraction(random) - 0.5F);
    }
}

static void look_at(const Weights *weights, const uint64_t *strips, int palette, int row,
                    Look *look)
{
    int count = 0;
    look->starts[count++] = (FACTS + palette * BLAST_MAX_HEIGHT + row) * UNITS;
    for (int first = 0; first < STRIPS; first += WINDOWS_IN_WORD) {
        uint64_t facts = 0;
        for (int strip = 0; strip < WINDOWS_IN_WORD; strip++)
            facts |= (uint64_t)window_at(strips[first + strip], row) << strip * WINDOW_BITS;
        for (; facts; facts &= facts - 1)
            look->starts[count++] = (first * WINDOW_BITS + lowest_bit(facts)) * UNITS;
    }
    Lanes inputs[PARTS] = {0};
    for (int i = 0; i < count; i++) {
        for (int part = 0; part < PARTS; part++)
            inputs[part] += ((const Lanes *)&weights->all[look->starts[i]])[part];
    }
    memcpy(look->inputs, inputs, sizeof inputs);
    look->count = count;
}

/* Looks at the column's cells in both positions, but for those that cancel out. Returns the end of
 * the looks. */
static Look *look_at_column(const Weights *weights, const Example *example, int x, Look *look)
{
    const Column *columns[2] = {&example->positions[0].columns[x],
                                &example->positions[1].columns[x]};
    if (memcmp(columns[0] - 1, columns[1] - 1, 3 * sizeof(Column)) == 0)
        return look;
    uint64_t strips[2][STRIPS];
    uint64_t differing = 0;
    for (int side = 0; side < 2; side++)
        find_strips(columns[side], &example->fixed[x], strips[side]);
    for (int strip = 0; strip < STRIPS; strip++)
        differing |= strips[0][strip] ^ strips[1][strip];
    for (int side = 0; side < 2; side++) {
        for (int row = 0; *columns[side] >> row * CELL_BITS; row++) {
            if (!window_at(differing, row) && *columns[1 - side] >> row * CELL_BITS)
                continue;
            look_at(weights, strips[side], example->palette, row, look);
            look++->sign = side ? -1 : 1;
        }
    }
    return look;
}

static void add_slopes(Learner *learner, const Look *look, float error)
{
    const float *inputs = (const float *)look->inputs;
    const float *outputs = &learner->weights.all[FIRST_OUTPUT];
    float slopes[UNITS];
    for (int unit = 0; unit < UNITS; unit++)
        slopes[unit] = look->sign * error * outputs[unit] * (float)(inputs[unit] > 0);
    Lanes lanes[PARTS];
    memcpy(lanes, slopes, sizeof lanes);
    for (int i = 0, count = look->count; i < count; i++) {
        Lanes *gradient = (Lanes *)&learner->gradient.all[look->starts[i]];
        for (int part = 0; part < PARTS; part++)
            gradient[part] += lanes[part];
    }
}

float learner_study(Learner *learner, const Example *example)
{
    Look *end = learner->looks;
    for (int x = 1; x <= example->width; x++)
        end = look_at_column(&learner->weights, example, x, end);
    float totals[UNITS] = {0};
    for (const Look *look = learner->looks; look < end; look++) {
        const float *inputs = (const float *)look->inputs;
#pragma GCC unroll 1
        for (int unit = 0; unit < UNITS; unit++)
            totals[unit] += look->sign * (inputs[unit] > 0 ? inputs[unit] : 0);
    }
    float error = -example->difference;
    for (int unit = 0; unit < UNITS; unit++)
        error += totals[unit] * learner->weights.all[FIRST_OUTPUT + unit] * OUTPUT_UNIT;
    /* Whole maps only set the scale, and their many cells would drown the rest. */
    float weighted = error / (20 + (example->is_whole ? (float)(end - learner->looks) : 0));
    for (int unit = 0; unit < UNITS; unit++)
        learner->gradient.all[FIRST_OUTPUT + unit] += weighted * totals[unit];
    for (const Look *look = learner->looks; look < end; look++)
        add_slopes(learner, look, weighted);
    return error * error;
}

/* A step of Adam (Kingma and Ba, 2015). */
void learner_descend(Learner *learner, float rate)
{
    float *gradient = learner->gradient.all;
    for (int i = 0; i < WEIGHTS; i += UNITS) {
        float *twins = &gradient[mirrored(i + 1)];
        for (int unit = 0; unit < UNITS; unit += 2)
            gradient[i + unit] = twins[unit + 1] += gradient[i + unit];
    }
    for (int i = 0; i < WEIGHTS; i++) {
        float slope = gradient[i] + 1e-12F; /* or the means decay into slow subnormal numbers */
        float mean = learner->mean.all[i] += 0.1F * (slope - learner->mean.all[i]);
        float square = learner->mean_square.all[i] +=
            0.002F * (slope * slope - learner->mean_square.all[i]);
        learner->weights.all[i] -= rate * mean / sqrtf(square + 1e-9F);
        gradient[i] = 0;
    }
}

void learner_round_weights(const Learner *learner, NetworkWeights *rounded)
{
    int16_t all[WEIGHTS];
    for (int i = 0; i < WEIGHTS; i++) {
        float scale = i < FIRST_OUTPUT ? INPUT_SCALE : OUTPUT_SCALE * OUTPUT_UNIT;
        all[i] = (int16_t)lroundf(learner->weights.all[i] * scale);
    }
    memcpy(rounded, all, sizeof all);
}
