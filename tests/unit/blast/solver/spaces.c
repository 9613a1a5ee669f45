#include "blast/solver/spaces.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "blast/solver/exhaustive.h"
#include "blast/solver/tolls/tolls.h"
#include "unit.h"

Budget endless(const Control *control, size_t memory)
{
    return (Budget){
        .control = control, .deadline = INFINITY, .most_steps = INT64_MAX, .memory = memory};
}

static void build_with_tolls(SearchSpace *space, TableKind kind, Budget *budget)
{
    const Board *board = &space->board;
    Tolls tolls = {0};
    assert_true(tolls_open(&tolls, board, &space->tables, budget));
    Random random = {board->start[1]};
    for (int x = 2; x < board->width && kind == RANDOM_TOLLS; x++) {
        for (int state = 0; state < tolls.takes[x].state_count; state++)
            tolls.columns[x].tolls[state] = random_below(&random, COST_PER_END) - COST_PER_END / 2;
    }
    tolls_run(&tolls, board, kind == FITTED_TOLLS ? 24 : 0, &space->tables, budget);
    part_sets_build(&space->part_sets, &space->tables, board->width);
    tolls_free(&tolls);
}

SearchSpace *open_space(const BlastGame *game, TableKind kind)
{
    SearchSpace *space = allocate(1, sizeof *space);
    board_from_game(&space->board, game);
    Control control = {.threads = 2};
    Budget budget = endless(&control, PLENTY);
    if (kind == NO_TABLES || !pair_tables_measure(&space->tables, &space->board, &budget))
        return space;
    if (kind == CLASSIC_TABLES)
        search_space_build_tables(space, &budget);
    else
        build_with_tolls(space, kind, &budget);
    return space;
}

void close_space(SearchSpace *space)
{
    search_space_free(space);
    free(space);
}

int blasts_of(const BlastGame *start, const Board *board, const Attempt *attempt)
{
    if (attempt->move_count == 0)
        return NO_WIN;
    BlastGame game = *start;
    for (int i = 0; i < attempt->move_count; i++) {
        Cell cell = board_cell_of(board, attempt->moves[i]);
        assert_for(start, blast_play(&game, cell, NULL) == BLAST_LEGAL);
    }
    assert_for(start, blast_state(&game) == BLAST_WON);
    return game.blasts;
}
