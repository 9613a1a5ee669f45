#include "pentamino/formats/figure_text/placed.h"

#include "base/platform.h"
#include "pentamino/formats/figure_text/own_pieces.h"

static bool take_cube(TextSpan *rest, Cube *cube)
{
    int at[3] = {1, 1, 1};
    int count = 0;
    do {
        if (count == 3 || !text_take_number(rest, FIGURE_MAX_SIDE + 1, &at[count++]))
            return false;
    } while (text_take_prefix(rest, ",") && text_is_digit(text_first(*rest)));
    *cube = cube_at(at[0] - 1, at[1] - 1, at[2] - 1);
    return count >= 2;
}

/* How many there are; 0 if they are mistyped. */
static int read_cubes(TextSpan rest, Cube cubes[POLYFORM_MAX_CELLS])
{
    int count = 0;
    while (!text_is_empty(rest = text_trim_start(rest, text_is_filler)))
        if (count == POLYFORM_MAX_CELLS || !take_cube(&rest, &cubes[count++]))
            return 0;
    return count;
}

static const char *reason_for(Placing placing)
{
    switch (placing) {
    case PLACING_WRONG_SHAPE:
        return _("Those cells do not form that piece.");
    case PLACING_OFF_FIGURE:
        return _("A cell of that piece is outside the figure.");
    case PLACING_OVERLAPS:
        return _("That piece lies on another.");
    case PLACING_NO_COPY_LEFT:
        return _("The list of pieces has no such piece left.");
    case PLACING_DONE:
        break;
    }
    return NULL;
}

static bool is_turned_over(const TilingProblem *problem, int kind, const Cube *cells, int count)
{
    const Polyform *shape = &problem->pieces.kinds[kind].shape;
    Polyform laid = polyform_of(cells, count);
    return problem->one_sided && polyforms_alike(shape, &laid, TURN_IN_SPACE) &&
           !polyforms_alike(shape, &laid, TURN_FLAT);
}

static const char *turned_over(void)
{
    return _("It is turned over, which “flip: no” forbids.");
}

/* Why not, or NULL. */
static const char *place_line(const TextLine *line, TilingProblem *problem)
{
    TextSpan rest = line->value.span;
    char name[PIECE_NAME_SIZE];
    Cube cubes[POLYFORM_MAX_CELLS];
    int count = figure_take_piece_name(&rest, name) ? read_cubes(rest, cubes) : 0;
    if (count == 0)
        return _("Expected a piece's name and then its cells, such as “L3 1,1 2,1 1,2”.");
    int kind = piece_set_find(&problem->pieces, name);
    Placing placing = kind < 0 ? PLACING_NO_COPY_LEFT : problem_place(problem, kind, cubes, count);
    return placing == PLACING_WRONG_SHAPE && is_turned_over(problem, kind, cubes, count)
               ? turned_over()
               : reason_for(placing);
}

void figure_place_listed(FigureLines *lines, const FigureMarks *marks, TilingProblem *problem)
{
    bool has_margin =
        marks->count > 0 && (marks->least.x > 0 || marks->least.y > 0 || marks->cells[0].layer > 0);
    for (size_t i = 0; i < lines->repeated_count; i++) {
        const TextLine *line = &lines->repeated_keys[i];
        if (line->key != FIGURE_KEY_PLACED)
            continue;
        if (has_margin)
            text_note(&lines->text, line->number,
                      _("Cells were counted from the figure's corner, without the margin."));
        has_margin = false;
        const char *reason = place_line(line, problem);
        if (reason)
            text_ignore_key(&lines->text, line, "%s", reason);
    }
}

/* As the piece of that name, or else as any of its shape, such as its mirror image. Returns why
 * not, or NULL. */
static const char *place_letter(TilingProblem *problem, char letter, const Cube cells[PENTA_CELLS])
{
    int named = piece_set_find(&problem->pieces, (char[]){letter, '\0'});
    for (int i = -1; i < problem->pieces.count; i++) {
        int kind = i < 0 ? named : i;
        Placing placing =
            kind >= 0 ? problem_place(problem, kind, cells, PENTA_CELLS) : PLACING_NO_COPY_LEFT;
        if (placing == PLACING_DONE || placing == PLACING_OVERLAPS)
            return reason_for(placing);
    }
    return named >= 0 && is_turned_over(problem, named, cells, PENTA_CELLS)
               ? turned_over()
               : reason_for(PLACING_NO_COPY_LEFT);
}

bool figure_place_drawn(FigureLines *lines, const FigureMarks *marks, TilingProblem *problem)
{
    for (int shape = 0; shape < PENTA_PIECES; shape++) {
        Cube cells[PENTA_CELLS];
        if (!figure_marks_form_piece(marks, shape, cells))
            continue;
        const char *reason = place_letter(problem, PENTA_LETTERS[shape], cells);
        if (!reason)
            continue;
        const TextCell *mark = marks->cells;
        while (mark->character != PENTA_LETTERS[shape])
            mark++;
        /* TRANSLATORS: the last part is a whole sentence that says why. */
        return figure_fail(lines, text_cell_place(mark), _("The piece %c cannot lie here. %s"),
                           PENTA_LETTERS[shape], reason);
    }
    return true;
}
