#include "scenes/blast/board/level_sheet.h"

#include <math.h>

#include "base/names.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "scenes/blast/board/map_picture.h"

enum { CAPTION_HEIGHT = 54, WIDTH = 272, HEIGHT = 170, LARGEST_TILE = 24, LONE_TILE = 40 };

/* Only a few sizes, since the tiles of each are defined afresh. */
static double tile_for(const BlastMap *map, Rect area)
{
    static const double TILES[] = {LONE_TILE, LARGEST_TILE, 18, 14, 11, 9};
    double fits = blast_grid_fit(map, area, area.width > WIDTH ? LONE_TILE : LARGEST_TILE).tile;
    for (size_t i = 0; i < COUNT_OF(TILES); i++)
        if (TILES[i] <= fits)
            return TILES[i];
    return fits;
}

static void draw_level(const Sheet *sheet, int index, const Canvas *canvas, Rect area)
{
    const BlastLevel *level = &((const BlastPack *)sheet->subject)->levels[index];
    const Theme *theme = theme_for(false);
    area.height -= CAPTION_HEIGHT;
    BlastGrid grid = blast_grid_fit(&level->map, area, tile_for(&level->map, area));
    /* It stands on its caption. */
    grid.cells.y = floor(area.y + area.height - grid.cells.height - grid.tile / 4);
    blast_draw_map(theme, canvas, &grid, &level->map);

    Point at = {rect_centre(area).x, area.y + area.height + 16};
    char text[LINE_TEXT];
    if (level->title)
        SET_TEXT(text, "%d. %s", index + 1, name_translated(level->title));
    else
        SET_TEXT(text, _("Level %d"), index + 1);
    sheet_text(canvas, text, at, (TextStyle){13, theme->text, ALIGN_CENTRE, true}, area.width);
    at.y += 17;
    SET_TEXT(text, P_("%d bomb in hand", "%d bombs in hand", level->bombs), level->bombs);
    sheet_text(canvas, text, at, (TextStyle){11, theme->dim_text, ALIGN_CENTRE}, area.width);
}

Sheet blast_level_sheet(const BlastPack *pack, const char *title)
{
    Sheet sheet = {.draw = draw_level, .subject = pack};
    int count = min_int(pack->count, BLAST_MOST_LEVELS_ON_SHEET);
    SET_TEXT(sheet.title, "%s", title);
    if (count < pack->count)
        SET_TEXT(sheet.subtitle,
                 P_("The first %d of %d level", "The first %d of %d levels", pack->count), count,
                 pack->count);
    else
        SET_TEXT(sheet.subtitle, P_("%d level", "%d levels", count), count);
    const BlastMap *map = &pack->levels[0].map;
    if (count == 1)
        sheet_lay_out(&sheet, 1, max_int((map->width + 1) * LONE_TILE, WIDTH + 1),
                      (map->height + 1) * LONE_TILE + CAPTION_HEIGHT);
    else
        sheet_lay_out(&sheet, count, WIDTH, HEIGHT + CAPTION_HEIGHT);
    return sheet;
}
