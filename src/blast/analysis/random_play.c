#include "blast/analysis/random_play.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "blast/analysis/difficulty.h"
#include "blast/analysis/position_table.h"

typedef struct {
    bool known;
    double chance;
} Entry;

/* Off the stack, since a game may be hundreds of moves long. */
typedef struct {
    BlastMoves moves;
    BlastGame next;
} Turn;

/* Negative once the table is full. */
static double chance_from(BlastPositionTable *table, const BlastGame *game)
{
    BlastState state = blast_state(game);
    if (state != BLAST_PLAYING)
        return state == BLAST_WON;
    int position = blast_table_enter(table, game);
    if (position < 0)
        return -1;
    const Entry *entry = blast_table_value(table, position);
    if (entry->known)
        return entry->chance;

    Turn *turn = allocate_scratch(1, sizeof *turn);
    blast_list_moves(game, &turn->moves);
    double sum = 0;
    double least = 1;
    for (int i = 0; i < turn->moves.count && least >= 0; i++) {
        turn->next = *game;
        blast_play(&turn->next, turn->moves.cells[i], NULL);
        double after = chance_from(table, &turn->next);
        sum += after;
        least = fmin(least, after);
    }
    /* Rounding must not hide a loss, however rare. */
    double chance = least < 0 || least == 1 ? least : fmin(sum / turn->moves.count, 1 - 1e-15);
    free(turn);
    *(Entry *)blast_table_value(table, position) = (Entry){true, chance};
    return chance;
}

bool blast_exact_random_wins(const BlastGame *game, int most_positions, double *chance)
{
    BlastPositionTable *table = blast_table_open(&game->map, sizeof(Entry), most_positions);
    double found = chance_from(table, game);
    blast_table_close(table);
    if (found >= 0)
        *chance = found;
    return found >= 0;
}
