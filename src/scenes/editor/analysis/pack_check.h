/* A verdict on every level of the pack, worked out in the background. Verdicts are kept by a
 * level's map and bombs, so moving levels about and undoing cost no search. */
#pragma once

#include "blast/analysis/level_analysis.h"
#include "scenes/editor/document/document.h"
#include "ui/shell/job.h"

typedef struct {
    uint64_t level_key;
    BlastResult result;
    int rounds; /* of analysis behind it; 0 for a level that is not checked yet */
    int difficulty;
    bool is_estimate; /* some first moves are undecided */
    bool cannot_be_lost;
} Verdict;

typedef struct {
    const JobKind *job;
    Verdict *verdicts; /* in the order of their keys */
    size_t count, capacity;
    unsigned revision;       /* rises with each verdict */
    unsigned seen_revision;  /* the document's */
    double check_at;         /* INFINITY while there is nothing to start */
    unsigned saved_revision; /* the document's at a save that may yet need a warning, or 0 */
} PackCheck;

/* The job's work is pack_check_search(), and its replies and end go to the next two. */
void pack_check_start(PackCheck *check, const JobKind *job);
void pack_check_search(PlatformJob *job, const void *request, size_t size);
void pack_check_receive(PackCheck *check, JobReply reply);
void pack_check_continue(PackCheck *check, const App *app);
void pack_check_free(PackCheck *check);

void pack_check_update(PackCheck *check, App *app, const Document *document);
/* Takes in what another search has found, unless more is known. */
void pack_check_learn(PackCheck *check, const BlastAnalysis *analysis);
Verdict pack_check_verdict(const PackCheck *check, const BlastLevel *level);

/* Tells the player if a level that was just saved is impossible, now or as soon as that is known.
 */
void pack_check_note_saved(PackCheck *check, App *app, const Document *document);
/* Appends a sentence on the levels that are known to be impossible. False if there are none. */
bool pack_check_tell_impossible(const PackCheck *check, const BlastPack *pack, Buffer *text);
