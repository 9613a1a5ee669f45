/* The cards of the screens other than the map. An `error` says why what was typed did nothing, or
 * is "". */
#pragma once

#include "scenes/blast/levels/puzzles.h"

void blast_describe_menu_card(bool has_level, Card *card);
void blast_describe_code_card(const char *error, Card *card);
void blast_describe_about_card(Card *card);
void blast_describe_difficulty_card(const BlastPuzzles *puzzles, const char *error, Card *card);
void blast_describe_making_card(Card *card);
void blast_describe_end_card(const BlastPack *pack, const NumberStore *progress, Card *card);
