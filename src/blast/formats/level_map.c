#include "blast/formats/level_map.h"

#include "base/platform.h"
#include "base/text/headings.h"
#include "base/text/lists.h"
#include "base/text/tables.h"
#include "base/text/values.h"
#include "blast/formats/faults.h"

typedef struct {
    TextReader *text;
    TextDrawing *drawing;
    BlastColours colours;
    bool are_named;
    BlastMap *map;
    BlastMapFault *fault;
} MapReader;

/* Returns false. */
PRINTF_LIKE(4, 5)
static bool fail(MapReader *reader, BlastError code, const TextCell *cell, const char *format, ...)
{
    reader->fault->place = text_cell_place(cell);
    reader->fault->place.code = (int)code;
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&reader->fault->cause, format, arguments);
    va_end(arguments);
    const char *advice = text_advice(reader->drawing, cell);
    if (advice)
        buffer_printf(&reader->fault->cause, " %s", advice);
    return false;
}

static bool has_odd_row(const TextDrawing *drawing)
{
    for (int i = 0; i < drawing->count; i++)
        if (drawing->rows[i].line.kind != TEXT_ROW)
            return true;
    return false;
}

/* Whether the rows below the first are drawn in these colours. */
static bool suit_lower_rows(const BlastColours *colours, const TextDrawing *drawing)
{
    bool is_used = false;
    for (int i = 1; i < drawing->count; i++) {
        for (TextSpan rest = drawing->rows[i].cells; !text_is_empty(rest);) {
            int32_t character = text_take(&rest);
            if (text_is_digit(character) && blast_colours_element(colours, character) < 0)
                return false;
            is_used |= blast_colours_find(colours, character) >= 0;
        }
    }
    return is_used;
}

static bool suit_map(const BlastColours *colours, const TextDrawing *drawing)
{
    bool is_used = false;
    TextCells cells = text_drawing_cells(drawing);
    for (TextCell cell; text_next_cell(&cells, &cell);) {
        if (blast_colours_element(colours, cell.character) < 0)
            return false;
        is_used |= blast_colours_find(colours, cell.character) >= 0;
    }
    return is_used;
}

static BlastColours colours_of_key(const TextLine *key)
{
    BlastColours colours = {0};
    /* "colours: 4" says how many there are. */
    if (key->number == 0 || !blast_colours_read(key->value.span, &colours) ||
        (colours.count == 1 && text_is_digit(colours.marks[0])))
        return (BlastColours){0};
    return colours;
}

/* Leaves the colours empty if a digit is one. Letters past the fifth are left to be faults. */
static void number_letters(MapReader *reader)
{
    BlastColours letters = {0};
    TextCells cells = text_drawing_cells(reader->drawing);
    for (TextCell cell; text_next_cell(&cells, &cell);) {
        if (cell.character >= '1' && cell.character <= '5')
            return;
        if (blast_may_be_colour(cell.character) && letters.count < BLAST_MAX_COLOUR_MARKS &&
            blast_colours_find(&letters, cell.character) < 0)
            letters.marks[letters.count++] = cell.character;
    }
    reader->colours = letters;
}

static void lay_out(MapReader *reader, const TextLine *key, const BlastColours *option)
{
    TextReader *text = reader->text;
    TextDrawing *drawing = reader->drawing;
    BlastColours named = option->count > 0 ? *option : colours_of_key(key);
    /* A map that reads as it stands keeps its first row, even if that looks like a size. */
    bool is_odd = has_odd_row(drawing);
    if (!is_odd || !(text_unwrap_list(drawing, text) || text_unwrap_table(drawing, text)))
        text_check_size_line(drawing, text,
                             is_odd || (named.count > 0 && suit_lower_rows(&named, drawing)));
    text_drawing_settle(drawing, text);
    text_note_headings(drawing, text);

    reader->are_named = option->count > 0 || (named.count > 0 && suit_map(&named, drawing));
    if (reader->are_named)
        reader->colours = named;
    else if (key->number > 0)
        text_ignore_key(text, key,
                        _("Expected the characters of all the map's colours, such as “RGB”."));
    if (!reader->are_named && is_odd)
        number_letters(reader);
    text_drawing_note_spaces(drawing, text);
}

