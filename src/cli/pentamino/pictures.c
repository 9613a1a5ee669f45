#include "cli/pentamino/pictures.h"

#include <stdlib.h>

#include "base/path.h"
#include "base/platform.h"
#include "pentamino/catalogue/built_in.h"
#include "pentamino/formats/figure_text_write.h"
#include "pentamino/formats/game_file.h"
#include "pentamino/formats/problem_text_write.h"
#include "scenes/pentamino/print/sheets.h"
#include "scenes/pentamino/print/tiling_sheet.h"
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

bool pentamino_save(const PentaFigure *figure, const char *path, Findings *findings)
{
    if (!path_has_ending(path, ".svg"))
        return pentamino_check_ending(path, findings) && penta_save_figure(figure, path, findings);
    PentaShownName title = penta_shown_name_or(&figure->game, _("Pentamino"));
    TilingPictures one = {title.text, &figure->problem, &figure->problem.placed, 1, 1};
    Sheet sheet = figure->is_classic || figure->problem.figure.count == 0
                      ? penta_field_sheet(&figure->game, PICTURE_SVG)
                      : penta_tiling_sheet(&one);
    return svg_save(&sheet, path, findings);
}

static void add_to_sheet(PentaminoFile *file, const PentaFigure *solved)
{
    if (solved->is_classic && file->count < penta_most_solutions_on_sheet(PICTURE_SVG)) {
        PentaSolution solution = penta_solution_of(&solved->game);
        penta_solution_list_add(&file->games, &solution, 1);
    } else if (!solved->is_classic && file->count < penta_most_tilings_on_sheet(&solved->problem)) {
        file->tilings = grow(file->tilings, &file->tiling_capacity, (size_t)file->tiling_count + 1,
                             sizeof *file->tilings);
        file->tilings[file->tiling_count++] = solved->problem.placed;
    }
}

static void add_to_text(PentaminoFile *file, const PentaFigure *solved)
{
    Findings notes = {0};
    if (file->count > 0)
        buffer_add_char(&file->text, '\n');
    if (solved->is_classic)
        penta_text_write(&solved->game, file->path, &file->text, &notes);
    else
        penta_problem_write(&solved->problem, solved->game.name, &file->text);
    /* Most solutions leave out the same parked pieces, and once is enough to say so. */
    if (file->notes.count == 0)
        file->notes = notes;
    else
        findings_free(&notes);
}

void pentamino_file_add(PentaminoFile *file, const PentaFigure *solved)
{
    if (!file->first) {
        file->first = allocate(1, sizeof *file->first);
        *file->first = *solved;
        file->games = penta_solution_list_new(&solved->game, file->distinct);
    }
    (path_has_ending(file->path, ".svg") ? add_to_sheet : add_to_text)(file, solved);
    file->count++;
}

bool pentamino_file_save(const PentaminoFile *file, Findings *findings)
{
    const PentaFigure *first = file->first;
    if (file->count == 1)
        return pentamino_save(first, file->path, findings);
    if (!path_has_ending(file->path, ".svg"))
        return penta_save_bytes(&file->text, &file->notes, file->path, findings);
    PentaShownName title = penta_shown_name_or(&first->game, _("Pentamino"));
    TilingPictures pictures = {title.text,         &first->problem, file->tilings,
                               file->tiling_count, file->count,     file->distinct};
    Sheet sheet = first->is_classic ? penta_solution_sheet(&file->games, file->count, PICTURE_SVG)
                                    : penta_tiling_sheet(&pictures);
    if (!svg_save(&sheet, file->path, findings))
        return false;
    penta_note_solutions_left_out(&sheet, file->count, file->path, findings);
    return true;
}

void pentamino_file_free(PentaminoFile *file)
{
    free(file->first);
    free(file->tilings);
    buffer_free(&file->text);
    findings_free(&file->notes);
    penta_solution_list_free(&file->games);
}
