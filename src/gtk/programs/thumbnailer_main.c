/* Draws a saved game or a pack's first level as a small PNG, for file managers. Needs no display.
 */
#include <math.h>

#include "base/platform.h"
#include "blast/formats/pack_file.h"
#include "gtk/cairo_canvas.h"
#include "gtk/printing.h"
#include "pentamino/formats/game_file.h"
#include "scenes/blast/board/map_picture.h"
#include "scenes/pentamino/print/sheets.h"
#include "ui/files/save_path.h"

enum { SMALLEST = 16, LARGEST = 4096 };

typedef struct {
    int size; /* of the longer side */
    const char *input;
    const char *output;
} Request;

typedef struct {
    cairo_t *cairo;
    Canvas canvas;
    Rect area; /* inside the margin */
} Thumbnail;

static Thumbnail thumbnail_new(const Request *request, double width, double height)
{
    double margin = floor(request->size / 32.0);
    double scale = (request->size - 2 * margin) / fmax(width, height);
    Rect area = {margin, margin, fmax(1, round(width * scale)), fmax(1, round(height * scale))};
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, (int)(area.width + 2 * margin), (int)(area.height + 2 * margin));
    cairo_t *cairo = cairo_create(image);
    cairo_surface_destroy(image);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_paint(cairo);
    return (Thumbnail){cairo, cairo_canvas(cairo, 1), area};
}

static bool thumbnail_finish(Thumbnail *thumbnail, const char *path, Findings *findings)
{
    Buffer png = {0};
    cairo_status_t status = png_encode(thumbnail->cairo, &png);
    if (status != CAIRO_STATUS_SUCCESS)
        findings_fault(findings, (Place){0}, "%s: %s", path, cairo_status_to_string(status));
    bool saved = status == CAIRO_STATUS_SUCCESS && save_path_write(path, &png, findings);
    buffer_free(&png);
    cairo_destroy(thumbnail->cairo);
    return saved;
}

static bool draw_pentamino(const Request *request, Findings *findings)
{
    PentaGame game;
    if (!penta_open(request->input, &game, NULL, findings))
        return false;
    Sheet sheet = penta_field_sheet(&game, PICTURE_PNG);
    Thumbnail thumbnail = thumbnail_new(request, sheet.grid.width, sheet.grid.height);
    sheet.draw(&sheet, 0, &thumbnail.canvas, thumbnail.area);
    return thumbnail_finish(&thumbnail, request->output, findings);
}

static bool draw_map(const Request *request, const BlastMap *map, Findings *findings)
{
    /* The border takes about one cell more. */
    Thumbnail thumbnail = thumbnail_new(request, map->width + 1, map->height + 1);
    BlastGrid grid = blast_grid_fit(map, thumbnail.area, request->size);
    blast_draw_map(theme_for(false), &thumbnail.canvas, &grid, map);
    return thumbnail_finish(&thumbnail, request->output, findings);
}

static bool draw_blast(const Request *request, Findings *findings)
{
    BlastPack pack = {0};
    blast_pack_open(request->input, &pack, findings);
    int first = 0;
    while (first < pack.count && pack.levels[first].fault)
        first++;
    bool saved = first < pack.count && draw_map(request, &pack.levels[first].map, findings);
    blast_pack_free(&pack);
    return saved;
}

int main(int count, char **arguments)
{
    platform_use_language();
    guint64 size = 0;
    bool is_blast = count > 1 && g_str_equal(arguments[1], "blast");
    if (count != 5 || !(is_blast || g_str_equal(arguments[1], "pentamino")) ||
        !g_ascii_string_to_unsigned(arguments[2], 10, SMALLEST, LARGEST, &size, NULL)) {
        g_printerr(_("Usage: pentablast-thumbnailer pentamino|blast SIZE IN OUT\n"
                     "SIZE is from %d to %d pixels.\n"),
                   SMALLEST, LARGEST);
        return 2;
    }
    Request request = {(int)size, arguments[3], arguments[4]};
    Findings findings = {0};
    bool saved = (is_blast ? draw_blast : draw_pentamino)(&request, &findings);
    for (size_t i = 0; !saved && i < findings.count; i++)
        g_printerr("pentablast-thumbnailer: %s\n", findings.items[i].message);
    findings_free(&findings);
    return saved ? 0 : 2;
}
