#include "scenes/blast/pictures/title.h"

#include <math.h>

#include "scenes/blast/board/art.h"
#include "scenes/blast/board/history_rules.h"

static const char LOGO[] = "111..2....33...444.555/"
                           "1..1.2...3..3.4.....5./"
                           "111..2...3333..44...5./"
                           "1..1.2...3..3....4..5./"
                           "111..222.3..3.444...5.";

/* Low in the middle, where the menu stands. */
static const char SKYLINE[] = "4*...............................22/"
                              "442..*.......................!..255/"
                              "1422.33....................>.44.*53/"
                              "11=====..5...............1..=====33/"
                              "31.....*.55..!.......*..113......43/"
                              "3355.2244415522.3311144.2233.551144";

bool blast_title_logo(BlastMap *logo)
{
    return blast_map_from_rows(LOGO, logo);
}

bool blast_title_skyline(BlastMap *skyline)
{
    return blast_map_from_rows(SKYLINE, skyline);
}

static Rect logo_area(Rect area, const BlastMap *logo)
{
    Rect band = {area.x + area.width * 0.05, area.y + area.height * 0.06, area.width * 0.9,
                 area.height * 0.25};
    return rect_fit_grid(band, logo->width, logo->height, INFINITY);
}

Rect blast_title_menu_area(Rect area)
{
    return (Rect){area.x, area.y + area.height * 0.3, area.width, area.height * 0.62};
}

/* Rays that spread from the logo to beyond every edge. */
static void draw_rays(const Canvas *canvas, Rect area, Point centre, Colour colour)
{
    enum { RAYS = 18 };
    double reach = area.width + area.height;
    for (int ray = 0; ray < RAYS; ray++) {
        canvas_move_to(canvas, centre);
        for (int edge = 0; edge < 2; edge++) {
            double angle = TAU * (ray + 0.25 + 0.5 * edge) / RAYS;
            canvas_line_to(canvas,
                           (Point){centre.x + reach * cos(angle), centre.y + reach * sin(angle)});
        }
        canvas_close(canvas);
    }
    canvas_fill(canvas, colour);
}

static void draw_things(const Canvas *canvas, const BlastMap *map, Point origin, double tile)
{
    BlastSprites sprites = {0};
    blast_sprites_add_map(&sprites, map);
    blast_draw_sprites(canvas, &sprites, origin, tile);
}

static void draw_shadow(const Canvas *canvas, const BlastMap *map, Point origin, double tile)
{
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (blast_is_block(map->cells[y][x]))
                canvas_rect(canvas,
                            (Rect){origin.x + (x + 0.06) * tile, origin.y + (y + 0.16) * tile,
                                   tile * 1.02, tile * 1.02},
                            tile * 0.18);
    canvas_fill(canvas, 0x140A2838);
}

void blast_draw_title(const Theme *theme, const Canvas *canvas, Rect area)
{
    BlastMap logo;
    BlastMap skyline;
    if (!blast_title_logo(&logo) || !blast_title_skyline(&skyline))
        return;
    Rect letters = logo_area(area, &logo);
    canvas_fill_rect(canvas, area, 0, theme->dark ? 0x1B1D30FF : 0xFFF5E2FF);
    draw_rays(canvas, area, rect_centre(letters), theme->dark ? 0x242741FF : 0xFFE9C4FF);

    /* A narrow window shows the middle of the skyline. */
    double tile = ceil(fmax(area.width / skyline.width, area.height / 22));
    Point corner = {round(area.x + (area.width - tile * skyline.width) / 2),
                    area.y + area.height - tile * skyline.height};
    draw_things(canvas, &skyline, corner, tile);

    corner = (Point){letters.x, letters.y};
    draw_shadow(canvas, &logo, corner, letters.width / logo.width);
    draw_things(canvas, &logo, corner, letters.width / logo.width);
}
