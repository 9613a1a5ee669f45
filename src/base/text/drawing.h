/* Splits rows into cells. How they are split depends on all the rows together. */
#pragma once

#include "base/cell.h"
#include "base/text/reader.h"

typedef enum { TEXT_PACKED, TEXT_SPACED, TEXT_SEPARATED } TextLayout;

typedef struct {
    TextLine line;
    TextSpan cells;
    int y;
} TextRow;

/* Start from {0}. */
typedef struct {
    TextRow *rows;
    int count;
    size_t capacity;
    int empty_rows; /* since the last row; they count only if another follows */
    TextLayout layout;
} TextDrawing;

typedef struct {
    Cell position;
    int32_t character; /* a space if the cell holds nothing */
    bool is_crowded;   /* more characters follow in the same cell */
    const TextLine *line;
    const char *at;
} TextCell;

typedef struct {
    const TextDrawing *drawing;
    int row;
    int x;
    TextSpan rest;
    bool row_is_open;
} TextCells;

void text_drawing_add(TextDrawing *drawing, const TextLine *line);
void text_drawing_free(TextDrawing *drawing);

/* Settles the layout, with a note where that takes a guess. Call it once, after the last row. */
TextCells text_drawing_cells(TextDrawing *drawing, TextReader *reader);
/* The start of what a crowded cell holds, for a message. */
TextShown text_show_crowded(const TextCell *cell);
/* In reading order. Short rows and empty rows are not padded. */
bool text_next_cell(TextCells *cells, TextCell *cell);
