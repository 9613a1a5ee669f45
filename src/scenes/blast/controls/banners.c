#include "scenes/blast/controls/banners.h"

#include "base/platform.h"
#include "base/text/utf8.h"
#include "scenes/blast/assist/hint_text.h"
#include "scenes/blast/levels/progress.h"
#include "scenes/blast/play/daily.h"
#include "scenes/blast/play/stars.h"

static void describe_result(const BlastCurrentLevel *current, Buffer *body)
{
    int blasts = blast_current_game(current)->blasts;
    int borrowed = blast_current_borrowed(current);
    if (!blast_current_had_help(current) && blasts < current->best_before)
        buffer_printf(body,
                      P_("Cleared with %d blast: your best yet.",
                         "Cleared with %d blasts: your best yet.", blasts),
                      blasts);
    else
        buffer_printf(body, P_("Cleared with %d blast.", "Cleared with %d blasts.", blasts),
                      blasts);
    if (borrowed) {
        buffer_add_char(body, ' ');
        buffer_printf(body, P_("You borrowed %d bomb.", "You borrowed %d bombs.", borrowed),
                      borrowed);
    }
}

static void describe_day(const App *app, Card *card, Buffer *body)
{
    char streak[SHORT_TEXT];
    daily_format_streak(daily_streak(app->progress, &BLAST_DAILY_SERIES, platform_today()), streak);
    if (*streak)
        buffer_printf(body, "\n%s", streak);
    card->buttons[2] = card->buttons[1];
    card->buttons[0] = (CardButton){"share-result", _("Share Result")};
    card->buttons[1] = (CardButton){"daily-archive", _("Other Days")};
}

static void describe_win(const BlastCurrentLevel *current, const BlastOpenPack *open,
                         const BlastHints *hints, const App *app, Card *card)
{
    const BlastLevel *level = current->level;
    bool helped = blast_current_had_help(current);
    bool is_last = blast_next_playable(&open->pack, current->number) == 0;
    *card = (Card){CARD_BANNER, helped ? TONE_PLAIN : TONE_GOOD, .escape_action = "menu",
                   .buttons = {{"next", is_last ? _("Finish") : _("Next Level")},
                               {"restart", _("Play Again")}}};
    SET_TEXT(card->heading, helped ? _("Level %d passed with help") : _("Level %d passed!"),
             current->number);
    if (open->puzzle) {
        card->buttons[0].label = _("New Puzzle…");
        SET_TEXT(card->heading, "%s", helped ? _("Puzzle solved with help") : _("Puzzle solved!"));
    }
    Buffer body = {0};
    describe_result(current, &body);
    buffer_add_char(&body, '\n');
    blast_compare_win(hints, app,
                      blast_lower_result(blast_best_result(app->progress, level),
                                         blast_best_known(app->progress, level)),
                      &body);
    buffer_printf(&body, "\n%s ", blast_stars_text(blast_stars(app->progress, level)));
    blast_describe_next_star(app->progress, level, &body);
    if (blast_open_pack_date(open))
        describe_day(app, card, &body);
    SET_TEXT(card->body, "%s", buffer_text(&body));
    buffer_free(&body);
}

static void describe_loss(const BlastCurrentLevel *current, bool has_way_back, Card *card)
{
    int blocks = blast_map_count_blocks(&blast_current_game(current)->map);
    *card =
        (Card){CARD_BANNER, TONE_BAD, .escape_action = "menu",
               .buttons = {
                   {"retry", _("Try Again")}, {"undo", _("Undo")}, {"borrow", _("Borrow a Bomb")}}};
    if (has_way_back)
        card->buttons[1] = (CardButton){"go-back", _("Undo to Winnable")};
    SET_TEXT(card->heading, "%s", _("Out of bombs"));
    char left[SHORT_TEXT];
    SET_TEXT(left, P_("%d block is left.", "%d blocks are left.", blocks), blocks);
    SET_TEXT(card->body, "%s\n%s", left, _("Borrowing counts as help."));
}

void blast_describe_banner(const BlastCurrentLevel *current, const BlastOpenPack *open,
                           const BlastHints *hints, const App *app, Card *card)
{
    /* A banner waits for the last blast to be seen, but its keys work at once. */
    if (current->playback.animating)
        return;
    BlastState state = blast_state(blast_current_game(current));
    if (state == BLAST_WON)
        describe_win(current, open, hints, app, card);
    else if (state == BLAST_LOST)
        describe_loss(current, blast_hints_undos_to_offer(hints) > 0, card);
}
