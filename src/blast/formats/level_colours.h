/* The characters of level text: the usual ones, and those that a board has for its colours. */
#pragma once

#include "base/text/source.h"

enum { BLAST_MAX_COLOUR_MARKS = 5 };

/* With none, the colours are the digits 1 to 5. */
typedef struct {
    int count;
    int32_t marks[BLAST_MAX_COLOUR_MARKS];
} BlastColours;

/* From a value such as "OPBG" or "0, 1, 2". False unless it is 1 to 5 different characters. */
bool blast_colours_read(TextSpan value, BlastColours *colours);
/* From 0, or -1. A letter matches in the other case if none matches as it is. */
int blast_colours_find(const BlastColours *colours, int32_t character);
/* The element that a character stands for, or -1. */
int blast_colours_element(const BlastColours *colours, int32_t character);
/* A letter, or a coloured square or circle. */
bool blast_may_be_colour(int32_t character);
