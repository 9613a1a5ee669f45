/* Rows between bars: a Markdown table, a program's ruled grid or a frame. */
#pragma once

#include "base/text/drawing.h"

/* If the lines are such a table, drops its outer bars and its rules, with a note. A table always
 * holds a character that is no cell, so this changes no drawing that could be read as it stands. */
bool text_unwrap_table(TextDrawing *drawing, TextReader *reader);
