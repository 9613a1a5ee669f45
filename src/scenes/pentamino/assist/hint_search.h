/* Hint and Solve: asking in the background, and acting on the answer. */
#pragma once

#include "pentamino/solver/solver.h"
#include "ui/shell/app.h"

/* All of it is about one position, and is dropped when that changes. */
typedef struct {
    PentaGame position;
    bool solving;
    int hints_owed;         /* key presses may come faster than answers */
    unsigned unwanted;      /* a bit for each piece that must go back */
    PentaObstacle obstacle; /* the reason that was last given */
} PentaAid;

/* Actions. */
void penta_aid_hint(App *app, const char *unused);
void penta_aid_solve(App *app, const char *unused);
/* Says why not even the bare figure can be filled, and marks the place. */
void penta_aid_explain_impossible(App *app, PentaObstacle obstacle);
/* Call after every change. */
void penta_aid_follow(App *app);
/* Which pieces must go back; false if none has been pointed out. */
bool penta_aid_advice(const App *app, char text[LINE_TEXT]);
