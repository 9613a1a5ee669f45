/* Rows as a program's source keeps them: lists of cells, or of strings. */
#pragma once

#include "base/text/drawing.h"

/* If the lines are such a list, replaces them by its rows, with a note. A list always holds a
 * character that is no cell, so this changes no drawing that could be read as it stands. */
bool text_unwrap_list(TextDrawing *drawing, TextReader *reader);
