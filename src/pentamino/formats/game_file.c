#include "pentamino/formats/game_file.h"

#include <stdlib.h>

#include "base/path.h"
#include "base/platform.h"
#include "pentamino/formats/figure_text_write.h"
#include "pentamino/formats/pmn_layout.h"
#include "pentamino/formats/pmn_write.h"
#include "pentamino/formats/problem_text_write.h"
#include "pentamino/model/classic_problem.h"
#include "pentamino/model/from_game.h"

bool penta_open(const char *source, PentaGame *game, PentaFormat *format, Findings *findings)
{
    PentaFigure *figure = allocate(1, sizeof *figure);
    bool opened = penta_open_figure(source, NULL, figure, format, findings) &&
                  penta_figure_to_game(figure, path_for_messages(source), game, findings);
    free(figure);
    return opened;
}

void penta_note_extras(const uint8_t *bytes, size_t length, const char *file, Findings *notes)
{
    if (!penta_text_note_extras(bytes, length, file, notes) && length > PMN_SIZE)
        findings_note(notes, _("%s: What follows the game's %d bytes is left out."), file,
                      PMN_SIZE);
}

static const char *why_not_pmn(const TilingProblem *problem)
{
    Cube size = figure_extent(&problem->figure);
    if (size.z > 1)
        return _("This figure is a solid.");
    if (problem->holes > 0)
        return _("This figure has free holes.");
    if (problem->one_sided)
        return _("This figure's pieces may not be flipped.");
    if (size.x > PENTA_WIDTH || size.y > PENTA_HEIGHT || pentominoes_of(&problem->pieces))
        return _("This figure is larger.");
    return _("This figure has other pieces.");
}

static void refuse_pmn(const TilingProblem *problem, const char *path, Findings *findings)
{
    /* TRANSLATORS: the last %s is a whole sentence, such as "This figure is a solid." */
    findings_fault(findings, (Place){0},
                   _("%s: a .pmn file holds only the twelve pentominoes on %dx%d. %s Save it "
                     "as .txt."),
                   path, PENTA_WIDTH, PENTA_HEIGHT, why_not_pmn(problem));
}

bool penta_encode(const PentaGame *game, const char *path, Buffer *contents, Findings *notes)
{
    if (path_has_ending(path, ".pmn") && !penta_is_classic(game)) {
        TilingProblem *problem = allocate(1, sizeof *problem);
        problem_from_game(game, problem);
        refuse_pmn(problem, path, notes);
        free(problem);
        return false;
    }
    if (path_has_ending(path, ".pmn")) {
        uint8_t bytes[PMN_SIZE];
        pmn_write(game, path, bytes, notes);
        buffer_add(contents, bytes, sizeof bytes);
        return true;
    }
    if (path_has_ending(path, ".txt")) {
        penta_text_write(game, path, contents, notes);
        return true;
    }
    return false;
}

bool penta_save_bytes(const Buffer *contents, const Findings *notes, const char *path,
                      Findings *findings)
{
    int error = platform_write_file(path, buffer_text(contents), contents->length);
    if (error)
        findings_fault(findings, (Place){0},
                       _("%s: the file cannot be saved: %s. Nothing was changed."), path,
                       platform_error_text(error));
    /* What the file leaves out matters only once there is a file. */
    for (size_t i = 0; !error && i < notes->count; i++)
        findings_note(findings, "%s", notes->items[i].message);
    return !error;
}

/* The ending picks the format. */
static bool penta_save(const PentaGame *game, const char *path, Findings *findings)
{
    Buffer contents = {0};
    Findings notes = {0};
    if (!penta_encode(game, platform_shown_path(path), &contents, &notes)) {
        if (notes.count > 0)
            findings_fault(findings, (Place){0}, "%s", notes.items[0].message);
        else
            findings_fault(findings, (Place){0},
                           _("%s: the name must end in .pmn or .txt, which picks the format."),
                           path);
        findings_free(&notes);
        return false;
    }
    bool saved = penta_save_bytes(&contents, &notes, path, findings);
    findings_free(&notes);
    buffer_free(&contents);
    return saved;
}

bool penta_format_holds(const PentaFigure *figure, const char *path, Findings *findings)
{
    if (figure->is_classic || !path_has_ending(platform_shown_path(path), ".pmn"))
        return true;
    refuse_pmn(&figure->problem, path, findings);
    return false;
}

bool penta_save_figure(const PentaFigure *figure, const char *path, Findings *findings)
{
    if (!penta_format_holds(figure, path, findings))
        return false;
    if (figure->is_classic || !path_has_ending(platform_shown_path(path), ".txt"))
        return penta_save(&figure->game, path, findings);
    Buffer contents = {0};
    penta_problem_write(&figure->problem, figure->game.name, &contents);
    bool saved = penta_save_bytes(&contents, &(Findings){0}, path, findings);
    buffer_free(&contents);
    return saved;
}
