/* The solver at the player's side: Hint, Show Solution, and whether the game can still be won.
 * Actions only note what the player wants; blast_hints_update() searches and answers. */
#pragma once

#include "scenes/blast/assist/advice.h"
#include "scenes/blast/assist/hint_search.h"
#include "scenes/blast/assist/way_back.h"
#include "scenes/blast/board/shown_solution.h"
#include "scenes/blast/play/current_level.h"

typedef enum {
    BLAST_WANTS_NOTHING,
    BLAST_WANTS_HINT,
    BLAST_WANTS_SOLUTION,
    BLAST_WANTS_VERDICT
} BlastHintRequest;

/* The help with the position on the map. It starts afresh whenever that changes. */
typedef struct {
    BlastGame game;
    unsigned level_starts; /* as in BlastCurrentLevel; 0 while no map is on show */
    size_t step;           /* in the history */
    double reached_at;
    bool stopped; /* no more searches unless the player asks */

    BlastHintRequest request; /* not yet answered */
    double requested_at;
    bool has_asked; /* so a loss is told even with warnings off */

    bool has_nudge; /* `nudge` is marked on the map */
    BlastNudge nudge;
    bool has_hint; /* `hint` is marked on the map */
    Cell hint;

    bool told_winnable;
    bool lost;             /* proved */
    bool timed_out;        /* a request found neither a plan nor a proof */
    BlastWayBack way_back; /* after either of those */
} BlastPositionHelp;

typedef struct {
    BlastPositionHelp here;
    BlastAdvice advice;
    bool warns; /* of a loss, unasked */
    BlastShownSolution solution;
    BlastHintSearch search;
    BlastKnownPositions known;
} BlastHints;

/* On zeroed hints. The job's `receive` and `end` call the next two. */
void blast_hints_init(BlastHints *hints, const JobKind *search_job);
void blast_hints_receive(BlastHints *hints, JobReply reply);
void blast_hints_search_ended(BlastHints *hints, const BlastCurrentLevel *current);

/* For the scene's `update`: the first while the map is on show, the second otherwise. The first
 * moves the cursor to a hint, and plays a shown solution's moves. `warns` is the setting. */
void blast_hints_update(BlastHints *hints, App *app, BlastCurrentLevel *current, bool warns);
void blast_hints_leave_map(BlastHints *hints, App *app);

void blast_hints_request(BlastHints *hints, const App *app, BlastHintRequest request);
/* Ends the search, the hint and the shown solution. */
void blast_hints_stop(BlastHints *hints, App *app);
void blast_hints_set_warning(BlastHints *hints, App *app, bool on);
/* Selects the cursor's cell for the player, as help if that follows a hint. */
void blast_hints_select(BlastHints *hints, App *app, BlastCurrentLevel *current);

/* True while the player waits for an answer or watches a solution. */
bool blast_hints_are_busy(const BlastHints *hints);
/* The position is proved lost, and the player wants to know. */
bool blast_hints_tell_loss(const BlastHints *hints);
/* How many undos to offer as the way back to a winnable position; 0 for none. */
int blast_hints_undos_to_offer(const BlastHints *hints);
