/* The main menu, which drops from the header. */
#pragma once

#include "terminal/state.h"

void menu_open(Terminal *terminal, const Target *unused);
void paint_menu(Terminal *terminal);
void menu_key(Terminal *terminal, const Event *event);
