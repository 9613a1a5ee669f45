/* The mouse, and what drawing needs to know of it. */
#pragma once

#include "scenes/pentamino/picture/layout.h"
#include "scenes/pentamino/scene.h"

bool penta_scene_pointer(App *app, PointerEvent event);
bool penta_pointer_in_layout(App *app, const PentaLayout *layout, PointerEvent event);
/* Where the chosen piece's grip would go on a release or a click. False if nowhere. */
bool penta_pointer_target(const PentaScene *scene, const PentaLayout *layout, Cell *target);
PieceSprite penta_dragged_sprite(const PentaScene *scene, const PentaLayout *layout);
