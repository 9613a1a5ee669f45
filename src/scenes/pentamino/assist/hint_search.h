/* Hint and Solve: asking in the background, and acting on the answer. */
#pragma once

#include "pentamino/solver/solver.h"
#include "scenes/pentamino/animation/flights.h"
#include "ui/shell/job.h"

/* All but `job` and `known` is about one position, and is dropped when that changes. */
typedef struct {
    const JobKind *job;
    PentaGame position;
    bool solving;
    int hints_owed;      /* key presses may come faster than answers */
    int owed_after_move; /* what a hint that has just placed its piece leaves to the next */
    int unwanted_count;
    bool unwanted[PENTA_MAX_PIECES]; /* the pieces that must go back */
    double asked_at;
    PentaGame known;        /* the last solution found, which outlasts the position */
    PentaObstacle obstacle; /* the reason that was last given */
} PentaHintSearch;

/* `job` is made of the next two functions. */
void penta_hint_search_start(PentaHintSearch *search, const JobKind *job);
void penta_hint_search_work(PlatformJob *job, const void *bytes, size_t size);
void penta_hint_search_receive(PentaHintSearch *search, App *app, PentaPlay *play,
                               PentaFlights *flights, JobReply reply);

/* Asks for one piece, or if `solving` for all of them. */
void penta_hint_search_ask(PentaHintSearch *search, App *app, PentaPlay *play, bool solving);
void penta_hint_search_follow(PentaHintSearch *search, App *app, const PentaTimeline *timeline);
/* Says why not even the bare figure can be filled, and marks the place. */
void penta_hint_search_explain_impossible(PentaHintSearch *search, App *app,
                                          PentaObstacle obstacle);
/* It has been looking for long enough that the player should be told. */
bool penta_hint_search_is_slow(const PentaHintSearch *search, const App *app);
/* Has the window woken when that begins. */
void penta_hint_search_watch(const PentaHintSearch *search, App *app);
void penta_hint_search_stop(PentaHintSearch *search, App *app);
/* Says which pieces must go back; false if none has been pointed out. */
bool penta_hint_search_name_unwanted(const PentaHintSearch *search, char text[LINE_TEXT]);
