#include "scenes/blast/classic/font.h"

#include <string.h>

#include "base/memory.h"
#include "base/text/utf8.h"

/* clang-format off */
/* A byte is a row of five pixels, and the top row comes first. */
static const struct {
    uint32_t character;
    uint64_t rows;
} GLYPHS[] = {
    {U' ', 0x00000000000000}, {U'!', 0x04040404040004}, {U'"', 0x0A0A0000000000},
    {U'#', 0x0A0A1F0A1F0A0A}, {U'%', 0x19190204081313}, {U'&', 0x0C12140815120D},
    {U'\'', 0x04040800000000}, {U'(', 0x02040808080402}, {U')', 0x08040202020408},
    {U'*', 0x0004150E150400}, {U'+', 0x0004041F040400}, {U',', 0x00000000040408},
    {U'-', 0x0000000E000000}, {U'.', 0x00000000000004}, {U'/', 0x01010204081010},
    {U'0', 0x0E11131519110E}, {U'1', 0x040C040404040E}, {U'2', 0x0E11010608101F},
    {U'3', 0x1E01010E01011E}, {U'4', 0x02060A121F0202}, {U'5', 0x1F101E0101110E},
    {U'6', 0x0608101E11110E}, {U'7', 0x1F010204040404}, {U'8', 0x0E11110E11110E},
    {U'9', 0x0E11110F01020C}, {U':', 0x00000400000400}, {U';', 0x00000400040408},
    {U'<', 0x02040810080402}, {U'=', 0x00001F001F0000}, {U'>', 0x08040201020408},
    {U'?', 0x0E110106040004}, {U'@', 0x0E11171517100E}, {U'A', 0x0E11111F111111},
    {U'B', 0x1E11111E11111E}, {U'C', 0x0E11101010110E}, {U'D', 0x1E11111111111E},
    {U'E', 0x1F10101E10101F}, {U'F', 0x1F10101E101010}, {U'G', 0x0E11101311110F},
    {U'H', 0x1111111F111111}, {U'I', 0x0E04040404040E}, {U'J', 0x0701010111110E},
    {U'K', 0x11121418141211}, {U'L', 0x1010101010101F}, {U'M', 0x111B1515111111},
    {U'N', 0x11191915131311}, {U'O', 0x0E11111111110E}, {U'P', 0x1E11111E101010},
    {U'Q', 0x0E11111115120D}, {U'R', 0x1E11111E141211}, {U'S', 0x0F10100E01011E},
    {U'T', 0x1F040404040404}, {U'U', 0x1111111111110E}, {U'V', 0x111111110A0A04},
    {U'W', 0x11111115151B11}, {U'X', 0x11110A040A1111}, {U'Y', 0x11110A04040404},
    {U'Z', 0x1F01020408101F}, {U'_', 0x0000000000001F}, {U'·', 0x00000004000000},
    {U'…', 0x00000000000015}, {U'«', 0x00050A140A0500}, {U'»', 0x00140A050A1400},
    {U'Ł', 0x08080A0C18080F}, {U'Б', 0x1F10101E11111E}, {U'Г', 0x1F101010101010},
    {U'Д', 0x060A0A0A0A1F11}, {U'Ж', 0x1515150E151515}, {U'З', 0x0E11010601110E},
    {U'И', 0x11111315191111}, {U'Л', 0x07090909090911}, {U'П', 0x1F111111111111},
    {U'У', 0x1111110F01110E}, {U'Ф', 0x040E1515150E04}, {U'Ц', 0x12121212121F01},
    {U'Ч', 0x1111110F010101}, {U'Ш', 0x1515151515151F}, {U'Щ', 0x15151515151F01},
    {U'Ъ', 0x1808080E09090E}, {U'Ы', 0x11111119151519}, {U'Ь', 0x1010101E11111E},
    {U'Э', 0x0E11010701110E}, {U'Ю', 0x1215151D151512}, {U'Я', 0x0F11110F050911},
    {U'★', 0x04041F0E0E1B11}, {U'☆', 0x00000004000000},
};

