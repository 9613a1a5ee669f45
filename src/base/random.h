/* Seeded numbers and hashes. Stored data depends on them, so they are the same on every machine
 * and in every release. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Any seed will do: `Random random = {seed};` */
typedef struct {
    uint64_t state;
} Random;

uint64_t random_next(Random *random);
/* From 0 to limit - 1. */
int random_below(Random *random, int limit);
/* From 0 up to, but not including, 1. */
double random_fraction(Random *random);

uint64_t hash_bytes(const void *bytes, size_t length);
