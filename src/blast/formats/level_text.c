#include "blast/formats/level_text.h"

#include "base/platform.h"
#include "base/text/extras.h"
#include "blast/formats/faults.h"
#include "blast/formats/level_map.h"
#include "blast/formats/level_solution.h"

enum { TITLE_SIZE = 1024 };
/* Room for the largest map as a list with a line for each cell. Any more only show the fault. */
enum { MAX_MAP_LINES = 2 * BLAST_MAX_CELLS };
/* From KEY_COLOURS on they are later keys: see TextDialect. */
enum {
    KEY_BOMBS,
    KEY_TITLE,
    KEY_SOLUTION,
    KEY_CHAPTER,
    KEY_COLOURS,
    KEY_NOTE,
    KEY_PACK,
    KEY_AUTHOR,
    KEY_COUNT
};

/* The lines of one level. A line numbered 0 is absent. */
typedef struct {
    int first_line;
    TextLine keys[KEY_COUNT];
    TextLine title;
    TextDrawing drawing;
    int separators_line; /* the first of the lines of separators just above the map */
    int key_under_rows;  /* the line of the first, until a row follows it */
} Draft;

typedef struct {
    TextReader text;
    BlastTextOptions options;
    Draft draft;
    TextLine name, author; /* the pack's, wherever in the text they stand */
    BlastPack *pack;
    int levels_before;
    bool too_many;
} PackReader;

static bool is_cell(int32_t character)
{
    return blast_colours_element(&(BlastColours){0}, character) >= 0;
}

static const char *const KEYS[] = {"bombs", "title", "solution", "chapter", "colours",
                                   "note",  "pack",  "author",   NULL};
static const TextDialect DIALECT = {is_cell,
                                    KEYS,
                                    KEY_COLOURS,
                                    .unwritten_keys = 1U << KEY_COLOURS,
                                    .whole_file_keys = 1U << KEY_PACK | 1U << KEY_AUTHOR,
                                    .has_comments = true};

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
    if (line->number == 0 && reader->options.has_bombs) {
        level->bombs = reader->options.bombs;
        return true;
    }
    if (line->number == 0)
        return fail(reader, BLAST_ERROR_BOMBS, start_of(&reader->draft),
                    _("The level does not say how many bombs are in hand. Expected a line such as "
                      "“bombs: 2”, or blast-cli's option --bombs. A blank line below a map starts "
                      "a new level."));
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

