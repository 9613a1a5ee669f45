#include "scenes/editor/analysis/solvability.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "scenes/editor/document/level_edits.h"

/* So that paging through levels starts no search for each. */
static const double PAUSE = 0.08;

void solvability_start(Solvability *solvability, const JobKind *job)
{
    *solvability = (Solvability){.job = job, .level = -1};
}

static void reply_with(void *job, const BlastLeastBombs *known)
{
    job_reply(job, JOB_ANSWER, known, sizeof *known);
}

void solvability_search(PlatformJob *job, const void *request, size_t size)
{
    BlastLeastBombs *known = memcpy(allocate(1, size), request, size);
    blast_least_bombs_search(known, platform_job_cancel_flag(job), reply_with, job);
    free(known);
}

void solvability_receive(Solvability *solvability, Document *document, JobReply reply)
{
    memcpy(&solvability->known, reply.bytes, sizeof solvability->known);
    const BlastAnswer *answer = &solvability->known.as_given;
    if (answer->result == BLAST_SOLVED)
        level_offer_solution(document, answer->moves, answer->move_count);
}

void solvability_forget(Solvability *solvability)
{
    solvability->level = -1;
}

bool solvability_is_searching(const Solvability *solvability, const App *app)
{
    return isfinite(solvability->search_at) || job_running(app, solvability->job);
}

static bool least_is_settled(const Solvability *solvability, const App *app)
{
    return blast_least_bombs_is_proved(&solvability->known) ||
           !solvability_is_searching(solvability, app);
}

static bool least_differs(const BlastLeastBombs *known)
{
    return known->least != BLAST_BOMBS_UNKNOWN && known->least != known->start.bombs;
}

bool solvability_may_change_bombs(const Solvability *solvability, const App *app)
{
    return least_differs(&solvability->known) || !least_is_settled(solvability, app);
}

void solvability_want_least_bombs(Solvability *solvability)
{
    solvability->least_bombs_wanted = true;
}

static void restart_if_level_changed(Solvability *solvability, App *app, const Document *document)
{
    if (solvability->revision == document->revision && solvability->level == document->current)
        return;
    solvability->revision = document->revision;
    solvability->level = document->current;
    /* It would otherwise land on a level that it was not meant for. */
    solvability->least_bombs_wanted = false;
    job_stop(app, solvability->job);
    const BlastLevel *level = document_level(document);
    blast_least_bombs_start(&solvability->known, level);
    solvability->search_at = blast_map_count_blocks(&level->map) > 0 ? app->now + PAUSE : INFINITY;
}

static void set_least_bombs_once_settled(Solvability *solvability, App *app, Document *document)
{
    if (!least_is_settled(solvability, app)) {
        /* Nothing else would wake the scene when the search ends. */
        app_wake_at(app, app->now + PAUSE);
        return;
    }
    solvability->least_bombs_wanted = false;
    if (least_differs(&solvability->known))
        level_set_bombs(document, solvability->known.least, &solvability->known);
    restart_if_level_changed(solvability, app, document);
}

void solvability_update(Solvability *solvability, App *app, Document *document, bool may_edit)
{
    restart_if_level_changed(solvability, app, document);
    if (solvability->least_bombs_wanted && may_edit)
        set_least_bombs_once_settled(solvability, app, document);
    if (app->now >= solvability->search_at) {
        solvability->search_at = INFINITY;
        job_start(app, solvability->job, &solvability->known, sizeof solvability->known);
    }
    app_wake_at(app, solvability->search_at);
}
