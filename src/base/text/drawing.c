#include "base/text/drawing.h"

#include <stdlib.h>

#include "base/platform.h"

void text_drawing_add(TextDrawing *drawing, const TextLine *line)
{
    int y = drawing->count == 0 ? 0 : drawing->rows[drawing->count - 1].y + 1 + drawing->empty_rows;
    drawing->rows =
        grow(drawing->rows, &drawing->capacity, (size_t)drawing->count + 1, sizeof(TextRow));
    drawing->rows[drawing->count++] = (TextRow){*line, line->span, y};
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

static TextSpan unquote(TextSpan span)
{
    if (span.end - span.begin >= 2 && span.begin[0] == '"' && span.end[-1] == '"')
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
        body = unquote(body);
        text_take(&body);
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
} Spacing;

static Spacing find_spacing(const TextDrawing *drawing)
{
    Spacing found = {0};
    for (int i = 0; i < drawing->count && !found.has_mark_in_odd_column; i++) {
        TextSpan rest = drawing->rows[i].cells;
        for (bool odd = false; !text_is_empty(rest) && !found.has_mark_in_odd_column; odd = !odd) {
            int32_t character = text_take(&rest);
            bool space = text_is_space(character);
            found.has_gap |= space;
            found.has_mark_in_odd_column |= odd && !space;
            found.has_space_in_even_column |= !odd && space;
            found.shows_empty_cells |= character == '.' || character == '0';
        }
    }
    return found;
}

static TextLayout choose_by_spacing(const TextDrawing *drawing, TextReader *reader)
{
    Spacing spacing = find_spacing(drawing);
    if (!spacing.has_gap || spacing.has_mark_in_odd_column)
        return TEXT_PACKED;
    int line = drawing->rows[0].line.number;
    if (spacing.has_space_in_even_column) {
        text_note(reader, line,
                  _("Every space was read as an empty cell. If spaces only separate the cells, "
                    "type a dot for each empty one."));
        return TEXT_PACKED;
    }
    if (!spacing.shows_empty_cells)
        text_note(reader, line,
                  _("The spaces were read as separators. If they are empty cells, type dots "
                    "instead."));
    return TEXT_SPACED;
}

TextCells text_drawing_cells(TextDrawing *drawing, TextReader *reader)
{
    bool indented_by_tabs = remove_indentation(drawing);
    Separation separation = find_separation(drawing);
    bool separated = separation.by_tabs || separation.by_punctuation;
    for (int i = 0; i < drawing->count; i++) {
        TextSpan *row = &drawing->rows[i].cells;
        if (!separated)
            *row = unquote(text_trim_end(*row, text_is_filler));
        else if (!separation.by_tabs)
            *row = text_trim_end(*row, text_is_blank);
    }
    if (separation.by_tabs && indented_by_tabs)
        text_note(reader, drawing->rows[0].line.number,
                  _("The tabs that start every row were read as indentation, not as empty cells."));
    drawing->layout = separated ? TEXT_SEPARATED : choose_by_spacing(drawing, reader);
    return (TextCells){.drawing = drawing, .row = -1};
}

static TextSpan trim_spaces(TextSpan span)
{
    return text_trim_end(text_trim_start(span, text_is_space), text_is_space);
}

static TextSpan up_to_separator(TextSpan span)
{
    const char *end = span.begin;
    while (end < span.end && !text_is_separator(*end))
        end++;
    return (TextSpan){span.begin, end};
}

/* Returns whether a separator ended the cell, so that there is another. */
static bool take_separated_cell(TextSpan *rest, TextCell *cell)
{
    TextSpan content = up_to_separator(*rest);
    bool has_more = content.end < rest->end;
    rest->begin = content.end + has_more;

    content = trim_spaces(unquote(trim_spaces(content)));
    if (!text_is_empty(content)) {
        cell->at = content.begin;
        cell->character = text_take(&content);
        cell->is_crowded = !text_is_empty(content);
    }
    return has_more;
}

TextShown text_show_crowded(const TextCell *cell)
{
    TextSpan rest = cell->line->span;
    rest.begin = cell->at;
    TextShown shown;
    char content[sizeof shown.text - sizeof "“…”"];
    bool whole = text_value_copy((TextValue){up_to_separator(rest)}, content, sizeof content);
    SET_TEXT(shown.text, "“%s%s”", content, whole ? "" : "…");
    return shown;
}

static bool take_plain_cell(TextSpan *rest, TextLayout layout, TextCell *cell)
{
    int32_t character = text_take(rest);
    if (character != 0 && !text_is_space(character))
        cell->character = character;
    if (layout == TEXT_SPACED)
        text_take(rest);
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
    *cell = (TextCell){{cells->x++, row->y}, ' ', .line = &row->line, .at = cells->rest.begin};
    cells->row_is_open = drawing->layout == TEXT_SEPARATED
                             ? take_separated_cell(&cells->rest, cell)
                             : take_plain_cell(&cells->rest, drawing->layout, cell);
    return true;
}
