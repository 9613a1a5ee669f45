#include "scenes/pentamino/figures/tile_menu.h"

#include <string.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "pentamino/keys.h"
#include "scenes/pentamino/figures/typed_name.h"

bool penta_tile_has_menu(const PentaFigureItem *tile)
{
    return tile->kind == FIGURE_OWN || tile->unfinished;
}

/* No two tiles may hold the same figure. */
static bool can_update(const PentaFigureItem *tile, const PentaOwnFigures *own,
                       const PentaGame *field)
{
    if (penta_figure_key(field) == tile->key)
        return memcmp(field->figure, tile->game.figure, sizeof field->figure) != 0;
    return penta_count_figure(field) > 0 && !penta_own_includes(own, field);
}

bool penta_tile_menu_offers(const PentaTileMenu *menu, const PentaOwnFigures *own,
                            const PentaGame *field, const char *choice)
{
    if (strcmp(choice, "back") == 0)
        return menu->state != TILE_MENU_CLOSED;
    if (strcmp(choice, "rename-to") == 0)
        return menu->state == TILE_MENU_ASKS_NAME;
    if (menu->state != TILE_MENU_OPEN)
        return false;
    bool is_own = menu->tile.kind == FIGURE_OWN;
    if (strcmp(choice, "resume") == 0 || strcmp(choice, "discard") == 0)
        return !is_own;
    return is_own && (strcmp(choice, "update") != 0 || can_update(&menu->tile, own, field));
}

static void describe_name_question(const PentaFigureItem *tile, Card *card)
{
    *card = (Card){.kind = CARD_DIALOG,
                   .buttons = {{"tile-rename-to", _("Rename")}, {"tile-back", _("Cancel")}},
                   .escape_action = "tile-back",
                   .entry_label = _("Name")};
    SET_TEXT(card->heading, "%s", _("Rename the figure"));
    SET_TEXT(card->entry_text, "%s", tile->name.text);
}

void penta_tile_menu_describe(const PentaTileMenu *menu, const PentaOwnFigures *own,
                              const PentaGame *field, Card *card)
{
    if (menu->state == TILE_MENU_ASKS_NAME) {
        describe_name_question(&menu->tile, card);
        return;
    }
    const CardButton choices[] = {
        {"tile-resume", _("Resume the Game")}, {"tile-discard", _("Discard the Game")},
        {"tile-rename", _("Rename…")},         {"tile-update", _("Update")},
        {"tile-remove", _("Remove")},          {"tile-back", _("Cancel")},
    };
    *card = (Card){.kind = CARD_DIALOG, .escape_action = "tile-back"};
    for (size_t i = 0, count = 0; i < COUNT_OF(choices); i++)
        if (penta_tile_menu_offers(menu, own, field, choices[i].action + strlen("tile-")))
            card->buttons[count++] = choices[i];
    SET_TEXT(card->heading, "%s", penta_figure_item_title(&menu->tile));
    const char *warning = _("Discarding cannot be undone.");
    if (penta_tile_menu_offers(menu, own, field, "update"))
        warning = _("Updating puts the figure that is now on the field in this one's place. "
                    "Neither that nor removing can be undone.");
    else if (menu->tile.kind == FIGURE_OWN)
        warning = _("Removing cannot be undone.");
    SET_TEXT(card->body, "%s", warning);
}

void penta_tile_rename(const PentaTileMenu *menu, PentaOwnFigures *own, App *app, PentaPlay *play,
                       const char *typed)
{
    PentaGame game = menu->tile.game;
    if (!penta_typed_name(typed, game.name))
        app_toast(app, "%s", _("The name is too long"));
    else if (penta_own_change(own, app, menu->tile.key, &game) &&
             penta_figure_key(penta_play_game(play)) == menu->tile.key)
        penta_play_rename(play, game.name);
}

void penta_tile_update(const PentaTileMenu *menu, PentaOwnFigures *own, App *app,
                       const PentaGame *field)
{
    PentaGame game = *field;
    memcpy(game.name, menu->tile.game.name, sizeof game.name);
    penta_own_change(own, app, menu->tile.key, &game);
}
