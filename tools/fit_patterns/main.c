/* Fits the weights of the Blast solver's network, and prints them as the source of
 * src/blast/solver/patterns/weights.c. docs/blast-solver.md has the method. */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "learner.h"

enum { SEED = 1, ROUNDS = 9000, EXAMPLES_A_ROUND = 4096, BATCH = 64, ROUNDS_A_REPORT = 100 };

static const float FIRST_RATE = 0.003F;

/* Returns the mean squared error. */
static float run_round(Learner *learner, Random *random, Example *examples, float rate)
{
    NetworkWeights rounded;
    learner_round_weights(learner, &rounded);
    int count = 0;
    while (count < EXAMPLES_A_ROUND)
        count += examples_from_game(random, &rounded, examples + count);
    float errors = 0;
    for (int studied = 1; studied <= EXAMPLES_A_ROUND; studied++) {
        Example *example = &examples[random_below(random, count)];
        errors += learner_study(learner, example);
        *example = examples[--count];
        if (studied % BATCH == 0)
            learner_descend(learner, rate);
    }
    return errors / EXAMPLES_A_ROUND;
}

static void print_row(const int16_t *row)
{
    for (int unit = 0; unit < UNITS; unit++)
        printf("%s%d", unit == 0 ? "{" : unit % 16 ? ", " : ",\n ", row[unit]);
    puts("},");
}

static void print_rows(const int16_t (*rows)[UNITS], int count)
{
    puts("{");
    for (int i = 0; i < count; i++)
        print_row(rows[i]);
    puts("},");
}

static void print_source(const NetworkWeights *weights)
{
    puts("/* Written by tools/fit_patterns. Do not edit. */\n"
         "#include \"blast/solver/patterns/weights.h\"\n\n"
         "// clang-format off\n"
         "const NetworkWeights NETWORK_WEIGHTS = {\n.facts = {");
    for (int strip = 0; strip < STRIPS; strip++)
        print_rows(weights->facts[strip], WINDOW_BITS);
    puts("},\n.rows = {");
    for (int palette = 0; palette < PALETTES; palette++)
        print_rows(weights->rows[palette], BLAST_MAX_HEIGHT);
    puts("},\n.output =");
    print_row(weights->output);
    puts("};");
}

int main(void)
{
    static Learner learner;
    Random random = {SEED};
    Example *examples = allocate(EXAMPLES_A_ROUND + MOST_EXAMPLES_A_GAME, sizeof *examples);
    learner_start(&learner, &random);
    for (int round = 0; round < ROUNDS; round++) {
        float rate = FIRST_RATE * (float)(ROUNDS - round) / ROUNDS;
        float error = run_round(&learner, &random, examples, rate);
        if (round % ROUNDS_A_REPORT == 0)
            fprintf(stderr, "Round %d of %d: mean squared error %.3f\n", round, ROUNDS, error);
    }
    free(examples);
    NetworkWeights rounded;
    learner_round_weights(&learner, &rounded);
    print_source(&rounded);
    return 0;
}
