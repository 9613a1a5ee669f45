/* Splits rows into cells. How they are split depends on all the rows together. */
#pragma once

#include "base/cell.h"
#include "base/text/notes.h"

/* TEXT_VALUES has runs of blanks between values such as -1 or True. */
typedef enum { TEXT_PACKED, TEXT_WIDE, TEXT_SEPARATED, TEXT_VALUES } TextLayout;
/* What the rows were taken out of. */
typedef enum { TEXT_TYPED, TEXT_LIST, TEXT_TABLE } TextOrigin;

typedef struct {
    TextLine line;
    TextSpan cells; /* in a list they may run on past the line */
    int y;
    int layer;
} TextRow;

/* Start from {0}. */
typedef struct {
    TextRow *rows;
    int count;
    size_t capacity;
    int empty_rows; /* since the last row; they count only if another of its layer follows */
    int layer;      /* of the next row */
    TextOrigin origin;
    TextLayout layout;
    bool holds_several_lists; /* and so was not read as a list */
} TextDrawing;

typedef struct {
    Cell position;
    int layer;
    int32_t character; /* a space if the cell holds nothing */
    bool is_crowded;   /* more characters follow in the same cell */
    const TextLine *line;
    TextSpan span;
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

/* Chooses the layout. Call it once, after the last row. */
void text_drawing_settle(TextDrawing *drawing, TextReader *reader);
/* Says how spaces were read, where that was a guess. */
void text_drawing_note_spaces(const TextDrawing *drawing, TextReader *reader);
/* Whether a packed drawing could be read as TEXT_WIDE: each cell a character and then a space or,
 * if `doubled`, the same character. */
bool text_drawing_can_be_wide(const TextDrawing *drawing, bool doubled);

TextCells text_drawing_cells(const TextDrawing *drawing);
Place text_cell_place(const TextCell *cell);
/* The start of what a crowded cell holds, for a message. */
TextShown text_show_crowded(const TextCell *cell);
/* A sentence to follow the fault at this cell, if its line may be no row at all; or NULL. */
const char *text_advice(const TextDrawing *drawing, const TextCell *cell);
/* In reading order. Short rows and empty rows are not padded. */
bool text_next_cell(TextCells *cells, TextCell *cell);
