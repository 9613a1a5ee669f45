#include "blast/formats/level_text.h"

#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "base/text/drawing.h"
#include "base/text/extras.h"
#include "blast/formats/faults.h"

enum { TITLE_SIZE = 1024, MOVE_SIZE = 16 };
enum { KEY_BOMBS, KEY_TITLE, KEY_SOLUTION, KEY_CHAPTER, KEY_COUNT };

/* The lines of one level. A line numbered 0 is absent. */
typedef struct {
    int first_line;
    TextLine keys[KEY_COUNT];
    TextLine title;
    TextDrawing drawing;
} Draft;

typedef struct {
    TextReader text;
    Draft draft;
    BlastPack *pack;
    int levels_before;
    bool too_many;
} PackReader;

static int element_of(int32_t character)
{
    switch (character) {
    case ' ':
    case '0':
        return BLAST_EMPTY;
    case '6':
        return BLAST_BOMB;
    case '7':
        return BLAST_BRIDGE;
    case '8':
        return BLAST_DETONATOR;
    default:
        return blast_element_from_char(character);
    }
}

static bool is_cell(int32_t character)
{
    return element_of(character) >= 0;
}

static const char *const KEYS[] = {"bombs", "title", "solution", "chapter", NULL};
static const TextDialect DIALECT = {is_cell, KEYS, KEY_COUNT, .has_comments = true};

/* Keeps the newest level from play, and returns false. */
PRINTF_LIKE(4, 5)
static bool fail(PackReader *reader, BlastError code, Place place, const char *format, ...)
{
    Buffer cause = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&cause, format, arguments);
    va_end(arguments);
    place.code = (int)code;
    place.level = reader->pack->count;
    reader->pack->levels[place.level - 1].fault = place.code;
    blast_fault(reader->text.findings, reader->text.file, place, "%s", buffer_text(&cause));
    buffer_free(&cause);
    return false;
}

static Place start_of(const Draft *draft)
{
    return (Place){.line = draft->first_line, .column = 1};
}

static bool read_bombs(PackReader *reader, BlastLevel *level)
{
    const TextLine *line = &reader->draft.keys[KEY_BOMBS];
    if (line->number == 0)
        return fail(reader, BLAST_ERROR_BOMBS, start_of(&reader->draft),
                    _("The level does not say how many bombs are in hand. Expected a line such as "
                      "“bombs: 2”. A blank line below a map starts a new level."));
    TextSpan rest = text_trim_end(text_trim_start(line->value.span, text_is_blank), text_is_blank);
    int bombs = 0;
    do {
        int32_t digit = text_take(&rest) - '0';
        bombs = 10 * bombs + digit;
        if (digit < 0 || digit > 9 || bombs > BLAST_MAX_BOMBS) {
            char value[32];
            text_value_copy(line->value, value, sizeof value);
            return fail(reader, BLAST_ERROR_BOMBS, text_place(line, line->value.span.begin),
                        _("Expected a number of bombs from 0 to %d, but found “%s”."),
                        BLAST_MAX_BOMBS, value);
        }
    } while (!text_is_empty(rest));
    level->bombs = bombs;
    return true;
}

static bool check_cell(PackReader *reader, const TextCell *cell)
{
    if (cell->position.y >= BLAST_MAX_HEIGHT)
        return fail(reader, BLAST_ERROR_HEIGHT, text_cell_place(cell),
                    _("The map is too high. Expected at most %d rows."), BLAST_MAX_HEIGHT);
    if (cell->position.x >= BLAST_MAX_WIDTH)
        return fail(reader, BLAST_ERROR_WIDTH, text_cell_place(cell),
                    _("The map is too wide. Expected at most %d cells in a row."), BLAST_MAX_WIDTH);
    if (cell->is_crowded)
        return fail(reader, BLAST_ERROR_ELEMENT, text_cell_place(cell),
                    _("Expected one character in each separated cell, but found %s."),
                    text_show_crowded(cell).text);
    if (!is_cell(cell->character))
        return fail(reader, BLAST_ERROR_ELEMENT, text_cell_place(cell),
                    _("Expected an element (. 0-8 * = ! < >), but found %s."),
                    text_show(cell->character).text);
    return true;
}

