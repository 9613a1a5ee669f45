/* A picture that is laid out for a file or a printer, whatever its format. */
#pragma once

#include "ui/shell/view.h"

/* In points: what A4 and Letter have in common. */
enum { PAPER_WIDTH = 595, PAPER_HEIGHT = 792, SHEET_MARGIN = 36 };

/* Numbered pictures of one size, in rows. */
typedef struct {
    int count;
    double width, height; /* of each, with its caption */
    int columns, rows;    /* on a page */
} SheetGrid;

typedef struct Sheet Sheet;
struct Sheet {
    char title[LINE_TEXT];
    char subtitle[LINE_TEXT];
    double width, height;
    bool is_paper; /* its units are points, to be printed at their true size */
    int pages;
    SheetGrid grid;
    /* Draws one of the grid's pictures. */
    void (*draw)(const Sheet *sheet, int index, const Canvas *canvas, Rect area);
    const void *subject; /* borrowed */
};

/* These two set the sheet's size, pages and grid, for at least one picture. The first grows to hold
 * every picture. */
void sheet_lay_out(Sheet *sheet, int count, double width, double height);
/* On as many pages as it takes. A picture must fit sheet_paper_room(). */
void sheet_lay_out_on_paper(Sheet *sheet, int count, double width, double height);
/* The part of a page that is left for pictures. */
Rect sheet_paper_room(void);

void sheet_draw(const Sheet *sheet, int page, const Canvas *canvas);
/* Text that is too long for `width` is made smaller, and then ended with an ellipsis. */
void sheet_text(const Canvas *canvas, const char *text, Point at, TextStyle style, double width);
