#include "blast/solver/exhaustive.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "unit.h"

enum { CHAINS = 1 << 14 };

static int chain_of(const BlastMap *map)
{
    uint64_t hash = 0;
    for (int y = 0; y < map->height; y++)
        hash = hash * 31 + hash_bytes(map->cells[y], map->width);
    return (hash >> 20) % CHAINS;
}

static int try_every_cell(Exhaustive *all, const BlastGame *game)
{
    if (blast_state(game) == BLAST_WON)
        return 0;
    int fewest = NO_WIN;
    for (int y = 0; y < game->map.height; y++) {
        for (int x = 0; x < game->map.width; x++) {
            BlastGame next = *game;
            if (game->map.cells[y][x] && blast_play(&next, (Cell){x, y}, NULL) == BLAST_LEGAL)
                fewest =
                    min_int(fewest, next.blasts - game->blasts + exhaustive_search(all, &next));
        }
    }
    return fewest;
}

int exhaustive_search(Exhaustive *all, const BlastGame *game)
{
    if (!all->positions)
        *all = (Exhaustive){allocate(1, sizeof(Reached)), 0, 1, allocate(CHAINS, sizeof(int))};
    int *chain = &all->chains[chain_of(&game->map)];
    for (int i = *chain; i; i = all->positions[i - 1].next) {
        const Reached *known = &all->positions[i - 1];
        if (known->game.bombs == game->bombs &&
            memcmp(&known->game.map, &game->map, sizeof game->map) == 0)
            return known->fewest;
    }
    int fewest = try_every_cell(all, game);
    all->positions = grow(all->positions, &all->capacity, all->count + 1, sizeof(Reached));
    all->positions[all->count++] = (Reached){*game, fewest, *chain};
    *chain = all->count;
    return fewest;
}

void exhaustive_free(Exhaustive *all)
{
    free(all->positions);
    free(all->chains);
}

int fewest_blasts(const BlastGame *game)
{
    Exhaustive all = {0};
    int fewest = exhaustive_search(&all, game);
    exhaustive_free(&all);
    return fewest;
}

void check_for(const BlastGame *game, bool holds, const char *claim)
{
    if (holds)
        return;
    print_error("bombs: %d\n", game->bombs);
    for (int y = 0; y < game->map.height; y++) {
        char row[BLAST_MAX_WIDTH + 1];
        blast_map_row(&game->map, y, row);
        print_error("%s\n", row);
    }
    fail_msg("%s", claim);
}

void assert_wins(const BlastGame *game, const BlastAnswer *answer)
{
    assert_for(game, answer->result == BLAST_SOLVED);
    BlastGame played = *game;
    for (int i = 0; i < answer->move_count; i++)
        assert_for(game, blast_play(&played, answer->moves[i], NULL) == BLAST_LEGAL);
    assert_for(game, blast_state(&played) == BLAST_WON);
    assert_for(game, played.blasts - game->blasts == answer->blasts);
}

void assert_truthful(const BlastGame *game, const BlastAnswer *answer, int fewest)
{
    assert_for(game, answer->lower_bound <= fewest);
    if (answer->result == BLAST_SOLVED)
        assert_wins(game, answer);
    else
        assert_for(game, !answer->optimal && answer->move_count == 0);
    if (answer->result == BLAST_UNSOLVABLE)
        assert_for(game, fewest == NO_WIN);
    if (answer->optimal)
        assert_for(game, answer->blasts == fewest && answer->lower_bound == fewest);
}

void assert_decided(const BlastGame *game, const BlastAnswer *answer, int fewest)
{
    assert_truthful(game, answer, fewest);
    assert_for(game, answer->optimal || answer->result == BLAST_UNSOLVABLE);
}
