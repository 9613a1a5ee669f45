/* Signs on the field that show what a hint or a reason is about. */
#pragma once

#include "scenes/pentamino/picture/field_art.h"

/* Rings and crosses the pieces that are true in `pieces`, and dims the others. */
void penta_draw_unwanted(const Canvas *canvas, const Theme *theme, const FieldFrame *frame,
                         const PentaGame *game, const bool *pieces);
void penta_draw_cross(const Canvas *canvas, const FieldFrame *frame, Cell cell);
