#include "pentamino/formats/figure_text/marks.h"

#include <stdlib.h>

#include "base/platform.h"
#include "base/text/headings.h"
#include "base/text/lists.h"
#include "base/text/marks.h"
#include "base/text/tables.h"
#include "pentamino/game.h"
#include "pentamino/model/built_in_pieces.h"
#include "pentamino/model/figure.h"

void figure_marks_free(FigureMarks *marks)
{
    free(marks->cells);
    *marks = (FigureMarks){0};
}

Cube figure_mark_cube(const FigureMarks *marks, int index)
{
    const TextCell *cell = &marks->cells[index];
    return cube_at(cell->position.x - marks->least.x, cell->position.y - marks->least.y,
                   cell->layer - marks->cells[0].layer);
}

int figure_marks_count_like(const FigureMarks *marks, int32_t character)
{
    int count = 0;
    for (int i = 0; i < marks->count; i++)
        count += marks->cells[i].character == character;
    return count;
}

bool figure_marks_form_piece(const FigureMarks *marks, int shape, Cube cells[PENTA_CELLS])
{
    const char name[] = {PENTA_LETTERS[shape], '\0'};
    PieceKind piece;
    if (figure_marks_count_like(marks, *name) != PENTA_CELLS || !built_in_piece(name, &piece))
        return false;
    for (int i = 0, count = 0; i < marks->count; i++)
        if (marks->cells[i].character == *name)
            cells[count++] = figure_mark_cube(marks, i);
    Polyform drawn = polyform_of(cells, PENTA_CELLS);
    return polyforms_alike(&piece.shape, &drawn, TURN_IN_SPACE);
}

static void count_kind(FigureMarks *marks, int32_t mark)
{
    if (mark == marks->first_kinds[0] || mark == marks->first_kinds[1])
        return;
    if (marks->kinds < 2)
        marks->first_kinds[marks->kinds] = mark;
    marks->kinds = min_int(marks->kinds + 1, 3);
}

static void add_mark(FigureMarks *marks, const TextCell *cell)
{
    Cell at = cell->position;
    Cell least = marks->count > 0 ? marks->least : at;
    Cell most = marks->count > 0 ? marks->most : at;
    least = (Cell){min_int(least.x, at.x), min_int(least.y, at.y)};
    most = (Cell){max_int(most.x, at.x), max_int(most.y, at.y)};
    int longer = max_int(most.x - least.x, most.y - least.y) + 1;
    int shorter = min_int(most.x - least.x, most.y - least.y) + 1;
    int depth = marks->count > 0 ? cell->layer - marks->cells[0].layer + 1 : 1;
    if (!marks->past_field.line && (longer > PENTA_WIDTH || shorter > PENTA_HEIGHT))
        marks->past_field = text_cell_place(cell);
    if (max_int(longer, depth) > FIGURE_MAX_SIDE || marks->count == FIGURE_MAX_CELLS) {
        marks->past_limits = text_cell_place(cell);
        return;
    }
    marks->least = least;
    marks->most = most;
    marks->cells = grow(marks->cells, &marks->capacity, (size_t)marks->count + 1, sizeof *cell);
    marks->cells[marks->count++] = *cell;
    count_kind(marks, cell->character);
}

static void sort_cell(FigureMarks *marks, const TextCell *cell)
{
    if (cell->character == '-' || text_is_white_square(cell->character)) {
        if (!marks->other_empty.line)
            marks->other_empty = *cell;
    } else if (cell->character == '.') {
        marks->dots++;
    } else if (cell->character == '0') {
        marks->zeros++;
    } else if (cell->character != ' ') {
        add_mark(marks, cell);
    }
}

static bool fail_crowded(FigureLines *lines, const TextCell *cell)
{
    Buffer cause = {0};
    buffer_printf(&cause, _("Expected one character in each separated cell, but found %s."),
                  text_show_crowded(cell).text);
    const char *advice = text_advice(&lines->drawing, cell);
    if (advice)
        buffer_printf(&cause, " %s", advice);
    figure_fail(lines, text_cell_place(cell), "%s", buffer_text(&cause));
    buffer_free(&cause);
    return false;
}

