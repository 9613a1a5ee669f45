/* The mouse or a finger: its gestures, and what they do to the held piece and the stroke. */
#pragma once

#include "scenes/pentamino/animation/glide.h"
#include "scenes/pentamino/picture/layout.h"
#include "ui/shell/app.h"

typedef enum { GESTURE_NONE, GESTURE_PRESS, GESTURE_DRAG, GESTURE_STROKE } PentaGesture;

typedef struct {
    PentaGesture gesture;
    PointerButton button; /* that began the gesture */
    bool inside;
    Point at;
    Point pressed_at;
    Point hold;                /* where the grip is held, in cells from its centre */
    bool aiming;               /* a piece was clicked, and a click on the field puts it there */
    bool turning;              /* the pointer has stayed put since it turned the held piece */
    Point turned_at;           /* where that was */
    bool refused;              /* its last drop was */
    unsigned refused_revision; /* the held piece's, then */
    PentaGlide glide;          /* of the piece that it dropped last */
} PentaPointer;

/* True if the picture changed. */
bool penta_pointer_handle(PentaPointer *pointer, PentaPlay *play, App *app,
                          const PentaLayout *layout, PointerEvent event);
/* Drops a gesture whose piece or stroke is gone, for a key may have taken it away. */
void penta_pointer_follow(PentaPointer *pointer, const PentaPlay *play);
/* The last drop met another piece, and the player has done nothing with a piece since. */
bool penta_pointer_was_refused(const PentaPointer *pointer, const PentaPlay *play);
void penta_pointer_stop_aiming(PentaPointer *pointer);

/* Where the held piece's grip would go on a release or a click. False if nowhere. */
bool penta_pointer_target(const PentaPointer *pointer, const PentaPlay *play,
                          const PentaLayout *layout, Cell *target);
PieceSprite penta_dragged_sprite(const PentaPointer *pointer, const PentaPlay *play,
                                 const PentaLayout *layout);
