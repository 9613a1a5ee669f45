/* A picture made of character cells, which is how a terminal shows a scene. */
#pragma once

#include "base/grid.h"
#include "ui/graphics/theme.h"

typedef struct {
    Colour ink;   /* 0 for the theme's text */
    Colour paper; /* 0 for the theme's background */
    bool bold;
    bool stands_out; /* reversed where there are too few colours to show it */
} Pen;

typedef struct {
    int32_t character; /* one column wide; 0 is a space */
    char ascii;        /* its twin, for a terminal without Unicode */
    Pen pen;
} Glyph;

/* The front end sets the first two, and the scene the rest. */
typedef struct {
    Box sight;   /* the part that is shown; a scene fits its size if it can */
    bool shaded; /* false: there are few colours or none, so characters must tell things apart */

    int width, height;
    Glyph *glyphs;
    Box cursor;    /* what must be in sight; may be empty */
    Box card_area; /* where a card hides least; may be empty */
} GlyphGrid;

/* Makes a blank picture that is at least that large, and fills the sight. */
void glyphs_begin(GlyphGrid *grid, int width, int height);
void glyphs_free(GlyphGrid *grid);
/* NULL outside the picture. Whatever is drawn there is dropped. */
Glyph *glyphs_at(const GlyphGrid *grid, Cell at);
void glyphs_fill(const GlyphGrid *grid, Box box, Glyph glyph);
void glyphs_put(const GlyphGrid *grid, Cell at, Glyph glyph);
/* Of ASCII alone. */
void glyphs_write(const GlyphGrid *grid, Cell at, const char *text, Pen pen);
/* Around the box. */
void glyphs_frame(const GlyphGrid *grid, Box box, Pen pen);

/* A board's square is `scale` rows high and twice as wide. This is the largest that fits, or 1. */
int glyphs_scale(int columns, int rows, int width, int height);
Box glyphs_square(Box board, int scale, Cell square);
/* Where a square has its mark. */
Cell glyphs_middle(Box square);
/* On each side of that mark. */
void glyphs_bracket(const GlyphGrid *grid, Box square, const char pair[2], Pen pen);
/* A preview in the middle of the sight. A square is two columns wide if there is room, and is
 * otherwise drawn smaller. */
void glyphs_thumbnail(GlyphGrid *grid, int columns, int rows,
                      Glyph (*square)(const void *subject, Cell at), const void *subject);
