/* Counts the sequences of moves that win in the fewest blasts. Pick-ups are moves too. */
#pragma once

#include "base/buffer.h"
#include "blast/analysis/inquiry.h"
#include "blast/analysis/position_table.h"

/* In base 1,000,000,000, the lowest place first: 21 groups that go in any order outgrow 64 bits. */
typedef struct {
    uint32_t places[8];
} BlastCount;

typedef enum { BLAST_COUNTING, BLAST_COUNTED, BLAST_UNCOUNTABLE } BlastCountState;

/* Start from {0}. It keeps the work of one call for the next. */
typedef struct {
    BlastPositionTable *table;
} BlastWinCounter;

/* `fewest` must be proved. Goes on for about `steps`, and sets `count` once it is BLAST_COUNTED.
 * BLAST_UNCOUNTABLE means that memory ran out. */
BlastCountState blast_count_shortest_wins(BlastWinCounter *counter, const BlastInquiry *inquiry,
                                          const BlastGame *game, int fewest, int64_t steps,
                                          BlastCount *count);
void blast_win_counter_free(BlastWinCounter *counter);
/* In decimal digits. */
void blast_count_write(const BlastCount *count, Buffer *text);
