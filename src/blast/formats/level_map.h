/* The rows of one level as a map. */
#pragma once

#include "base/text/drawing.h"
#include "blast/formats/level_colours.h"
#include "blast/map.h"

typedef struct {
    Place place; /* with the error's number */
    Buffer cause;
} BlastMapFault;

/* `drawing` has a row. `key` is the level's `colours:` line, numbered 0 if it has none, and
 * `option` replaces it unless it holds no colour. False if `fault`, which starts as {0}, was
 * filled; the map then holds the cells before it. */
bool blast_text_read_map(TextReader *text, TextDrawing *drawing, const TextLine *key,
                         const BlastColours *option, BlastMap *map, BlastMapFault *fault);
