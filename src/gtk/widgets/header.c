#include "gtk/widgets/header.h"

#include "base/platform.h"
#include "gtk/cairo_canvas.h"
#include "gtk/widgets/action_widgets.h"
#include "gtk/widgets/widgets.h"
#include "ui/graphics/icons.h"

struct Header {
    AdwWindowTitle *title;
    GtkWidget *start;
    GtkWidget *end;
    GtkWidget *menu;
    guint shown_start;
    guint shown_end;
    guint shown_menu;
};

/* Otherwise Enter, meant for the scene, would open the menu again. */
static void on_menu_closed(Window *window)
{
    if (window->screen.page == PAGE_SCENE && !card_is_modal(&window->screen.view.card))
        gtk_widget_grab_focus(window->scene);
}

GtkWidget *header_new(Window *window)
{
    Header *header = window->header = g_new0(Header, 1);
    header->title = ADW_WINDOW_TITLE(adw_window_title_new("", ""));
    header->start = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    header->end = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    header->menu = g_object_new(GTK_TYPE_MENU_BUTTON, "child", icon_new(ICON_MENU), "primary", TRUE,
                                "tooltip-text", _("Main Menu"), "focus-on-click", FALSE, "visible",
                                FALSE, "has-frame", FALSE, NULL);
    widget_set_name_for_readers(header->menu, _("Main Menu"));
    AdwHeaderBar *bar = ADW_HEADER_BAR(adw_header_bar_new());
    adw_header_bar_set_title_widget(bar, GTK_WIDGET(header->title));
    adw_header_bar_pack_start(bar, header->start);
    adw_header_bar_pack_end(bar, header->menu);
    adw_header_bar_pack_end(bar, header->end);
    return GTK_WIDGET(bar);
}

static void update_buttons(Window *window, GtkWidget *box, guint *shown, ActionList list)
{
    /* Even an empty box takes a gap, which the narrowest window cannot spare. */
    gtk_widget_set_visible(box, list != NULL);
    if (action_list_changed(shown, list)) {
        box_clear(box);
        action_buttons_add(window, box, list, NULL);
    }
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

static void update_menu(Window *window, ActionList list)
{
    Header *header = window->header;
    gtk_widget_set_visible(header->menu, list != NULL);
    if (!list || !action_list_changed(&header->shown_menu, list))
        return;
    g_autoptr(GMenuModel) model = action_menu_new(window, list);
    GtkMenuButton *button = GTK_MENU_BUTTON(header->menu);
    gtk_menu_button_set_menu_model(button, model);
    GtkWidget *scroller = gtk_popover_get_child(gtk_menu_button_get_popover(button));
    gtk_widget_set_focusable(scroller, FALSE);
    g_signal_connect(gtk_menu_button_get_popover(button), "map", G_CALLBACK(name_menu_items), NULL);
    g_signal_connect_swapped(gtk_menu_button_get_popover(button), "closed",
                             G_CALLBACK(on_menu_closed), window);
}

void header_update(Window *window)
{
    Header *header = window->header;
    const View *view = &window->screen.view;
    g_autofree char *title = g_utf8_make_valid(view->title, -1);
    g_autofree char *subtitle = g_utf8_make_valid(view->subtitle, -1);
    adw_window_title_set_title(header->title, title);
    adw_window_title_set_subtitle(header->title, subtitle);
    g_autofree char *both = g_strconcat(title, *subtitle ? " – " : "", subtitle, NULL);
    if (g_strcmp0(gtk_window_get_title(window->frame), both) != 0)
        gtk_window_set_title(window->frame, both);
    update_buttons(window, header->start, &header->shown_start, view->header_start);
    update_buttons(window, header->end, &header->shown_end, view->header_end);
    update_menu(window, view->menu);
}
