/* What the bars, cards and pages have in common. */
#pragma once

#include "terminal/state.h"

void add_target(Terminal *terminal, Target target);
void click_action(Terminal *terminal, const Target *target);
Colour tone_colour(const Terminal *terminal, Tone tone);
/* Of a chosen row or button. */
Pen chosen_pen(const Terminal *terminal);
/* Labels with their keys, from lists that may be NULL, in as many rows as the area has. Returns how
 * many rows they need; an area of no height only measures. */
int paint_actions(Terminal *terminal, Box area, const ActionList *lists, int list_count);
/* The one row of them that fits, at the row's right end. Returns the columns used. */
int paint_actions_at_end(Terminal *terminal, Box row, const ActionList *lists, int list_count);
/* How far a key moves through a list, or 0. */
int key_distance(const Event *event, int page);
