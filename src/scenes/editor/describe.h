/* What the controls around the map hold. */
#pragma once

#include "ui/shell/app.h"

void editor_describe(const App *app, View *view);
