/* The controls around the scene: title, information panel, floating buttons and cards. */
#pragma once

#include "ui/shell/app.h"

void penta_describe(const App *app, View *view);
