/* What the pointer does with the tools. Both functions return true if the picture changed. */
#pragma once

#include "scenes/blast/board/map_picture.h"
#include "scenes/editor/tools/tools.h"

/* The cursor follows the pointer. Outside the map it is hidden, unless the pointer is dragging. */
bool tools_hover(Tools *tools, const Document *document, const BlastGrid *grid, Point at);
bool tools_pointer(Tools *tools, Document *document, const BlastGrid *grid, PointerEvent event);
