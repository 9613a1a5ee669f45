/* Every figure that has an id: those of the library, the course and the ladder, calendars, and
 * daily and random ones. */
#pragma once

#include "pentamino/game.h"

/* `id` has no '@', and may be in any letter case. False, with `game` untouched, if it is unknown.
 */
bool penta_built_in_game(const char *id, PentaGame *game);

typedef struct {
    char text[PENTA_NAME_SIZE];
} PentaShownName;

/* The game's name for the player to read: translated, if it is that of a built-in figure. */
PentaShownName penta_shown_name(const PentaGame *game);
/* The same, with `fallback` for a game that has no name. */
PentaShownName penta_shown_name_or(const PentaGame *game, const char *fallback);
