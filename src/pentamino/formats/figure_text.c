#include "pentamino/formats/figure_text.h"

#include "base/platform.h"
#include "base/text/drawing.h"
#include "base/text/extras.h"

/* Far more than the field, since a figure may be drawn inside a wide margin of dots. */
enum { MAX_ROWS = 10000 };
enum { FULL_BLOCK = 0x2588, BLACK_SQUARE = 0x25a0 };
enum { KEY_NAME, KEY_PIECES, KEY_COUNT };

/* A line numbered 0 is absent. */
typedef struct {
    TextReader text;
    TextLine keys[KEY_COUNT];
    TextLine title;
    TextDrawing drawing;

    TextCell marks[PENTA_WIDTH * PENTA_HEIGHT];
    int mark_count;
    Cell least, most; /* the corners of the box around the marks */
} FigureReader;

static bool is_empty_cell(int32_t character)
{
    return character == '.' || character == '0' || character == ' ';
}

static int32_t upper(int32_t character)
{
    return character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character;
}

/* Means '#', but only in a drawing that has no other mark. */
static bool is_stand_in(int32_t character)
{
    return upper(character) == 'O' || character == '*' || character == '@' || character == '1' ||
           character == FULL_BLOCK || character == BLACK_SQUARE;
}

static bool is_cell(int32_t character)
{
    return character == '#' || is_empty_cell(character) || is_stand_in(character) ||
           penta_shape_from_letter(character) >= 0;
}

static const char *const KEYS[] = {"name", "pieces", NULL};
static const TextDialect DIALECT = {is_cell, KEYS};

/* Returns false. */
PRINTF_LIKE(3, 4)
static bool fail(FigureReader *reader, Place place, const char *format, ...)
{
    Buffer cause = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&cause, format, arguments);
    va_end(arguments);
    findings_fault(reader->text.findings, place, _("%s, line %d, column %d: %s"), reader->text.file,
                   place.line, place.column, buffer_text(&cause));
    buffer_free(&cause);
    return false;
}

static Place place_of(const TextCell *cell)
{
    return text_place(cell->line, cell->at);
}

static bool fail_too_large(FigureReader *reader, Place place)
{
    return fail(reader, place,
                _("The figure does not fit the field. Expected at most %d by %d cells."),
                PENTA_WIDTH, PENTA_HEIGHT);
}

static bool keep_key(FigureReader *reader, const TextLine *line)
{
    if (line->key == TEXT_UNKNOWN_KEY)
        return true;
    if (reader->keys[line->key].number > 0)
        return fail(reader, text_place(line, line->name.begin),
                    _("Expected “%s:” only once, but line %d has it too."), KEYS[line->key],
                    reader->keys[line->key].number);
    reader->keys[line->key] = *line;
    return true;
}

static void note_blank_line(FigureReader *reader, int line)
{
    text_note(&reader->text, line, _("A blank line inside the drawing was read as an empty row."));
    /* Words such as "Lion" are made of cells, and the fault that follows would be a riddle. */
    const TextLine *first = &reader->drawing.rows[0].line;
    TextSpan word = text_trim_start(first->span, text_is_blank);
    word = text_trim_start(text_trim_start(word, text_is_letter), text_is_filler);
    if (reader->drawing.count == 1 && text_is_empty(word))
        text_note(&reader->text, first->number,
                  _("These letters were read as a row. If they are a name, put “name:” first."));
}

static bool sort_lines(FigureReader *reader)
{
    TextDrawing *drawing = &reader->drawing;
    int blank_line = 0; /* the first since the last row */
    for (TextLine line; text_next_line(&reader->text, &line);) {
        if (line.kind == TEXT_BLANK || line.kind == TEXT_SEPARATORS) {
            drawing->empty_rows++;
            if (line.kind == TEXT_BLANK && drawing->count > 0 && blank_line == 0)
                blank_line = line.number;
        } else if (line.kind == TEXT_KEY) {
            if (!keep_key(reader, &line))
                return false;
        } else if (line.kind == TEXT_TITLE && drawing->count == 0) {
            text_keep_title(&reader->text, &line, &reader->title);
        } else if (drawing->count == MAX_ROWS) {
            return fail_too_large(reader, text_place(&line, line.span.begin));
        } else {
            if (blank_line > 0)
                note_blank_line(reader, blank_line);
            blank_line = 0;
            text_drawing_add(drawing, &line);
        }
    }
    if (drawing->count > 0)
        return true;
    if (reader->title.number == 0)
        return fail(reader, (Place){.line = reader->text.line_number, .column = 1},
                    _("The text has no drawing. Expected rows such as “##.#”."));
    /* With no drawing below it, that was no title. */
    text_drawing_add(drawing, &reader->title);
    return true;
}

