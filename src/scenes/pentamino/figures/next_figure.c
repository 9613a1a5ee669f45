#include "scenes/pentamino/figures/next_figure.h"

#include "base/platform.h"
#include "base/random.h"
#include "base/text/utf8.h"
#include "pentamino/catalogue/ladder.h"
#include "pentamino/catalogue/seeded.h"
#include "pentamino/keys.h"
#include "scenes/pentamino/progress/best_times.h"

PentaGame penta_first_figure(void)
{
    PentaGame game = penta_rectangle(10, 6);
    SET_TEXT(game.name, "%s", "Rectangle 6x10");
    return game;
}

int penta_fresh_seed(const PentaPlay *play, const App *app)
{
    Random random = {hash_bytes(&app->now, sizeof app->now) + (uint64_t)platform_today() +
                     play->timeline.history.count};
    return 1 + random_below(&random, PENTA_MAX_SEED);
}

void penta_begin_daily_figure(PentaPlay *play)
{
    PentaGame game = penta_daily_figure(platform_today());
    penta_play_begin_round(play, &game, NULL);
}

void penta_begin_random_figure(PentaPlay *play, const App *app)
{
    PentaGame game = penta_random_figure(penta_fresh_seed(play, app));
    penta_play_begin_round(play, &game, NULL);
}

/* Moves on from `step`. False if all that follow it are solved. */
static bool skip_to_unsolved(const App *app, PentaChallenge *step)
{
    for (PentaChallenge next = *step; penta_ladder_next(&next);) {
        PentaGame game = penta_ladder_game(&next);
        if (penta_best_time(app->progress, penta_figure_key(&game)) == PENTA_UNSOLVED) {
            *step = next;
            return true;
        }
    }
    return false;
}

void penta_climb_ladder(PentaPlay *play, App *app)
{
    PentaChallenge step = {0};
    if (!penta_ladder_recognise(penta_play_game(play), &step) || !skip_to_unsolved(app, &step)) {
        step = (PentaChallenge){0};
        if (!skip_to_unsolved(app, &step)) {
            app_toast(app, "%s", _("You have solved every challenge of the ladder!"));
            return;
        }
    }
    PentaGame game = penta_ladder_game(&step);
    penta_play_begin_round(play, &game, NULL);
}

bool penta_needs_ladder(const PentaPlay *play, const App *app)
{
    return penta_play_round(play) == &play->timeline.rounds[0] && penta_is_beginner(app->progress);
}