/* Characters that look like another, but for two rows above it or one below. */
static const struct {
    uint32_t character;
    uint32_t like;
    uint16_t above;
    uint8_t below;
} LIKENESSES[] = {
    {U'А', 'A'}, {U'В', 'B'}, {U'Е', 'E'}, {U'К', 'K'}, {U'М', 'M'}, {U'Н', 'H'}, {U'О', 'O'},
    {U'Р', 'P'}, {U'С', 'C'}, {U'Т', 'T'}, {U'Х', 'X'}, {U'Ё', 'E', 0x0A00}, {U'Й', U'И', 0x0A04},
    {U'Ć', 'C', 0x0204}, {U'Ń', 'N', 0x0204}, {U'Ó', 'O', 0x0204}, {U'Ś', 'S', 0x0204},
    {U'Ź', 'Z', 0x0204}, {U'Ż', 'Z', 0x0400}, {U'Ą', 'A', 0, 0x03}, {U'Ę', 'E', 0, 0x02},
    {U'“', '"'}, {U'”', '"'}, {U'„', '"'}, {U'’', '\''}, {U'‘', '\''}, {U'–', '-'}, {U'—', '-'},
    {U'×', 'X'}, {U'№', '#'}, {U'[', '('}, {U']', ')'}, {0xA0, ' '}, {0x202F, ' '},
    {U'−', '-'},
};
/* clang-format on */

static const uint64_t MISSING = 0x1F11111111111F;

static uint32_t capital(int32_t character)
{
    static const uint32_t SMALL[] = U"ąćęłńóśźżё";
    static const uint32_t LARGE[] = U"ĄĆĘŁŃÓŚŹŻЁ";
    uint32_t letter = (uint32_t)character;
    for (size_t i = 0; SMALL[i]; i++)
        if (letter == SMALL[i])
            return LARGE[i];
    bool is_small = (letter >= 'a' && letter <= 'z') || (letter >= U'а' && letter <= U'я');
    return is_small ? letter - ('a' - 'A') : letter;
}

typedef struct {
    uint64_t rows;
    uint16_t above;
    uint8_t below;
} Letter;

static Letter letter_for(int32_t character)
{
    Letter letter = {MISSING};
    uint32_t shape = capital(character);
    for (size_t i = 0; i < COUNT_OF(LIKENESSES); i++) {
        if (LIKENESSES[i].character == shape) {
            letter = (Letter){MISSING, LIKENESSES[i].above, LIKENESSES[i].below};
            shape = LIKENESSES[i].like;
        }
    }
    for (size_t i = 0; i < COUNT_OF(GLYPHS); i++)
        if (GLYPHS[i].character == shape)
            letter.rows = GLYPHS[i].rows;
    return letter;
}

static void draw_rows(Ega *ega, uint64_t rows, Cell at, int last_row, EgaPen pen)
{
    for (int y = last_row; rows; y--, rows >>= 8)
        for (int x = 0; x < 5; x++)
            if (rows & (0x10U >> x))
                ega_fill(ega, (Box){at.x + x * pen.zoom, at.y + y * pen.zoom, pen.zoom, pen.zoom},
                         pen.colour);
}

/* Only measures if `ega` is NULL. */
static int draw_span(Ega *ega, const char *text, const char *end, Cell at, EgaPen pen)
{
    for (; text < end; at.x += EGA_LETTER_WIDTH * pen.zoom) {
        int32_t character = utf8_next(&text, end);
        if (!ega)
            continue;
        Letter letter = letter_for(character);
        draw_rows(ega, letter.above, at, -1, pen);
        draw_rows(ega, letter.rows, at, EGA_LETTER_HEIGHT - 1, pen);
        draw_rows(ega, letter.below, at, EGA_LETTER_HEIGHT, pen);
    }
    return at.x;
}

static int span_width(const char *text, const char *end, int zoom)
{
    return draw_span(NULL, text, end, (Cell){-zoom, 0}, (EgaPen){.zoom = zoom});
}

int ega_text_width(const char *text, int zoom)
{
    return span_width(text, text + strlen(text), zoom);
}

int ega_text(Ega *ega, const char *text, Cell at, EgaPen pen)
{
    return draw_span(ega, text, text + strlen(text), at, pen);
}

void ega_centred_text(Ega *ega, const char *text, Cell at, EgaPen pen)
{
    ega_text(ega, text, (Cell){at.x - ega_text_width(text, pen.zoom) / 2, at.y}, pen);
}

static const char *line_end(const char *text, int width)
{
    const char *end = text + strcspn(text, " \n");
    while (*end == ' ') {
        const char *further = end + 1 + strcspn(end + 1, " \n");
        if (span_width(text, further, 1) > width)
            break;
        end = further;
    }
    return end;
}

int ega_paragraphs(Ega *ega, const char *text, Box box, EgaColour colour)
{
    int height = 0;
    for (; *text; height += EGA_LINE_HEIGHT) {
        const char *end = line_end(text, box.width);
        Cell at = {box.x + (box.width - span_width(text, end, 1)) / 2, box.y + height};
        draw_span(ega, text, end, at, (EgaPen){colour, 1});
        text = end + (*end != '\0');
    }
    return height;
}
