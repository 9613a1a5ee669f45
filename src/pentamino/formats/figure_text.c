#include "pentamino/formats/figure_text.h"

#include <stdlib.h>

#include "base/platform.h"
#include "base/text/extras.h"
#include "pentamino/formats/figure_text/classic.h"
#include "pentamino/formats/figure_text/letters.h"
#include "pentamino/formats/figure_text/piece_list.h"
#include "pentamino/formats/figure_text/placed.h"
#include "pentamino/model/from_game.h"
#include "pentamino/model/to_game.h"

typedef struct {
    FigureLines lines;
    FigureMarks marks;
    PentaOverrides overrides;
    bool has_rule_key; /* a usable `flip:` or `holes:`, even one that changes nothing */
} FigureReader;

static bool is_any_of(TextSpan span, const char *const words[])
{
    for (; *words; words++)
        if (text_is_word(span, *words))
            return true;
    return false;
}

static void read_flip(FigureReader *reader, TilingProblem *problem)
{
    const TextLine *line = &reader->lines.keys[FIGURE_KEY_FLIP];
    TextReader *text = &reader->lines.text;
    bool no = reader->overrides.no_flip ||
              is_any_of(line->value.span, (const char *const[]){"no", "false", NULL});
    bool yes = is_any_of(line->value.span, (const char *const[]){"yes", "true", NULL});
    if (line->number > 0 && !no && !yes)
        text_ignore_key(text, line, _("Expected “yes” or “no”."));
    else if (no && figure_is_solid(&problem->figure))
        text_note(text, line->number,
                  _("“flip: no” was ignored, since pieces turn every way in a solid."));
    else
        problem->one_sided = no;
    reader->has_rule_key |= no || yes;
}

static bool read_holes(FigureReader *reader, TilingProblem *problem)
{
    const TextLine *line = &reader->lines.keys[FIGURE_KEY_HOLES];
    bool is_option = reader->overrides.has_holes;
    if (!is_option && line->number == 0)
        return true;
    TextSpan rest = line->value.span;
    int holes = reader->overrides.holes;
    int most = reader->marks.past_limits.line ? FIGURE_MAX_CELLS : problem->figure.count;
    bool is_number =
        is_option || (text_take_number(&rest, FIGURE_MAX_CELLS + 1, &holes) && text_is_empty(rest));
    if (is_number && holes >= 0 && holes <= most) {
        problem->holes = holes;
        reader->has_rule_key = true;
    } else if (is_option) {
        return figure_fail(&reader->lines, (Place){0},
                           _("Expected a number of holes from 0 to %d."), most);
    } else {
        text_ignore_key(&reader->lines.text, line, _("Expected a number of holes from 0 to %d."),
                        most);
    }
    return true;
}

/* The cells that every piece and hole would take; 0 if some piece has no limit. */
static int full_area(const TilingProblem *problem)
{
    int area = problem->holes;
    for (int i = 0; i < problem->pieces.count; i++) {
        const PieceKind *kind = &problem->pieces.kinds[i];
        if (kind->copies == PIECE_ANY_NUMBER)
            return 0;
        area += kind->copies * kind->shape.count;
    }
    return area;
}

/* Whether the text asks for nothing that the first release did not read. */
static bool is_plain(const FigureReader *reader, const TilingProblem *problem, PieceListKind list)
{
    return list != PIECES_OTHER && reader->lines.drawing.layer == 0 && problem->holes == 0 &&
           !problem->one_sided && problem->placed.count == 0 &&
           !(reader->has_rule_key && reader->marks.past_field.line);
}

