/* What an author wants to know of a level. docs/making-levels.md explains each figure. */
#pragma once

#include "blast/analysis/difficulty.h"
#include "blast/analysis/shortest_wins.h"
#include "blast/pack.h"

enum { BLAST_RANDOM_GAMES = 10000 };

/* Whether the fewest blasts change when a detonator, fan or bridge is left out of the map. */
typedef enum { BLAST_NO_DEVICE, BLAST_USE_UNKNOWN, BLAST_IDLE, BLAST_MATTERS } BlastUse;

/* What is known so far. All that it claims is proved. It holds no pointers. */
typedef struct {
    BlastGame start;
    BlastAnswer best;
    BlastMoves first_moves;
    uint8_t after_first_move[BLAST_MAX_CELLS]; /* a BlastResult for each */
    bool greedy_wins;
    double random_wins; /* from 0 to 1 */
    bool random_is_exact;
    int random_games; /* played, if it is not */
    int random_games_won;
    BlastCountState counting;
    BlastCount shortest_wins;
    uint8_t uses[BLAST_MAX_HEIGHT][BLAST_MAX_WIDTH]; /* a BlastUse for each cell */
    int rounds;                                      /* of work so far */
} BlastAnalysis;

/* The last is only what the difficulty rests on. */
typedef enum { BLAST_ALL_FIGURES, BLAST_ALL_BUT_THE_COUNT, BLAST_RATING_ONLY } BlastScope;

typedef struct {
    Control control;
    /* Work goes in rounds, each four times as long as the last; the first takes about 10 ms. Stop
     * after this many in all, or 0 for no limit. With one thread and no limit on time, the figures
     * are the same on every machine. */
    int rounds;
    BlastScope scope;
    /* Called after each round, with control.context. May be NULL. */
    void (*report)(void *context, const BlastAnalysis *analysis);
} BlastAnalysisPlan;

/* Starts from what the level's stored solution shows, with no search. */
void blast_analysis_start(BlastAnalysis *analysis, const BlastLevel *level);
/* Adds to what is known, until it is complete or the plan's limits are reached. */
void blast_analyse(BlastAnalysis *analysis, const BlastAnalysisPlan *plan);

bool blast_analysis_is_complete(const BlastAnalysis *analysis);
/* Whether more work could change nothing that the difficulty rests on. */
bool blast_analysis_is_rated(const BlastAnalysis *analysis);
/* Proved: every game ends in a win. */
bool blast_analysis_cannot_be_lost(const BlastAnalysis *analysis);
int blast_analysis_count_first_moves(const BlastAnalysis *analysis, BlastResult after);
/* Those cells in reading order. Returns their number. */
int blast_analysis_list_devices(const BlastAnalysis *analysis, BlastUse use,
                                Cell cells[BLAST_MAX_CELLS]);