/* `named` is the figure's mark, or 0 if the text does not say. */
static bool collect(FigureLines *lines, int32_t named, FigureMarks *marks)
{
    TextCells cells = text_drawing_cells(&lines->drawing);
    for (TextCell cell; !marks->past_limits.line && text_next_cell(&cells, &cell);) {
        if (cell.is_crowded)
            return fail_crowded(lines, &cell);
        cell.character = text_capital(cell.character);
        if (named)
            cell.character = cell.character == named ? '#' : ' ';
        sort_cell(marks, &cell);
    }
    return true;
}

static bool drawing_holds_any_but(const TextDrawing *drawing, const char *ascii)
{
    for (int i = 0; i < drawing->count; i++) {
        for (TextSpan rest = drawing->rows[i].cells; !text_is_empty(rest);) {
            int32_t character = text_take(&rest);
            if (!text_is_filler(character) && !text_is_one_of(character, ascii))
                return true;
        }
    }
    return false;
}

static bool drawing_holds(const TextDrawing *drawing, int32_t mark)
{
    for (int i = 0; i < drawing->count; i++)
        for (TextSpan rest = drawing->rows[i].cells; !text_is_empty(rest);)
            if (text_capital(text_take(&rest)) == mark)
                return true;
    return false;
}

static int32_t named_mark(FigureLines *lines)
{
    const TextLine *line = &lines->keys[FIGURE_KEY_CELL];
    if (line->number == 0)
        return 0;
    TextSpan rest = line->value.span;
    int32_t mark = text_take_mark(&rest);
    /* Quotes around it, as in `cell: "."`. */
    if (text_is_one_of(mark, "\"'") && rest.end - rest.begin >= 2 && rest.end[-1] == mark) {
        rest.end--;
        mark = text_take_mark(&rest);
    }
    mark = text_capital(mark);
    if (text_is_empty(rest) && !text_is_filler(mark) && drawing_holds(&lines->drawing, mark))
        return mark;
    text_ignore_key(&lines->text, line, _("Expected one character that the drawing holds."));
    return 0;
}

/* A bit for each piece whose letter is drawn, and another set for those that the letter forms. */
static unsigned find_letters(const FigureMarks *marks, unsigned *formed)
{
    unsigned drawn = *formed = 0;
    for (int shape = 0; shape < PENTA_PIECES; shape++) {
        Cube cells[PENTA_CELLS];
        drawn |= (unsigned)(figure_marks_count_like(marks, PENTA_LETTERS[shape]) > 0) << shape;
        *formed |= (unsigned)figure_marks_form_piece(marks, shape, cells) << shape;
    }
    return drawn;
}

static bool read_as_wide(FigureLines *lines, FigureMarks *marks)
{
    /* X is also a cell to fill, so a figure may well be drawn in pairs of them. */
    bool doubled = marks->kinds > 1 || marks->first_kinds[0] != 'X';
    unsigned formed;
    if (!text_drawing_can_be_wide(&lines->drawing, doubled) ||
        find_letters(marks, &formed) == formed)
        return false;
    FigureMarks wide = {0};
    lines->drawing.layout = TEXT_WIDE;
    collect(lines, 0, &wide);
    if (find_letters(&wide, &formed) != formed) {
        lines->drawing.layout = TEXT_PACKED;
        figure_marks_free(&wide);
        return false;
    }
    figure_marks_free(marks);
    *marks = wide;
    text_note(&lines->text, lines->drawing.rows[0].line.number,
              _("Each cell was read as two characters wide, since only then do the letters form "
                "their pieces."));
    return true;
}

bool figure_marks_read(FigureLines *lines, FigureMarks *marks)
{
    TextDrawing *drawing = &lines->drawing;
    TextReader *text = &lines->text;
    if (!text_unwrap_list(drawing, text) && !text_unwrap_table(drawing, text))
        /* Among 0s and 1s, a size such as "10 10" is a row like any other. */
        text_check_size_line(drawing, text, drawing_holds_any_but(drawing, "01.\""));
    text_drawing_settle(drawing, text);
    text_note_headings(drawing, text);
    int32_t named = named_mark(lines);
    if (!collect(lines, named, marks))
        return false;
    if (named || !read_as_wide(lines, marks))
        text_drawing_note_spaces(drawing, text);
    return true;
}
