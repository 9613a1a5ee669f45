#include "blast/formats/other_game.h"

#include "base/platform.h"
#include "base/text/reader.h"
#include "blast/formats/faults.h"

/* A .pmn file is a grid of 0, 255 and pieces' numbers, and then twelve records that end in 1 or 2.
 */
static bool is_saved_game(const uint8_t *bytes, size_t length)
{
    enum { SIZE = 934, GRID = 648, PIECES = 12, RECORD = 22, MARKED = 255 };
    if (length < SIZE)
        return false;
    for (size_t i = 0; i < GRID; i++)
        if (bytes[i] > PIECES && bytes[i] != MARKED)
            return false;
    for (size_t piece = 1; piece <= PIECES; piece++) {
        uint8_t status = bytes[GRID + piece * RECORD - 1];
        if (status != 1 && status != 2)
            return false;
    }
    return true;
}

static bool is_figure_cell(int32_t character)
{
    return text_is_one_of(character, "#.FILNPTUVWXYZ");
}

static bool is_figure_text(const uint8_t *bytes, size_t length)
{
    static const char *const KEYS[] = {"pieces", "piece", "holes", NULL};
    static const TextDialect DIALECT = {is_figure_cell, KEYS};
    TextReader text;
    if (!text_open(&text, bytes, length, &DIALECT, "", NULL))
        return false;
    bool found = false;
    if (!text_has_key(&text, "bombs"))
        for (TextLine line; !found && text_next_line(&text, &line);)
            found = (line.kind == TEXT_KEY && line.key != TEXT_UNKNOWN_KEY) ||
                    (line.kind == TEXT_ROW && text_holds(line.span, '#'));
    text_close(&text);
    return found;
}

void blast_name_other_game(const uint8_t *bytes, size_t length, const char *file, size_t first,
                           Findings *findings)
{
    size_t fault = first;
    while (findings && fault < findings->count && !findings->items[fault].is_fault)
        fault++;
    if (!findings || fault == findings->count ||
        !(is_saved_game(bytes, length) || is_figure_text(bytes, length)))
        return;
    Place place = findings->items[fault].place;
    findings_truncate(findings, first);
    blast_fault(findings, file, place,
                _("This is a figure for Pentamino, not a pack of levels. Open it in Pentamino."));
}
