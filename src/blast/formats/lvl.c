#include "blast/formats/lvl.h"

#include "base/platform.h"
#include "blast/element_traits.h"
#include "blast/formats/faults.h"

/* Offsets within a level. */
enum { BOMBS, WIDTH, HEIGHT, ELEMENTS };

typedef struct {
    const uint8_t *bytes;
    size_t length;
    size_t padding; /* where the run of padding bytes that ends the file starts */
    const char *file;
    Findings *findings;
    size_t start; /* of the level being read */
    int level;
} Reader;

static size_t find_padding(const uint8_t *bytes, size_t length)
{
    for (; length > 0; length--) {
        uint8_t last = bytes[length - 1];
        if (last != 0x00 && last != 0x0a && last != 0x0d && last != 0x1a)
            break;
    }
    return length;
}

/* -1 past the end of the file. */
static int byte_at(const Reader *reader, int offset)
{
    size_t at = reader->start + (size_t)offset;
    return at < reader->length ? reader->bytes[at] : -1;
}

static bool is_within(const Reader *reader, int offset, int highest)
{
    return byte_at(reader, offset) >= 1 && byte_at(reader, offset) <= highest;
}

/* In bytes, as the header gives it; 0 if the header is short or wrong. */
static int level_size(const Reader *reader)
{
    if (!is_within(reader, WIDTH, BLAST_MAX_WIDTH) || !is_within(reader, HEIGHT, BLAST_MAX_HEIGHT))
        return 0;
    return ELEMENTS + byte_at(reader, WIDTH) * byte_at(reader, HEIGHT);
}

static bool is_whole(const Reader *reader)
{
    int size = level_size(reader);
    return size && byte_at(reader, size - 1) >= 0;
}

/* An empty 10 x 10 map with 10 bombs looks like padding, but is a level. */
static bool is_empty_level(const Reader *reader)
{
    int size = level_size(reader);
    for (int offset = ELEMENTS; offset < size; offset++)
        if (byte_at(reader, offset) != 0)
            return false;
    return size > 0;
}

static bool has_level(const Reader *reader)
{
    if (reader->start == 0 || reader->start < reader->padding)
        return true;
    return is_empty_level(reader);
}

static int count_levels(Reader reader)
{
    int count = 0;
    for (; has_level(&reader) && is_whole(&reader); count++)
        reader.start += (size_t)level_size(&reader);
    return count;
}

static Place place_of(const Reader *reader, BlastError code, int offset)
{
    return (Place){.code = (int)code,
                   .level = reader->level,
                   .byte = (int)reader->start + offset + 1,
                   .has_value = true,
                   .value = byte_at(reader, offset)};
}

/* Reads as much as the file holds, and reports the first fault that does not stop the reading. */
static void read_contents(const Reader *reader, BlastLevel *level)
{
    level->bombs = byte_at(reader, BOMBS);
    if (level->bombs > BLAST_MAX_BOMBS) {
        level->fault = BLAST_ERROR_BOMBS;
        blast_fault(reader->findings, reader->file, place_of(reader, BLAST_ERROR_BOMBS, BOMBS),
                    _("A level starts with at most %d bombs in hand."), BLAST_MAX_BOMBS);
    }
    int size = level_size(reader);
    if (!size)
        return;
    level->map.width = (uint8_t)byte_at(reader, WIDTH);
    level->map.height = (uint8_t)byte_at(reader, HEIGHT);
    for (int offset = ELEMENTS; offset < size && byte_at(reader, offset) >= 0; offset++) {
        Cell cell = blast_stored_cell(&level->map, offset - ELEMENTS);
        int element = blast_element_from_byte(byte_at(reader, offset));
        if (element >= 0) {
            level->map.cells[cell.y][cell.x] = (uint8_t)element;
        } else if (!level->fault) {
            level->fault = BLAST_ERROR_ELEMENT;
            blast_fault(
                reader->findings, reader->file, place_of(reader, BLAST_ERROR_ELEMENT, offset),
                _("The element in cell %d,%d must be from 0 to 8."), cell.x + 1, cell.y + 1);
        }
    }
}

static void report_stop(const Reader *reader)
{
    if (byte_at(reader, WIDTH) >= 0 && !is_within(reader, WIDTH, BLAST_MAX_WIDTH))
        blast_fault(reader->findings, reader->file, place_of(reader, BLAST_ERROR_WIDTH, WIDTH),
                    _("The width must be from 1 to %d. Nothing after it can be read."),
                    BLAST_MAX_WIDTH);
    else if (byte_at(reader, HEIGHT) >= 0 && !is_within(reader, HEIGHT, BLAST_MAX_HEIGHT))
        blast_fault(reader->findings, reader->file, place_of(reader, BLAST_ERROR_HEIGHT, HEIGHT),
                    _("The height must be from 1 to %d. Nothing after it can be read."),
                    BLAST_MAX_HEIGHT);
    else
        blast_fault(reader->findings, reader->file,
                    (Place){.code = BLAST_ERROR_CUT_SHORT, .level = reader->level},
                    _("The file ends inside this level."));
}

