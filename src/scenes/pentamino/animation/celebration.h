/* Whether the figure is solved, and what greets that: a sound, a shine, confetti and a banner. */
#pragma once

#include "scenes/pentamino/picture/layout.h"
#include "ui/shell/app.h"

typedef struct {
    unsigned seen_revision; /* the timeline's */
    bool solved;
    bool banner_dismissed;
    double ends;
} PentaCelebration;

/* True if a move has just solved the figure. Opening a solved game is no move, and nor is redo. */
bool penta_celebration_follow(PentaCelebration *celebration, const PentaTimeline *timeline);
/* The animation waits until `not_before`. */
void penta_celebration_begin(PentaCelebration *celebration, App *app, double not_before);
void penta_celebration_dismiss_banner(PentaCelebration *celebration);
bool penta_celebration_has_banner(const PentaCelebration *celebration);
/* `game` is the game as it looks now. Draws nothing outside the animation's time. */
void penta_celebration_draw(const PentaCelebration *celebration, const App *app,
                            const PentaGame *game, const PentaLayout *layout, bool with_confetti,
                            const Canvas *canvas);
