/* The parts of the Pentamino scene. Only the files that connect the parts to the shell include
 * this: a part gets its own struct, and what else it needs, as arguments. */
#pragma once

#include "scenes/pentamino/animation/celebration.h"
#include "scenes/pentamino/animation/flights.h"
#include "scenes/pentamino/assist/hint_search.h"
#include "scenes/pentamino/assist/puzzle_maker.h"
#include "scenes/pentamino/assist/solution_count.h"
#include "scenes/pentamino/assist/solution_gallery.h"
#include "scenes/pentamino/figures/tile_menu.h"
#include "scenes/pentamino/input/pointer.h"
#include "scenes/pentamino/picture/framing.h"
#include "scenes/pentamino/play/clock.h"
#include "scenes/pentamino/play/play.h"
#include "scenes/pentamino/progress/result.h"
#include "scenes/pentamino/progress/solution_score.h"
#include "scenes/pentamino/progress/unfinished.h"
#include "scenes/pentamino/questions.h"
#include "scenes/pentamino/screens/chooser.h"
#include "scenes/pentamino/screens/screen.h"

typedef struct {
    PentaPlay play;
    PentaClock clock;
    PentaPointer pointer;
    PentaQuestion question;

    PentaFlights flights;
    PentaCelebration celebration;
    PentaResult result;
    PentaScore score;

    PentaHintSearch hints;
    PentaHinted hinted;
    PentaPuzzleMaker maker;
    PentaCounter counter;
    PentaSolutionGallery solutions;

    PentaFigureList figures; /* empty until its gallery is first opened */
    PentaOwnFigures own_figures;
    PentaTileMenu tile_menu;
    char
        classic_note[PENTA_CLASSIC_NOTE_SIZE]; /* of the game, in English; "" if it is no classic */
    PentaDay archive;                          /* the newest day on the page of past days */
    PentaUnfinished unfinished;

    const PentaScreen *screen; /* NULL while the field is shown */
    int screen_round;
    PentaChooser chooser;

    /* What the parts were last brought up to date with. */
    unsigned seen_revision;
    bool seen_counter_on;
} PentaScene;

static inline PentaScene *penta_scene(const App *app)
{
    return app->scene;
}

static inline PentaPlay *penta_play(const App *app)
{
    return &penta_scene(app)->play;
}

/* A search that the player waits for is taking long. */
static inline bool penta_is_still_looking(const App *app)
{
    return penta_hint_search_is_slow(&penta_scene(app)->hints, app) ||
           penta_solutions_are_slow(&penta_scene(app)->solutions, app);
}

/* Why there is no solution, as the player was last told. */
static inline PentaObstacle penta_shown_reason(const App *app)
{
    const PentaScene *scene = penta_scene(app);
    bool from_counter = scene->hints.obstacle.kind == PENTA_NO_OBSTACLE && scene->counter.fresh;
    return from_counter ? scene->counter.count.obstacle : scene->hints.obstacle;
}

static inline const PentaGame *penta_game(const App *app)
{
    return penta_play_game(penta_play(app));
}
