#include "blast/formats/level_colours.h"

#include "base/text/keys.h"
#include "base/text/marks.h"
#include "blast/map.h"

static bool parts_marks(int32_t character)
{
    return text_is_filler(character) || text_is_one_of(character, "\"'");
}

bool blast_colours_read(TextSpan value, BlastColours *colours)
{
    BlastColours read = {0};
    while (!text_is_empty(value = text_trim_start(value, parts_marks))) {
        int32_t mark = text_take_mark(&value);
        int found = blast_colours_find(&read, mark);
        if (mark < ' ' || read.count == BLAST_MAX_COLOUR_MARKS ||
            (found >= 0 && read.marks[found] == mark))
            return false;
        read.marks[read.count++] = mark;
    }
    *colours = read;
    return read.count > 0;
}

int blast_colours_find(const BlastColours *colours, int32_t character)
{
    int found = -1;
    for (int i = 0; i < colours->count; i++) {
        if (colours->marks[i] == character)
            return i;
        if (text_capital(colours->marks[i]) == text_capital(character))
            found = i;
    }
    return found;
}

int blast_colours_element(const BlastColours *colours, int32_t character)
{
    if (colours->count > 0) {
        int colour = blast_colours_find(colours, character);
        if (colour >= 0)
            return blast_element_from_char('1' + colour);
        if (character == '-' || text_is_white_square(character))
            return BLAST_EMPTY;
        if (character >= '1' && character <= '5')
            return -1;
    }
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

bool blast_may_be_colour(int32_t character)
{
    /* 🟠 to 🟫, 🔴, 🔵, ⚫ and ⬛ */
    return text_is_letter(character) || (character >= 0x1f7e0 && character <= 0x1f7eb) ||
           character == 0x1f534 || character == 0x1f535 || character == 0x26ab ||
           character == 0x2b1b;
}
