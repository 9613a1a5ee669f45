#include "web/screen_json.h"

#include <string.h>

#include "base/platform.h"
#include "ui/graphics/icons.h"
#include "ui/shell/actions.h"
#include "ui/shell/shortcuts.h"
#include "web/json.h"
#include "web/keys.h"

static const char *const TONES[] = {[TONE_PLAIN] = "", [TONE_GOOD] = "good", [TONE_BAD] = "bad"};

static void write_keys(Buffer *out, const Action *action)
{
    char keys[SHORT_TEXT];
    page_keys(action->keys, keys);
    json_text(out, "keys", keys);
}

/* A page cannot quit: it goes to its start screen. `label` is translated. */
static const char *page_label(const char *action, const char *label)
{
    return strcmp(action, "quit") == 0 ? _("All Games") : label;
}

static void write_button(Buffer *out, const Action *action, bool enabled, bool checked)
{
    json_open(out, NULL, '{');
    json_text(out, "name", action->name);
    json_text(out, "label", page_label(action->name, _(action->label)));
    json_text(out, "caption", action->caption ? _(action->caption) : NULL);
    write_keys(out, action);
    json_text(out, "icon", action->icon);
    json_flag(out, "hasPicture", action->picture != NULL);
    json_flag(out, "labelled", action->shows_label || !(action->icon || action->picture));
    json_flag(out, "isSwitch", shell_action_is_switch(action));
    json_flag(out, "checked", checked);
    json_flag(out, "enabled", enabled);
    json_close(out, '}');
}

static void write_action(Buffer *out, const App *app, const View *view, const char *name)
{
    const Action *action = shell_find_action(app, name);
    write_button(out, action, !card_is_modal(&view->card) && shell_action_enabled(app, action),
                 shell_action_checked(app, action));
}

/* As an array of groups. */
static void write_actions(Buffer *out, const char *key, const App *app, const View *view,
                          ActionList list)
{
    json_open(out, key, '[');
    while (list && *list) {
        json_open(out, NULL, '[');
        for (; *list && **list; list++)
            write_action(out, app, view, *list);
        json_close(out, ']');
        list += *list != NULL;
    }
    json_close(out, ']');
}

/* These stay in sight at the menu's foot, however far the rest has to scroll. */
static bool is_pinned(const char *name)
{
    return strcmp(name, "help") == 0 || strcmp(name, "quit") == 0;
}

static void write_menu(Buffer *out, const App *app, const View *view)
{
    json_open(out, "menu", '[');
    for (ActionList list = view->menu; list && *list; list += *list != NULL) {
        const char *label = submenu_label(*list);
        json_open(out, NULL, '{');
        json_text(out, "label", label);
        json_open(out, "actions", '[');
        for (list += label != NULL; *list && **list; list++)
            if (!is_pinned(*list))
                write_action(out, app, view, *list);
        json_close(out, ']');
        json_close(out, '}');
    }
    json_close(out, ']');
    json_open(out, "menuFoot", '[');
    for (ActionList list = view->menu; list && *list; list++)
        if (is_pinned(*list))
            write_action(out, app, view, *list);
    json_close(out, ']');
}

static void write_zoom(Buffer *out, const Viewport *viewport, const View *view)
{
    static const Action IN = {"in", N_("Zoom In"), .icon = ICON_ZOOM_IN};
    static const Action OUT = {"out", N_("Zoom Out"), .icon = ICON_ZOOM_OUT};
    json_open(out, "zoom", '[');
    if (view->cramped || viewport->zoom > 1) {
        json_open(out, NULL, '[');
        write_button(out, &OUT, viewport_can_zoom(viewport, 0.5), false);
        write_button(out, &IN, viewport_can_zoom(viewport, 2), false);
        json_close(out, ']');
    }
    json_close(out, ']');
}

static void write_rect(Buffer *out, const char *key, Rect rect)
{
    json_open(out, key, '{');
    json_number(out, "x", rect.x);
    json_number(out, "y", rect.y);
    json_number(out, "width", rect.width);
    json_number(out, "height", rect.height);
    json_close(out, '}');
}

static void write_toned(Buffer *out, const char *key, const char *text, Tone tone)
{
    json_open(out, key, '{');
    json_text(out, "text", text);
    json_text(out, "tone", TONES[tone]);
    json_close(out, '}');
}

static void write_panel(Buffer *out, const App *app, const View *view)
{
    json_open(out, "stats", '[');
    for (const Stat *stat = view->stats; stat->label; stat++) {
        json_open(out, NULL, '{');
        json_text(out, "label", stat->label);
        write_toned(out, "value", stat->value, stat->tone);
        write_actions(out, "steps", app, view, (const char *[]){stat->less, stat->more, NULL});
        json_close(out, '}');
    }
    json_close(out, ']');
    write_actions(out, "tools", app, view, view->tools);
    json_text(out, "name", view->name);
    json_text(out, "nameAction", card_is_modal(&view->card) ? NULL : view->name_action);
    write_toned(out, "status", view->status, view->status_tone);
    write_toned(out, "note", view->note, view->note_tone);
    json_flag(out, "noteVaries", view->note_varies);
    json_flag(out, "hasDetails", view->has_details);
    json_text(out, "details", view->details);
}

