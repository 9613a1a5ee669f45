#include "scenes/blast/play/celebration.h"

static const double SECONDS = 2.2;

void blast_celebration_start(BlastCelebration *celebration, App *app)
{
    *celebration = (BlastCelebration){.running = app->animated, .began_at = app->now};
    if (celebration->running)
        app_animate_until(app, app->now + SECONDS);
}

void blast_celebration_stop(BlastCelebration *celebration)
{
    celebration->running = false;
}

void blast_celebration_update(BlastCelebration *celebration, const App *app)
{
    if (!app->animated || app->now >= celebration->began_at + SECONDS)
        blast_celebration_stop(celebration);
}

double blast_celebration_progress(const BlastCelebration *celebration, double now)
{
    return (now - celebration->began_at) / SECONDS;
}
