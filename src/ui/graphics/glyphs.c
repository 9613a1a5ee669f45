#include "ui/graphics/glyphs.h"

#include <stdlib.h>

#include "base/memory.h"

enum { LARGEST_SCALE = 3 };

void glyphs_begin(GlyphGrid *grid, int width, int height)
{
    free(grid->glyphs);
    grid->width = max_int(1, max_int(width, grid->sight.width));
    grid->height = max_int(1, max_int(height, grid->sight.height));
    grid->glyphs = allocate((size_t)grid->width * (size_t)grid->height, sizeof *grid->glyphs);
    grid->cursor = grid->card_area = (Box){0};
}

void glyphs_free(GlyphGrid *grid)
{
    free(grid->glyphs);
    *grid = (GlyphGrid){0};
}

Glyph *glyphs_at(const GlyphGrid *grid, Cell at)
{
    if (!box_contains((Box){0, 0, grid->width, grid->height}, at))
        return NULL;
    return &grid->glyphs[at.y * grid->width + at.x];
}

void glyphs_put(const GlyphGrid *grid, Cell at, Glyph glyph)
{
    Glyph *place = glyphs_at(grid, at);
    if (place)
        *place = glyph;
}

void glyphs_fill(const GlyphGrid *grid, Box box, Glyph glyph)
{
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            glyphs_put(grid, (Cell){x, y}, glyph);
}

void glyphs_write(const GlyphGrid *grid, Cell at, const char *text, Pen pen)
{
    for (; *text; text++, at.x++)
        glyphs_put(grid, at, (Glyph){(unsigned char)*text, *text, pen});
}

void glyphs_frame(const GlyphGrid *grid, Box box, Pen pen)
{
    int right = box.x + box.width;
    int bottom = box.y + box.height;
    glyphs_fill(grid, (Box){box.x, box.y - 1, box.width, 1}, (Glyph){u'─', '-', pen});
    glyphs_fill(grid, (Box){box.x, bottom, box.width, 1}, (Glyph){u'─', '-', pen});
    glyphs_fill(grid, (Box){box.x - 1, box.y, 1, box.height}, (Glyph){u'│', '|', pen});
    glyphs_fill(grid, (Box){right, box.y, 1, box.height}, (Glyph){u'│', '|', pen});
    glyphs_put(grid, (Cell){box.x - 1, box.y - 1}, (Glyph){u'╭', '+', pen});
    glyphs_put(grid, (Cell){right, box.y - 1}, (Glyph){u'╮', '+', pen});
    glyphs_put(grid, (Cell){box.x - 1, bottom}, (Glyph){u'╰', '+', pen});
    glyphs_put(grid, (Cell){right, bottom}, (Glyph){u'╯', '+', pen});
}

int glyphs_scale(int columns, int rows, int width, int height)
{
    return clamp_int(min_int(width / max_int(2 * columns, 1), height / max_int(rows, 1)), 1,
                     LARGEST_SCALE);
}

Box glyphs_square(Box board, int scale, Cell square)
{
    return (Box){board.x + 2 * scale * square.x, board.y + scale * square.y, 2 * scale, scale};
}

Cell glyphs_middle(Box square)
{
    return (Cell){square.x + (square.width - 1) / 2, square.y + (square.height - 1) / 2};
}

void glyphs_bracket(const GlyphGrid *grid, Box square, const char pair[2], Pen pen)
{
    Cell middle = glyphs_middle(square);
    int columns[] = {square.height > 1 ? square.x : middle.x - 1, square.x + square.width - 1};
    for (int side = 0; side < 2; side++)
        glyphs_fill(grid, (Box){columns[side], square.y, 1, square.height},
                    (Glyph){(unsigned char)pair[side], pair[side], pen});
}

void glyphs_thumbnail(GlyphGrid *grid, int columns, int rows,
                      Glyph (*square)(const void *subject, Cell at), const void *subject)
{
    glyphs_begin(grid, 0, 0);
    bool wide = 2 * columns <= grid->width && rows <= grid->height;
    bool halved = !wide && grid->shaded;
    int scale = glyphs_scale(columns, rows, grid->width - 2, grid->height - 2);
    int across = wide ? 2 * scale : 1;
    Box place = box_centred((Box){0, 0, grid->width, grid->height}, across * columns,
                            halved ? (rows + 1) / 2 : scale * rows);
    for (int y = 0; y < place.height / scale; y++)
        for (int x = 0; x < columns; x++) {
            Glyph glyph = square(subject, (Cell){x, halved ? 2 * y : y});
            if (halved && 2 * y + 1 < rows) {
                Colour below = square(subject, (Cell){x, 2 * y + 1}).pen.paper;
                glyph = below ? (Glyph){u'▄', glyph.ascii, {below, glyph.pen.paper}} : glyph;
            }
            Box box = {place.x + across * x, place.y + scale * y, across, scale};
            glyphs_fill(grid, box, (Glyph){.pen = glyph.pen});
            glyphs_put(grid, glyphs_middle(box), glyph);
        }
}
