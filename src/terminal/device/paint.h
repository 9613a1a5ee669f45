/* Text and colours on the screen. Everything shown goes through here, and so no control character
 * reaches the terminal. */
#pragma once

#include "ui/graphics/glyphs.h"

typedef enum { COLOURS_NONE, COLOURS_FEW, COLOURS_MANY } ColourDepth;

typedef struct {
    ColourDepth depth;
    bool unicode;
    const Theme *theme;
    Box screen;
} Painter;

/* What the terminal and the locale allow. */
Painter painter_new(void);
void paint_begin(Painter *painter, const Theme *theme);
/* Shows the frame. The terminal's own cursor is hidden unless `caret` is on the screen. */
void paint_end(const Painter *painter, Cell caret);

void paint_fill(const Painter *painter, Box area, Pen pen);
/* The grid's sight, with its corner at `at`. */
void paint_glyphs(const Painter *painter, Cell at, const GlyphGrid *grid);
/* Fills the area, and draws a frame just inside it. */
void paint_panel(const Painter *painter, Box area, Colour frame);

int text_width(const Painter *painter, const char *text);
/* One line, cut with an ellipsis at `room` columns. Returns the columns used. */
int paint_text(const Painter *painter, Cell at, int room, const char *text, Pen pen);
/* Wraps the text to the area's width, and shows the lines that fall inside it, with the first at
 * row `y`. Returns the number of lines; an area of no height only measures. */
int paint_paragraph(const Painter *painter, Box area, int y, const char *text, Pen pen);
