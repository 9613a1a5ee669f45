#include "pentamino/formats/figure_text/letters.h"

#include "base/platform.h"

static bool is_foreign(int32_t mark)
{
    return !FIGURE_DIALECT.is_cell(mark);
}

/* With two kinds of mark, one may be the figure and the other what is around it. */
PRINTF_LIKE(4, 5)
static bool fail_at(FigureLines *lines, const FigureMarks *marks, const TextCell *mark,
                    const char *format, ...)
{
    Buffer cause = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&cause, format, arguments);
    va_end(arguments);
    const char *advice = text_advice(&lines->drawing, mark);
    if (!advice && marks->kinds == 2)
        advice = _("If only one of the two marks is the figure, name it in a line such as "
                   "“cell: #”.");
    if (advice)
        buffer_printf(&cause, " %s", advice);
    figure_fail(lines, text_cell_place(mark), "%s", buffer_text(&cause));
    buffer_free(&cause);
    return false;
}

static TextShown show_as_typed(const TextCell *mark)
{
    return text_show(text_first(mark->span));
}

static bool check_no_mark(FigureLines *lines, const FigureMarks *marks)
{
    if (marks->other_empty.line)
        return figure_fail(lines, text_cell_place(&marks->other_empty),
                           _("The drawing has only empty cells. Expected “#”, or a line such as "
                             "“cell: -” that names the figure's mark."));
    /* An empty figure is saved as one dot. */
    if (marks->zeros > 0 || marks->dots > 1) {
        char empty = marks->zeros > 0 ? '0' : '.';
        text_note(&lines->text, 0,
                  _("The figure is empty, because “%c” is an empty cell. If it is the figure's "
                    "mark, add the line “cell: %c”."),
                  empty, empty);
    }
    return true;
}

static void note_only_mark(FigureLines *lines, const FigureMarks *marks)
{
    const TextCell *first = &marks->cells[0];
    int32_t mark = first->character;
    if (is_foreign(mark))
        text_note(&lines->text, text_cell_place(first).line, _("%s was read as a cell to fill."),
                  show_as_typed(first).text);
    int shape = penta_shape_from_letter(mark);
    if (shape < 0)
        return;
    Cube cells[PENTA_CELLS];
    bool placed = figure_marks_form_piece(marks, shape, cells);
    if (placed && mark == 'X')
        text_note(&lines->text, 0,
                  _("The drawing was read as the piece X, already placed. For cells to fill, type "
                    "“#”."));
    else if (!placed && mark != 'X')
        text_note(&lines->text, 0,
                  _("The letter %c does not form its piece, so it was read as “#”."), (char)mark);
}

static bool check_letter(FigureLines *lines, const FigureMarks *marks, const TextCell *mark)
{
    char letter = (char)mark->character;
    int count = figure_marks_count_like(marks, letter);
    if (count != PENTA_CELLS)
        return fail_at(lines, marks, mark, _("Expected 5 cells of the piece %c, but found %d."),
                       letter, count);
    Cube cells[PENTA_CELLS];
    return figure_marks_form_piece(marks, penta_shape_from_letter(letter), cells) ||
           fail_at(lines, marks, mark, _("Expected the five cells marked %c to form that piece."),
                   letter);
}

static bool check_mixed_marks(FigureLines *lines, const FigureMarks *marks)
{
    const TextCell *end = marks->cells + marks->count;
    for (const TextCell *mark = marks->cells; mark < end; mark++)
        if (is_foreign(mark->character))
            return fail_at(lines, marks, mark,
                           _("Expected “#”, “.” or a piece's letter (%s), but found %s."),
                           PENTA_LETTERS, show_as_typed(mark).text);
    /* Letters cannot be judged on a part of the drawing. */
    if (marks->past_limits.line)
        return true;
    bool checked[PENTA_PIECES] = {0};
    for (const TextCell *mark = marks->cells; mark < end; mark++) {
        if (figure_is_stand_in(mark->character))
            return fail_at(
                lines, marks, mark,
                _("Expected “#”: %s is a cell to fill only in a drawing with no other mark."),
                show_as_typed(mark).text);
        int shape = penta_shape_from_letter(mark->character);
        if (shape < 0 || checked[shape])
            continue;
        if (!check_letter(lines, marks, mark))
            return false;
        checked[shape] = true;
    }
    return true;
}

static bool is_dash(int32_t character)
{
    return character == '-' || text_is_filler(character);
}

static void note_other_empty(FigureLines *lines, const FigureMarks *marks)
{
    const TextCell *empty = &marks->other_empty;
    int line = text_cell_place(empty).line;
    if (empty->position.y > marks->least.y && empty->position.y < marks->most.y &&
        text_is_empty(text_trim_start(empty->line->span, is_dash)))
        text_note(&lines->text, line,
                  _("The dashes were read as an empty row. Just two, “--”, start a layer."));
    else
        text_note(&lines->text, line, _("%s was read as an empty cell."),
                  show_as_typed(empty).text);
}

bool figure_check_letters(FigureLines *lines, const FigureMarks *marks)
{
    if (marks->kinds == 0)
        return check_no_mark(lines, marks);
    if (marks->kinds == 1)
        note_only_mark(lines, marks);
    else if (!check_mixed_marks(lines, marks))
        return false;
    if (marks->other_empty.line)
        note_other_empty(lines, marks);
    return true;
}

static bool pentominoes_could_fill(int cells, int area)
{
    return cells % PENTA_CELLS == 0 && cells <= area;
}

void figure_doubt_marks(FigureLines *lines, const FigureMarks *marks, int area, bool is_classic)
{
    char empty = marks->zeros > marks->dots ? '0' : '.';
    int empties = max_int(marks->zeros, marks->dots);
    if (marks->kinds != 1 || marks->count == area || area == 0)
        return;
    /* A smaller figure is too often double by chance. */
    if (area >= PENTA_CELLS && marks->count == 2 * area &&
        text_drawing_can_be_wide(&lines->drawing, true))
        text_note(&lines->text, 0,
                  _("The figure has twice the cells that the pieces cover. If each cell is drawn "
                    "with two marks, leave one."));
    bool fits_better = is_classic && empties > marks->count &&
                       pentominoes_could_fill(empties, area) &&
                       !pentominoes_could_fill(marks->count, area);
    if (empties == area || fits_better)
        text_note(&lines->text, 0,
                  _("“%c” was read as outside the figure. If it marks the cells to fill, add the "
                    "line “cell: %c”."),
                  empty, empty);
}
