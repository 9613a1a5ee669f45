/* One use of a tool of Draw mode, from press to release. It is one step to undo. */
#pragma once

#include "scenes/pentamino/play/field_view.h"
#include "scenes/pentamino/play/timeline.h"

typedef enum { PENTA_PENCIL, PENTA_RECTANGLE, PENTA_FILL, PENTA_MOVE } PentaTool;

typedef struct {
    PentaTimeline *timeline; /* borrowed: where it is recorded */
    PentaFieldView *view;    /* borrowed: it moves the cursor along */
    PentaTool tool;          /* stays from one stroke to the next */
    bool active;
    bool marking;  /* and not erasing */
    bool recorded; /* it is the timeline's latest step */
    Buffer move;   /* the pencil's */
    Cell anchor;   /* where it began */
} PentaStroke;

void penta_stroke_start(PentaStroke *stroke, PentaTimeline *timeline, PentaFieldView *view);
void penta_stroke_free(PentaStroke *stroke);
void penta_stroke_set_tool(PentaStroke *stroke, PentaTool tool);

/* At the cursor. */
void penta_stroke_begin(PentaStroke *stroke, bool marking);
/* Takes in every cell on the way, so a fast stroke has no gaps. `to` may be off the field. */
void penta_stroke_extend(PentaStroke *stroke, Cell from, Cell to);
/* A rectangle or a move is under way: by keyboard, it goes on until it is ended. */
bool penta_stroke_is_open(const PentaStroke *stroke);
void penta_stroke_end(PentaStroke *stroke);
void penta_stroke_cancel(PentaStroke *stroke);
