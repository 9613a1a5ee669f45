/* What the solver knows about the current level, kept up to date in the background. */
#pragma once

#include "blast/analysis/least_bombs.h"
#include "scenes/editor/document/document.h"
#include "ui/shell/job.h"

typedef struct {
    const JobKind *job;
    BlastLeastBombs known;
    int level;               /* that `known` is about, or -1... */
    unsigned revision;       /* ...and the document's at the time */
    double search_at;        /* INFINITY once the search has started */
    bool least_bombs_wanted; /* the Least Bombs action waits for the search */
} Solvability;

/* The job's work is solvability_search(), and its replies go to solvability_receive(). */
void solvability_start(Solvability *solvability, const JobKind *job);
void solvability_search(PlatformJob *job, const void *request, size_t size);
/* A win that is better than the level's solution takes its place. */
void solvability_receive(Solvability *solvability, Document *document, JobReply reply);

/* Starts again if the level has changed. Sets the least bombs once they are wanted and known, but
 * only if `may_edit`. */
void solvability_update(Solvability *solvability, App *app, Document *document, bool may_edit);
/* The next update starts again from the level and its solution. */
void solvability_forget(Solvability *solvability);
bool solvability_is_searching(const Solvability *solvability, const App *app);

/* Whether the least bombs differ from the level's, or may yet turn out to. */
bool solvability_may_change_bombs(const Solvability *solvability, const App *app);
void solvability_want_least_bombs(Solvability *solvability);
