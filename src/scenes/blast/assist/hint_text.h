/* What the solver has found, in words. */
#pragma once

#include "ui/shell/app.h"

/* Sets the view's status. False if there is nothing to say. */
bool blast_describe_advice(const App *app, View *view);
/* Tells a player who asked why there is no hint. */
void blast_explain_no_solution(App *app);
/* Appends how the win compares with the best known result. */
void blast_compare_win(const App *app, Buffer *text);
