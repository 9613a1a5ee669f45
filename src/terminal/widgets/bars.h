/* The rows above and below the scene. */
#pragma once

#include "terminal/state.h"

/* Each takes its rows off `room`. */
void paint_header(Terminal *terminal, Box *room);
void paint_information(Terminal *terminal, Box *room);
void paint_toast(Terminal *terminal, Box room);
