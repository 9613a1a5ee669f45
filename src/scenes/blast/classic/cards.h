/* A card as the classic screen shows it: the menu, Code, About or a banner. */
#pragma once

#include "scenes/blast/classic/ega.h"
#include "ui/shell/view.h"

/* What is at that pixel: a button's number, or a digit to type. Otherwise -1. */
int ega_card_button_at(const Card *card, Cell pixel);
int ega_card_digit_at(const Card *card, Cell pixel);
/* `focus` is the chosen button, and `typed` the digits in its field. */
void ega_draw_card(Ega *ega, const Card *card, int focus, const char *typed);
