/* A place in a cover's search tree, of any size. It knows which options are still live and how many
 * of them each item has, and it can step down by taking an option and back up again. */
#pragma once

#include "pentamino/solver/setup/cover.h"
#include "pentamino/solver/tree/endgame.h"

enum { WALK_SOLVED = -1, WALK_DEAD_END = -2 };

/* Some of 64 neighbouring options. */
typedef struct {
    uint64_t bits;
    int word;
} OptionWord;

typedef struct {
    int option;
    size_t trail_length;
} WalkStep;

typedef struct {
    const Cover *cover;
    Effort *effort;
    int items;
    OptionWord *columns; /* each item's options, one item after another */
    int *column_start;

    uint64_t *live;
    int *counts; /* `items` for each depth */
    size_t counts_capacity;
    int16_t left[SUPPLY_MAX_KINDS];
    int open_items; /* cells to cover, and kinds with a limited number left */
    int open_cells;
    int depth;
    WalkStep *steps;
    OptionWord *trail; /* the options that each step ruled out */
    size_t trail_length, trail_capacity;
    int *choices; /* a stack, for walk_push_choices() */
    size_t choice_count, choice_capacity;

    bool has_endgame;
    EndgameKernel kernel;
    Endgame endgame;
    uint64_t *endgame_room;
    size_t endgame_capacity;
    uint64_t *item_bits;
} Walk;

void walk_start(Walk *walk, const Cover *cover, Effort *effort);
void walk_free(Walk *walk);
/* The item with the fewest live options among those that one more option must cover. Or
 * WALK_SOLVED, or WALK_DEAD_END. */
int walk_scarcest(const Walk *walk);
/* Pushes the item's live options on `choices`, and counts them. The caller pops them. */
int walk_push_choices(Walk *walk, int item);
void walk_take(Walk *walk, int index);
void walk_back(Walk *walk);

static inline bool walk_is_in_endgame(const Walk *walk)
{
    return walk->has_endgame && walk->open_items <= ENDGAME_ITEMS;
}

/* Counts the solutions below here, but no further than `enough`. */
CappedCount walk_play_out(Walk *walk, CappedCount enough);
