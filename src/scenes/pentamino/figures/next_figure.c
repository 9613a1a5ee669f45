#include "scenes/pentamino/figures/next_figure.h"

#include "base/platform.h"
#include "base/random.h"
#include "pentamino/catalogue/built_in.h"
#include "pentamino/catalogue/course.h"
#include "pentamino/catalogue/ladder.h"
#include "pentamino/catalogue/seeded.h"
#include "pentamino/keys.h"
#include "scenes/pentamino/progress/best_times.h"

int penta_fresh_seed(const PentaPlay *play, const App *app)
{
    Random random = {hash_bytes(&app->now, sizeof app->now) + (uint64_t)platform_today() +
                     play->timeline.history.count};
    return 1 + random_below(&random, PENTA_MAX_SEED);
}

void penta_begin_random_figure(PentaPlay *play, const App *app)
{
    PentaGame game = penta_random_figure(penta_fresh_seed(play, app));
    penta_play_begin_round(play, &game, NULL);
}

static bool is_unsolved(const App *app, const PentaGame *game)
{
    return penta_best_time(app->progress, penta_figure_key(game)) == PENTA_UNSOLVED;
}

/* These two find the first challenge after `step` that is left to solve. */
static bool next_in_course(const App *app, PentaEntry step, PentaGame *game)
{
    while (penta_course_next(&step)) {
        *game = penta_course_game(&step);
        if (is_unsolved(app, game))
            return true;
    }
    return false;
}

static bool next_on_ladder(const App *app, PentaChallenge step, PentaGame *game)
{
    while (penta_ladder_next(&step)) {
        *game = penta_ladder_game(&step);
        if (!step.given_away && is_unsolved(app, game))
            return true;
    }
    return false;
}

void penta_begin_next_challenge(PentaPlay *play, App *app)
{
    PentaEntry step = {0};
    PentaChallenge rung = {0};
    penta_course_recognise(penta_play_game(play), &step);
    bool climbing = penta_ladder_recognise(penta_play_game(play), &rung);
    PentaGame game;
    if ((climbing && next_on_ladder(app, rung, &game)) || next_in_course(app, step, &game) ||
        next_in_course(app, (PentaEntry){0}, &game) ||
        next_on_ladder(app, (PentaChallenge){0}, &game))
        penta_play_begin_round(play, &game, NULL);
    else
        app_toast(app, "%s", _("You have solved every challenge of the ladder!"));
}

PentaGame penta_first_figure(const App *app)
{
    PentaGame game;
    if (!next_in_course(app, (PentaEntry){0}, &game))
        penta_built_in_game("6x10", &game);
    return game;
}
