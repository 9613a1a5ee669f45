#include "cli/pentamino/pictures.h"

#include "base/path.h"
#include "base/platform.h"
#include "pentamino/formats/game_file.h"
#include "scenes/pentamino/print/sheets.h"
#include "ui/files/svg.h"

bool pentamino_check_ending(const char *path, Findings *findings)
{
    if (path_has_ending(path, ".pmn") || path_has_ending(path, ".txt") ||
        path_has_ending(path, ".svg"))
        return true;
    findings_fault(findings, (Place){0},
                   _("%s: the name must end in .pmn, .txt or .svg, which picks the format."), path);
    return false;
}

bool pentamino_save(const PentaGame *game, const char *path, Findings *findings)
{
    if (!path_has_ending(path, ".svg"))
        return pentamino_check_ending(path, findings) && penta_save(game, path, findings);
    Sheet sheet = penta_field_sheet(game, PICTURE_SVG);
    return svg_save(&sheet, path, findings);
}

void pentamino_keep_for_sheet(PentaSolutionList *list, const PentaGame *solved)
{
    PentaSolution solution = penta_solution_of(solved);
    if (list->count < (size_t)penta_most_solutions_on_sheet(PICTURE_SVG))
        penta_solution_list_add(list, &solution, 1);
}

bool pentamino_save_sheet(const PentaSolutionList *list, long long total, const char *path,
                          Findings *findings)
{
    Sheet sheet = penta_solution_sheet(list, total, PICTURE_SVG);
    if (!svg_save(&sheet, path, findings))
        return false;
    penta_note_solutions_left_out(&sheet, total, path, findings);
    return true;
}
