#include "base/text/drawing.h"

#include <stdlib.h>

#include "base/platform.h"
#include "base/text/marks.h"
#include "base/text/values.h"

void text_drawing_add(TextDrawing *drawing, const TextLine *line)
{
    const TextRow *last = drawing->count > 0 ? &drawing->rows[drawing->count - 1] : NULL;
    int y = last && last->layer == drawing->layer ? last->y + 1 + drawing->empty_rows : 0;
    drawing->rows =
        grow(drawing->rows, &drawing->capacity, (size_t)drawing->count + 1, sizeof(TextRow));
    drawing->rows[drawing->count++] = (TextRow){*line, line->span, y, drawing->layer};
    drawing->empty_rows = 0;
}

void text_drawing_free(TextDrawing *drawing)
{
    free(drawing->rows);
    *drawing = (TextDrawing){0};
}

static size_t shared_blanks(TextSpan a, TextSpan b, size_t most)
{
    size_t count = 0;
    for (; count < most; count++) {
        int32_t from_a = text_take(&a);
        int32_t from_b = text_take(&b);
        if (!text_is_blank(from_a) || !text_is_blank(from_b) ||
            (from_a == '\t') != (from_b == '\t'))
            break;
    }
    return count;
}

/* Returns whether the indentation held a tab. */
static bool remove_indentation(TextDrawing *drawing)
{
    size_t indent = SIZE_MAX;
    bool had_tab = false;
    for (int i = 0; i < drawing->count; i++)
        indent = shared_blanks(drawing->rows[0].cells, drawing->rows[i].cells, indent);
    for (int i = 0; i < drawing->count; i++)
        for (size_t taken = 0; taken < indent; taken++)
            had_tab |= text_take(&drawing->rows[i].cells) == '\t';
    return had_tab;
}

static TextSpan unquote(TextSpan span, char quote)
{
    if (span.end - span.begin >= 2 && span.begin[0] == quote && span.end[-1] == quote)
        return (TextSpan){span.begin + 1, span.end - 1};
    return span;
}

typedef struct {
    bool by_tabs;
    bool by_punctuation;
} Separation;

/* Separators that only trail whole rows, as in "###;;", separate nothing. */
static Separation find_separation(const TextDrawing *drawing)
{
    Separation found = {0};
    bool has_punctuation = false;
    bool has_long_row = false;
    for (int i = 0; i < drawing->count; i++) {
        TextSpan row = drawing->rows[i].cells;
        TextSpan body = text_trim_end(row, text_is_filler);
        found.by_tabs |= text_holds(body, '\t');
        found.by_punctuation |= text_holds(body, ',') || text_holds(body, ';');
        has_punctuation |= text_holds(row, ',') || text_holds(row, ';');
        body = unquote(body, '"');
        text_take_mark(&body);
        has_long_row |= !text_is_empty(body);
    }
    found.by_punctuation |= has_punctuation && !has_long_row;
    return found;
}

typedef struct {
    bool has_gap;
    bool has_mark_in_odd_column;
    bool has_space_in_even_column;
    bool shows_empty_cells;
    bool has_marks_side_by_side;
    bool has_wide_gap; /* between two marks */
} Spacing;

static Spacing find_spacing(const TextDrawing *drawing)
{
    Spacing found = {0};
    for (int i = 0; i < drawing->count && !found.has_marks_side_by_side; i++) {
        TextSpan rest = drawing->rows[i].cells;
        bool has_mark = false;
        bool after_mark = false;
        for (bool odd = false; !text_is_empty(rest) && !found.has_marks_side_by_side; odd = !odd) {
            int32_t character = text_take_mark(&rest);
            bool space = text_is_space(character);
            found.has_gap |= space;
            found.has_mark_in_odd_column |= odd && !space;
            found.has_space_in_even_column |= !odd && space;
            found.shows_empty_cells |= character == '.' || character == '0';
            found.has_marks_side_by_side |= after_mark && !space;
            found.has_wide_gap |= space && !after_mark && has_mark && !text_is_empty(rest);
            has_mark |= after_mark = !space;
        }
    }
    return found;
}

static bool is_spaced_out(Spacing spacing)
{
    return spacing.has_gap && !spacing.has_mark_in_odd_column;
}

