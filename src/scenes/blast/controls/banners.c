#include "scenes/blast/controls/banners.h"

#include "base/platform.h"
#include "base/text/utf8.h"
#include "scenes/blast/assist/hint_text.h"
#include "scenes/blast/board/history_rules.h"
#include "scenes/blast/levels/progress.h"

static void describe_win(const BlastCurrentLevel *current, const BlastOpenPack *open,
                         const BlastHints *hints, const App *app, Card *card)
{
    bool shown = blast_was_shown(current->playback.history);
    int blasts = blast_current_game(current)->blasts;
    bool is_last = blast_next_playable(&open->pack, current->number) == 0;
    *card = (Card){CARD_BANNER, shown ? TONE_PLAIN : TONE_GOOD, .escape_action = "menu",
                   .buttons = {{"next", is_last ? _("Finish") : _("Next Level")},
                               {"restart", _("Play Again")}}};
    SET_TEXT(card->heading, shown ? _("Level %d passed with help") : _("Level %d passed!"),
             current->number);
    if (open->puzzle) {
        card->buttons[0].label = _("New Puzzle…");
        SET_TEXT(card->heading, "%s", shown ? _("Puzzle solved with help") : _("Puzzle solved!"));
    }
    Buffer body = {0};
    if (!shown && blasts < current->best_before)
        buffer_printf(&body,
                      P_("Cleared with %d blast: your best yet.",
                         "Cleared with %d blasts: your best yet.", blasts),
                      blasts);
    else
        buffer_printf(&body, P_("Cleared with %d blast.", "Cleared with %d blasts.", blasts),
                      blasts);
    buffer_add_text(&body, "\n");
    blast_compare_win(hints, app, blast_best_result(app->progress, current->level), &body);
    if (shown)
        buffer_printf(&body, "\n%s", _("A shown solution does not count as your result."));
    SET_TEXT(card->body, "%s", buffer_text(&body));
    buffer_free(&body);
}

static void describe_loss(const BlastCurrentLevel *current, bool has_way_back, Card *card)
{
    int blocks = blast_map_count_blocks(&blast_current_game(current)->map);
    *card = (Card){CARD_BANNER, TONE_BAD, .escape_action = "menu",
                   .buttons = {{"retry", _("Try Again")}, {"undo", _("Undo")}}};
    if (has_way_back)
        card->buttons[1] = (CardButton){"go-back", _("Undo to Winnable")};
    SET_TEXT(card->heading, "%s", _("Out of bombs"));
    SET_TEXT(card->body, P_("%d block is left.", "%d blocks are left.", blocks), blocks);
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
        describe_loss(current, blast_hints_undos_to_offer(hints, app) > 0, card);
}
