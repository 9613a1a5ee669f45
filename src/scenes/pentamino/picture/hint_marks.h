/* Signs on the field that show what a hint or a reason is about. */
#pragma once

#include "scenes/pentamino/picture/field_art.h"

/* Rings and crosses those pieces, a bit for each, and dims the others. */
void penta_draw_unwanted(const Canvas *canvas, const Theme *theme, const FieldFrame *frame,
                         const PentaGame *game, unsigned pieces);
void penta_draw_cross(const Canvas *canvas, const FieldFrame *frame, Cell cell);
