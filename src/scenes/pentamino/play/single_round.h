/* One round of a timeline as a game by itself, which is how an unfinished game is kept. */
#pragma once

#include "scenes/pentamino/play/timeline.h"

/* The round that the player is in. */
int penta_round_in_play(const PentaTimeline *timeline);

/* Adds the lines of a timeline that has only that round, and gives its figure's key. A round that
 * is not in play stands at its last step. False, with no lines, if it is solved or holds none of
 * the player's work. */
bool penta_round_save_if_unfinished(const PentaTimeline *timeline, int round, KeyValues *lines,
                                    uint64_t *key);
/* Whether such lines began with that game, from that file. `path` may be NULL. */
bool penta_round_began_with(const KeyValues *lines, const PentaGame *game, const char *path);
/* These two are false, with no change, if the lines make no sense. */
bool penta_round_position(const KeyValues *lines, PentaGame *game);
/* Begins a round with their steps, file, time and help. */
bool penta_round_resume(PentaTimeline *timeline, const KeyValues *lines);
