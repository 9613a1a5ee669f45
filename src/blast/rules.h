/* The one implementation of Blast's rules. */
#pragma once

#include "blast/map.h"

typedef struct {
    BlastMap map;
    int bombs;  /* in hand */
    int blasts; /* moves so far that cost a bomb */
} BlastGame;

typedef enum { BLAST_PLAYING, BLAST_WON, BLAST_LOST } BlastState;

/* Whether a selection is a move, and if not, why. */
typedef enum {
    BLAST_LEGAL,
    BLAST_OUTSIDE_MAP,
    BLAST_NOTHING_TO_SELECT,
    BLAST_NO_BOMB_IN_HAND,
    BLAST_ALREADY_WON,
} BlastLegality;

/* One straight run of one thing: down when it falls, sideways when a fan blows it. */
typedef struct {
    Cell from;
    Cell to;
    uint8_t element;
    /* 0 for the fall after the removal. Each gust is then a stage, and the fall that ends it the
     * next; shifts of one stage happen together. */
    int stage;
} BlastShift;

/* Each thing falls once, and each fan causes at most a slide and a fall. */
typedef struct {
    BlastCellSet removed;
    BlastShift shifts[2 * BLAST_MAX_CELLS];
    int shift_count;
} BlastReport;

bool blast_games_equal(const BlastGame *one, const BlastGame *other);
/* How many bombs more the game has had than its start gave it, in hand and on the map. */
int blast_bombs_borrowed(const BlastGame *start, const BlastGame *game);
BlastState blast_state(const BlastGame *game);
BlastLegality blast_legality(const BlastGame *game, Cell cell);
/* The cause in words, for any value but BLAST_LEGAL. */
const char *blast_legality_text(BlastLegality legality);
/* What selecting the cell would remove, whatever is in hand. */
void blast_removal(const BlastMap *map, Cell cell, BlastCellSet *removed);
/* How many blocks that is. */
int blast_count_blasted(const BlastMap *map, Cell cell);
/* Leaves the game unchanged unless the move is legal. `report` may be NULL. */
BlastLegality blast_play(BlastGame *game, Cell cell, BlastReport *report);

/* Reads all of `text` as "x,y", counted from 1. */
bool blast_parse_move(const char *text, Cell *cell);
