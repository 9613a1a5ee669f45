/* Runs the level generator in the background, for the game and the editor. A scene declares the
 * job's kind as {blast_generator_work, receive}, and its `receive` calls the one below. */
#pragma once

#include "blast/generator/generator.h"
#include "ui/shell/job.h"

/* Start from {0}. */
typedef struct {
    const JobKind *kind; /* NULL before the first start, and after a stop */
    double progress;     /* from 0 to 1 */
} BlastGeneratorJob;

void blast_generator_work(PlatformJob *job, const void *recipe, size_t size);

void blast_generator_start(BlastGeneratorJob *generator, App *app, const JobKind *kind,
                           const BlastRecipe *recipe);
void blast_generator_stop(BlastGeneratorJob *generator, App *app);
bool blast_generator_is_running(const BlastGeneratorJob *generator, const App *app);
/* True if the reply holds the finished level, which the caller frees or hands to a pack. */
bool blast_generator_receive(BlastGeneratorJob *generator, JobReply reply, BlastLevel *level);
