#include "ui/shell/shell_input.h"

#include <string.h>

#include "base/links/address.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "ui/shell/actions.h"
#include "ui/shell/common_actions.h"
#include "ui/shell/shell_state.h"

/* A scene's clock may depend on when the player last did something, and on what they did. */
static void after_input(App *app)
{
    app->last_input = app->now;
    update_scene(app);
}

/* True if the player has now been asked. The question's first button is the action itself. */
static bool asks_first(App *app, const Action *action)
{
    Shell *shell = app->shell;
    if (shell->asked == action) {
        shell->asked = NULL;
        shell->alert = (Card){0};
        return false;
    }
    if (!app->touch || !action->question)
        return false;
    shell->asked = action;
    shell->alert = (Card){.kind = CARD_DIALOG,
                          .buttons = {{action->name, _(action->label)}, {"dismiss", _("Cancel")}},
                          .escape_action = "dismiss"};
    SET_TEXT(shell->alert.heading, "%s", _(action->label));
    SET_TEXT(shell->alert.body, "%s", _(action->question));
    return true;
}

static bool run(App *app, const Action *action, const char *argument)
{
    if (!action || !shell_action_enabled(app, action))
        return false;
    if (!argument)
        argument = action_argument(action);
    app->last_input = app->now;
    /* A file dropped on the window, say, leaves a question that is about another game. */
    if (action != shell_find_action(app, "dismiss"))
        saving_close_question(&app->shell->saving);
    jobs_note_action(app->shell->jobs);
    if (!asks_first(app, action))
        action->run(app, argument);
    app->shell->redraw = true;
    after_input(app);
    return true;
}

static bool brings_link(const char *action, const char *argument)
{
    if (strcmp(action, "paste") == 0)
        return address_find(argument, NULL) != NULL;
    return strcmp(action, "open") == 0 && address_stands_for_file(argument);
}

bool shell_act(App *app, const char *action, const char *argument)
{
    if (action && argument && brings_link(action, argument))
        action = "open-link";
    return action && run(app, shell_find_action(app, action), argument);
}

bool shell_offer(App *app, const char *action, const char *argument)
{
    app->shell->refused = false;
    return shell_act(app, action, argument) && !app->shell->refused;
}

static bool lists_key(const char *keys, const char *key)
{
    for (char listed[SHORT_TEXT]; keys_next(&keys, listed);) {
        if (strcmp(listed, key) == 0)
            return true;
    }
    return false;
}

static bool run_by_key(App *app, const Action *table, const char *key)
{
    for (const Action *action = table; action->name; action++) {
        if (lists_key(action->keys, key) && run(app, action, NULL))
            return true;
    }
    return false;
}

static int button_beside(const Card *card, int button)
{
    int second = card->second_column;
    return button < second ? min_int(second + button, card_count_buttons(card) - 1)
                           : min_int(button - second, second - 1);
}

static bool card_key(App *app, const Card *card, const char *key)
{
    Shell *shell = app->shell;
    int count = card_count_buttons(card);
    if (card->kind == CARD_NOTICE)
        return shell_act(app, card->escape_action ? card->escape_action : card->buttons[0].action,
                         NULL);
    if (lists_key("Escape", key))
        return shell_act(app, card->escape_action, NULL);
    if (card->kind == CARD_BANNER)
        return lists_key("Enter", key) && shell_act(app, card->buttons[0].action, NULL);
    if (count == 0)
        return false;
    if (lists_key("Enter Space", key))
        shell_press_card_button(app, shell->card_focus, NULL);
    else if (card->second_column && lists_key("Left Right", key))
        shell->card_focus = button_beside(card, shell->card_focus);
    else if (lists_key("Down Right", key))
        shell->card_focus = (shell->card_focus + 1) % count;
    else if (lists_key("Up Left", key))
        shell->card_focus = (shell->card_focus + count - 1) % count;
    else
        return false;
    return true;
}

/* On a gallery's page, only the buttons above it have their keys. */
static bool run_palette_key(App *app, ActionList palette, const char *key)
{
    for (; palette && *palette; palette++) {
        const Action *action = shell_find_action(app, *palette);
        if (action && lists_key(action->keys, key) && run(app, action, NULL))
            return true;
    }
    return false;
}

bool shell_key(App *app, const char *key)
{
    shell_set_touch(app, false);
    View view;
    shell_describe(app, &view);
    if (view.card.kind != CARD_NONE && card_key(app, &view.card, key))
        return true;
    if (app->shell->page == PAGE_GALLERY && run_palette_key(app, view.palette, key))
        return true;
    bool scene_is_live = app->shell->page == PAGE_SCENE && !card_is_modal(&view.card);
    if (scene_is_live && app->kind->key && app->kind->key(app, key)) {
        app->shell->redraw = true;
        update_scene(app);
        return true;
    }
    return (scene_is_live && run_by_key(app, app->kind->actions, key)) ||
           run_by_key(app, COMMON_ACTIONS, key);
}

