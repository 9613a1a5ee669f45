/* Runs the solver on one position in the background. The scene declares the job's kind, with
 * blast_hint_search_work as its work. */
#pragma once

#include "blast/analysis/known_positions.h"
#include "ui/shell/job.h"

/* In seconds. A brief search looks for the best win, and a long one for any. */
#define BLAST_BRIEF_SEARCH 2.0
#define BLAST_LONG_SEARCH 5.0

typedef struct {
    BlastGame game;
    BlastEffort effort;
} BlastSearchRequest;

typedef struct {
    const JobKind *kind;
    BlastSearchRequest request; /* the latest */
} BlastHintSearch;

/* Each reply is a BlastAnswer about the request's game. */
void blast_hint_search_work(PlatformJob *job, const void *request, size_t size);

void blast_hint_search_init(BlastHintSearch *search, const JobKind *kind);
/* False if the system refuses, which the player is told. */
bool blast_hint_search_start(BlastHintSearch *search, App *app, const BlastGame *game,
                             BlastEffort effort);
void blast_hint_search_stop(const BlastHintSearch *search, App *app);
bool blast_hint_search_is_running(const BlastHintSearch *search, const App *app);
