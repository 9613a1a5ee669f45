#include "scenes/blast/assist/hint_search.h"

enum { SEARCH_MEMORY = 256 << 20 };

static void reply(void *job, const BlastAnswer *answer)
{
    job_reply(job, JOB_ANSWER, answer, sizeof *answer);
}

void blast_hint_search_work(PlatformJob *job, const void *request, size_t size)
{
    const BlastSearchRequest *wanted = request;
    bool is_long = wanted->effort == BLAST_SEARCHED_LONG;
    BlastSearch search = {.control = {.threads = 1,
                                      .seconds = is_long ? BLAST_LONG_SEARCH : BLAST_BRIEF_SEARCH,
                                      .cancel = platform_job_cancel_flag(job),
                                      .context = job},
                          .memory = SEARCH_MEMORY,
                          .any_solution = is_long,
                          .improved = reply};
    BlastAnswer answer;
    blast_solve(&wanted->game, &search, &answer);
    reply(job, &answer);
}

void blast_hint_search_init(BlastHintSearch *search, const JobKind *kind)
{
    search->kind = kind;
}

bool blast_hint_search_start(BlastHintSearch *search, App *app, const BlastGame *game,
                             BlastEffort effort)
{
    search->request = (BlastSearchRequest){*game, effort};
    job_start(app, search->kind, &search->request, sizeof search->request);
    return blast_hint_search_is_running(search, app);
}

void blast_hint_search_stop(const BlastHintSearch *search, App *app)
{
    job_stop(app, search->kind);
}

bool blast_hint_search_is_running(const BlastHintSearch *search, const App *app)
{
    return job_running(app, search->kind);
}
