/* Times the round while the player is at work on it. */
#pragma once

#include "scenes/pentamino/play/timeline.h"
#include "ui/shell/app.h"

typedef struct {
    bool running;
    double read_at;
} PentaClock;

/* The player has done something on the field. Nothing else starts a clock that has stopped. */
void penta_clock_notice_player(PentaClock *clock, double now);
/* Adds the time that has passed to the round. Then it stops, or has the window woken in a second.
 */
void penta_clock_follow(PentaClock *clock, App *app, PentaTimeline *timeline, bool solved);

void penta_format_time(int seconds, char text[SHORT_TEXT]);
