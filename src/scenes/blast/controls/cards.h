/* The cards of the screens other than the map. An `error` says why what was typed did nothing, or
 * is "". */
#pragma once

#include "scenes/blast/levels/game_list.h"
#include "scenes/blast/levels/open_pack.h"

void blast_describe_menu_card(bool has_level, Card *card);
/* Sets what the original did not have around its menu. */
void blast_extend_menu_card(bool can_continue, Card *card);
void blast_describe_code_card(const char *error, Card *card);
void blast_describe_about_card(bool touch, Card *card);
void blast_describe_difficulty_card(const BlastPuzzles *puzzles, const char *error, Card *card);
void blast_describe_making_card(Card *card);
void blast_describe_listed_game_card(const BlastListedGame *game, Card *card);
void blast_describe_end_card(const BlastOpenPack *open, const NumberStore *progress, Card *card);
