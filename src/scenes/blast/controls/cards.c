#include "scenes/blast/controls/cards.h"

#include "base/platform.h"
#include "base/text/utf8.h"
#include "blast/codes.h"
#include "scenes/blast/help.h"
#include "scenes/blast/levels/progress.h"

void blast_describe_menu_card(bool has_level, Card *card)
{
    *card = (Card){CARD_MENU, .escape_action = "quit",
                   .buttons = {{"start", _("Start")},
                               {"code", _("Code")},
                               {"about", _("About")},
                               {"quit", _("Quit")}}};
    if (!has_level) {
        card->buttons[0] = (CardButton){"built-in", _("Campaign")};
        card->buttons[1] = (CardButton){"open", _("Open Levels…")};
    }
}

void blast_describe_code_card(const char *error, Card *card)
{
    *card = (Card){CARD_DIALOG,
                   *error ? TONE_BAD : TONE_PLAIN,
                   .buttons = {{"enter-code", _("Play")}, {"back", _("Back")}},
                   .escape_action = "back",
                   .entry_label = _("Level code"),
                   .entry_digits = BLAST_CODE_DIGITS};
    SET_TEXT(card->heading, "%s", _("Code"));
    SET_TEXT(card->body, "%s",
             *error ? error : _("Type the five digits that a level shows under its map."));
}

void blast_describe_about_card(Card *card)
{
    *card = (Card){CARD_NOTICE, .buttons = {{"menu", _("Back")}}, .escape_action = "menu"};
    SET_TEXT(card->heading, "%s", _("About Blast"));
    SET_TEXT(card->body, "%s", blast_about_text());
}

void blast_describe_difficulty_card(const BlastPuzzles *puzzles, const char *error, Card *card)
{
    *card = (Card){CARD_DIALOG,
                   *error ? TONE_BAD : TONE_PLAIN,
                   .buttons = {{"make-puzzle", _("Play")}, {"back", _("Back")}},
                   .escape_action = "back",
                   .entry_label = _("Difficulty"),
                   .entry_digits = 2};
    if (blast_puzzles_find(puzzles, BLAST_NEW_PUZZLE)) {
        card->buttons[2] = card->buttons[1];
        card->buttons[1] = (CardButton){"last-puzzle", _("Last Puzzle")};
    }
    SET_TEXT(card->entry_text, "%d", blast_puzzles_last_difficulty(puzzles));
    SET_TEXT(card->heading, "%s", _("New Puzzle"));
    SET_TEXT(card->body, "%s", *error ? error : _("Type a difficulty from 1, the easiest, to 10."));
}

void blast_describe_making_card(Card *card)
{
    *card = (Card){CARD_DIALOG, .buttons = {{"back", _("Cancel")}}, .escape_action = "back"};
    SET_TEXT(card->heading, "%s", _("Making a puzzle…"));
}

void blast_describe_end_card(const BlastPack *pack, const NumberStore *progress, Card *card)
{
    int playable = blast_pack_count_playable(pack);
    int passed = blast_count_passed(progress, pack);
    *card = (Card){CARD_BANNER, TONE_GOOD, .escape_action = "menu",
                   .buttons = {{"menu", _("Menu")}, {"levels", _("Choose a Level")}}};
    SET_TEXT(card->heading, "%s", _("The end"));
    if (passed == playable)
        SET_TEXT(card->body, "%s", _("You have passed every level. Congratulations!"));
    else
        SET_TEXT(
            card->body,
            P_("You have passed %d of %d level.", "You have passed %d of %d levels.", playable),
            passed, playable);
}
