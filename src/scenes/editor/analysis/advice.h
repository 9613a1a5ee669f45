/* Suggest: the search for changes to the current level, and what it found. */
#pragma once

#include "blast/analysis/suggestions.h"
#include "scenes/editor/document/document.h"
#include "ui/shell/job.h"

/* Start from {0}. */
typedef struct {
    const JobKind *job; /* NULL before the first search */
    double progress;    /* from 0 to 1 */
    BlastGame start;    /* of the level that it is about */
    BlastSuggestions found;
    unsigned searches; /* each tries the changes in another order */
} Advice;

/* The job's work is advice_search(), and its replies go to advice_receive(). */
void advice_seek(Advice *advice, App *app, const JobKind *job, const BlastAnalysis *known);
void advice_search(PlatformJob *job, const void *request, size_t size);
/* True once the suggestions have come. */
bool advice_receive(Advice *advice, JobReply reply);
void advice_stop(Advice *advice, App *app);
bool advice_is_sought(const Advice *advice, const App *app);
/* Whether the current level is still the one that it is about. */
bool advice_applies(const Advice *advice, const Document *document);

void advice_describe(const Advice *advice, int index, GalleryItem *item);
/* The changed level, with all but the change faded. */
void advice_draw(const Advice *advice, int index, const Theme *theme, const Canvas *canvas,
                 Rect area);
/* One undo step. */
void advice_take(const Advice *advice, int index, Document *document);
