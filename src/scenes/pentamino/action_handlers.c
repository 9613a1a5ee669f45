#include "scenes/pentamino/action_handlers.h"

#include <string.h>

#include "scenes/pentamino/callbacks.h"
#include "scenes/pentamino/edit/tools.h"
#include "scenes/pentamino/edit/whole_figure.h"
#include "scenes/pentamino/figures/figure_gallery.h"
#include "scenes/pentamino/figures/next_figure.h"
#include "scenes/pentamino/files.h"
#include "scenes/pentamino/input/keyboard.h"
#include "scenes/pentamino/links.h"
#include "scenes/pentamino/print/exports.h"
#include "scenes/pentamino/scene.h"

static Cell step_named(const char *direction)
{
    return (Cell){(*direction == 'r') - (*direction == 'l'),
                  (*direction == 'd') - (*direction == 'u')};
}

static PentaMotion motion_named(const char *motion)
{
    if (*motion == 'l')
        return PENTA_TURN_LEFT;
    if (*motion == 's')
        return PENTA_FLIP_SIDEWAYS;
    return *motion == 'o' ? PENTA_FLIP_UPSIDE_DOWN : PENTA_TURN_RIGHT;
}

/* The keyboard takes over from the pointer. */
static PentaPlay *play_by_keyboard(App *app)
{
    PentaScene *scene = penta_scene(app);
    penta_pointer_stop_aiming(&scene->pointer);
    penta_view_show_cursor(&scene->play.view, true);
    return &scene->play;
}

void penta_on_new(App *app, const char *unused)
{
    PentaScene *scene = penta_scene(app);
    penta_figures_open(&scene->figures, app, &scene->play, &scene->own_figures, &scene->unfinished,
                       &PENTA_FIGURES);
}

void penta_on_choose_tab(App *app, const char *tab)
{
    penta_figures_choose_tab(&penta_scene(app)->figures, app, tab);
}

void penta_on_search_figures(App *app, const char *text)
{
    penta_figures_search(&penta_scene(app)->figures, app, text);
}

void penta_on_next_challenge(App *app, const char *unused)
{
    penta_begin_next_challenge(penta_play(app), app);
}

void penta_on_random(App *app, const char *unused)
{
    penta_begin_random_figure(penta_play(app), app);
}

void penta_on_keep(App *app, const char *unused)
{
    penta_own_toggle(&penta_scene(app)->own_figures, app, penta_game(app));
}

void penta_on_open(App *app, const char *path)
{
    penta_files_open(penta_play(app), &penta_scene(app)->question, &penta_scene(app)->solutions,
                     app, path);
}

void penta_on_save(App *app, const char *unused)
{
    penta_files_save(penta_play(app), app);
}

void penta_on_save_as(App *app, const char *path)
{
    penta_files_save_as(penta_play(app), app, path);
}

void penta_on_save_tidied(App *app, const char *unused)
{
    penta_files_save_tidied(penta_play(app), app);
}

void penta_on_save_text(App *app, const char *unused)
{
    penta_files_save_text(penta_play(app), app);
}

void penta_on_export(App *app, const char *path)
{
    penta_export_field(penta_game(app), app, path);
}

void penta_on_export_worksheet(App *app, const char *path)
{
    penta_export_worksheet(penta_game(app), app, path);
}

void penta_on_export_solutions(App *app, const char *path)
{
    const PentaSolutionGallery *solutions = &penta_scene(app)->solutions;
    penta_export_solutions(&solutions->list,
                           solutions->asked.is_solid ? &solutions->asked.solid : NULL, app, path);
}

void penta_on_print(App *app, const char *unused)
{
    penta_print_worksheet(penta_game(app), app);
}

void penta_on_share(App *app, const char *unused)
{
    penta_share(penta_game(app), app);
}

void penta_on_open_link(App *app, const char *link)
{
    penta_open_link(penta_play(app), &penta_scene(app)->question, &penta_scene(app)->solutions, app,
                    link);
}

void penta_on_ask_name(App *app, const char *unused)
{
    penta_question_ask_name(&penta_scene(app)->question);
    penta_play_let_go(penta_play(app));
}

void penta_on_rename(App *app, const char *name)
{
    PentaScene *scene = penta_scene(app);
    penta_files_rename(&scene->play, &scene->question, app, name);
    penta_own_take_name(&scene->own_figures, app, penta_game(app));
}

void penta_on_undo(App *app, const char *unused)
{
    penta_play_undo(penta_play(app));
}

void penta_on_redo(App *app, const char *unused)
{
    penta_play_redo(penta_play(app));
}

void penta_on_restart(App *app, const char *unused)
{
    penta_play_restart(penta_play(app));
}

