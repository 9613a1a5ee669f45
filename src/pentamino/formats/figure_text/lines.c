#include "pentamino/formats/figure_text/lines.h"

#include <stdlib.h>

#include "base/platform.h"
#include "pentamino/model/figure.h"
#include "pentamino/shapes.h"

/* Far more than any figure needs, since it may be drawn inside a wide margin of dots. */
enum { MAX_ROWS = 10000 };

bool figure_is_stand_in(int32_t character)
{
    enum { FULL_BLOCK = 0x2588, BLACK_SQUARE = 0x25a0 };
    return text_is_one_of(character, "Oo*@1") || character == FULL_BLOCK ||
           character == BLACK_SQUARE;
}

/* What tells a row from a title. Other marks are read too, but to add them here would turn the
 * titles of old files into rows. */
static bool is_cell(int32_t character)
{
    return text_is_one_of(character, "#.0 ") || figure_is_stand_in(character) ||
           penta_shape_from_letter(character) >= 0;
}

static const char *const KEYS[] = {"name",  "pieces", "cell",   "flip",
                                   "holes", "piece",  "placed", NULL};
const TextDialect FIGURE_DIALECT = {is_cell, KEYS, FIGURE_KEY_CELL,
                                    .unwritten_keys = ~0U << FIGURE_KEY_CELL};

bool figure_lines_open(FigureLines *lines, const uint8_t *bytes, size_t length, const char *file,
                       Findings *findings)
{
    *lines = (FigureLines){0};
    return text_open(&lines->text, bytes, length, &FIGURE_DIALECT, file, findings);
}

void figure_lines_close(FigureLines *lines)
{
    free(lines->repeated_keys);
    text_drawing_free(&lines->drawing);
    text_close(&lines->text);
}

bool figure_fail(FigureLines *lines, Place place, const char *format, ...)
{
    Buffer cause = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&cause, format, arguments);
    va_end(arguments);
    const TextReader *text = &lines->text;
    if (place.line > 0)
        findings_fault(text->findings, place, _("%s, line %d, column %d: %s"), text->file,
                       place.line, place.column, buffer_text(&cause));
    else
        findings_fault(text->findings, (Place){0}, "%s: %s", text->file, buffer_text(&cause));
    buffer_free(&cause);
    return false;
}

bool figure_fail_past_limits(FigureLines *lines, Place place)
{
    return figure_fail(lines, place,
                       _("The figure is too large. Expected at most %d cells, and %d on a side."),
                       FIGURE_MAX_CELLS, FIGURE_MAX_SIDE);
}

static bool keep_key(FigureLines *lines, const TextLine *line)
{
    if (line->key == TEXT_UNKNOWN_KEY)
        return true;
    if (line->key >= FIGURE_KEY_PIECE) {
        lines->repeated_keys = grow(lines->repeated_keys, &lines->repeated_capacity,
                                    lines->repeated_count + 1, sizeof *line);
        lines->repeated_keys[lines->repeated_count++] = *line;
        return true;
    }
    TextLine *kept = &lines->keys[line->key];
    if (line->key >= FIGURE_DIALECT.first_later_key)
        text_keep_later_key(&lines->text, line, kept);
    else if (kept->number == 0)
        *kept = *line;
    else
        return figure_fail(lines, text_place(line, line->name.begin),
                           _("Expected “%s:” only once, but line %d has it too."), KEYS[line->key],
                           kept->number);
    return true;
}

static void note_blank_line(FigureLines *lines, int line)
{
    text_note(&lines->text, line, _("A blank line inside the drawing was read as an empty row."));
    /* Words such as "Lion" are made of cells, and the fault that follows would be a riddle. */
    const TextLine *first = &lines->drawing.rows[0].line;
    TextSpan word = text_trim_start(first->span, text_is_blank);
    word = text_trim_start(text_trim_start(word, text_is_letter), text_is_filler);
    if (lines->drawing.count == 1 && text_is_empty(word))
        text_note(&lines->text, first->number,
                  _("These letters were read as a row. If they are a name, put “name:” first."));
}

static bool starts_layer(const TextLine *line)
{
    TextValue value = text_line_value(line->span);
    return text_is_word(value.span, "--");
}

static bool layer_has_rows(const TextDrawing *drawing)
{
    return drawing->count > 0 && drawing->rows[drawing->count - 1].layer == drawing->layer;
}

static bool check_drawing(FigureLines *lines)
{
    if (lines->drawing.count > 0)
        return true;
    if (lines->title.number == 0)
        return figure_fail(lines, (Place){.line = max_int(lines->text.line_number, 1), .column = 1},
                           _("The text has no drawing. Expected rows such as “##.#”."));
    /* With no drawing below it, that was no title. */
    text_drawing_add(&lines->drawing, &lines->title);
    lines->title.number = 0;
    return true;
}

bool figure_lines_sort(FigureLines *lines)
{
    Place place;
    const char *flaw = text_flaw(&lines->text, &place);
    if (flaw)
        return figure_fail(lines, place, "%s", flaw);
    TextDrawing *drawing = &lines->drawing;
    int blank_line = 0; /* the first since the last row */
    for (TextLine line; text_next_line(&lines->text, &line);) {
        if (line.kind == TEXT_BLANK || line.kind == TEXT_SEPARATORS) {
            drawing->empty_rows++;
            if (line.kind == TEXT_BLANK && layer_has_rows(drawing) && blank_line == 0)
                blank_line = line.number;
            if (line.kind == TEXT_SEPARATORS && drawing->layer > 0 && !layer_has_rows(drawing))
                text_note_dropped_row(&lines->text, line.number);
        } else if (line.kind == TEXT_KEY) {
            if (!keep_key(lines, &line))
                return false;
        } else if (line.kind == TEXT_TITLE && drawing->count == 0) {
            text_keep_title(&lines->text, &line, &lines->title);
        } else if (starts_layer(&line)) {
            drawing->layer++;
            blank_line = 0;
        } else if (drawing->count == MAX_ROWS) {
            return figure_fail_past_limits(lines, text_place(&line, line.span.begin));
        } else {
            if (blank_line > 0)
                note_blank_line(lines, blank_line);
            blank_line = 0;
            text_drawing_add(drawing, &line);
        }
    }
    return check_drawing(lines);
}
