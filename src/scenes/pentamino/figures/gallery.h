/* Choosing what to play: the gallery of figures, the ladder, and the figures that the player keeps.
 */
#pragma once

#include "scenes/pentamino/figures/gallery_items.h"
#include "ui/shell/app.h"

typedef struct {
    PentaOffers offers; /* empty until the gallery is first opened */
    PentaOwnFigures own;
} PentaFigures;

/* The gallery's switches: a name, a label and a tab. */
#define PENTA_TABS(EACH)                                                                           \
    EACH(ladder, N_("Ladder"), PENTA_TAB_LADDER)                                                   \
    EACH(library, N_("Library"), PENTA_TAB_LIBRARY)                                                \
    EACH(own, N_("My Figures"), PENTA_TAB_OWN)                                                     \
    EACH(rectangles, N_("Rectangles"), PENTA_RECTANGLES)                                           \
    EACH(holes, N_("Holes"), PENTA_HOLES)                                                          \
    EACH(geometric, N_("Geometric"), PENTA_GEOMETRIC)                                              \
    EACH(enlarged, N_("Enlarged"), PENTA_ENLARGED)                                                 \
    EACH(letters, N_("Letters"), PENTA_ALPHABET)                                                   \
    EACH(digits, N_("Digits"), PENTA_DIGITS)                                                       \
    EACH(animals, N_("Animals"), PENTA_ANIMALS)                                                    \
    EACH(things, N_("Things"), PENTA_THINGS)

/* figures.c */
extern const Gallery PENTA_FIGURES;
void penta_figures_show(App *app, const char *unused);
/* The argument is a tab's action without its "tab-". */
void penta_figures_choose_tab(App *app, const char *name);
bool penta_figures_shows_tab(const App *app, int tab);
void penta_figures_search(App *app, const char *text);

/* choices.c */
PentaGame penta_first_figure(void);
void penta_figures_start(App *app);
void penta_figures_stop(App *app);
void penta_figures_play(App *app, const PentaGame *game);
int penta_fresh_seed(const App *app);
void penta_play_daily(App *app, const char *unused);
void penta_play_random(App *app, const char *unused);
void penta_toggle_kept(App *app, const char *unused);
bool penta_is_kept(const App *app);
bool penta_can_keep(const App *app);
/* Has never finished any figure unaided. */
bool penta_is_beginner(const App *app);
/* A beginner faces the first figure, with all twelve pieces. */
bool penta_needs_ladder(const App *app);
/* The next challenge that is not solved: after the one on the field, or else from the start. */
void penta_climb_ladder(App *app, const char *unused);
/* Adds the way on to a solved challenge's banner. */
void penta_ladder_describe_banner(const App *app, Card *card);
