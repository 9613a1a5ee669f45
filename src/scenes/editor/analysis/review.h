/* How the current level plays, kept up to date in the background. */
#pragma once

#include "blast/analysis/level_analysis.h"
#include "scenes/blast/board/map_picture.h"
#include "scenes/editor/document/document.h"
#include "ui/shell/job.h"

typedef struct {
    const JobKind *job;
    BlastAnalysis analysis;
    uint64_t level_key; /* of the level that it is about */
    double search_at;   /* INFINITY once the search has started */
    bool shows_marks;
} Review;

/* The job's work is review_search(), and its replies go to review_receive(). */
void review_start(Review *review, const JobKind *job);
void review_search(PlatformJob *job, const void *request, size_t size);
void review_receive(Review *review, JobReply reply);
/* Starts again if the level has changed, or has a solution where the search found none. */
void review_update(Review *review, App *app, const BlastLevel *level);

/* Whether it has figures, which takes a known win. */
bool review_is_ready(const Review *review);
/* Whether the level takes some thought. One that plays itself deserves no praise. */
bool review_finds_a_puzzle(const Review *review);
void review_toggle_marks(Review *review);

/* Sets the view's details. */
void review_describe(const Review *review, View *view);
/* If the marks are on, ticks the first moves that can win. Other moves fade, and so do the fans and
 * bridges that make no difference. */
void review_draw(const Review *review, const Theme *theme, const Canvas *canvas,
                 const BlastGrid *grid);
