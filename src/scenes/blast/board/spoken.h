/* A Blast map in words, for the game and the editor. */
#pragma once

#include "blast/rules.h"
#include "ui/shell/view.h"

/* Translated. Blocks are named by colour and mark. */
const char *blast_element_name(int element);
void blast_speak_of_cell(const BlastMap *map, Cell cell, View *view);
/* The blocks on the map and the bombs in hand. */
void blast_speak_of_game(const BlastMap *map, int bombs, View *view);
