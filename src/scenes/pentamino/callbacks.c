#include "scenes/pentamino/callbacks.h"

#include "scenes/pentamino/figures/figure_gallery.h"
#include "scenes/pentamino/scene.h"
#include "scenes/pentamino/screens/solid.h"
#include "scenes/pentamino/tile_actions.h"

static void receive_hint(App *app, JobReply reply)
{
    PentaScene *scene = penta_scene(app);
    PentaGame before = *penta_game(app);
    penta_hint_search_receive(&scene->hints, app, &scene->play, &scene->flights, reply);
    penta_hinted_note(&scene->hinted, &before, penta_game(app), scene->hints.unwanted);
}

static void receive_puzzle(App *app, JobReply reply)
{
    PentaScene *scene = penta_scene(app);
    penta_maker_receive(&scene->maker, app, &scene->play, &scene->hints, reply);
}

static void receive_count(App *app, JobReply reply)
{
    penta_counter_receive(&penta_scene(app)->counter, reply);
}

static void receive_score(App *app, JobReply reply)
{
    penta_score_receive(&penta_scene(app)->score, reply);
}

static void receive_solutions(App *app, JobReply reply)
{
    PentaScene *scene = penta_scene(app);
    penta_solutions_receive(&scene->solutions, app, &scene->hints, reply);
}

const JobKind PENTA_HINT_JOB = {.work = penta_hint_search_work, .receive = receive_hint};
const JobKind PENTA_MAKER_JOB = {.work = penta_maker_work, .receive = receive_puzzle};
const JobKind PENTA_COUNTER_JOB = {.work = penta_count_work, .receive = receive_count};
const JobKind PENTA_SCORE_JOB = {.work = penta_count_work, .receive = receive_score};
const JobKind PENTA_SOLUTIONS_JOB = {.work = penta_solutions_work, .receive = receive_solutions};

static const PentaFigureItem *figure_at(const App *app, int index)
{
    return penta_figure_list_at(&penta_scene(app)->figures, index);
}

static int count_figures(const App *app)
{
    return penta_scene(app)->figures.shown_count;
}

static void describe_figure_page(const App *app, View *view)
{
    penta_figures_describe_page(&penta_scene(app)->figures, app, view);
}

static void describe_figure(const App *app, int index, GalleryItem *item)
{
    penta_figures_describe(figure_at(app, index), app, item);
}

static void draw_figure(const App *app, int index, const Canvas *canvas, Rect area)
{
    penta_figures_draw(figure_at(app, index), app, canvas, area);
}

static void preview_figure(const App *app, int index, GlyphGrid *grid)
{
    penta_figures_preview(figure_at(app, index), app, grid);
}

const Gallery PENTA_FIGURES = {
    .title = N_("New Figure"),
    .count = count_figures,
    .describe_page = describe_figure_page,
    .describe = describe_figure,
    .draw = draw_figure,
    .preview = preview_figure,
    .choose = penta_choose_tile,
    .open_menu = penta_open_tile_menu,
};

static int count_solutions(const App *app)
{
    return (int)penta_scene(app)->solutions.list.count;
}

static void describe_solution_page(const App *app, View *view)
{
    penta_solutions_describe_page(&penta_scene(app)->solutions, app, view);
}

static void describe_solution(const App *app, int index, GalleryItem *item)
{
    penta_solutions_describe(&penta_scene(app)->solutions, app, index, item);
}

static void draw_solution(const App *app, int index, const Canvas *canvas, Rect area)
{
    penta_solutions_draw(&penta_scene(app)->solutions, app->theme, index, canvas, area);
}

static void preview_solution(const App *app, int index, GlyphGrid *grid)
{
    penta_solutions_preview(&penta_scene(app)->solutions, app->theme, index, grid);
}

static void choose_solution(App *app, int index)
{
    penta_solutions_choose(&penta_scene(app)->solutions, penta_play(app), index);
    if (penta_scene(app)->solutions.asked.is_solid)
        penta_show_solid(app);
}

const Gallery PENTA_SOLUTIONS = {
    .title = N_("Solutions"),
    .count = count_solutions,
    .describe_page = describe_solution_page,
    .describe = describe_solution,
    .draw = draw_solution,
    .preview = preview_solution,
    .choose = choose_solution,
};
