/* A new level from the generator, of the size of the one in front. */
#include <stdlib.h>

#include "base/random.h"
#include "blast/generator/generator.h"
#include "scenes/editor/parts.h"
#include "ui/shell/job.h"

typedef struct {
    PlatformJob *job;
    double told;
} Progress;

static void tell_progress(void *context, double fraction)
{
    Progress *progress = context;
    if (fraction >= progress->told + 0.02) {
        progress->told = fraction;
        job_reply(progress->job, JOB_PROGRESS, &fraction, sizeof fraction);
    }
}

static void generate(PlatformJob *job, const void *recipe, size_t size)
{
    Progress progress = {job, 0};
    Control control = {
        .cancel = platform_job_cancel_flag(job), .progress = tell_progress, .context = &progress};
    BlastPuzzle *puzzle = allocate(1, sizeof *puzzle);
    if (blast_generate(recipe, &control, puzzle))
        job_reply(job, JOB_ANSWER, puzzle, sizeof *puzzle);
    free(puzzle);
}

static void receive(App *app, JobReply reply)
{
    Editor *editor = app->scene;
    if (reply.tag == JOB_PROGRESS) {
        editor->generated = *(const double *)reply.bytes;
        return;
    }
    BlastPack added = {0};
    *blast_pack_add(&added) = blast_puzzle_level(reply.bytes);
    const BlastLevel *level = editor_level(app);
    bool is_unused =
        blast_map_count(&level->map, BLAST_EMPTY) == level->map.width * level->map.height &&
        !level->title && !*level->chapter;
    if (is_unused) {
        editor_change_level(app, &added.levels[0]);
        blast_pack_free(&added);
    } else {
        editor_insert_levels(app, added);
    }
    verdict_follow(app);
}

static const JobKind GENERATOR = {generate, receive};

void editor_generate(App *app, int difficulty)
{
    Editor *editor = app->scene;
    const BlastMap *map = &editor_level(app)->map;
    BlastRecipe recipe = {hash_bytes(&app->now, sizeof app->now) + editor->document.revision,
                          difficulty, map->width, map->height};
    editor_let_go(app);
    editor->generated = 0;
    job_start(app, &GENERATOR, &recipe, sizeof recipe);
}

bool editor_is_generating(const App *app)
{
    return job_running(app, &GENERATOR);
}

void editor_stop_generating(App *app, const char *unused)
{
    job_stop(app, &GENERATOR);
}
