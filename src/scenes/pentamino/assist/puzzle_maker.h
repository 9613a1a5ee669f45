/* Make a Puzzle: finds clues in the background, and begins a round with them on the field. */
#pragma once

#include "scenes/pentamino/assist/hint_search.h"

typedef struct {
    const JobKind *job;
    PentaGame asked;
} PentaPuzzleMaker;

/* `job` is made of the next two functions. */
void penta_maker_start(PentaPuzzleMaker *maker, const JobKind *job);
void penta_maker_work(PlatformJob *job, const void *bytes, size_t size);
void penta_maker_receive(const PentaPuzzleMaker *maker, App *app, PentaPlay *play,
                         PentaHintSearch *hints, JobReply reply);

void penta_maker_ask(PentaPuzzleMaker *maker, App *app, PentaPlay *play, int seed);
/* Gives up once the game has changed. */
void penta_maker_follow(const PentaPuzzleMaker *maker, App *app, const PentaGame *game);
bool penta_maker_is_busy(const PentaPuzzleMaker *maker, const App *app);
