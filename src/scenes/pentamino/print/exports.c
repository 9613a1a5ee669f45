#include "scenes/pentamino/print/exports.h"

#include <stdlib.h>

#include "base/path.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "pentamino/catalogue/built_in.h"
#include "scenes/pentamino/print/tiling_sheet.h"
#include "scenes/pentamino/print/worksheet.h"

static PentaShownName field_name(const PentaGame *game)
{
    return penta_shown_name_or(game, _("Unnamed"));
}

void penta_export_field(const PentaGame *game, App *app, const char *typed)
{
    if (!*typed) {
        app_ask_for_picture(app, _("Export a Picture"), "export", field_name(game).text,
                            PICTURE_PNG);
        return;
    }
    PictureFormat format = PICTURE_SVG;
    char *path = app_picture_path(app, typed, PICTURE_PNG, &format);
    if (!path)
        return;
    Sheet sheet = penta_field_sheet(game, format);
    app_export(app, &sheet, path, format, &(Findings){0});
    free(path);
}

void penta_export_worksheet(const PentaGame *game, App *app, const char *typed)
{
    if (!*typed) {
        char name[LINE_TEXT];
        SET_TEXT(name, _("%s worksheet"), field_name(game).text);
        app_ask_for_picture(app, _("Export the Worksheet"), "export-worksheet", name, PICTURE_PDF);
        return;
    }
    PictureFormat format = PICTURE_SVG;
    char *path = app_picture_path(app, typed, PICTURE_PDF, &format);
    if (!path)
        return;
    Sheet sheet = penta_worksheet(game);
    app_export(app, &sheet, path, format, &(Findings){0});
    free(path);
}

void penta_print_worksheet(const PentaGame *game, App *app)
{
    Sheet sheet = penta_worksheet(game);
    app_print(app, &sheet);
}

void penta_export_solutions(const PentaSolutionList *list, const TilingProblem *solid, App *app,
                            const char *typed)
{
    if (!*typed) {
        char name[LINE_TEXT];
        SET_TEXT(name, _("%s solutions"), field_name(&list->figure).text);
        app_ask_for_picture(app, _("Export the Solutions"), "export-sheet", name, PICTURE_PDF);
        return;
    }
    PictureFormat format = PICTURE_SVG;
    char *path = app_picture_path(app, typed, PICTURE_PDF, &format);
    if (!path)
        return;
    long long total = (long long)list->count;
    PentaShownName name = field_name(&list->figure);
    int count = solid ? min_int((int)total, penta_most_tilings_on_sheet(solid)) : 0;
    Placements *items = allocate((size_t)count + 1, sizeof *items);
    for (int i = 0; i < count; i++)
        items[i] = penta_solution_list_solid(list, (size_t)i);
    TilingPictures pictures = {name.text, solid, items, count, total, list->distinct};
    Sheet sheet = solid ? penta_tiling_sheet(&pictures) : penta_solution_sheet(list, total, format);
    Findings notes = {0};
    penta_note_solutions_left_out(&sheet, total, path_name(path), &notes);
    app_export(app, &sheet, path, format, &notes);
    free(items);
    free(path);
}
