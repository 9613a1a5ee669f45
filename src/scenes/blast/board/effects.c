#include "scenes/blast/board/effects.h"

#include <math.h>

#include "base/random.h"

#define FLASH_TIME 0.2

enum { MOST_SHARDS = 700, SHARDS_PER_BLOCK = 9, CONFETTI_PER_COLOUR = 26 };

static double random_between(Random *random, double lowest, double highest)
{
    return lowest + (highest - lowest) * random_fraction(random);
}

static void trace_shard(const Canvas *canvas, Point centre, double radius, double angle)
{
    double x = radius * cos(angle);
    double y = radius * sin(angle);
    canvas_move_to(canvas, (Point){centre.x + x, centre.y + y});
    canvas_line_to(canvas, (Point){centre.x - y * 0.7, centre.y + x * 0.7});
    canvas_line_to(canvas, (Point){centre.x - x, centre.y - y});
    canvas_line_to(canvas, (Point){centre.x + y * 0.7, centre.y - x * 0.7});
    canvas_close(canvas);
}

static void trace_shards(const Canvas *cells, Cell cell, int count, double part)
{
    Random random = {(uint64_t)(cell.y * BLAST_MAX_WIDTH + cell.x)};
    for (int i = 0; i < count; i++) {
        double angle = random_between(&random, 0, TAU);
        double reach = 0.2 + random_between(&random, 0.3, 1.5) * ease_out(part);
        Point at = {cell.x + 0.5 + reach * cos(angle),
                    cell.y + 0.5 + reach * sin(angle) + part * (2.2 * part - 0.8)};
        double radius = random_between(&random, 0.1, 0.26) * (1 - part * part);
        trace_shard(cells, at, radius, angle + 7 * part);
    }
}

static void draw_shards(const Canvas *cells, const BlastAnimation *animation, double part)
{
    const BlastCellSet *removed = &animation->report.removed;
    int count = clamp_int(MOST_SHARDS / removed->count, 1, SHARDS_PER_BLOCK);
    for (int element = 1; element <= BLAST_DETONATOR; element++) {
        for (int y = 0; y < animation->before.height; y++)
            for (int x = 0; x < animation->before.width; x++)
                if (removed->has[y][x] && animation->before.cells[y][x] == element)
                    trace_shards(cells, (Cell){x, y}, count, part);
        canvas_fill(cells, blast_element_colour(element));
    }
}

static void draw_flash(const Canvas *cells, const BlastAnimation *animation, double part)
{
    for (int y = 0; y < animation->before.height; y++)
        for (int x = 0; x < animation->before.width; x++)
            if (animation->report.removed.has[y][x])
                canvas_rect(cells, rect_inset((Rect){x, y, 1, 1}, 0.3 * part * part), 0);
    canvas_fill(cells, colour_faded(colour_mix(0xFFF6C8FF, 0xFFA928FF, part), 1 - part));
}

static void draw_fireball(const Canvas *cells, Point centre, double size, double part)
{
    enum { CORNERS = 20 };
    static const Colour COATS[] = {0xFF6A1AFF, 0xFFB52EFF, 0xFFF3B8FF};
    double radius = size * (0.35 + 0.65 * ease_out(part));
    canvas_circle(cells, centre, radius * 1.35);
    canvas_stroke(cells, colour_faded(COATS[1], 0.7 * (1 - part)), 0.14 * (1 - part) + 0.01);
    for (int coat = 0; coat < 3; coat++) {
        Point corners[CORNERS];
        for (int i = 0; i < CORNERS; i++) {
            double reach = radius * (1 - 0.28 * coat) * (i % 2 ? 0.6 : 1 - 0.07 * (i % 3));
            double angle = TAU * i / CORNERS + 0.3 * coat;
            corners[i] = (Point){centre.x + reach * cos(angle), centre.y + reach * sin(angle)};
        }
        canvas_polygon(cells, corners, CORNERS, 0.03);
        canvas_fill(cells, colour_faded(COATS[coat], 1 - part * part));
    }
}

static void draw_pick_up(const Canvas *canvas, const BlastGrid *grid, Cell cell, double part)
{
    Canvas faded = canvas_faded(canvas, 1 - part * part);
    Rect from = blast_grid_cell(grid, cell);
    Point at = {from.x, from.y - grid->tile * 0.9 * ease_out(part)};
    BlastSprites bomb = {.items = {{.element = BLAST_BOMB}}, .count = 1};
    blast_draw_sprites(&faded, &bomb, at, grid->tile);
    canvas_text(&faded, "+1", (Point){at.x + grid->tile * 0.46, at.y + grid->tile * 0.62},
                (TextStyle){grid->tile * 0.36, 0xFFFFFFFF, ALIGN_CENTRE, true});
}

static void draw_gust(const Canvas *cells, BlastGust gust)
{
    double way = gust.at.x < gust.from.x ? -1 : 1;
    double length = fmin(0.3 + fabs(gust.at.x - gust.from.x), 1.6);
    for (int line = -1; line <= 1; line++) {
        Point head = {gust.at.x + 0.5 - way * 0.6, gust.at.y + 0.48 + 0.24 * line};
        canvas_move_to(cells, head);
        canvas_line_to(cells, (Point){head.x - way * length * (line ? 0.6 : 1), head.y});
    }
    canvas_stroke(cells, 0x1FAECBB0, 0.07);
}

void blast_draw_animation(const Canvas *canvas, const BlastGrid *grid,
                          const BlastAnimation *animation, double time)
{
    Canvas cells = blast_grid_canvas(grid, canvas);
    BlastSprites sprites = {0};
    BlastGust gust = blast_animation_frame(animation, time, &sprites);
    blast_draw_sprites(canvas, &sprites, (Point){grid->cells.x, grid->cells.y}, grid->tile);
    if (gust.blowing)
        draw_gust(&cells, gust);
    if (time >= BLAST_BURST_TIME)
        return;

    double part = progress_at(time, 0, BLAST_BURST_TIME);
    int selected = blast_map_at(&animation->before, animation->selected);
    if (selected == BLAST_BOMB) {
        draw_pick_up(canvas, grid, animation->selected, part);
        return;
    }
    if (time < FLASH_TIME)
        draw_flash(&cells, animation, progress_at(time, 0, FLASH_TIME));
    draw_shards(&cells, animation, part);
    if (part < 0.5)
        draw_fireball(&cells, (Point){animation->selected.x + 0.5, animation->selected.y + 0.5},
                      selected == BLAST_DETONATOR ? 2 : 1.05, 2 * part);
}

void blast_draw_confetti(const Canvas *canvas, Rect area, double part)
{
    double size = 4 + fmin(area.width, area.height) * 0.008;
    Random random = {0};
    for (int colour = 1; colour <= BLAST_COLOURS; colour++) {
        for (int i = 0; i < CONFETTI_PER_COLOUR; i++) {
            double across = 0.5 + random_between(&random, -0.55, 0.55) * ease_out(part);
            double up = random_between(&random, 0.5, 1.15) * ease_out(fmin(1, 2.2 * part));
            Point at = {area.x + area.width * across,
                        area.y + area.height * (1.03 - up + 0.8 * part * part)};
            trace_shard(canvas, at, size, random_between(&random, -14, 14) * (part + 0.2));
        }
        canvas_fill(canvas, colour_faded(blast_element_colour(colour), fmin(1, 4 * (1 - part))));
    }
}