static void write_card(Buffer *out, const App *app, const Card *card)
{
    static const char *const KINDS[] = {[CARD_NONE] = "",
                                        [CARD_MENU] = "menu",
                                        [CARD_DIALOG] = "dialog",
                                        [CARD_NOTICE] = "notice",
                                        [CARD_BANNER] = "banner"};
    json_open(out, "card", '{');
    json_text(out, "kind", KINDS[card->kind]);
    write_toned(out, "heading", card->heading, card->tone);
    json_text(out, "body", card->body);
    json_text(out, "entryLabel", card->entry_label);
    json_text(out, "entryText", card->entry_text);
    json_number(out, "entryDigits", card->entry_digits);
    json_number(out, "secondColumn", card->second_column);
    json_open(out, "buttons", '[');
    for (const CardButton *button = card->buttons; button->action; button++) {
        const char *label =
            button->label ? button->label : _(shell_find_action(app, button->action)->label);
        json_text(out, NULL, page_label(button->action, label));
    }
    json_close(out, ']');
    json_close(out, '}');
    write_rect(out, "cardArea", card->area);
    write_rect(out, "cardSpares", card->spares);
}

static void write_headings(Buffer *out, const App *app, const Gallery *gallery)
{
    json_open(out, "headings", '[');
    for (int i = 0; gallery && gallery->heading && i < gallery->count(app); i++) {
        GalleryHeading heading;
        if (!shell_describe_heading(app, gallery, i, &heading))
            continue;
        json_open(out, NULL, '{');
        json_number(out, "first", i);
        json_text(out, "title", heading.title);
        json_text(out, "totals", heading.totals);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void write_gallery(Buffer *out, const App *app, const Screen *screen)
{
    json_open(out, "gallery", '{');
    json_number(out, "count", screen->gallery ? screen->gallery->count(app) : 0);
    json_number(out, "selected", screen->gallery_selected);
    json_number(out, "revision", screen->gallery_revision);
    json_number(out, "captions", screen->gallery_captions);
    json_flag(out, "canMove", screen->gallery && screen->gallery->move);
    write_headings(out, app, screen->gallery);
    json_text(out, "searchAction", screen->view.search_action);
    json_text(out, "searchText", screen->view.search_text);
    json_close(out, '}');
}

void write_screen(Buffer *out, const Viewport *viewport, const Screen *screen)
{
    static const char *const PAGES[] = {[PAGE_SCENE] = "scene",
                                        [PAGE_GALLERY] = "gallery",
                                        [PAGE_HELP] = "help",
                                        [PAGE_SHORTCUTS] = "shortcuts"};
    const App *app = viewport->app;
    const View *view = &screen->view;
    json_open(out, NULL, '{');
    json_text(out, "page", PAGES[screen->page]);
    json_text(out, "title", view->title);
    json_text(out, "subtitle", view->subtitle);
    write_actions(out, "headerStart", app, view, view->header_start);
    write_actions(out, "headerEnd", app, view, view->header_end);
    write_menu(out, app, view);
    write_actions(out, "palette", app, view, view->palette);
    write_panel(out, app, view);
    write_zoom(out, viewport, view);
    write_actions(out, "floating", app, view, card_is_modal(&view->card) ? NULL : view->floating);
    write_rect(out, "floatingBeside", view->floating_beside);
    write_card(out, app, &view->card);
    json_number(out, "cardFocus", screen->card_focus);
    write_gallery(out, app, screen);
    json_flag(out, "hasWayBack", view->back_action != NULL);
    json_flag(out, "touch", app->touch);
    json_flag(out, "dark", app->theme->dark);
    json_flag(out, "highContrast", app->theme->high_contrast);
    json_text(out, "speech", screen->speech);
    json_flag(out, "redraw", screen->redraw);
    json_flag(out, "animating", screen->animating);
    json_number(out, "wakeIn", screen->wake_at - app->now);
    json_close(out, '}');
}

void write_gallery_item(Buffer *out, const App *app, const Gallery *gallery, int index)
{
    GalleryItem item = {0};
    shell_describe_item(app, gallery, index, &item);
    json_open(out, NULL, '{');
    json_text(out, "title", item.title);
    json_text(out, "section", item.section);
    write_toned(out, "caption", item.caption, item.tone);
    json_flag(out, "locked", item.locked);
    json_text(out, "menuLabel", item.has_menu ? _("More") : "");
    json_close(out, '}');
}

void write_help(Buffer *out, const App *app)
{
    json_open(out, NULL, '[');
    for (const HelpTopic *topic = app->kind->help; topic->heading; topic++) {
        json_open(out, NULL, '{');
        json_text(out, "heading", _(topic->heading));
        json_text(out, "text", help_topic_text(topic, app));
        json_flag(out, "hasPicture", topic->draw != NULL);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static bool has_page_keys(const Action *action)
{
    char keys[SHORT_TEXT];
    return page_keys(action->keys, keys);
}

static void write_shortcut_group(Buffer *out, const ShortcutGroup *group)
{
    json_open(out, NULL, '{');
    json_text(out, "heading", _(group->heading));
    json_open(out, "shortcuts", '[');
    for (size_t i = 0; i < group->count; i++) {
        json_open(out, NULL, '{');
        json_text(out, "label", _(group->actions[i]->label));
        write_keys(out, group->actions[i]);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_close(out, '}');
}

void write_shortcuts(Buffer *out, const App *app)
{
    ShortcutPage page = shortcut_page(app, has_page_keys);
    json_open(out, NULL, '[');
    for (size_t i = 0; i < page.count; i++)
        write_shortcut_group(out, &page.groups[i]);
    json_close(out, ']');
    shortcut_page_free(&page);
}