void penta_on_whole_field(App *app, const char *unused)
{
    penta_play_show_whole_field(penta_play(app), !penta_play(app)->view.whole_field);
}

static void stop_looking(App *app)
{
    penta_hint_search_stop(&penta_scene(app)->hints, app);
    penta_solutions_stop_opening(&penta_scene(app)->solutions, app);
}

void penta_on_cancel(App *app, const char *unused)
{
    /* Backs out of one thing at a time. */
    PentaScene *scene = penta_scene(app);
    PentaPlay *play = &scene->play;
    if (scene->question.kind != QUESTION_NONE)
        penta_question_close(&scene->question);
    else if (penta_is_still_looking(app) && !penta_is_holding(&play->held))
        stop_looking(app);
    else if (scene->pointer.gesture == GESTURE_STROKE || penta_stroke_is_open(&play->stroke))
        penta_stroke_cancel(&play->stroke);
    else if (penta_play_game(play)->select_mode)
        penta_play_set_select_mode(play, false);
    else if (!penta_is_holding(&play->held))
        penta_celebration_dismiss_banner(&scene->celebration);
    penta_play_let_go(play);
}

void penta_on_hint(App *app, const char *unused)
{
    penta_hint_search_ask(&penta_scene(app)->hints, app, penta_play(app), false);
}

void penta_on_solve(App *app, const char *unused)
{
    penta_hint_search_ask(&penta_scene(app)->hints, app, penta_play(app), true);
}

void penta_on_make_puzzle(App *app, const char *unused)
{
    PentaPlay *play = penta_play(app);
    penta_maker_ask(&penta_scene(app)->maker, app, play, penta_fresh_seed(play, app));
}

void penta_on_count(App *app, const char *unused)
{
    penta_counter_toggle(app->settings);
}

void penta_on_solutions(App *app, const char *unused)
{
    penta_solutions_open(&penta_scene(app)->solutions, app, penta_play(app));
}

void penta_on_choose_solutions(App *app, const char *which)
{
    penta_solutions_show_all(&penta_scene(app)->solutions, app, strcmp(which, "all") == 0);
}

void penta_on_filter_solutions(App *app, const char *which)
{
    PentaSolutionGallery *solutions = &penta_scene(app)->solutions;
    SolutionFilter filter = solutions->asked.filter;
    bool *wanted = strcmp(which, "border") == 0 ? &filter.border : &filter.no_crossroads;
    *wanted = !*wanted;
    penta_solutions_filter(solutions, app, filter);
}

void penta_on_take(App *app, const char *number)
{
    int piece = 0;
    if (scan_int(&number, 1, PENTA_PIECES, &piece))
        penta_key_take(play_by_keyboard(app), app, piece - 1);
}

void penta_on_take_next(App *app, const char *sign)
{
    PentaPlay *play = play_by_keyboard(app);
    penta_key_take(play, app, penta_held_next_in_tray(&play->held, *sign == '-' ? -1 : 1));
}

void penta_on_turn(App *app, const char *motion)
{
    penta_key_turn(penta_play(app), app, motion_named(motion));
}

void penta_on_to_tray(App *app, const char *unused)
{
    penta_key_to_tray(penta_play(app), app);
}

void penta_on_step(App *app, const char *direction)
{
    penta_key_step(play_by_keyboard(app), step_named(direction));
}

void penta_on_press(App *app, const char *unused)
{
    penta_key_press(play_by_keyboard(app), app);
}

void penta_on_select(App *app, const char *unused)
{
    penta_play_set_select_mode(penta_play(app), !penta_game(app)->select_mode);
}

void penta_on_choose_tool(App *app, const char *tool)
{
    penta_play_let_go(penta_play(app));
    penta_stroke_set_tool(&penta_play(app)->stroke, penta_tool_named(tool));
}

void penta_on_stroke(App *app, const char *direction)
{
    penta_key_stroke(play_by_keyboard(app), step_named(direction));
}

void penta_on_clear(App *app, const char *unused)
{
    penta_play_clear(penta_play(app));
}

void penta_on_allow_all_pieces(App *app, const char *unused)
{
    penta_play_allow_all_pieces(penta_play(app));
}

void penta_on_turn_figure(App *app, const char *motion)
{
    penta_edit_turn(penta_play(app), app, motion_named(motion));
}

void penta_on_shift_figure(App *app, const char *direction)
{
    penta_edit_shift(penta_play(app), step_named(direction));
}

void penta_on_copy(App *app, const char *unused)
{
    penta_copy_figure(penta_game(app), app);
}

void penta_on_paste(App *app, const char *text)
{
    penta_paste_figure(penta_play(app), &penta_scene(app)->solutions, app, text);
}