static bool check_cell(MapReader *reader, const TextCell *cell)
{
    if (cell->position.y >= BLAST_MAX_HEIGHT)
        return fail(reader, BLAST_ERROR_HEIGHT, cell,
                    _("The map is too high. Expected at most %d rows."), BLAST_MAX_HEIGHT);
    if (cell->position.x >= BLAST_MAX_WIDTH)
        return fail(reader, BLAST_ERROR_WIDTH, cell,
                    _("The map is too wide. Expected at most %d cells in a row."), BLAST_MAX_WIDTH);
    if (cell->is_crowded)
        return fail(reader, BLAST_ERROR_ELEMENT, cell,
                    _("Expected one character in each separated cell, but found %s."),
                    text_show_crowded(cell).text);
    if (blast_colours_element(&reader->colours, cell->character) >= 0)
        return true;
    TextShown shown = text_show(cell->character);
    if (reader->are_named)
        return fail(reader, BLAST_ERROR_ELEMENT, cell,
                    _("Expected one of the colours that were named, but found %s."), shown.text);
    if (reader->colours.count > 0 && blast_may_be_colour(cell->character))
        return fail(reader, BLAST_ERROR_ELEMENT, cell,
                    _("Expected at most five colours, but %s is a sixth."), shown.text);
    return fail(reader, BLAST_ERROR_ELEMENT, cell,
                _("Expected an element (. 0-8 * = ! < >), but found %s."), shown.text);
}

/* The lines of the first readings that may surprise; 0 where there is none. */
typedef struct {
    int zero_under_block;
    int zero;
    bool has_value_for_empty; /* such as -1, which leaves 0 free to be a colour */
    int digit_for_thing;
    bool has_block[BLAST_MAX_WIDTH];
    int typed_width;
} Doubts;

static void watch_cell(Doubts *doubts, const TextCell *cell, uint8_t element)
{
    int x = cell->position.x;
    bool is_block = blast_is_block(element);
    doubts->has_block[x] |= is_block;
    if (cell->character != ' ')
        doubts->typed_width = max_int(doubts->typed_width, x + 1);
    if (is_block)
        return;
    if (cell->character == '0' && doubts->has_block[x] && !doubts->zero_under_block)
        doubts->zero_under_block = text_cell_place(cell).line;
    if (cell->character == '0' && !doubts->zero)
        doubts->zero = text_cell_place(cell).line;
    doubts->has_value_for_empty |= text_value_as_cell(cell->span) == '.';
    if (cell->character >= '6' && cell->character <= '8' && !doubts->digit_for_thing)
        doubts->digit_for_thing = text_cell_place(cell).line;
}

static void note_letters(MapReader *reader, int line)
{
    Buffer marks = {0};
    for (int i = 0; i < reader->colours.count; i++) {
        buffer_add_text(&marks, i > 0 ? ", " : "");
        utf8_add(&marks, reader->colours.marks[i]);
        buffer_printf(&marks, " = %d", i + 1);
    }
    text_note(reader->text, line,
              _("The colours were numbered as they first appear: %s. To choose, list them after "
                "“colours:”."),
              marks.data);
    buffer_free(&marks);
}

static void note_doubts(MapReader *reader, const Doubts *doubts)
{
    TextReader *text = reader->text;
    int first_line = reader->drawing->rows[0].line.number;
    if (reader->colours.count > 0 && !reader->are_named)
        note_letters(reader, first_line);
    if (doubts->typed_width < reader->map->width && reader->drawing->origin == TEXT_TYPED)
        text_note(text, first_line,
                  _("The separators that end the rows were read as empty cells, so the map's width "
                    "is %d."),
                  reader->map->width);
    if (doubts->zero_under_block && !reader->are_named)
        text_note(text, doubts->zero_under_block,
                  _("A “0” under a block was read as an empty cell. If it is a colour, add a line "
                    "such as “colours: 01234”."));
    else if (doubts->zero && doubts->has_value_for_empty && !reader->are_named)
        text_note(text, doubts->zero,
                  _("“0” was read as empty too. If it is a colour, add a line such as "
                    "“colours: 01234”."));
    if (doubts->digit_for_thing)
        text_note(text, doubts->digit_for_thing,
                  _("The digits 6, 7 and 8 were read as a bomb, a bridge and a detonator. A map "
                    "has at most five colours."));
}

bool blast_text_read_map(TextReader *text, TextDrawing *drawing, const TextLine *key,
                         const BlastColours *option, BlastMap *map, BlastMapFault *fault)
{
    MapReader reader = {text, drawing, .map = map, .fault = fault};
    lay_out(&reader, key, option);
    Doubts doubts = {0};
    TextCells cells = text_drawing_cells(drawing);
    for (TextCell cell; text_next_cell(&cells, &cell);) {
        if (!check_cell(&reader, &cell))
            return false;
        uint8_t element = (uint8_t)blast_colours_element(&reader.colours, cell.character);
        map->cells[cell.position.y][cell.position.x] = element;
        map->width = (uint8_t)max_int(map->width, cell.position.x + 1);
        map->height = (uint8_t)(cell.position.y + 1);
        watch_cell(&doubts, &cell, element);
    }
    note_doubts(&reader, &doubts);
    return true;
}
