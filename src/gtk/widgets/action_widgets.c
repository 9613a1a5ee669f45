#include "gtk/widgets/action_widgets.h"

#include "base/platform.h"
#include "gtk/cairo_canvas.h"
#include "gtk/keys.h"
#include "gtk/widgets/widgets.h"
#include "ui/shell/actions.h"

#define PREFIX "game"

enum { PICTURE = 28 };

static void on_activate(GAction *action, GVariant *unused, Window *window)
{
    window_act(window, g_action_get_name(action), NULL);
}

void actions_install(Window *window)
{
    window->actions = g_simple_action_group_new();
    const Action *action = NULL;
    for (int i = 0; (action = shell_action_at(window->app, i)); i++) {
        g_autoptr(GSimpleAction) native =
            shell_action_is_switch(action)
                ? g_simple_action_new_stateful(action->name, NULL, g_variant_new_boolean(FALSE))
                : g_simple_action_new(action->name, NULL);
        g_signal_connect(native, "activate", G_CALLBACK(on_activate), window);
        g_action_map_add_action(G_ACTION_MAP(window->actions), G_ACTION(native));
    }
    gtk_widget_insert_action_group(GTK_WIDGET(window->frame), PREFIX,
                                   G_ACTION_GROUP(window->actions));
}

void actions_update(Window *window)
{
    bool blocked = card_is_modal(&window->screen.view.card);
    const Action *action = NULL;
    for (int i = 0; (action = shell_action_at(window->app, i)); i++) {
        GSimpleAction *native = G_SIMPLE_ACTION(
            g_action_map_lookup_action(G_ACTION_MAP(window->actions), action->name));
        g_simple_action_set_enabled(native, !blocked && shell_action_enabled(window->app, action));
        if (shell_action_is_switch(action))
            g_simple_action_set_state(
                native, g_variant_new_boolean(shell_action_checked(window->app, action)));
    }
}

static char *tooltip_for(const Action *action)
{
    if (!action->keys)
        return g_strdup(_(action->label));
    g_autofree char *keys = key_label(action->keys);
    return g_strdup_printf("%s (%s)", _(action->label), keys);
}

static void paint_action(GtkWidget *picture, const Canvas *canvas, Rect area, const void *subject)
{
    const Action *action = subject;
    action->picture(canvas, area, action->argument);
}

GtkWidget *action_button_new(Window *window, const char *name)
{
    const Action *action = shell_find_action(window->app, name);
    g_assert(action);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_widget_set_halign(content, GTK_ALIGN_CENTER);
    if (action->picture)
        gtk_box_append(GTK_BOX(content), picture_new(PICTURE, PICTURE, paint_action, action));
    else if (action->icon)
        gtk_box_append(GTK_BOX(content), icon_new(action->icon));
    bool labelled = action->shows_label || (!action->icon && !action->picture);
    if (labelled)
        gtk_box_append(GTK_BOX(content), label_new(_(action->label), NULL));
    g_autofree char *target = g_strconcat(PREFIX ".", name, NULL);
    g_autofree char *tooltip = tooltip_for(action);
    /* A click leaves the keyboard with the scene. */
    GtkWidget *button =
        g_object_new(shell_action_is_switch(action) ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON,
                     "child", content, "action-name", target, "tooltip-text", tooltip,
                     "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
    widget_set_class(button, "image-button", !labelled);
    widget_set_name_for_readers(button, _(action->label));
    return button;
}

void action_buttons_add(Window *window, GtkWidget *box, ActionList list, const char *group_style)
{
    GtkWidget *group = NULL;
    for (; list && *list; list++) {
        if (!**list) {
            group = NULL;
            continue;
        }
        if (!group) {
            group = box_new(GTK_ORIENTATION_HORIZONTAL, 0, group_style);
            gtk_box_append(GTK_BOX(box), group);
        }
        gtk_box_append(GTK_BOX(group), action_button_new(window, *list));
    }
}

static void add_menu_item(GMenu *section, const Action *action)
{
    g_assert(action);
    g_autofree char *target = g_strconcat(PREFIX ".", action->name, NULL);
    g_autoptr(GMenuItem) item = g_menu_item_new(_(action->label), target);
    if (action->keys) {
        g_autofree char *accelerator = key_accelerator(action->keys);
        g_menu_item_set_attribute(item, "accel", "s", accelerator);
    }
    g_menu_append_item(section, item);
}

GMenuModel *action_menu_new(const Window *window, ActionList list)
{
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) submenus = g_menu_new(); /* one section, in the place of the first */
    while (list && *list) {
        const char *label = submenu_label(*list);
        g_autoptr(GMenu) group = g_menu_new();
        for (list += label != NULL; *list && **list; list++)
            add_menu_item(group, shell_find_action(window->app, *list));
        if (label)
            g_menu_append_submenu(submenus, label, G_MENU_MODEL(group));
        if (!label || g_menu_model_get_n_items(G_MENU_MODEL(submenus)) == 1)
            g_menu_append_section(menu, NULL, G_MENU_MODEL(label ? submenus : group));
        list += *list != NULL;
    }
    return G_MENU_MODEL(menu);
}

/* Otherwise Enter, meant for the scene, would open the menu again. */
static void on_menu_closed(Window *window)
{
    if (window->screen.page == PAGE_SCENE && !card_is_modal(&window->screen.view.card))
        gtk_widget_grab_focus(window->scene);
}

/* GTK 4.18 names each item after a label that it hides from readers, which leaves it nameless. */
static void name_menu_items(GtkWidget *widget)
{
    if (g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkModelButton")) {
        g_autofree char *text = NULL;
        g_object_get(widget, "text", &text, NULL);
        gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
        widget_set_name_for_readers(widget, text);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        name_menu_items(child);
}

void action_menu_prepare(Window *window, GtkPopover *menu)
{
    gtk_widget_set_focusable(gtk_popover_get_child(menu), FALSE);
    g_signal_connect(menu, "map", G_CALLBACK(name_menu_items), NULL);
    g_signal_connect_swapped(menu, "closed", G_CALLBACK(on_menu_closed), window);
}

bool action_list_changed(guint *shown, ActionList list)
{
    guint hash = 0;
    for (; list && *list; list++)
        hash = hash * 1000003 + g_str_hash(*list);
    bool changed = hash != *shown;
    *shown = hash;
    return changed;
}
