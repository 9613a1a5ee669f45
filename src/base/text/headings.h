/* Numbers that other programs put around a board, and that can pass for its cells. */
#pragma once

#include "base/text/drawing.h"

/* Notes a first row that gives the width and height of the others, and with `skip` removes it.
 * Call it before the layout is settled. */
void text_check_size_line(TextDrawing *drawing, TextReader *reader, bool skip);
/* Notes a first row or column that counts up. Call it once the layout is settled. */
void text_note_headings(const TextDrawing *drawing, TextReader *reader);