static bool read_map(PackReader *reader, BlastMap *map)
{
    if (reader->draft.drawing.count == 0)
        return fail(reader, BLAST_ERROR_HEIGHT, start_of(&reader->draft),
                    _("The level has no map. Expected from 1 to %d rows."), BLAST_MAX_HEIGHT);
    int typed_width = 0;
    text_drawing_settle(&reader->draft.drawing, &reader->text);
    text_drawing_note_spaces(&reader->draft.drawing, &reader->text);
    TextCells cells = text_drawing_cells(&reader->draft.drawing);
    for (TextCell cell; text_next_cell(&cells, &cell);) {
        if (!check_cell(reader, &cell))
            return false;
        map->cells[cell.position.y][cell.position.x] = (uint8_t)element_of(cell.character);
        map->width = (uint8_t)max_int(map->width, cell.position.x + 1);
        map->height = (uint8_t)(cell.position.y + 1);
        if (cell.character != ' ')
            typed_width = max_int(typed_width, cell.position.x + 1);
    }
    if (typed_width < map->width)
        text_note(&reader->text, reader->draft.drawing.rows[0].line.number,
                  _("The separators that end the rows were read as empty cells, so the map's width "
                    "is %d."),
                  map->width);
    return true;
}

/* For the editor to show. The level's first fault stays the only one reported. */
static void salvage_map(PackReader *reader, BlastLevel *level)
{
    Findings *findings = reader->text.findings;
    int fault = level->fault;
    reader->text.findings = NULL;
    read_map(reader, &level->map);
    reader->text.findings = findings;
    level->fault = fault;
}

static bool take_move(TextSpan *rest, Cell *move)
{
    char word[MOVE_SIZE];
    size_t length = 0;
    for (int32_t next; (next = text_take(rest)) != 0 && next != ';' && !text_is_blank(next);) {
        if (next >= 0x80 || length == sizeof word - 1)
            return false;
        word[length++] = (char)next;
    }
    length -= length > 0 && word[length - 1] == ',';
    word[length] = '\0';
    return blast_parse_move(word, move);
}

/* A level plays as well without its solution, so a bad one is no fault. */
static void read_solution(PackReader *reader, BlastLevel *level)
{
    const TextLine *line = &reader->draft.keys[KEY_SOLUTION];
    Cell moves[BLAST_MAX_CELLS]; /* each move removes something */
    int count = 0;
    for (TextSpan rest = line->value.span;
         !text_is_empty(rest = text_trim_start(rest, text_is_filler)); count++) {
        const char *at = rest.begin;
        if (count == BLAST_MAX_CELLS) {
            text_note(&reader->text, line->number,
                      _("The solution was ignored: it has more moves than any map has cells."));
            return;
        }
        if (!take_move(&rest, &moves[count])) {
            text_note(&reader->text, line->number,
                      _("The solution was ignored: expected a move such as 2,1 at column %d."),
                      text_place(line, at).column);
            return;
        }
    }
    if (count == 0)
        return;
    level->solution = allocate((size_t)count, sizeof(Cell));
    level->solution_length = count;
    memcpy(level->solution, moves, (size_t)count * sizeof(Cell));
}

static void read_chapter(PackReader *reader, BlastLevel *level)
{
    const TextLine *line = &reader->draft.keys[KEY_CHAPTER];
    if (line->number > 0 && !text_value_copy(line->value, level->chapter, sizeof level->chapter))
        text_note(&reader->text, line->number,
                  _("The chapter's name is too long, so its end was cut off."));
}

