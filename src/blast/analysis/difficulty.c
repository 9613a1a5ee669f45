#include "blast/analysis/difficulty.h"

#include "base/memory.h"
#include "base/random.h"
#include "blast/element_traits.h"
#include "blast/solver/solver.h"

enum { SOLVER_MEMORY = 16 << 20 };

/* Wipes a group from a scratch map and returns its size. Listing moves is most of the cost of a
 * random game, and blast_removal() would go over the whole map for each group. */
static int wipe_group(BlastMap *map, Cell start)
{
    int colour = map->cells[start.y][start.x];
    Cell queue[BLAST_MAX_CELLS];
    int size = 0;
    queue[size++] = start;
    map->cells[start.y][start.x] = BLAST_EMPTY;
    for (int done = 0; done < size; done++) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            Cell to = cell_beside(queue[done], side);
            if (to.x < 0 || to.x >= map->width || to.y < 0 || to.y >= map->height ||
                map->cells[to.y][to.x] != colour)
                continue;
            map->cells[to.y][to.x] = BLAST_EMPTY;
            queue[size++] = to;
        }
    }
    return size;
}

void blast_list_moves(const BlastGame *game, BlastMoves *moves)
{
    moves->count = 0;
    if (blast_state(game) != BLAST_PLAYING)
        return;
    BlastMap rest = game->map;
    for (int y = 0; y < rest.height; y++) {
        for (int x = 0; x < rest.width; x++) {
            int element = rest.cells[y][x];
            if (element == BLAST_EMPTY || blast_is_fixed(element) ||
                game->bombs < blast_traits(element)->cost)
                continue;
            Cell cell = {x, y};
            moves->cells[moves->count] = cell;
            moves->sizes[moves->count++] = blast_is_block(element) ? wipe_group(&rest, cell) : 0;
        }
    }
}

int blast_random_wins(const BlastGame *game, int games, uint64_t seed)
{
    Random random = {seed};
    BlastMoves moves;
    int wins = 0;
    for (int i = 0; i < games; i++) {
        BlastGame trial = *game;
        for (blast_list_moves(&trial, &moves); moves.count > 0; blast_list_moves(&trial, &moves))
            blast_play(&trial, moves.cells[random_below(&random, moves.count)], NULL);
        wins += blast_state(&trial) == BLAST_WON;
    }
    return wins;
}

static int greedy_appeal(const BlastMap *map, Cell cell, int size, bool detonators)
{
    int element = blast_map_at(map, cell);
    if (element == BLAST_BOMB)
        return BLAST_MAX_CELLS + 1;
    if (element != BLAST_DETONATOR || !detonators)
        return size;
    BlastCellSet removed;
    blast_removal(map, cell, &removed);
    return removed.count - 1;
}

static bool greedy_game_wins(BlastGame game, bool detonators)
{
    BlastMoves moves;
    for (blast_list_moves(&game, &moves); moves.count > 0; blast_list_moves(&game, &moves)) {
        int best = 0;
        int most = -1;
        for (int i = 0; i < moves.count; i++) {
            int appeal = greedy_appeal(&game.map, moves.cells[i], moves.sizes[i], detonators);
            if (appeal > most) {
                most = appeal;
                best = i;
            }
        }
        blast_play(&game, moves.cells[best], NULL);
    }
    return blast_state(&game) == BLAST_WON;
}

bool blast_greedy_wins(const BlastGame *game)
{
    return greedy_game_wins(*game, false) || greedy_game_wins(*game, true);
}

BlastFirstMoves blast_first_moves(const BlastGame *game, int64_t steps)
{
    BlastSearch search = {
        .memory = SOLVER_MEMORY, .steps = steps, .any_solution = true, .strategy = BLAST_CLASSIC};
    BlastMoves moves;
    blast_list_moves(game, &moves);
    BlastFirstMoves first = {.count = moves.count};
    for (int i = 0; i < moves.count; i++) {
        BlastGame next = *game;
        BlastAnswer answer;
        blast_play(&next, moves.cells[i], NULL);
        blast_solve(&next, &search, &answer);
        first.steps += answer.steps;
        first.winning += answer.result == BLAST_SOLVED;
        first.losing += answer.result == BLAST_UNSOLVABLE;
    }
    return first;
}
