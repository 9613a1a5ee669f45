/* The pages that are only read: help and shortcuts. */
#pragma once

#include "terminal/state.h"

void paint_page(Terminal *terminal, Box room);
bool page_key(Terminal *terminal, const Event *event);