static void add_level(PackReader *reader, bool at_end)
{
    Draft *draft = &reader->draft;
    if (draft->drawing.count == 0 && draft->title.number > 0) {
        /* With no map below it, that was no title. */
        text_drawing_add(&draft->drawing, &draft->title);
        draft->title.number = 0;
    }
    BlastLevel *level = blast_pack_add(reader->pack);
    level->map.width = level->map.height = 1;
    char title[TITLE_SIZE];
    text_choose_title(&reader->text, &draft->keys[KEY_TITLE], &draft->title, title, sizeof title);
    level->title = *title ? copy_string(title) : NULL;
    read_chapter(reader, level);
    read_solution(reader, level);

    Place place = start_of(draft);
    place.level = reader->pack->count;
    if (draft->drawing.count == 0 && at_end)
        fail(reader, BLAST_ERROR_CUT_SHORT, place,
             _("The file ends inside this level. Expected the rows of its map."));
    else if (!read_bombs(reader, level))
        salvage_map(reader, level);
    else if (read_map(reader, &level->map))
        blast_check_level(level, reader->text.file, place, reader->text.findings);
}

static void end_level(PackReader *reader, bool at_end)
{
    if (reader->draft.first_line == 0)
        return;
    if (reader->pack->count - reader->levels_before == BLAST_MAX_LEVELS)
        reader->too_many = true;
    else
        add_level(reader, at_end);
    text_drawing_free(&reader->draft.drawing);
    reader->draft = (Draft){0};
}

static bool ends_level(const Draft *draft, const TextLine *line)
{
    if (line->kind == TEXT_KEY && line->key != TEXT_UNKNOWN_KEY && draft->keys[line->key].number)
        return true;
    if (draft->drawing.count == 0)
        return false;
    bool after_separators = draft->drawing.empty_rows > 0;
    return line->kind == TEXT_BLANK ||
           (after_separators && (line->kind == TEXT_KEY || line->kind == TEXT_TITLE));
}

static void add_line(PackReader *reader, const TextLine *line)
{
    Draft *draft = &reader->draft;
    if (line->kind == TEXT_SEPARATORS) {
        draft->drawing.empty_rows++;
        return;
    }
    if (line->kind == TEXT_BLANK || (line->kind == TEXT_KEY && line->key == TEXT_UNKNOWN_KEY))
        return;
    if (draft->first_line == 0)
        draft->first_line = line->number;
    if (line->kind == TEXT_KEY)
        draft->keys[line->key] = *line;
    else if (line->kind == TEXT_TITLE && draft->drawing.count == 0)
        text_keep_title(&reader->text, line, &draft->title);
    else if (draft->drawing.count <= BLAST_MAX_HEIGHT) /* one row too many shows the fault */
        text_drawing_add(&draft->drawing, line);
    else
        draft->drawing.empty_rows = 0;
}

static void refuse_pack(PackReader *reader)
{
    while (reader->pack->count > reader->levels_before)
        blast_level_free(&reader->pack->levels[--reader->pack->count]);
    blast_fault_too_large(reader->text.findings, reader->text.file);
}

bool blast_text_read(const uint8_t *bytes, size_t length, const char *file, BlastPack *pack,
                     Findings *findings)
{
    PackReader reader = {.pack = pack, .levels_before = pack->count};
    size_t findings_before = findings ? findings->count : 0;
    if (!text_open(&reader.text, bytes, length, &DIALECT, file, findings))
        return false;
    Place place;
    const char *flaw = text_flaw(&reader.text, &place);
    if (flaw) {
        place.code = BLAST_ERROR_ELEMENT;
        blast_fault(findings, file, place, "%s", flaw);
        text_close(&reader.text);
        return true;
    }
    for (TextLine line; !reader.too_many && text_next_line(&reader.text, &line);) {
        if (ends_level(&reader.draft, &line))
            end_level(&reader, false);
        add_line(&reader, &line);
    }
    if (!reader.too_many)
        end_level(&reader, true);
    text_drawing_free(&reader.draft.drawing);
    text_close(&reader.text);

    if (reader.too_many) {
        findings_truncate(findings, findings_before);
        refuse_pack(&reader);
    } else if (pack->count == reader.levels_before) {
        blast_fault(findings, file, (Place){BLAST_ERROR_EMPTY_FILE, .line = 1, .column = 1},
                    _("The text holds no level. Expected a line such as “bombs: 2” and a map."));
    }
    return true;
}

bool blast_text_note_extras(const uint8_t *bytes, size_t length, bool with_keys, const char *file,
                            Findings *notes)
{
    return text_note_extras(bytes, length, &DIALECT, with_keys, file, notes);
}
