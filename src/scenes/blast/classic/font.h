/* Capitals of 5x7 pixels for English, Polish and Russian. Small letters are shown as capitals,
 * and a character that the font lacks as a box. */
#pragma once

#include "scenes/blast/classic/ega.h"

/* A line leaves room for accents above and tails below. */
enum { EGA_LETTER_WIDTH = 6, EGA_LETTER_HEIGHT = 7, EGA_LINE_HEIGHT = 12 };

typedef struct {
    EgaColour colour;
    int zoom;
} EgaPen;

int ega_text_width(const char *text, int zoom);
/* `at` is the first letter's top left corner. Returns where the next letter would begin. */
int ega_text(Ega *ega, const char *text, Cell at, EgaPen pen);
/* `at` is the middle of the top. */
void ega_centred_text(Ega *ega, const char *text, Cell at, EgaPen pen);
/* Centred lines, broken at spaces to fit the box's width. Returns their height, and only measures
 * if `ega` is NULL. */
int ega_paragraphs(Ega *ega, const char *text, Box box, EgaColour colour);
