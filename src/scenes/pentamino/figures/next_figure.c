/* Ways to a figure that need no gallery, and keeping the one on the field. */
#include "base/random.h"
#include "base/text/utf8.h"
#include "pentamino/catalogue/seeded.h"
#include "scenes/pentamino/play/best_times.h"
#include "scenes/pentamino/scene.h"

PentaGame penta_first_figure(void)
{
    PentaGame game = penta_rectangle(10, 6);
    SET_TEXT(game.name, "%s", "Rectangle 6x10");
    return game;
}

void penta_figures_start(App *app)
{
    Findings findings = {0};
    penta_own_load(&penta_scene(app)->figures.own, &findings);
    app_report(app, _("Your figures could not be read"), &findings);
}

void penta_figures_stop(App *app)
{
    penta_offers_free(&penta_scene(app)->figures.offers);
    penta_own_free(&penta_scene(app)->figures.own);
}

void penta_figures_play(App *app, const PentaGame *game)
{
    penta_play_begin_round(penta_play(app), game, NULL);
    penta_scene_changed(app);
}

int penta_fresh_seed(const App *app)
{
    Random random = {hash_bytes(&app->now, sizeof app->now) + (uint64_t)platform_today() +
                     penta_play(app)->history.count};
    return 1 + random_below(&random, PENTA_MAX_SEED);
}

void penta_play_daily(App *app, const char *unused)
{
    PentaGame game = penta_daily_figure(platform_today());
    penta_figures_play(app, &game);
}

void penta_play_random(App *app, const char *unused)
{
    PentaGame game = penta_random_figure(penta_fresh_seed(app));
    penta_figures_play(app, &game);
}

bool penta_is_kept(const App *app)
{
    return penta_own_includes(&penta_scene(app)->figures.own, penta_game(app));
}

bool penta_can_keep(const App *app)
{
    return penta_count_figure(penta_game(app)) > 0;
}

void penta_toggle_kept(App *app, const char *unused)
{
    PentaOwnFigures *own = &penta_scene(app)->figures.own;
    bool keep = !penta_is_kept(app);
    Findings findings = {0};
    if (penta_own_set(own, penta_game(app), keep, &findings))
        app_toast(app, "%s", keep ? _("Kept in My Figures") : _("Removed from My Figures"));
    else if (own->file.error)
        findings_fault(&findings, (Place){0}, _("%s could not be written: %s."), own->file.path,
                       platform_error_text(own->file.error));
    else
        findings_fault(&findings, (Place){0}, _("%s cannot be read, so it is left as it is."),
                       own->file.path);
    app_report(app, _("There is a problem with My Figures"), &findings);
}

bool penta_is_beginner(const App *app)
{
    return number_store_count(app->progress, "best-") == 0;
}

bool penta_needs_ladder(const App *app)
{
    const PentaPlay *play = penta_play(app);
    return penta_play_round(play) == &play->rounds[0] && penta_is_beginner(app);
}

/* Moves on from `step`. False if all that follow it are solved. */
static bool skip_to_unsolved(const App *app, PentaChallenge *step)
{
    for (PentaChallenge next = *step; penta_ladder_next(&next);) {
        PentaGame game = penta_ladder_game(&next);
        if (penta_best_time(app, penta_figure_key(&game)) == PENTA_UNSOLVED) {
            *step = next;
            return true;
        }
    }
    return false;
}

void penta_climb_ladder(App *app, const char *unused)
{
    PentaChallenge step = {0};
    if (!penta_ladder_recognise(penta_game(app), &step) || !skip_to_unsolved(app, &step)) {
        step = (PentaChallenge){0};
        if (!skip_to_unsolved(app, &step)) {
            app_toast(app, "%s", _("You have solved every challenge of the ladder!"));
            return;
        }
    }
    PentaGame game = penta_ladder_game(&step);
    penta_figures_play(app, &game);
}

void penta_ladder_describe_banner(const App *app, Card *card)
{
    PentaChallenge step;
    if (penta_ladder_recognise(penta_game(app), &step))
        card->buttons[0] = (CardButton){"next-challenge", _("Next Challenge")};
}