/* `grid` is NULL in a window. */
static void point(App *app, const GlyphGrid *grid, PointerEvent event)
{
    View view;
    shell_describe(app, &view);
    bool lets_go = event.kind == POINTER_CANCEL || event.kind == POINTER_LEAVE;
    if (!lets_go && (app->shell->page != PAGE_SCENE || card_is_modal(&view.card))) {
        if (event.kind != POINTER_RELEASE)
            return;
        event.kind = POINTER_CANCEL;
    }
    if (!lets_go)
        app->last_input = app->now;
    app->shell->redraw |=
        grid ? app->kind->glyph_pointer(app, grid, event) : app->kind->pointer(app, event);
    update_scene(app);
}

void shell_pointer(App *app, PointerEvent event)
{
    Shell *shell = app->shell;
    if (!shell->is_pressed)
        shell->next_area = app->area;
    point(app, NULL, event);
    if (event.kind == POINTER_PRESS) {
        shell->is_pressed = true;
    } else if (shell->is_pressed &&
               (event.kind == POINTER_RELEASE || event.kind == POINTER_CANCEL)) {
        shell->is_pressed = false;
        shell_resize(app, shell->next_area.width, shell->next_area.height);
    }
}

void shell_glyph_pointer(App *app, const GlyphGrid *grid, PointerEvent event)
{
    point(app, grid, event);
}

void shell_focus_card_button(App *app, int button)
{
    View view;
    shell_describe(app, &view);
    if (button >= 0 && button < card_count_buttons(&view.card))
        app->shell->card_focus = button;
}

void shell_press_card_button(App *app, int button, const char *entry_text)
{
    View view;
    shell_describe(app, &view);
    const Card *card = &view.card;
    if (button < 0 || button >= card_count_buttons(card))
        return;
    const char *typed = entry_text ? entry_text : card->entry_text;
    shell_act(app, card->buttons[button].action, button == 0 && card->entry_label ? typed : NULL);
}

static void choose(App *app, const Gallery *gallery, int index)
{
    if (index < 0 || index >= gallery->count(app))
        return;
    GalleryItem item = {0};
    gallery->describe(app, index, &item);
    if (item.locked) {
        if (gallery->refuse)
            gallery->refuse(app, index);
        return;
    }
    app->shell->page = PAGE_SCENE;
    gallery->choose(app, index);
    app->shell->redraw = true;
    after_input(app);
}

void shell_choose(App *app, int gallery_index)
{
    if (app->shell->page == PAGE_GALLERY)
        choose(app, app->shell->gallery, gallery_index);
}

void shell_choose_in_side_list(App *app, int index)
{
    View view;
    shell_describe(app, &view);
    if (view.side_list.gallery && !card_is_modal(&view.card))
        choose(app, view.side_list.gallery, index);
}

/* The page's gallery or the side list's, if it has that item and no card is in the way. */
static const Gallery *gallery_with_item(App *app, int index)
{
    View view;
    shell_describe(app, &view);
    const Shell *shell = app->shell;
    const Gallery *gallery = shell->page == PAGE_GALLERY ? shell->gallery : view.side_list.gallery;
    bool has = gallery && !card_is_modal(&view.card) && index >= 0 && index < gallery->count(app);
    return has ? gallery : NULL;
}

void shell_move_item(App *app, int from, int to)
{
    const Gallery *gallery = gallery_with_item(app, from);
    if (!gallery || !gallery->move || !gallery_with_item(app, to))
        return;
    gallery->move(app, from, to);
    app_gallery_changed(app, to);
    app->shell->redraw = true;
    after_input(app);
}

bool shell_open_item_menu(App *app, int index)
{
    Shell *shell = app->shell;
    const Gallery *gallery = gallery_with_item(app, index);
    if (!gallery)
        return false;
    GalleryItem item = {0};
    gallery->describe(app, index, &item);
    if (!item.has_menu)
        return false;
    shell->page = PAGE_SCENE;
    gallery->open_menu(app, index);
    shell->redraw = true;
    after_input(app);
    return true;
}

void shell_paste(App *app, const char *action, const char *text)
{
    if (text && *text)
        shell_act(app, action, text);
    else
        app_toast(app, "%s", _("The clipboard holds no text."));
}

void shell_go_back(App *app)
{
    View view;
    shell_describe(app, &view);
    const char *leave = view.back_action ? view.back_action : "dismiss";
    shell_act(app, card_is_modal(&view.card) ? view.card.escape_action : leave, NULL);
}

void shell_set_touch(App *app, bool touch)
{
    app->shell->redraw |= app->touch != touch;
    app->touch = touch;
}

void shell_set_covered(App *app, bool covered)
{
    app->shell->covered = covered;
    update_scene(app);
}

void shell_set_focused(App *app, bool focused)
{
    app->focused = focused;
    /* The player may be coming from another window. */
    if (focused)
        shell_take_in_changes(app);
    else
        shell_pointer(app, (PointerEvent){.kind = POINTER_CANCEL});
}