/* How many words the row has; 0 unless each is a character or a value. */
static int count_values(TextSpan rest, bool *has_long_one)
{
    int count = 0;
    for (TextSpan word; !text_is_empty(word = text_take_word(&rest)); count++) {
        bool is_value = text_value_as_cell(word) != 0;
        text_take_mark(&word);
        if (!is_value && !text_is_empty(word))
            return 0;
        *has_long_one |= is_value;
    }
    return count;
}

/* Rows such as "1. 1." can be read as they stand, and are, unless they come from a list. */
static bool has_spaced_values(const TextDrawing *drawing)
{
    bool has_long_one = false;
    bool is_odd = drawing->origin == TEXT_LIST;
    int width = count_values(drawing->rows[0].cells, &has_long_one);
    for (int i = 0; i < drawing->count; i++) {
        if (width < 2 || count_values(drawing->rows[i].cells, &has_long_one) != width)
            return false;
        is_odd |= drawing->rows[i].line.kind != TEXT_ROW;
    }
    return has_long_one && is_odd;
}

static void choose_layout(TextDrawing *drawing, TextReader *reader)
{
    if (drawing->origin == TEXT_TABLE) {
        drawing->layout = TEXT_SEPARATED;
        return;
    }
    bool indented_by_tabs = remove_indentation(drawing);
    Separation separation = find_separation(drawing);
    bool separated = separation.by_tabs || separation.by_punctuation;
    for (int i = 0; i < drawing->count; i++) {
        TextSpan *row = &drawing->rows[i].cells;
        if (!separated)
            *row = unquote(text_trim_end(*row, text_is_filler), '"');
        else if (!separation.by_tabs)
            *row = text_trim_end(*row, text_is_blank);
    }
    if (separation.by_tabs && indented_by_tabs)
        text_note(reader, drawing->rows[0].line.number,
                  _("The tabs that start every row were read as indentation, not as empty cells."));
    Spacing spacing = find_spacing(drawing);
    bool alternate = is_spaced_out(spacing) && !spacing.has_space_in_even_column;
    drawing->layout = separated ? TEXT_SEPARATED : alternate ? TEXT_WIDE : TEXT_PACKED;
    if (drawing->layout == TEXT_PACKED && has_spaced_values(drawing))
        drawing->layout = TEXT_VALUES;
}

void text_drawing_settle(TextDrawing *drawing, TextReader *reader)
{
    choose_layout(drawing, reader);
    if (drawing->layout != TEXT_SEPARATED && drawing->layout != TEXT_VALUES)
        return;
    TextCells cells = text_drawing_cells(drawing);
    for (TextCell cell; text_next_cell(&cells, &cell);) {
        if (text_value_as_cell(cell.span)) {
            text_note(reader, text_cell_place(&cell).line,
                      _("Values were read as cells, such as %s as %s."),
                      text_show_crowded(&cell).text, text_show(cell.character).text);
            return;
        }
    }
}

void text_drawing_note_spaces(const TextDrawing *drawing, TextReader *reader)
{
    Spacing spacing = find_spacing(drawing);
    bool is_padded = spacing.has_wide_gap && !spacing.has_marks_side_by_side;
    if (drawing->layout == TEXT_SEPARATED || drawing->layout == TEXT_VALUES ||
        !(is_spaced_out(spacing) || is_padded))
        return;
    int line = drawing->rows[0].line.number;
    if (drawing->layout == TEXT_PACKED)
        text_note(reader, line,
                  _("Every space was read as an empty cell. If spaces only separate the cells, "
                    "type a dot for each empty one."));
    else if (!spacing.shows_empty_cells)
        text_note(reader, line,
                  _("The spaces were read as separators. If they are empty cells, type dots "
                    "instead."));
}

bool text_drawing_can_be_wide(const TextDrawing *drawing, bool doubled)
{
    for (int i = 0; i < drawing->count; i++) {
        for (TextSpan rest = drawing->rows[i].cells; !text_is_empty(rest);) {
            int32_t first = text_take_mark(&rest);
            int32_t second = text_take_mark(&rest);
            if (second != 0 && !text_is_space(second) && !(doubled && second == first))
                return false;
        }
    }
    return drawing->layout == TEXT_PACKED;
}

