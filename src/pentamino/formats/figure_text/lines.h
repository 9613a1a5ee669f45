/* The lines of a figure text, sorted into its keys, its title and its drawing. */
#pragma once

#include "base/text/drawing.h"

enum {
    FIGURE_KEY_NAME,
    FIGURE_KEY_PIECES,
    FIGURE_KEY_CELL, /* this and those after it are later keys: see TextDialect */
    FIGURE_KEY_FLIP,
    FIGURE_KEY_HOLES,
    FIGURE_KEY_PIECE, /* this and the next may be repeated */
    FIGURE_KEY_PLACED,
};

extern const TextDialect FIGURE_DIALECT;

/* A line numbered 0 is absent. */
typedef struct {
    TextReader text;
    TextLine keys[FIGURE_KEY_PIECE];
    TextLine *repeated_keys;
    size_t repeated_count;
    size_t repeated_capacity;
    TextLine title;
    TextDrawing drawing;
} FigureLines;

/* False, with nothing to close, unless the bytes are text. */
bool figure_lines_open(FigureLines *lines, const uint8_t *bytes, size_t length, const char *file,
                       Findings *findings);
/* False after a fault. Otherwise the drawing has a row. */
bool figure_lines_sort(FigureLines *lines);
void figure_lines_close(FigureLines *lines);

/* Reports a fault, and returns false. A place with no line is left out. */
bool figure_fail(FigureLines *lines, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
bool figure_fail_past_limits(FigureLines *lines, Place place);

/* Means '#', but only in a drawing that has no other mark. */
bool figure_is_stand_in(int32_t character);
