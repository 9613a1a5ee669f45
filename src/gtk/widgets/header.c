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

static void update_menu(Window *window, ActionList list)
{
    Header *header = window->header;
    gtk_widget_set_visible(header->menu, list != NULL);
    if (!list || !action_list_changed(&header->shown_menu, list))
        return;
    g_autoptr(GMenuModel) model = action_menu_new(window, list);
    GtkMenuButton *button = GTK_MENU_BUTTON(header->menu);
    gtk_menu_button_set_menu_model(button, model);
    action_menu_prepare(window, gtk_menu_button_get_popover(button));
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
