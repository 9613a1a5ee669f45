/* The canvas, written as SVG. */
#pragma once

#include "ui/files/picture_file.h"
#include "ui/files/sheet.h"

/* Appends a whole document that shows the sheet's first page. */
void svg_write(const Sheet *sheet, Buffer *out);
/* The same into a file, as save_path_write() does. */
bool svg_save(const Sheet *sheet, const char *path, Findings *findings);
