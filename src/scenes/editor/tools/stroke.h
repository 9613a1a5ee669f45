/* One use of a tool, from press to release. The level changes only when it is finished, and then by
 * one undo step. */
#pragma once

#include "scenes/editor/tools/selection.h"
#include "ui/shell/app.h"

typedef enum {
    STROKE_NONE,
    STROKE_LINE,
    STROKE_RECTANGLE,
    STROKE_FILL,
    STROKE_SELECT,
    STROKE_MOVE_SELECTION
} StrokeKind;

/* Start from {0}. */
typedef struct {
    StrokeKind kind;
    PointerButton button; /* BUTTON_NONE if a key began it */
    int element;
    Cell first;
    Cell last;
    Box first_selection;
    BlastMap map; /* as it would be if the stroke were finished now */
} Stroke;

/* A selecting stroke that begins inside the selection moves it. Any other stroke clears it. */
void stroke_begin(Stroke *stroke, Selection *selection, const Document *document, StrokeKind kind,
                  PointerButton button, int element, Cell cell);
/* These three do nothing if no stroke is under way. */
void stroke_extend(Stroke *stroke, Selection *selection, const Document *document, Cell cell);
void stroke_finish(Stroke *stroke, Selection *selection, Document *document);
void stroke_cancel(Stroke *stroke, Selection *selection);

bool stroke_is_active(const Stroke *stroke);
bool stroke_is_by_pointer(const Stroke *stroke);
