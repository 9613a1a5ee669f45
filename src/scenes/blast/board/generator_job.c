#include "scenes/blast/board/generator_job.h"

#include <stdlib.h>

static const double PROGRESS_STEP = 0.02;

typedef struct {
    PlatformJob *job;
    double told;
} Progress;

static void tell_progress(void *context, double fraction)
{
    Progress *progress = context;
    if (fraction >= progress->told + PROGRESS_STEP) {
        progress->told = fraction;
        job_reply(progress->job, JOB_PROGRESS, &fraction, sizeof fraction);
    }
}

void blast_generator_work(PlatformJob *job, const void *recipe, size_t size)
{
    Progress progress = {job, 0};
    Control control = {
        .cancel = platform_job_cancel_flag(job), .progress = tell_progress, .context = &progress};
    BlastPuzzle *puzzle = allocate(1, sizeof *puzzle);
    if (blast_generate(recipe, &control, puzzle))
        job_reply(job, JOB_ANSWER, puzzle, sizeof *puzzle);
    free(puzzle);
}

void blast_generator_start(BlastGeneratorJob *generator, App *app, const JobKind *kind,
                           const BlastRecipe *recipe)
{
    *generator = (BlastGeneratorJob){.kind = kind};
    job_start(app, kind, recipe, sizeof *recipe);
}

void blast_generator_stop(BlastGeneratorJob *generator, App *app)
{
    if (generator->kind)
        job_stop(app, generator->kind);
    generator->kind = NULL;
}

bool blast_generator_is_running(const BlastGeneratorJob *generator, const App *app)
{
    return generator->kind && job_running(app, generator->kind);
}

bool blast_generator_receive(BlastGeneratorJob *generator, JobReply reply, BlastLevel *level)
{
    if (reply.tag == JOB_PROGRESS) {
        generator->progress = *(const double *)reply.bytes;
        return false;
    }
    *level = blast_puzzle_level(reply.bytes);
    return true;
}
