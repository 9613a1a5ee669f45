#pragma once

#include "pentamino/game.h"

/* What the player typed, made printable and with no spaces around it. False, with no change, if it
 * is too long. */
bool penta_typed_name(const char *typed, char name[PENTA_NAME_SIZE]);
