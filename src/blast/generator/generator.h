/* Makes levels from a seed. docs/blast-generator.md has the method. */
#pragma once

#include "base/control.h"
#include "blast/pack.h"

enum {
    BLAST_EASIEST = 1,
    BLAST_HARDEST = 10,
    BLAST_DEFAULT_DIFFICULTY = 5,
    BLAST_DEFAULT_WIDTH = 11,
    BLAST_DEFAULT_HEIGHT = 8,
    BLAST_TITLE_SIZE = 48,
};

/* The same recipe gives the same level on every machine. Every size from 1x1 up has levels. */
typedef struct {
    uint64_t seed;
    int difficulty;
    int width;
    int height;
} BlastRecipe;

/* It holds no pointers, so a job can reply with it. */
typedef struct {
    BlastMap map;
    int bombs;
    char title[BLAST_TITLE_SIZE];
    int move_count;
    Cell moves[BLAST_MAX_CELLS]; /* a win, with pick-ups */
} BlastPuzzle;

/* Whether its difficulty and size are in range. */
bool blast_recipe_is_valid(const BlastRecipe *recipe);
/* From the clock, and short enough to write down. */
uint64_t blast_fresh_seed(void);
/* Of `control`, which may be NULL, only cancel and progress count. False if it was cancelled, or if
 * the recipe is not valid. */
bool blast_generate(const BlastRecipe *recipe, const Control *control, BlastPuzzle *puzzle);
/* The caller frees it with blast_level_free(), or hands it to a pack. */
BlastLevel blast_puzzle_level(const BlastPuzzle *puzzle);
