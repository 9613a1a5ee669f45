#include "scenes/pentamino/pentamino_app.h"

#include "base/platform.h"
#include "base/text/utf8.h"
#include "scenes/pentamino/actions.h"
#include "scenes/pentamino/callbacks.h"
#include "scenes/pentamino/describe.h"
#include "scenes/pentamino/figures/next_figure.h"
#include "scenes/pentamino/help.h"
#include "scenes/pentamino/links.h"
#include "scenes/pentamino/picture/glyph_layout.h"
#include "scenes/pentamino/picture/glyphs.h"
#include "scenes/pentamino/picture/picture.h"
#include "scenes/pentamino/scene.h"
#include "scenes/pentamino/screens/solid.h"
#include "ui/files/saving.h"

static void greet_solution(PentaScene *scene, App *app)
{
    PentaPlay *play = &scene->play;
    penta_play_let_go(play);
    penta_view_show_cursor(&play->view, false);
    if (scene->result.stake == PENTA_COUNTS)
        penta_score_credit(&scene->score, app, penta_play_game(play));
    penta_result_record(&scene->result, app, &play->timeline);
    penta_celebration_begin(&scene->celebration, app, scene->flights.ends);
}

static void follow_classic(PentaScene *scene)
{
    PentaClassic classic;
    bool is_one = penta_classic_recognise(penta_play_game(&scene->play), &classic);
    SET_TEXT(scene->classic_note, "%s", is_one ? classic.note : "");
}

/* Each part compares the game with what it last worked on. */
static void follow_play(PentaScene *scene, App *app)
{
    const PentaPlay *play = &scene->play;
    penta_result_follow(&scene->result, &play->timeline);
    if (penta_celebration_follow(&scene->celebration, &play->timeline))
        greet_solution(scene, app);
    penta_flights_follow(&scene->flights, play);
    penta_counter_follow(&scene->counter, app, penta_play_game(play));
    penta_score_follow(&scene->score, app, &play->timeline);
    penta_solutions_follow(&scene->solutions, app, penta_play_game(play));
    penta_hint_search_follow(&scene->hints, app, &play->timeline);
    penta_maker_follow(&scene->maker, app, penta_play_game(play));
    follow_classic(scene);
    scene->seen_revision = penta_play_revision(play);
    scene->seen_counter_on = penta_counter_is_on(app->settings);
}

static void update(App *app)
{
    PentaScene *scene = penta_scene(app);
    penta_unfinished_follow(&scene->unfinished, app, &scene->play);
    penta_screen_follow(app);
    penta_chooser_follow(app);
    penta_solid_follow(app);
    if (scene->seen_revision != penta_play_revision(&scene->play) ||
        scene->seen_counter_on != penta_counter_is_on(app->settings)) {
        follow_play(scene, app);
        penta_clock_notice_player(&scene->clock, app->now);
        app_changed(app);
    }
    penta_hint_search_watch(&scene->hints, app);
    penta_pointer_follow(&scene->pointer, &scene->play);
    penta_clock_follow(&scene->clock, app, &scene->play.timeline, scene->celebration.solved);
}

static bool point_in_layout(App *app, const PentaLayout *layout, PointerEvent event)
{
    PentaScene *scene = penta_scene(app);
    if (event.kind != POINTER_LEAVE)
        penta_clock_notice_player(&scene->clock, app->now);
    return penta_pointer_handle(&scene->pointer, &scene->play, app, layout, event);
}

static bool pointer(App *app, PointerEvent event)
{
    const PentaScreen *screen = penta_scene(app)->screen;
    if (screen)
        return screen->pointer && screen->pointer(app, NULL, event);
    PentaLayout layout = penta_layout(penta_play(app), app);
    return point_in_layout(app, &layout, event);
}