TextCells text_drawing_cells(const TextDrawing *drawing)
{
    return (TextCells){.drawing = drawing, .row = -1};
}

Place text_cell_place(const TextCell *cell)
{
    return text_place(cell->line, cell->span.begin);
}

/* Returns whether a separator ended the cell, so that there is another. */
static bool take_separated_cell(TextSpan *rest, TextOrigin origin, TextCell *cell)
{
    TextSpan content = {rest->begin, rest->begin};
    while (content.end < rest->end && !text_is_one_of(*content.end, origin == TEXT_TABLE  ? "|"
                                                                    : origin == TEXT_LIST ? ",;"
                                                                                          : ",;\t"))
        content.end++;
    bool has_more = content.end < rest->end;
    rest->begin = content.end + has_more;

    content = unquote(text_trim(content, text_is_gap), '"');
    content = text_trim(origin == TEXT_LIST ? unquote(content, '\'') : content, text_is_gap);
    if (text_is_empty(content))
        return has_more;
    cell->span = content;
    cell->character = text_value_as_cell(content);
    if (cell->character == 0) {
        cell->character = text_take_mark(&content);
        cell->is_crowded = !text_is_empty(content);
    }
    return has_more;
}

TextShown text_show_crowded(const TextCell *cell)
{
    TextShown shown;
    char content[sizeof shown.text - sizeof "“…”"];
    bool whole = text_value_copy((TextValue){cell->span}, content, sizeof content);
    SET_TEXT(shown.text, "“%s%s”", content, whole ? "" : "…");
    return shown;
}

/* Three letters in a row, the last of them small. */
static bool holds_word(TextSpan rest)
{
    for (int letters = 0; !text_is_empty(rest);) {
        int32_t character = text_take(&rest);
        letters = text_is_letter(character) ? letters + 1 : 0;
        if (letters >= 3 && text_capital(character) != character)
            return true;
    }
    return false;
}

const char *text_advice(const TextDrawing *drawing, const TextCell *cell)
{
    if (drawing->holds_several_lists)
        return _("The text seems to hold several lists. Keep one, with a board's rows in it.");
    if (drawing->origin != TEXT_TYPED || cell->line->kind == TEXT_ROW ||
        !holds_word(cell->line->span))
        return NULL;
    for (int i = 0; i < drawing->count; i++)
        if (!holds_word(drawing->rows[i].line.span))
            return _("If this line is a comment, start it with “//”. A title goes above the "
                     "drawing, with a blank line under it.");
    return NULL;
}

static bool take_value_cell(TextSpan *rest, TextCell *cell)
{
    TextSpan word = cell->span = text_take_word(rest);
    int32_t value = text_value_as_cell(word);
    cell->character = value ? value : text_take_mark(&word);
    return !text_is_empty(text_trim_start(*rest, text_is_gap));
}

static bool take_plain_cell(TextSpan *rest, TextLayout layout, TextCell *cell)
{
    int32_t character = text_take_mark(rest);
    cell->span.end = rest->begin;
    if (character != 0 && !text_is_space(character))
        cell->character = character;
    if (layout == TEXT_WIDE)
        text_take_mark(rest);
    return !text_is_empty(*rest);
}

bool text_next_cell(TextCells *cells, TextCell *cell)
{
    const TextDrawing *drawing = cells->drawing;
    if (!cells->row_is_open) {
        if (cells->row + 1 >= drawing->count)
            return false;
        cells->rest = drawing->rows[++cells->row].cells;
        cells->x = 0;
    }
    const TextRow *row = &drawing->rows[cells->row];
    *cell = (TextCell){{cells->x++, row->y},
                       row->layer,
                       ' ',
                       .line = &row->line,
                       .span = {cells->rest.begin, cells->rest.begin}};
    if (drawing->layout == TEXT_SEPARATED)
        cells->row_is_open = take_separated_cell(&cells->rest, drawing->origin, cell);
    else if (drawing->layout == TEXT_VALUES)
        cells->row_is_open = take_value_cell(&cells->rest, cell);
    else
        cells->row_is_open = take_plain_cell(&cells->rest, drawing->layout, cell);
    return true;
}