static bool fits_field(int width, int height)
{
    return width <= PENTA_WIDTH && height <= PENTA_HEIGHT;
}

static Cell drawn_size(const FigureReader *reader)
{
    return (Cell){reader->most.x - reader->least.x + 1, reader->most.y - reader->least.y + 1};
}

static bool add_mark(FigureReader *reader, const TextCell *cell)
{
    Cell at = cell->position;
    if (reader->mark_count == 0)
        reader->least = reader->most = at;
    reader->least.x = min_int(reader->least.x, at.x);
    reader->most = (Cell){max_int(reader->most.x, at.x), at.y};
    Cell size = drawn_size(reader);
    if (!fits_field(size.x, size.y) && !fits_field(size.y, size.x))
        return fail_too_large(reader, place_of(cell));
    reader->marks[reader->mark_count++] = *cell;
    return true;
}

static bool collect_marks(FigureReader *reader)
{
    bool has_zero = false;
    TextCells cells = text_drawing_cells(&reader->drawing, &reader->text);
    for (TextCell cell; text_next_cell(&cells, &cell);) {
        if (cell.is_crowded)
            return fail(reader, place_of(&cell),
                        _("Expected one character in each separated cell, but found %s."),
                        text_show_crowded(&cell).text);
        if (!is_cell(cell.character))
            return fail(reader, place_of(&cell),
                        _("Expected “#”, “.” or a piece's letter (%s), but found %s."),
                        PENTA_LETTERS, text_show(cell.character).text);
        has_zero |= cell.character == '0';
        if (!is_empty_cell(cell.character) && !add_mark(reader, &cell))
            return false;
    }
    if (has_zero && reader->mark_count == 0)
        text_note(&reader->text, 0, _("The figure is empty, because “0” is an empty cell."));
    return true;
}

static void centre_marks(FigureReader *reader)
{
    Cell size = drawn_size(reader);
    bool turn = !fits_field(size.x, size.y);
    if (turn) {
        size = (Cell){size.y, size.x};
        text_note(&reader->text, 0, _("The figure was turned clockwise to fit the field."));
    }
    for (int i = 0; i < reader->mark_count; i++) {
        Cell *at = &reader->marks[i].position;
        Cell inside = turn ? (Cell){reader->most.y - at->y, at->x - reader->least.x}
                           : (Cell){at->x - reader->least.x, at->y - reader->least.y};
        *at = (Cell){inside.x + (PENTA_WIDTH - size.x) / 2, inside.y + (PENTA_HEIGHT - size.y) / 2};
    }
}

/* False unless the cells that hold the shape's letter form it. */
static bool place_piece(const FigureReader *reader, int shape, PentaGame *game)
{
    Cell cells[PENTA_CELLS];
    int count = 0;
    for (int i = 0; i < reader->mark_count; i++) {
        if (upper(reader->marks[i].character) != PENTA_LETTERS[shape])
            continue;
        if (count == PENTA_CELLS)
            return false;
        cells[count++] = reader->marks[i].position;
    }
    int found = 0;
    int position = 0;
    Cell corner = {0};
    return count == PENTA_CELLS && penta_recognise(cells, &found, &position, &corner) &&
           found == shape && penta_place(game, penta_piece_of_shape(game, shape), position, corner);
}

static int count_marks_like(const FigureReader *reader, int32_t character)
{
    int count = 0;
    for (int i = 0; i < reader->mark_count; i++)
        count += upper(reader->marks[i].character) == upper(character);
    return count;
}

static void read_only_mark(FigureReader *reader, int32_t mark, PentaGame *game)
{
    int shape = penta_shape_from_letter(mark);
    if (shape < 0)
        return;
    bool placed = place_piece(reader, shape, game);
    if (placed && upper(mark) == 'X')
        text_note(&reader->text, 0,
                  _("The drawing was read as the piece X, already placed. For cells to fill, type "
                    "“#”."));
    else if (!placed && upper(mark) != 'X')
        text_note(&reader->text, 0,
                  _("The letter %c does not form its piece, so it was read as “#”."),
                  (char)upper(mark));
}

