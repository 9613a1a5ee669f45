/* Where the field and the tray lie in the window. */
#pragma once

#include "scenes/pentamino/picture/field_art.h"
#include "scenes/pentamino/play/play.h"

typedef struct {
    FieldFrame field;
    Rect board; /* the panel under the field */
    Rect tray;
    Rect slots[PENTA_MAX_KINDS]; /* empty for a piece that may not be used */
} PentaLayout;

/* The tray goes beside or below the field, whichever shows both larger. */
PentaLayout penta_layout(const PentaPlay *play, Rect area);
/* PENTA_NO_PIECE if the point is on no slot. */
int penta_layout_slot_at(const PentaLayout *layout, Point point);
PieceSprite penta_layout_tray_sprite(const PentaLayout *layout, const PentaPlay *play, int piece);
/* The held piece: in the tray, on the field or lifted over it. */
PieceSprite penta_layout_held_sprite(const PentaLayout *layout, const PentaPlay *play);
/* What the held piece may cover as it turns. Buttons beside this stay put from click to click. */
Rect penta_layout_held_reach(const PentaLayout *layout, const PentaPlay *play);