static bool read_map(PackReader *reader, BlastMap *map)
{
    Draft *draft = &reader->draft;
    if (draft->drawing.count == 0)
        return fail(reader, BLAST_ERROR_HEIGHT, start_of(draft),
                    _("The level has no map. Expected from 1 to %d rows."), BLAST_MAX_HEIGHT);
    BlastMapFault fault = {0};
    if (blast_text_read_map(&reader->text, &draft->drawing, &draft->keys[KEY_COLOURS],
                            &reader->options.colours, map, &fault))
        return true;
    fail(reader, (BlastError)fault.place.code, fault.place, "%s", buffer_text(&fault.cause));
    buffer_free(&fault.cause);
    return false;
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

static void read_chapter(PackReader *reader, BlastLevel *level)
{
    const TextLine *line = &reader->draft.keys[KEY_CHAPTER];
    if (line->number > 0 && !text_value_copy(line->value, level->chapter, sizeof level->chapter))
        text_note(&reader->text, line->number,
                  _("The chapter's name is too long, so its end was cut off."));
}

static void read_words(PackReader *reader, const TextLine *line, char *out, size_t size)
{
    if (line->number > 0 && !text_value_copy(line->value, out, size))
        text_note(&reader->text, line->number,
                  _("The text after “%s:” is too long, so its end was cut off."), KEYS[line->key]);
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
    char note[BLAST_NOTE_SIZE] = "";
    read_words(reader, &draft->keys[KEY_NOTE], note, sizeof note);
    level->note = *note ? copy_string(note) : NULL;
    blast_text_read_solution(&reader->text, &draft->keys[KEY_SOLUTION], level);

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
    if (reader->draft.first_line == 0) {
        for (int key = DIALECT.first_later_key; key < KEY_COUNT; key++)
            if (reader->draft.keys[key].number > 0)
                text_ignore_key(&reader->text, &reader->draft.keys[key], _("No level follows it."));
        return;
    }
    if (reader->pack->count - reader->levels_before == BLAST_MAX_LEVELS)
        reader->too_many = true;
    else
        add_level(reader, at_end);
    text_drawing_free(&reader->draft.drawing);
    reader->draft = (Draft){0};
}

static bool is_released_key(const TextLine *line)
{
    return line->kind == TEXT_KEY && line->key != TEXT_UNKNOWN_KEY &&
           line->key < DIALECT.first_later_key;
}

static bool ends_level(const Draft *draft, const TextLine *line)
{
    if (is_released_key(line) && draft->keys[line->key].number)
        return true;
    if (draft->drawing.count == 0)
        return false;
    bool after_separators = draft->drawing.empty_rows > 0;
    return line->kind == TEXT_BLANK ||
           (after_separators && (line->kind == TEXT_KEY || line->kind == TEXT_TITLE));
}

/* With no blank line between two maps, a title may have been meant for either. */
static void note_title_between_maps(PackReader *reader, const TextLine *next)
{
    const Draft *draft = &reader->draft;
    int title = draft->keys[KEY_TITLE].number;
    if (next->kind == TEXT_KEY && draft->key_under_rows > 0 && title >= draft->key_under_rows)
        text_note(&reader->text, title,
                  _("This title was given to the map above it. If it is the next map's, put a "
                    "blank line before it."));
}

/* One line of separators below the keys is a spreadsheet's blank line. More may be empty rows. */
static bool drops_empty_rows(const Draft *draft, const TextLine *first_row)
{
    TextSpan row = text_trim(first_row->span, text_is_blank);
    int above = draft->separators_line;
    return (above == 1 || (above > 0 && first_row->number - above > 1)) &&
           (text_holds(row, ',') || text_holds(row, ';') || text_holds(row, '\t'));
}

static void add_row(PackReader *reader, const TextLine *line)
{
    Draft *draft = &reader->draft;
    TextDrawing *drawing = &draft->drawing;
    if (drawing->count == 0 && drops_empty_rows(draft, line))
        text_note_dropped_row(&reader->text, draft->separators_line);
    if (draft->key_under_rows > 0)
        text_note(&reader->text, draft->key_under_rows,
                  _("The rows above and below this key were read as one map. A level's number or "
                    "name goes after “title:”, and a blank line starts a new level."));
    draft->key_under_rows = 0;
    if (drawing->count < MAX_MAP_LINES)
        text_drawing_add(drawing, line);
    else
        drawing->empty_rows = 0;
}

static TextLine *place_for_key(PackReader *reader, int key)
{
    if (key == KEY_PACK)
        return &reader->name;
    return key == KEY_AUTHOR ? &reader->author : &reader->draft.keys[key];
}

static void add_line(PackReader *reader, const TextLine *line)
{
    Draft *draft = &reader->draft;
    if (line->kind == TEXT_SEPARATORS) {
        draft->drawing.empty_rows++;
        draft->separators_line = draft->separators_line ? draft->separators_line : line->number;
        return;
    }
    bool is_title = line->kind == TEXT_TITLE && draft->drawing.count == 0;
    bool is_row = line->kind != TEXT_BLANK && line->kind != TEXT_KEY && !is_title;
    if (draft->first_line == 0 && (is_row || is_title || is_released_key(line)))
        draft->first_line = line->number;
    if (is_row)
        add_row(reader, line);
    else if (is_title)
        text_keep_title(&reader->text, line, &draft->title);
    else if (is_released_key(line))
        draft->keys[line->key] = *line;
    else if (line->kind == TEXT_KEY && line->key != TEXT_UNKNOWN_KEY)
        text_keep_later_key(&reader->text, line, place_for_key(reader, line->key));
    if (line->kind == TEXT_KEY && draft->drawing.count > 0 && draft->key_under_rows == 0)
        draft->key_under_rows = line->number;
    draft->separators_line = 0;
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
    return blast_text_read_with(bytes, length, file, (BlastTextOptions){0}, pack, findings);
}

bool blast_text_read_with(const uint8_t *bytes, size_t length, const char *file,
                          BlastTextOptions options, BlastPack *pack, Findings *findings)
{
    PackReader reader = {.options = options, .pack = pack, .levels_before = pack->count};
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
        if (ends_level(&reader.draft, &line)) {
            note_title_between_maps(&reader, &line);
            end_level(&reader, false);
        }
        add_line(&reader, &line);
    }
    if (!reader.too_many)
        end_level(&reader, true);
    read_words(&reader, &reader.name, pack->credits.name, sizeof pack->credits.name);
    read_words(&reader, &reader.author, pack->credits.author, sizeof pack->credits.author);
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
