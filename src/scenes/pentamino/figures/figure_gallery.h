/* The page that New opens: it shows a PentaFigureList. */
#pragma once

#include "scenes/pentamino/figures/figure_list.h"
#include "scenes/pentamino/progress/unfinished.h"

/* `page` is made of the functions at the end. */
void penta_figures_open(PentaFigureList *list, App *app, PentaPlay *play, PentaOwnFigures *own,
                        PentaUnfinished *unfinished, const Gallery *page);
/* Lists everything afresh, on the same tab or for the same search. */
void penta_figures_gather(PentaFigureList *list, App *app, const PentaPlay *play,
                          PentaOwnFigures *own, PentaUnfinished *unfinished);
/* `name` is a tab's action without its "tab-". */
void penta_figures_choose_tab(PentaFigureList *list, App *app, const char *name);
bool penta_figures_shows_tab(const PentaFigureList *list, const char *name);
void penta_figures_search(PentaFigureList *list, App *app, const char *text);

void penta_figures_describe_page(const PentaFigureList *list, const App *app, View *view);
void penta_figures_describe(const PentaFigureItem *figure, const App *app, GalleryItem *item);
void penta_figures_draw(const PentaFigureItem *figure, const App *app, const Canvas *canvas,
                        Rect area);
void penta_figures_preview(const PentaFigureItem *figure, const App *app, GlyphGrid *grid);
/* Of a FIGURE_SOLID. The caller frees it. */
PentaFigure *penta_figures_read_solid(const PentaFigureItem *figure);
