/* Pictures of single pieces. `corner` is that of the form's box, and `cell` the side of a cell. */
#pragma once

#include "pentamino/kinds.h"
#include "ui/graphics/canvas.h"

typedef struct {
    int shape;
    int position;
    Point corner;
    double cell;
    const PentaKinds *kinds; /* borrowed; NULL for the twelve pentominoes */
    int recoloured;
} PieceSprite;

Colour penta_shape_colour(int shape);
Colour penta_letter_colour(int shape);
/* In the middle of `area`, with cells no larger than `largest_cell`. */
PieceSprite penta_sprite_in(int shape, int position, Rect area, double largest_cell);
PieceSprite penta_kind_sprite_in(const PentaKinds *kinds, int shape, int position, Rect area,
                                 double largest_cell);
PentaForm penta_sprite_form(PieceSprite sprite);
PentaPieceName penta_sprite_name(PieceSprite sprite);
Colour penta_sprite_colour(PieceSprite sprite);
/* The size at which its name fits in a cell, if that of one letter is `size`. */
double penta_name_size(PieceSprite sprite, double size);
Rect penta_sprite_box(PieceSprite sprite);

void penta_draw_piece(const Canvas *canvas, PieceSprite sprite);
/* As if held above the table, with a shadow under it. */
void penta_draw_lifted_piece(const Canvas *canvas, PieceSprite sprite);
/* Adds its outline to the path, `inset` cells inside its edges. */
void penta_trace_piece(const Canvas *canvas, PieceSprite sprite, double inset);
/* Where it would land. */
void penta_draw_preview(const Canvas *canvas, PieceSprite sprite, Colour colour);
