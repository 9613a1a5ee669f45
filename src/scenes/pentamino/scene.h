/* What the parts of the Pentamino scene share. */
#pragma once

#include "scenes/pentamino/assist/hint_search.h"
#include "scenes/pentamino/assist/solution_count.h"
#include "scenes/pentamino/assist/solution_gallery.h"
#include "scenes/pentamino/figures/gallery.h"
#include "scenes/pentamino/play/flights.h"
#include "scenes/pentamino/play/found_solutions.h"
#include "scenes/pentamino/play/play.h"
#include "ui/shell/app.h"
#include "ui/sound/sound.h"

#define PENTA_CELEBRATION_SECONDS 2.2
#define PENTA_GLIDE_SECONDS 0.14

typedef enum { GESTURE_NONE, GESTURE_PRESS, GESTURE_DRAG, GESTURE_PAINT } PentaGesture;

typedef struct {
    PentaGesture gesture;
    PointerButton button; /* that began the gesture */
    bool inside;
    Point at;
    Point pressed_at;
    Point hold;      /* where the grip is held, in cells from its centre */
    bool aiming;     /* a piece was clicked, and a click on the field puts it there */
    bool turning;    /* the pointer has stayed put since it turned the chosen piece */
    Point turned_at; /* where that was */
} PentaPointer;

/* A dropped piece sliding into place. */
typedef struct {
    int piece;
    Point from;
    double ends;
} PentaGlide;

typedef enum { QUESTION_NONE, QUESTION_NAME, QUESTION_REPLACE } PentaQuestion;

typedef struct {
    PentaPlay play;
    PentaPointer pointer;
    bool keyboard; /* the cursor is shown */

    PentaQuestion question;
    char *path_to_replace;

    bool solved;
    bool banner_dismissed;
    double celebration_ends;
    PentaGlide glide;
    PentaFlights flights;

    PentaFigures figures;
    PentaAid aid;
    PentaWays ways;
    PentaFound found;
    PentaBrowser browser;

    bool clock_running;
    double clock_read_at;
} PentaScene;

static inline PentaScene *penta_scene(const App *app)
{
    return app->scene;
}

static inline PentaPlay *penta_play(const App *app)
{
    return &penta_scene(app)->play;
}

static inline const PentaGame *penta_game(const App *app)
{
    return penta_play_game(penta_play(app));
}

static inline bool penta_has_chosen(const App *app)
{
    return penta_play(app)->hand.piece != PENTA_NO_PIECE;
}

/* pentamino_app.c. Ends every action and gesture: autosaves, recounts, and starts or stops the
 * clock. */
void penta_scene_changed(App *app);
/* The same, after a move that may have solved the figure. */
void penta_scene_moved(App *app);

/* actions.c */
extern const Action PENTA_ACTIONS[];

/* describe.c */
void penta_scene_describe(const App *app, View *view);

/* draw.c */
void penta_scene_draw(const App *app, const Canvas *canvas);

/* files.c: actions. Without a path, Open and Save As ask for one. */
void penta_scene_open(App *app, const char *path);
void penta_scene_save(App *app, const char *unused);
void penta_scene_save_as(App *app, const char *path);
void penta_scene_replace(App *app, const char *unused);
void penta_scene_rename(App *app, const char *typed);

/* help.c */
extern const HelpTopic PENTA_HELP[];
