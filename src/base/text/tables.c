#include "base/text/tables.h"

#include "base/platform.h"

static bool holds_only(TextSpan span, const char *ascii)
{
    while (!text_is_empty(span)) {
        int32_t character = text_take(&span);
        if (!text_is_blank(character) && !text_is_one_of(character, ascii))
            return false;
    }
    return true;
}

static TextSpan line_at(const TextDrawing *drawing, int index)
{
    return text_trim(drawing->rows[index].cells, text_is_blank);
}

/* Markdown's rule is the second line. Anywhere else, dashes between bars are empty cells. */
static bool is_rule(const TextDrawing *drawing, int index)
{
    TextSpan line = line_at(drawing, index);
    if (!text_holds(line, '-') || !holds_only(line, "|+-:"))
        return false;
    return text_first(line) == '+' || (index == 1 && text_holds(line, '|'));
}

static bool has_outer_bars(TextSpan line)
{
    return line.end - line.begin >= 2 && line.begin[0] == '|' && line.end[-1] == '|';
}

static bool is_table(const TextDrawing *drawing)
{
    bool is_markdown = drawing->count > 1 && is_rule(drawing, 1);
    bool has_content = false; /* or else bars may be what the figure is drawn with */
    for (int i = 0; i < drawing->count; i++) {
        TextSpan line = line_at(drawing, i);
        if (!is_rule(drawing, i) && !(is_markdown ? text_holds(line, '|') : has_outer_bars(line)))
            return false;
        has_content |= !holds_only(line, "|+-:.0");
    }
    return has_content && drawing->layer == 0;
}

bool text_unwrap_table(TextDrawing *drawing, TextReader *reader)
{
    if (!is_table(drawing))
        return false;
    text_note(reader, drawing->rows[0].line.number,
              _("The rows were taken from a table, without its bars and rules."));
    TextDrawing table = {0};
    for (int i = 0; i < drawing->count; i++) {
        TextSpan line = line_at(drawing, i);
        /* Markdown cannot do without a heading, so people leave it blank. */
        bool is_blank_heading = i == 0 && holds_only(line, "|") && is_rule(drawing, 1);
        if (is_rule(drawing, i) || is_blank_heading)
            continue;
        if (has_outer_bars(line))
            line = (TextSpan){line.begin + 1, line.end - 1};
        if (text_holds(line, '|'))
            table.origin = TEXT_TABLE;
        text_drawing_add(&table, &drawing->rows[i].line);
        table.rows[table.count - 1].cells = line;
    }
    text_drawing_free(drawing);
    *drawing = table;
    return true;
}
