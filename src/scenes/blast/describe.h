/* What the native controls around the picture hold on each screen. */
#pragma once

#include "scenes/blast/scene.h"

/* Everything but the card's place, which depends on the picture. */
void blast_describe(const BlastScene *scene, const App *app, View *view);
