/* The network in floating point, and gradient descent on its squared errors. */
#pragma once

#include "examples.h"

enum { WEIGHTS = sizeof(NetworkWeights) / sizeof(int16_t), LANES = 16 };

typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), may_alias));

/* In the order of NetworkWeights. */
typedef struct {
    _Alignas(sizeof(Lanes)) float all[WEIGHTS];
} Weights;

/* A cell that the network looks at. */
typedef struct {
    Lanes inputs[UNITS / LANES];
    float sign; /* -1 in an example's second position */
    int count;
    int starts[STRIPS * WINDOW_BITS + 1]; /* of the weights that apply */
} Look;

/* Start from {0}. */
typedef struct {
    Weights weights;
    Weights gradient;
    Weights mean; /* of the gradient, lately */
    Weights mean_square;
    Look looks[2 * BLAST_MAX_CELLS];
} Learner;

void learner_start(Learner *learner, Random *random);
/* Adds to the gradient. Returns the squared error. */
float learner_study(Learner *learner, const Example *example);
/* Follows the gradient, and clears it. */
void learner_descend(Learner *learner, float rate);
void learner_round_weights(const Learner *learner, NetworkWeights *rounded);
