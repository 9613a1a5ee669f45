#include "scenes/pentamino/assist/puzzle_maker.h"

#include "pentamino/clues.h"
#include "scenes/pentamino/assist/solution_count.h"

/* For other pieces than the twelve, whose searches need not end. */
enum { MOST_SECONDS = 20 };

typedef struct {
    PentaGame game;
    int seed;
} Request;

void penta_maker_start(PentaPuzzleMaker *maker, const JobKind *job)
{
    maker->job = job;
}

void penta_maker_work(PlatformJob *job, const void *bytes, size_t size)
{
    const Request *request = bytes;
    Control control = penta_job_control(job);
    control.seconds = penta_is_classic(&request->game) ? 0 : MOST_SECONDS;
    PentaClues clues = penta_find_clues(&request->game, (uint64_t)request->seed, &control);
    job_reply(job, JOB_ANSWER, &clues, sizeof clues);
}

void penta_maker_receive(const PentaPuzzleMaker *maker, App *app, PentaPlay *play,
                         PentaHintSearch *hints, JobReply reply)
{
    const PentaClues *clues = reply.bytes;
    int count = penta_count_on_field(&clues->puzzle);
    job_stop(app, maker->job);
    if (clues->kind == CLUES_IMPOSSIBLE) {
        penta_hint_search_explain_impossible(hints, app, clues->obstacle);
    } else if (clues->kind == CLUES_STOPPED) {
        app_toast(app, "%s", _("No puzzle was found in time."));
    } else if (count == 0) {
        app_toast(app, "%s", _("This figure has only one solution as it is."));
    } else {
        penta_play_begin_round(play, &clues->puzzle, NULL);
        app_toast(app,
                  P_("With %d piece placed, there is exactly one way to finish.",
                     "With %d pieces placed, there is exactly one way to finish.", count),
                  count);
    }
}

void penta_maker_ask(PentaPuzzleMaker *maker, App *app, PentaPlay *play, int seed)
{
    penta_play_let_go(play);
    maker->asked = *penta_play_game(play);
    Request request = {maker->asked, seed};
    job_start(app, maker->job, &request, sizeof request);
}

void penta_maker_follow(const PentaPuzzleMaker *maker, App *app, const PentaGame *game)
{
    if (penta_maker_is_busy(maker, app) && !penta_games_equal(&maker->asked, game))
        job_stop(app, maker->job);
}

bool penta_maker_is_busy(const PentaPuzzleMaker *maker, const App *app)
{
    return job_running(app, maker->job);
}