void blast_lvl_read(const uint8_t *bytes, size_t length, const char *file, BlastPack *pack,
                    Findings *findings)
{
    if (length == 0) {
        blast_fault(findings, file, (Place){.code = BLAST_ERROR_EMPTY_FILE},
                    _("The file is empty."));
        return;
    }
    Reader reader = {bytes, length, find_padding(bytes, length), file, findings, .level = 1};
    if (length > BLAST_MAX_FILE_SIZE || count_levels(reader) > BLAST_MAX_LEVELS) {
        blast_fault_too_large(findings, file);
        return;
    }
    for (; has_level(&reader); reader.level++) {
        BlastLevel level = {0};
        read_contents(&reader, &level);
        if (!is_whole(&reader)) {
            report_stop(&reader);
            return;
        }
        blast_check_level(&level, file, (Place){.level = reader.level}, findings);
        *blast_pack_add(pack) = level;
        reader.start += (size_t)level_size(&reader);
    }
    size_t tail = length - reader.start;
    if (tail)
        findings_note(findings,
                      P_("%s: Ignored %zu byte of padding after the last level.",
                         "%s: Ignored %zu bytes of padding after the last level.", tail),
                      file, tail);
}

static bool write_level(const BlastLevel *level, int number, const char *file, Buffer *out,
                        Findings *findings)
{
    const BlastMap *map = &level->map;
    const uint8_t header[ELEMENTS] = {(uint8_t)level->bombs, map->width, map->height};
    buffer_add(out, header, sizeof header);
    for (int index = 0; index < map->width * map->height; index++) {
        Cell cell = blast_stored_cell(map, index);
        int byte = blast_traits(blast_map_at(map, cell))->byte;
        if (byte == BLAST_NO_BYTE) {
            findings_fault(findings, (Place){.level = number},
                           _("%s: Level %d has a fan at %d,%d, and a .LVL file cannot hold fans. "
                             "Save it as .blast instead."),
                           file, number, cell.x + 1, cell.y + 1);
            return false;
        }
        buffer_add_char(out, (char)byte);
    }
    return true;
}

static void note_losses(const BlastPack *pack, const char *file, Findings *findings)
{
    int chapters = 0;
    int titles = 0;
    int notes = 0;
    int solutions = 0;
    for (int i = 0; i < pack->count; i++) {
        chapters += *pack->levels[i].chapter != '\0';
        titles += pack->levels[i].title != NULL;
        notes += pack->levels[i].note != NULL;
        solutions += pack->levels[i].solution_length > 0;
    }
    if (*pack->credits.name)
        findings_note(findings,
                      _("%s: The pack's name is left out, since a .LVL file has no place for it."),
                      file);
    if (*pack->credits.author)
        findings_note(
            findings,
            _("%s: The author's name is left out, since a .LVL file has no place for it."), file);
    if (chapters)
        findings_note(
            findings,
            P_("%s: %d chapter name is left out, since a .LVL file has no place for it.",
               "%s: %d chapter names are left out, since a .LVL file has no place for them.",
               chapters),
            file, chapters);
    if (titles)
        findings_note(findings,
                      P_("%s: %d title is left out, since a .LVL file has no place for it.",
                         "%s: %d titles are left out, since a .LVL file has no place for them.",
                         titles),
                      file, titles);
    if (notes)
        findings_note(findings,
                      P_("%s: %d note is left out, since a .LVL file has no place for it.",
                         "%s: %d notes are left out, since a .LVL file has no place for them.",
                         notes),
                      file, notes);
    if (solutions)
        findings_note(findings,
                      P_("%s: %d solution is left out, since a .LVL file has no place for it.",
                         "%s: %d solutions are left out, since a .LVL file has no place for them.",
                         solutions),
                      file, solutions);
}

bool blast_lvl_write(const BlastPack *pack, const char *file, Buffer *out, Findings *findings)
{
    Buffer bytes = {0};
    bool fits = blast_check_savable(pack, file, findings);
    for (int i = 0; fits && i < pack->count; i++)
        fits = write_level(&pack->levels[i], i + 1, file, &bytes, findings);
    if (fits) {
        buffer_add(out, bytes.data, bytes.length);
        note_losses(pack, file, findings);
    }
    buffer_free(&bytes);
    return fits;
}
