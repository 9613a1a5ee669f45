/* What the libFuzzer targets share. Each aborts when a promise is broken. */
#pragma once

#include <stdint.h>

#include "base/buffer.h"
#include "base/findings.h"
#include "blast/pack.h"
#include "pentamino/game.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

/* Unlike assert(), it holds in every build. */
#define REQUIRE(promise) ((promise) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #promise))
_Noreturn void fuzz_fail(const char *file, int line, const char *promise);

/* Each message must be one printable line. Frees the findings, and returns the number of faults. */
size_t fuzz_count_faults(Findings *findings);
/* Each of these writes what was read in every format that can hold it, and reads it back. */
void fuzz_round_trip_pack(const BlastPack *pack);
void fuzz_round_trip_game(const PentaGame *game);
