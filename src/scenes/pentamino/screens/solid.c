#include "scenes/pentamino/screens/solid.h"

#include "base/names.h"
#include "base/text/utf8.h"
#include "pentamino/catalogue/built_in.h"
#include "pentamino/catalogue/classics.h"
#include "scenes/pentamino/picture/tiling_art.h"
#include "scenes/pentamino/scene.h"
#include "ui/shell/speech.h"

enum { MARGIN = 16 };

static const char *const STEPS[] = {"previous-solution", "next-solution", NULL};

static PentaSolutionGallery *solutions_of(const App *app)
{
    return &penta_scene(app)->solutions;
}

static void describe(const App *app, View *view)
{
    static const char *const BACK[] = {"back", NULL};
    const PentaSolutionGallery *solutions = solutions_of(app);
    SET_TEXT(view->title, "%s", penta_shown_name_or(&solutions->list.figure, _("Unnamed")).text);
    view->header_start = BACK;
    view->tools = STEPS;
    view_add_stat(view, _("Solution"), TONE_PLAIN, "%d/%zu", solutions->chosen + 1,
                  solutions->list.count);
    SET_TEXT(view->status, "%s", _("The layers run from the bottom up"));
    PentaClassic classic;
    if (penta_classic_recognise_solid(solutions->list.figure.name, &solutions->asked.solid.figure,
                                      &classic))
        SET_TEXT(view->note, "%s", name_translated(classic.note));
    speech_add(view->spoken.position, "%s %s.", view->stats[0].label, view->stats[0].value);
}

static void draw(const App *app, const Canvas *canvas)
{
    const PentaSolutionGallery *solutions = solutions_of(app);
    Placements solution = penta_solution_list_solid(&solutions->list, (size_t)solutions->chosen);
    penta_draw_tiling(canvas, app->theme, &solutions->asked.solid, &solution,
                      rect_inset(app->area, MARGIN));
}

static void draw_glyphs(const App *app, GlyphGrid *grid)
{
    penta_solutions_preview(solutions_of(app), app->theme, solutions_of(app)->chosen, grid);
}

static void step(App *app, Cell by)
{
    penta_solutions_step(solutions_of(app), by.x + by.y);
}

static void back(App *app)
{
    penta_screen_show(app, NULL);
    app_show_gallery(app, solutions_of(app)->page, solutions_of(app)->chosen);
}

static const PentaScreen SOLID = {STEPS, describe, draw, draw_glyphs, NULL, step, back, back};

void penta_show_solid(App *app)
{
    penta_screen_show(app, &SOLID);
}

static bool shows_solid(const App *app)
{
    return penta_scene(app)->screen == &SOLID;
}

void penta_solid_follow(App *app)
{
    PentaSolutionGallery *solutions = solutions_of(app);
    if (shows_solid(app) && (!solutions->asked.is_solid || solutions->list.count == 0))
        penta_screen_show(app, NULL);
    if (!shows_solid(app))
        penta_solutions_rest(solutions, app);
}

static int step_named(const char *sign)
{
    return *sign == '-' ? -1 : 1;
}

void penta_on_step_solid(App *app, const char *sign)
{
    penta_solutions_step(solutions_of(app), step_named(sign));
}

bool penta_can_step_solid(const App *app, const char *sign)
{
    int next = solutions_of(app)->chosen + step_named(sign);
    return shows_solid(app) && next >= 0 && (size_t)next < solutions_of(app)->list.count;
}
