/* A move's report played out in time. Places are in cells, and times in seconds since the move. */
#pragma once

#include "blast/rules.h"
#include "scenes/blast/board/art.h"

/* How long what was removed takes to fade. */
#define BLAST_BURST_TIME 0.6

typedef struct {
    BlastMap before;
    Cell selected;
    BlastReport report;
    double speed;   /* above 1 when a long chain of gusts is hurried */
    double settled; /* when everything has come to rest */
} BlastAnimation;

/* A block that a fan is blowing. */
typedef struct {
    bool blowing;
    Point from;
    Point at;
} BlastGust;

/* `cell` is a legal move in `game`. */
void blast_animation_plan(BlastAnimation *animation, const BlastGame *game, Cell cell);
/* When the shifts of that stage of the report begin. */
double blast_animation_stage_start(const BlastAnimation *animation, int number);
/* Appends everything on the map, where it is at that time. */
BlastGust blast_animation_frame(const BlastAnimation *animation, double time,
                                BlastSprites *sprites);
