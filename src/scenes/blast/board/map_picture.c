#include "scenes/blast/board/map_picture.h"

#include <math.h>
#include <string.h>

#include "blast/rules.h"

/* In cells: the gap around the map, and the border around that. */
#define GAP 0.08
#define BORDER 0.16

BlastGrid blast_grid_fit(const BlastMap *map, Rect area, double largest_tile)
{
    double rim = 2 * (GAP + BORDER);
    double tile = fmin(area.width / (map->width + rim), area.height / (map->height + rim));
    tile = fmax(0.1, fmin(tile, largest_tile));
    /* On whole pixels, every block looks the same and bridges join without a seam. */
    if (tile >= 6)
        tile = floor(tile);
    Point centre = rect_centre(area);
    double width = tile * map->width;
    double height = tile * map->height;
    Rect cells = {round(centre.x - width / 2), round(centre.y - height / 2), width, height};
    return (BlastGrid){cells, tile, map->width, map->height};
}

Rect blast_grid_cell(const BlastGrid *grid, Cell cell)
{
    return (Rect){grid->cells.x + cell.x * grid->tile, grid->cells.y + cell.y * grid->tile,
                  grid->tile, grid->tile};
}

bool blast_grid_find(const BlastGrid *grid, Point point, Cell *cell)
{
    if (!rect_contains(grid->cells, point))
        return false;
    cell->x = min_int((int)((point.x - grid->cells.x) / grid->tile), grid->columns - 1);
    cell->y = min_int((int)((point.y - grid->cells.y) / grid->tile), grid->rows - 1);
    return true;
}

Canvas blast_grid_canvas(const BlastGrid *grid, const Canvas *canvas)
{
    Canvas moved = canvas_moved(canvas, (Point){grid->cells.x, grid->cells.y});
    return canvas_scaled(&moved, grid->tile, grid->tile);
}

Colour blast_field_colour(const Theme *theme)
{
    if (theme->high_contrast)
        return theme->surface;
    return theme->dark ? 0x171A22FF : 0xFCFDFFFF;
}

void blast_draw_field(const Theme *theme, const Canvas *canvas, const BlastGrid *grid)
{
    double tile = grid->tile;
    Colour grey = theme->dark ? 0x666A72FF : 0xA4A8B0FF;
    if (theme->high_contrast)
        grey = theme->line;
    Colour well = blast_field_colour(theme);
    Rect inside = rect_inset(grid->cells, -GAP * tile);
    Rect border = rect_inset(inside, -BORDER * tile / 2);
    canvas_fill_rect(canvas, inside, 0, well);

    Rect shadow = border;
    shadow.y += tile * 0.04;
    shadow.height += tile * 0.01;
    canvas_rect(canvas, shadow, tile * 0.26);
    canvas_stroke(canvas, colour_mix(grey, BLAST_INK, 0.35), BORDER * tile);
    canvas_rect(canvas, border, tile * 0.26);
    canvas_stroke(canvas, grey, BORDER * tile);

    if (tile < 6)
        return;
    for (int y = 0; y < grid->rows; y++)
        for (int x = y % 2; x < grid->columns; x += 2)
            canvas_rect(canvas, blast_grid_cell(grid, (Cell){x, y}), 0);
    canvas_fill(canvas, colour_mix(well, grey, theme->dark ? 0.07 : 0.1));
}

void blast_draw_map(const Theme *theme, const Canvas *canvas, const BlastGrid *grid,
                    const BlastMap *map)
{
    BlastSprites sprites = {0};
    blast_sprites_add_map(&sprites, map);
    blast_draw_field(theme, canvas, grid);
    blast_draw_sprites(canvas, &sprites, (Point){grid->cells.x, grid->cells.y}, grid->tile);
    if (!theme->high_contrast || grid->tile < 6)
        return;
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (blast_is_block(map->cells[y][x]))
                canvas_rect(canvas,
                            rect_inset(blast_grid_cell(grid, (Cell){x, y}), grid->tile * 0.04),
                            grid->tile * 0.14);
    canvas_stroke(canvas, theme->line, fmax(1, grid->tile * 0.025));
}

static bool set_has(const BlastCellSet *set, int x, int y)
{
    return x >= 0 && y >= 0 && x < BLAST_MAX_WIDTH && y < BLAST_MAX_HEIGHT && set->has[y][x];
}

