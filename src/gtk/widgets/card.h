/* A Card as widgets: a menu, a dialog or a banner. */
#pragma once

#include "gtk/window.h"

typedef struct {
    Window *window;
    GtkWidget *box;
    GtkWidget *body;
    GtkWidget *scroller; /* around a dialog's body, which can be long */
    GtkWidget *entry;
    GtkWidget *buttons[CARD_MAX_BUTTONS];
    int chosen;
} CardWidget;

/* It is freed with its box. */
CardWidget *card_widget_new(Window *window, const Card *card);
/* Gives the keyboard to the text field, or else to the chosen button. */
void card_widget_focus(CardWidget *card, int chosen);
/* What it needs to show everything, as far as the room allows. */
GdkRectangle card_widget_size(const CardWidget *card, int most_width, int most_height);