static bool glyph_pointer(App *app, const GlyphGrid *grid, PointerEvent event)
{
    const PentaScreen *screen = penta_scene(app)->screen;
    if (screen)
        return screen->pointer && screen->pointer(app, grid, event);
    PentaGlyphLayout layout = penta_glyph_layout(penta_play(app), grid->sight);
    PentaLayout points = penta_glyph_layout_in_points(&layout);
    event.at = penta_glyph_point(&layout, &points, (Cell){(int)event.at.x, (int)event.at.y});
    return point_in_layout(app, &points, event);
}

static PentaSubject subject_of(const App *app)
{
    const PentaScene *scene = penta_scene(app);
    PentaObstacle reason = penta_shown_reason(app);
    return (PentaSubject){
        .play = &scene->play,
        .pointer = &scene->pointer,
        .flights = &scene->flights,
        .celebration = &scene->celebration,
        .unwanted = scene->hints.unwanted_count > 0 ? scene->hints.unwanted : NULL,
        .has_cross = penta_obstacle_has_cell(reason),
        .cross = reason.cell,
        .asking = scene->question.kind != QUESTION_NONE || app_asks_about_save(app) ||
                  scene->tile_menu.state != TILE_MENU_CLOSED,
    };
}

static void describe(const App *app, View *view)
{
    if (penta_scene(app)->screen) {
        view->back_action = "back";
        view->framing.subject = (uintptr_t)penta_scene(app)->screen;
        penta_scene(app)->screen->describe(app, view);
    } else {
        penta_describe(app, view);
    }
}

static void draw(const App *app, const Canvas *canvas)
{
    PentaSubject subject = subject_of(app);
    if (penta_scene(app)->screen)
        penta_scene(app)->screen->draw(app, canvas);
    else
        penta_draw_picture(&subject, app, canvas);
}

static void draw_glyphs(const App *app, GlyphGrid *grid)
{
    PentaSubject subject = subject_of(app);
    if (penta_scene(app)->screen)
        penta_scene(app)->screen->draw_glyphs(app, grid);
    else
        penta_draw_glyphs(&subject, app, grid);
}

static bool start(App *app, const KeyValues *session)
{
    PentaScene *scene = penta_scene(app);
    if (!session) {
        PentaGame game = penta_first_figure(app);
        penta_play_start(&scene->play, &game);
    } else if (!penta_play_load(&scene->play, session)) {
        return false;
    }
    penta_hint_search_start(&scene->hints, &PENTA_HINT_JOB);
    penta_maker_start(&scene->maker, &PENTA_MAKER_JOB);
    penta_counter_start(&scene->counter, &PENTA_COUNTER_JOB);
    penta_score_start(&scene->score, &PENTA_SCORE_JOB);
    penta_solutions_start(&scene->solutions, &PENTA_SOLUTIONS_JOB, &PENTA_SOLUTIONS);
    follow_play(scene, app);
    penta_own_refresh(&scene->own_figures, app);
    penta_unfinished_start(&scene->unfinished, app, &scene->play, session);
    return true;
}

static void save(const App *app, KeyValues *session)
{
    penta_play_save(penta_play(app), session);
    game_ticket_save(penta_scene(app)->unfinished.ticket, session);
}

static void stop(App *app)
{
    PentaScene *scene = penta_scene(app);
    penta_unfinished_free(&scene->unfinished);
    penta_own_free(&scene->own_figures);
    penta_figure_list_free(&scene->figures);
    penta_solutions_free(&scene->solutions);
    penta_play_free(&scene->play);
}

static bool write_puzzle(const App *app, Buffer *name, Buffer *text, Findings *findings)
{
    return penta_write_for_page(penta_game(app), name, text, findings);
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
    .describe = describe,
    .draw = draw,
    .pointer = pointer,
    .key = penta_screen_key,
    .draw_glyphs = draw_glyphs,
    .glyph_pointer = glyph_pointer,
    .update = update,
    .list = &PENTA_OWN_FIGURE_LIST,
    .write_puzzle = write_puzzle,
};
