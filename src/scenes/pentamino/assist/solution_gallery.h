/* The page that shows every solution of the game's figure, or of a solid. */
#pragma once

#include "pentamino/formats/figure_text.h"
#include "scenes/pentamino/assist/hint_search.h"
#include "scenes/pentamino/assist/solution_search.h"

/* All but `job` and `page` is about one figure, and is dropped when that changes. */
typedef struct {
    const JobKind *job;
    const Gallery *page;
    PentaSolutionRequest asked;
    PentaSolutionList list;
    bool complete;
    bool cut_short; /* there are more than are listed */
    double asked_at;
    bool opening; /* the page opens as soon as there is something to show */
    int chosen;
} PentaSolutionGallery;

/* `job` is made of penta_solutions_work() and the next function, and `page` of those at the end. */
void penta_solutions_start(PentaSolutionGallery *gallery, const JobKind *job, const Gallery *page);
/* If there is no solution, `hints` gives the reason. */
void penta_solutions_receive(PentaSolutionGallery *gallery, App *app, PentaHintSearch *hints,
                             JobReply reply);
void penta_solutions_free(PentaSolutionGallery *gallery);

void penta_solutions_follow(PentaSolutionGallery *gallery, App *app, const PentaGame *game);
/* Ends a search that might never end, and forgets a solid, once the page has been left. */
void penta_solutions_rest(PentaSolutionGallery *gallery, App *app);
void penta_solutions_open(PentaSolutionGallery *gallery, App *app, PentaPlay *play);
/* A solid cannot be played, so this opens its page and leaves the game alone. False, with nothing
 * done, for a flat figure. */
bool penta_solutions_open_solid(PentaSolutionGallery *gallery, App *app, const PentaFigure *figure);
/* The page has been waiting for its first solution for so long that the player should be told. */
bool penta_solutions_are_slow(const PentaSolutionGallery *gallery, const App *app);
void penta_solutions_stop_opening(PentaSolutionGallery *gallery, App *app);
/* The player's switch between all solutions and the distinct ones. */
bool penta_solutions_shows_all(const NumberStore *settings);
void penta_solutions_show_all(PentaSolutionGallery *gallery, App *app, bool all);
/* Needs the page to be open. */
void penta_solutions_filter(PentaSolutionGallery *gallery, App *app, SolutionFilter filter);
/* The search has ended, and there is at least one. */
bool penta_solutions_are_listed(const PentaSolutionGallery *gallery);

void penta_solutions_describe_page(const PentaSolutionGallery *gallery, const App *app, View *view);
void penta_solutions_describe(const PentaSolutionGallery *gallery, const App *app, int index,
                              GalleryItem *item);
void penta_solutions_draw(const PentaSolutionGallery *gallery, const Theme *theme, int index,
                          const Canvas *canvas, Rect area);
void penta_solutions_preview(const PentaSolutionGallery *gallery, const Theme *theme, int index,
                             GlyphGrid *grid);
/* Puts it on the field, unless it is of a solid. */
void penta_solutions_choose(PentaSolutionGallery *gallery, PentaPlay *play, int index);
/* Moves `chosen`, as far as the list goes. */
void penta_solutions_step(PentaSolutionGallery *gallery, int by);
