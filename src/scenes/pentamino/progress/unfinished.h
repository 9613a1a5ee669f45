/* Keeps each unfinished round that the player leaves, however they leave it, and resumes it when
 * its figure, file or link is opened again. */
#pragma once

#include "scenes/pentamino/play/play.h"
#include "ui/shell/app.h"
#include "ui/store/game_store.h"

/* Start from {0}. */
typedef struct {
    GameStore *store;
    GameTicket ticket;
    int round; /* the one that the ticket is for */
} PentaUnfinished;

/* `session` is what `play` was loaded from, or NULL. */
void penta_unfinished_start(PentaUnfinished *unfinished, App *app, const PentaPlay *play,
                            const KeyValues *session);
void penta_unfinished_free(PentaUnfinished *unfinished);
/* Call after every change to the game. It may change the game, by resuming one. */
void penta_unfinished_follow(PentaUnfinished *unfinished, App *app, PentaPlay *play);
/* Brings the store up to date with other windows and with the field, so that it can be listed. */
void penta_unfinished_refresh(PentaUnfinished *unfinished, App *app, const PentaPlay *play);

/* `version` is a KeptGame's. Resuming is false if there is no such game any more. */
bool penta_unfinished_resume(PentaUnfinished *unfinished, App *app, PentaPlay *play,
                             uint64_t version);
void penta_unfinished_discard(PentaUnfinished *unfinished, App *app, PentaPlay *play,
                              uint64_t version);