static bool read_mixed_mark(FigureReader *reader, const TextCell *mark, PentaGame *game)
{
    if (is_stand_in(mark->character))
        return fail(reader, place_of(mark),
                    _("Expected “#”: %s is a cell to fill only in a drawing with no other mark."),
                    text_show(mark->character).text);
    int shape = penta_shape_from_letter(mark->character);
    if (shape < 0 || game->pieces[penta_piece_of_shape(game, shape)].on_field ||
        place_piece(reader, shape, game))
        return true;
    int count = count_marks_like(reader, mark->character);
    char letter = PENTA_LETTERS[shape];
    if (count != PENTA_CELLS)
        return fail(reader, place_of(mark), _("Expected 5 cells of the piece %c, but found %d."),
                    letter, count);
    return fail(reader, place_of(mark), _("Expected the five cells marked %c to form that piece."),
                letter);
}

static bool read_marks(FigureReader *reader, PentaGame *game)
{
    if (reader->mark_count == 0)
        return true;
    centre_marks(reader);
    for (int i = 0; i < reader->mark_count; i++)
        game->figure[reader->marks[i].position.y][reader->marks[i].position.x] = true;
    if (count_marks_like(reader, reader->marks[0].character) == reader->mark_count) {
        read_only_mark(reader, reader->marks[0].character, game);
        return true;
    }
    for (int i = 0; i < reader->mark_count; i++)
        if (!read_mixed_mark(reader, &reader->marks[i], game))
            return false;
    return true;
}

static void note_unlisted_pieces(FigureReader *reader, const PentaGame *game)
{
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        if (game->pieces[piece].on_field && !penta_piece_allowed(game, piece))
            text_note(&reader->text, reader->keys[KEY_PIECES].number,
                      _("The piece %c is in the drawing but not in this list, so no solution can "
                        "keep it."),
                      PENTA_LETTERS[game->pieces[piece].shape]);
}

static bool read_piece_list(FigureReader *reader, PentaGame *game)
{
    const TextLine *line = &reader->keys[KEY_PIECES];
    for (TextSpan rest = line->value.span; !text_is_empty(rest);) {
        const char *at = rest.begin;
        int32_t letter = text_take(&rest);
        if (text_is_filler(letter) || letter == '"')
            continue;
        int shape = penta_shape_from_letter(letter);
        if (shape < 0)
            return fail(reader, text_place(line, at),
                        _("Expected a piece's letter (%s), but found %s."), PENTA_LETTERS,
                        text_show(letter).text);
        if (game->named_shapes >> shape & 1)
            return fail(reader, text_place(line, at),
                        _("Expected each piece at most once, but found %c again."),
                        PENTA_LETTERS[shape]);
        game->named_shapes |= (uint16_t)(1U << shape);
    }
    if (line->number > 0 && game->named_shapes == 0)
        text_note(&reader->text, line->number, _("No piece is named, so any may be used."));
    note_unlisted_pieces(reader, game);
    return true;
}

PentaTextResult penta_text_read(const uint8_t *bytes, size_t length, const char *file,
                                PentaGame *game, Findings *findings)
{
    FigureReader reader = {0};
    if (!text_open(&reader.text, bytes, length, &DIALECT, file, findings))
        return PENTA_NOT_TEXT;
    PentaGame read = penta_new_game();
    bool sound = sort_lines(&reader) && collect_marks(&reader) && read_marks(&reader, &read) &&
                 read_piece_list(&reader, &read);
    if (sound) {
        text_choose_title(&reader.text, &reader.keys[KEY_NAME], &reader.title, read.name,
                          sizeof read.name);
        *game = read;
    }
    text_drawing_free(&reader.drawing);
    text_close(&reader.text);
    return sound ? PENTA_TEXT_READ : PENTA_TEXT_FAULTY;
}

bool penta_text_note_extras(const uint8_t *bytes, size_t length, const char *file, Findings *notes)
{
    return text_note_extras(bytes, length, &DIALECT, true, file, notes);
}
