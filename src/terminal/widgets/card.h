/* Menus, dialogs and banners over the scene. */
#pragma once

#include "terminal/state.h"

typedef struct {
    const Card *card;
    const Field *field; /* NULL for none */
    int focus;
    void (*press)(Terminal *terminal, const Target *target); /* its index is the button's */
    Box area;                                                /* to centre it on */
} CardPlan;
void paint_card(Terminal *terminal, CardPlan plan);
void paint_scene_card(Terminal *terminal);
/* False if the key is the shell's to handle. */
bool card_key(Terminal *terminal, const Event *event);
