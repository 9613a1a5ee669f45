#include "scenes/pentamino/pentamino_app.h"

#include <math.h>
#include <stdlib.h>

#include "base/platform.h"
#include "scenes/pentamino/picture/glyphs.h"
#include "scenes/pentamino/play/best_times.h"
#include "scenes/pentamino/play/pointer.h"

/* A player who has walked away is not timed, and their window does not wake. */
#define IDLE_SECONDS 30.0
/* Wakes just after the shown second changes, never just before. */
#define TICK_SLACK 0.005

static bool clock_should_run(const App *app)
{
    return penta_play_round(penta_play(app))->begun && !penta_scene(app)->solved &&
           !penta_game(app)->select_mode && app->focused &&
           app->now < app->last_input + IDLE_SECONDS;
}

static void wind_clock(App *app)
{
    PentaScene *scene = penta_scene(app);
    scene->clock_running = clock_should_run(app);
    scene->clock_read_at = app->now;
    if (scene->clock_running) {
        double seconds = penta_play_round(&scene->play)->seconds;
        app_wake_at(app, app->now + floor(seconds) + 1 - seconds + TICK_SLACK);
    }
}

static void update(App *app)
{
    PentaScene *scene = penta_scene(app);
    if (!scene->clock_running)
        return;
    PentaRound *round = penta_play_round(&scene->play);
    double before = round->seconds;
    double until = fmin(app->now, app->last_input + IDLE_SECONDS);
    if (app->focused)
        round->seconds += fmax(0, until - scene->clock_read_at);
    wind_clock(app);
    if (floor(round->seconds) > floor(before))
        app_clock_changed(app);
}

/* A key may have taken away what the pointer was holding. */
static void drop_stale_gesture(PentaScene *scene)
{
    PentaPointer *pointer = &scene->pointer;
    const PentaPlay *play = &scene->play;
    bool chosen = play->hand.piece != PENTA_NO_PIECE;
    if ((pointer->gesture == GESTURE_PRESS && !chosen) ||
        (pointer->gesture == GESTURE_DRAG && !play->hand.lifted) ||
        (pointer->gesture == GESTURE_PAINT && !play->stroke.active))
        pointer->gesture = GESTURE_NONE;
    pointer->aiming &= chosen;
    pointer->turning &= chosen;
}

void penta_scene_changed(App *app)
{
    PentaScene *scene = penta_scene(app);
    drop_stale_gesture(scene);
    scene->solved = penta_is_solved(penta_game(app));
    if (!scene->solved) {
        scene->banner_dismissed = false;
        scene->celebration_ends = 0;
    }
    penta_flights_follow(app);
    penta_aid_follow(app);
    penta_ways_follow(app);
    penta_found_follow(app);
    penta_browser_follow(app);
    wind_clock(app);
    app_changed(app);
}

void penta_scene_moved(App *app)
{
    PentaScene *scene = penta_scene(app);
    if (!scene->solved && penta_is_solved(penta_game(app))) {
        penta_play_let_go(&scene->play);
        scene->keyboard = false;
        penta_found_credit(app);
        penta_best_time_credit(app);
        app_play_sound(app, SOUND_SOLVED);
        if (app->animated) {
            scene->celebration_ends =
                fmax(app->now, scene->flights.ends) + PENTA_CELEBRATION_SECONDS;
            app_animate_until(app, scene->celebration_ends);
        }
    }
    penta_scene_changed(app);
}

static bool pointer(App *app, PointerEvent event)
{
    bool changed = penta_scene_pointer(app, event);
    if (event.kind != POINTER_LEAVE)
        wind_clock(app);
    return changed;
}

static bool glyph_pointer(App *app, const GlyphGrid *grid, PointerEvent event)
{
    bool changed = penta_glyph_pointer(app, grid, event);
    wind_clock(app);
    return changed;
}

static bool start(App *app, const KeyValues *session)
{
    PentaScene *scene = penta_scene(app);
    if (!session) {
        PentaGame game = penta_first_figure();
        penta_play_start(&scene->play, &game);
    } else if (!penta_play_load(&scene->play, session)) {
        return false;
    }
    scene->solved = penta_is_solved(penta_game(app));
    penta_ways_follow(app);
    penta_figures_start(app);
    return true;
}

static void save(const App *app, KeyValues *session)
{
    penta_play_save(penta_play(app), session);
}

static void stop(App *app)
{
    penta_figures_stop(app);
    penta_play_free(penta_play(app));
    penta_solution_list_free(&penta_scene(app)->browser.list);
    free(penta_scene(app)->path_to_replace);
}

const AppKind PENTAMINO_APP = {
    .id = "pentamino",
    .name = N_("Pentamino"),
    .pitch = N_("Fill a figure with the twelve pentominoes"),
    .drags = true,
    .actions = PENTA_ACTIONS,
    .help = PENTA_HELP,
    .scene_size = sizeof(PentaScene),
    .start = start,
    .save = save,
    .stop = stop,
    .describe = penta_scene_describe,
    .draw = penta_scene_draw,
    .pointer = pointer,
    .draw_glyphs = penta_draw_glyphs,
    .glyph_pointer = glyph_pointer,
    .update = update,
};