/* Adds every edge that has the set on one side only. */
static void trace_outline(const Canvas *cells, const BlastCellSet *set)
{
    for (int y = 0; y <= BLAST_MAX_HEIGHT; y++) {
        for (int x = 0; x <= BLAST_MAX_WIDTH; x++) {
            if (set_has(set, x, y) != set_has(set, x, y - 1)) {
                canvas_move_to(cells, (Point){x, y});
                canvas_line_to(cells, (Point){x + 1, y});
            }
            if (set_has(set, x, y) != set_has(set, x - 1, y)) {
                canvas_move_to(cells, (Point){x, y});
                canvas_line_to(cells, (Point){x, y + 1});
            }
        }
    }
}

static void draw_reach(const Canvas *cells, const BlastMap *map, Cell cell)
{
    int left = max_int(cell.x - 1, 0);
    int top = max_int(cell.y - 1, 0);
    Rect reach = {left, top, min_int(cell.x + 2, map->width) - left,
                  min_int(cell.y + 2, map->height) - top};
    canvas_rect(cells, rect_inset(reach, -0.07), 0.2);
    canvas_stroke(cells, 0xFF7A1AFF, 0.08);
}

void blast_draw_removal(const Theme *theme, const Canvas *canvas, const BlastGrid *grid,
                        const BlastMap *map, Cell cell)
{
    int element = blast_map_at(map, cell);
    if (!blast_is_block(element) && element != BLAST_DETONATOR)
        return;
    BlastCellSet removed;
    blast_removal(map, cell, &removed);
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (removed.has[y][x])
                canvas_rect(canvas, blast_grid_cell(grid, (Cell){x, y}), 0);
    canvas_fill(canvas, 0xFFFFFF30);

    Canvas cells = blast_grid_canvas(grid, canvas);
    trace_outline(&cells, &removed);
    double width = fmax(0.07, 1.5 / grid->tile) * (theme->high_contrast ? 2 : 1);
    canvas_stroke(&cells, theme->dark ? 0xFFFFFFFF : 0x2A2F3DFF, width);
    if (element == BLAST_DETONATOR)
        draw_reach(&cells, map, cell);
}

void blast_fade_others(const Theme *theme, const Canvas *canvas, const BlastGrid *grid,
                       const BlastCellSet *kept)
{
    for (int y = 0; y < grid->rows; y++)
        for (int x = 0; x < grid->columns; x++)
            if (!kept->has[y][x])
                canvas_rect(canvas, blast_grid_cell(grid, (Cell){x, y}), 0);
    canvas_fill(canvas, colour_faded(theme->background, 0.55));
}

void blast_draw_hint(const Canvas *canvas, const BlastGrid *grid, const BlastCellSet *hinted)
{
    Canvas cells = blast_grid_canvas(grid, canvas);
    trace_outline(&cells, hinted);
    canvas_stroke(&cells, 0x12C46BFF, fmax(0.22, 9 / grid->tile));
}

void blast_draw_cursor(const Canvas *canvas, const BlastGrid *grid, Cell cell)
{
    double width = fmax(3, grid->tile * 0.08);
    /* On a crowded map it stands out further, to be found at a glance. */
    Rect frame = rect_inset(blast_grid_cell(grid, cell), grid->tile < 32 ? -1.5 : 0);
    /* The dark edge keeps yellow visible on a pale field and on yellow blocks. */
    canvas_rect(canvas, frame, grid->tile * 0.17);
    canvas_stroke(canvas, colour_faded(BLAST_INK, 0.85), width + fmax(3, width * 0.5));
    canvas_rect(canvas, frame, grid->tile * 0.17);
    canvas_stroke(canvas, BLAST_CURSOR_YELLOW, width);
}

void blast_draw_badge(const Canvas *canvas, const BlastGrid *grid, Cell cell, const char *text,
                      double text_scale)
{
    Rect frame = blast_grid_cell(grid, cell);
    double height = fmax(18 * text_scale, grid->tile * 0.36);
    double width = height * (0.62 + 0.38 * (double)strlen(text));
    /* On small tiles it moves off the corner, so as not to hide the cell. */
    double away = fmax(0, (height - grid->tile * 0.5) / 2);
    double right = grid->cells.x + grid->cells.width;
    Point centre = {fmin(frame.x + frame.width + away, right + height / 2 - width / 2),
                    fmax(frame.y - away, height * 0.57)};
    Rect tag = {centre.x - width / 2, centre.y - height / 2, width, height};
    canvas_fill_rect(canvas, rect_inset(tag, -height * 0.07), height * 0.57, BLAST_INK);
    canvas_fill_rect(canvas, tag, height / 2, BLAST_CURSOR_YELLOW);
    canvas_text(canvas, text, centre, (TextStyle){height * 0.64, BLAST_INK, ALIGN_CENTRE, true});
}
