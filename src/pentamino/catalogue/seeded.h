/* Figures for all twelve pieces that are made from a number: compact, symmetric and solvable.
 * Players share these numbers, so each gives the same figure on every machine and in every
 * release. */
#pragma once

#include "pentamino/game.h"

#define PENTA_RANDOM_NAME N_("Random %d")
#define PENTA_DAILY_NAME N_("Daily %04d-%02d-%02d")

enum { PENTA_MAX_SEED = 999999 };

PentaGame penta_random_figure(int seed);
/* `date` is as platform_today() gives it. */
PentaGame penta_daily_figure(int date);
