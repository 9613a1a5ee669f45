/* The page that shows every solution of the figure. */
#pragma once

#include "pentamino/solution_list.h"
#include "ui/shell/app.h"

/* All of it is about one figure, and is dropped when that changes. */
typedef struct {
    PentaSolutionList list;
    bool complete;
    bool opening; /* the page opens as soon as there is something to show */
    int chosen;
} PentaBrowser;

extern const Gallery PENTA_SOLUTIONS;

/* Actions. `which` is "distinct" or "all". */
void penta_browser_open(App *app, const char *unused);
void penta_browser_switch(App *app, const char *which);
void penta_browser_export(App *app, const char *path);
bool penta_browser_has_listed(const App *app);
bool penta_browser_shows_distinct(const App *app);
bool penta_browser_shows_all(const App *app);
/* Call after every change. */
void penta_browser_follow(App *app);
