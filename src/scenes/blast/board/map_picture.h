/* A map on a canvas: its field, its things, the cursor and what the cursor lights up. */
#pragma once

#include "scenes/blast/board/art.h"
#include "ui/graphics/theme.h"

#define BLAST_CURSOR_YELLOW 0xFFE600FF
#define BLAST_INK 0x1A1C24FF

/* Where a map's cells lie. The border is outside `cells`. */
typedef struct {
    Rect cells;
    double tile;
    int columns;
    int rows;
} BlastGrid;

/* Centres the map and its border in `area`. */
BlastGrid blast_grid_fit(const BlastMap *map, Rect area, double largest_tile);
Rect blast_grid_cell(const BlastGrid *grid, Cell cell);
/* False outside the map. */
bool blast_grid_find(const BlastGrid *grid, Point point, Cell *cell);
/* A canvas on which one unit is one cell. */
Canvas blast_grid_canvas(const BlastGrid *grid, const Canvas *canvas);

/* What the map's things stand on. */
Colour blast_field_colour(const Theme *theme);
void blast_draw_field(const Theme *theme, const Canvas *canvas, const BlastGrid *grid);
/* The field with the map on it. */
void blast_draw_map(const Theme *theme, const Canvas *canvas, const BlastGrid *grid,
                    const BlastMap *map);
/* Lights what selecting the cell would remove, and a detonator's reach. */
void blast_draw_removal(const Theme *theme, const Canvas *canvas, const BlastGrid *grid,
                        const BlastMap *map, Cell cell);
/* Fades all but those cells. */
void blast_fade_others(const Theme *theme, const Canvas *canvas, const BlastGrid *grid,
                       const BlastCellSet *kept);
/* Rings the cells in green. */
void blast_draw_hint(const Canvas *canvas, const BlastGrid *grid, const BlastCellSet *hinted);
void blast_draw_cursor(const Canvas *canvas, const BlastGrid *grid, Cell cell);
/* A few characters on a tag at the cell's corner. */
void blast_draw_badge(const Canvas *canvas, const BlastGrid *grid, Cell cell, const char *text,
                      double text_scale);
