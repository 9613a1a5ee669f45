/* Where the field and the tray lie in the window. */
#pragma once

#include "scenes/pentamino/picture/field_art.h"
#include "scenes/pentamino/play/play.h"
#include "ui/shell/app.h"

typedef struct {
    FieldFrame field;
    Rect board; /* the panel under the field */
    Rect tray;
    Rect slots[PENTA_MAX_KINDS]; /* empty for a piece that may not be used, or is on another page */
    int page;
    int pages;
    Rect page_turner;    /* empty if there is one page */
    int next_page_piece; /* the first there */
    Rect shelf;          /* what the tray hides of a zoomed board; otherwise empty */
} PentaLayout;

PentaLayout penta_layout(const PentaPlay *play, const App *app);
/* And not hidden by the tray. */
bool penta_layout_is_on_board(const PentaLayout *layout, Point point);
/* PENTA_NO_PIECE if the point is on no slot. */
int penta_layout_slot_at(const PentaLayout *layout, Point point);
/* A piece of another page lies in the page turner. */
PieceSprite penta_layout_tray_sprite(const PentaLayout *layout, const PentaPlay *play, int piece);
/* The held piece: in the tray, on the field or lifted over it. */
PieceSprite penta_layout_held_sprite(const PentaLayout *layout, const PentaPlay *play);
/* What the held piece may cover as it turns. Buttons beside this stay put from click to click. */
Rect penta_layout_held_reach(const PentaLayout *layout, const PentaPlay *play);
