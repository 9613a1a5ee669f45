/* What the network has learnt. tools/fit_patterns writes weights.c. */
#pragma once

#include "blast/solver/patterns/network.h"

extern const NetworkWeights NETWORK_WEIGHTS;