static bool read_figure(FigureReader *reader, PentaFigure *figure)
{
    FigureLines *lines = &reader->lines;
    const FigureMarks *marks = &reader->marks;
    TilingProblem *problem = &figure->problem;
    if (!figure_lines_sort(lines) || !figure_marks_read(lines, &reader->marks) ||
        !figure_check_letters(lines, marks))
        return false;
    for (int i = 0; i < marks->count; i++) {
        Cube cube = figure_mark_cube(marks, i);
        figure_add(&problem->figure, cube.x, cube.y, cube.z);
    }
    read_flip(reader, problem);
    PieceListKind list =
        figure_read_pieces(lines, reader->overrides.pieces, problem->one_sided, &problem->pieces);
    if (list == PIECES_FAULTY || !read_holes(reader, problem))
        return false;
    figure_place_listed(lines, marks, problem);

    if (is_plain(reader, problem, list)) {
        if (marks->past_field.line)
            return figure_fail(
                lines, marks->past_field,
                _("The figure does not fit the field. Expected at most %d by %d cells."),
                PENTA_WIDTH, PENTA_HEIGHT);
        figure->game =
            figure_game_from_marks(lines, marks, list == PIECES_LETTERS ? &problem->pieces : NULL);
        figure->is_classic = true;
    } else if (marks->past_limits.line) {
        return figure_fail_past_limits(lines, marks->past_limits);
    } else if (figure_place_drawn(lines, marks, problem)) {
        figure->is_classic = figure_game_from_problem(problem, &figure->game);
    } else {
        return false;
    }
    figure_doubt_marks(lines, marks, full_area(problem), figure->is_classic);
    text_choose_title(&lines->text, &lines->keys[FIGURE_KEY_NAME], &lines->title, figure->game.name,
                      sizeof figure->game.name);
    return true;
}

/* Level text that is drawn in 1s alone has always opened as a figure, and still does. */
static bool is_level_text(const FigureReader *reader)
{
    return text_has_key(&reader->lines.text, "bombs") &&
           reader->lines.keys[FIGURE_KEY_CELL].number == 0;
}

PentaTextResult penta_text_read_figure(const uint8_t *bytes, size_t length, const char *file,
                                       const PentaOverrides *overrides, PentaFigure *figure,
                                       Findings *findings)
{
    FigureReader reader = {.overrides = overrides ? *overrides : (PentaOverrides){0}};
    size_t findings_before = findings ? findings->count : 0;
    if (!figure_lines_open(&reader.lines, bytes, length, file, findings))
        return PENTA_NOT_TEXT;
    memset(figure, 0, sizeof *figure);
    figure->game = penta_new_game();
    bool sound = read_figure(&reader, figure);
    bool is_usual =
        sound && (reader.marks.kinds != 1 || FIGURE_DIALECT.is_cell(reader.marks.first_kinds[0]));
    if (!is_usual && is_level_text(&reader)) {
        findings_truncate(findings, findings_before);
        reader.lines.text.notes = 0;
        sound = figure_fail(&reader.lines, (Place){.line = 1, .column = 1},
                            _("These are levels for Blast, not a figure. Open them in Blast."));
    }
    if (sound && figure->is_classic)
        problem_from_game(&figure->game, &figure->problem);
    figure_marks_free(&reader.marks);
    figure_lines_close(&reader.lines);
    return sound ? PENTA_TEXT_READ : PENTA_TEXT_FAULTY;
}

bool penta_figure_to_game(const PentaFigure *figure, const char *file, PentaGame *game,
                          Findings *findings)
{
    const char *refusal = figure->is_classic ? NULL : game_from_problem(&figure->problem, game);
    if (refusal)
        /* TRANSLATORS: the second %s is a whole sentence, such as "This figure is a solid." */
        findings_fault(findings, (Place){0},
                       _("%s: This cannot be played. %s To solve it, use “pentamino-cli solve”."),
                       file, refusal);
    else if (figure->is_classic)
        *game = figure->game;
    else
        memcpy(game->name, figure->game.name, sizeof game->name);
    return !refusal;
}

PentaTextResult penta_text_read(const uint8_t *bytes, size_t length, const char *file,
                                PentaGame *game, Findings *findings)
{
    PentaFigure *figure = allocate(1, sizeof *figure);
    PentaTextResult result = penta_text_read_figure(bytes, length, file, NULL, figure, findings);
    if (result == PENTA_TEXT_READ && !penta_figure_to_game(figure, file, game, findings))
        result = PENTA_TEXT_FAULTY;
    free(figure);
    return result;
}

bool penta_text_note_extras(const uint8_t *bytes, size_t length, const char *file, Findings *notes)
{
    return text_note_extras(bytes, length, &FIGURE_DIALECT, true, file, notes);
}
