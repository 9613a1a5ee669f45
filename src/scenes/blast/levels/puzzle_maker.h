/* Has a New Puzzle or a Daily Puzzle made in the background. */
#pragma once

#include "scenes/blast/board/generator_job.h"
#include "scenes/blast/levels/puzzles.h"

typedef struct {
    const JobKind *job_kind;
    BlastGeneratorJob generator;
    BlastKeptPuzzle wanted; /* with no text yet */
} BlastPuzzleMaker;

/* On a zeroed maker. The job is declared as generator_job.h says. */
void blast_puzzle_maker_init(BlastPuzzleMaker *maker, const JobKind *job_kind);
/* These two return false if the system refuses, which the player is told. */
bool blast_puzzle_maker_start_new(BlastPuzzleMaker *maker, App *app, int difficulty);
bool blast_puzzle_maker_start_daily(BlastPuzzleMaker *maker, App *app, int date);
void blast_puzzle_maker_stop(BlastPuzzleMaker *maker, App *app);
/* True if the reply holds the finished puzzle, whose text the caller then owns. */
bool blast_puzzle_maker_receive(BlastPuzzleMaker *maker, JobReply reply, BlastKeptPuzzle *puzzle);
