#include "scenes/blast/controls/cards.h"

#include <string.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "blast/codes.h"
#include "blast/formats/pack_file.h"
#include "scenes/blast/help.h"
#include "scenes/blast/play/stars.h"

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

void blast_extend_menu_card(bool can_continue, Card *card)
{
    CardButton *buttons = card->buttons;
    int count = card_count_buttons(card);
    if (can_continue) {
        memmove(buttons + 1, buttons, (size_t)count++ * sizeof *buttons);
        buttons[0].label = _("Continue");
        buttons[1].action = "first-unpassed";
    }
    card->second_column = count;
    buttons[count++] = (CardButton){"daily-puzzle", _("Daily Puzzle")};
    const BlastBuiltInPack *pack = NULL;
    for (int i = 0; (pack = blast_built_in_at(i)) && count < CARD_MAX_BUTTONS - 1; i++)
        buttons[count++] = (CardButton){pack->action, _(pack->name)};
    buttons[count] = (CardButton){"help", _("How to Play")};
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

void blast_describe_about_card(bool touch, Card *card)
{
    *card = (Card){CARD_NOTICE, .buttons = {{"menu", _("Back")}}, .escape_action = "menu"};
    SET_TEXT(card->heading, "%s", _("About Blast"));
    Buffer body = {0};
    blast_write_about(touch, &body);
    SET_TEXT(card->body, "%s", buffer_text(&body));
    buffer_free(&body);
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

void blast_describe_listed_game_card(const BlastListedGame *game, Card *card)
{
    *card = (Card){CARD_DIALOG, .escape_action = "keep-game",
                   .buttons = {{"resume-game", _("Resume the Game")},
                               {"discard-game", _("Discard the Game")},
                               {"keep-game", _("Cancel")}}};
    SET_TEXT(card->heading, "%s", game->title);
    SET_TEXT(card->body, "%s\n%s", game->caption, _("Discarding cannot be undone."));
}

void blast_describe_end_card(const BlastOpenPack *open, const NumberStore *progress, Card *card)
{
    BlastTotals totals = blast_totals(progress, open->pack.levels, open->pack.count);
    const BlastBuiltInPack *next = blast_built_in_after(open->source);
    *card = (Card){CARD_BANNER, TONE_GOOD, .escape_action = "menu",
                   .buttons = {{"menu", _("Menu")}, {"levels", _("Choose a Level")}}};
    SET_TEXT(card->heading, "%s", _("The end"));
    Buffer body = {0};
    if (totals.passed == totals.levels)
        buffer_add_text(&body, _("You have passed every level. Congratulations!"));
    else
        buffer_printf(&body,
                      P_("You have passed %d of %d level.", "You have passed %d of %d levels.",
                         totals.levels),
                      totals.passed, totals.levels);
    buffer_add_char(&body, '\n');
    buffer_printf(&body, _("Stars: %d of %d."), totals.stars, BLAST_MOST_STARS * totals.levels);
    if (next) {
        card->buttons[0] = (CardButton){next->action, _("Play On")};
        buffer_add_char(&body, '\n');
        buffer_printf(&body, _("Next comes “%s”."), _(next->name));
    }
    SET_TEXT(card->body, "%s", buffer_text(&body));
    buffer_free(&body);
}
