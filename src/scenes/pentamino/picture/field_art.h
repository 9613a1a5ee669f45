/* Pictures of the field. */
#pragma once

#include "pentamino/game.h"
#include "scenes/pentamino/picture/piece_art.h"
#include "ui/graphics/theme.h"

/* Where a part of the field lies in a picture. */
typedef struct {
    Box view;
    Rect area;
    double cell;
    const PentaKinds *kinds; /* of its pieces, borrowed; NULL for the twelve pentominoes */
} FieldFrame;

FieldFrame penta_frame_in(Box view, Rect area, double largest_cell);
/* The same, for a picture with the pieces of that game. */
FieldFrame penta_game_frame_in(const PentaGame *game, Box view, Rect area, double largest_cell);
Rect penta_frame_rect(const FieldFrame *frame, Cell cell);
/* May be outside the view, and outside the field. */
Cell penta_frame_cell_at(const FieldFrame *frame, Point point);
PieceSprite penta_frame_sprite(const FieldFrame *frame, const PentaPiece *piece);

/* The raised surface that the field and the tray lie on. */
void penta_draw_panel(const Canvas *canvas, const Theme *theme, Rect area);
/* A calendar's months and days, with a ring round its date. Nothing for any other game. */
void penta_draw_labels(const Canvas *canvas, const Theme *theme, const FieldFrame *frame,
                       const PentaGame *game, Colour on_figure);
/* The empty cells and the figure, with their labels. */
void penta_draw_cells(const Canvas *canvas, const Theme *theme, const FieldFrame *frame,
                      const PentaGame *game);
/* The pieces on the field, but for `except`, which may be PENTA_NO_PIECE. */
void penta_draw_pieces(const Canvas *canvas, const FieldFrame *frame, const PentaGame *game,
                       int except);
/* The figure and its pieces, as large as fits. */
void penta_draw_thumbnail(const Canvas *canvas, const Theme *theme, const PentaGame *game,
                          Rect area);
