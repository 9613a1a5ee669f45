/* The canvas, written as SVG. */
#pragma once

#include "ui/files/sheet.h"

/* Appends a whole document that shows the sheet's first page. */
void svg_write(const Sheet *sheet, Buffer *out);
