#include "gtk/widgets/pages.h"

#include "base/platform.h"
#include "gtk/cairo_canvas.h"
#include "gtk/keys.h"
#include "gtk/widgets/gallery.h"
#include "gtk/widgets/widgets.h"
#include "ui/shell/shortcuts.h"

static GtkWidget *reading_page_new(const Window *window, GtkWidget *column)
{
    int width = (int)(640 * window->app->text_scale);
    GtkWidget *clamp = g_object_new(ADW_TYPE_CLAMP, "maximum-size", width, "child", column, NULL);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "accessible-role", NAMED_SCROLLER_ROLE,
                        "hscrollbar-policy", GTK_POLICY_NEVER, "child", clamp, "focusable", TRUE,
                        NULL);
}

static void paint_topic(GtkWidget *picture, const Canvas *canvas, Rect area, const void *topic)
{
    AdwStyleManager *manager = adw_style_manager_get_default();
    const Theme *theme = theme_with_contrast(adw_style_manager_get_dark(manager),
                                             adw_style_manager_get_high_contrast(manager));
    help_topic_draw(topic, theme, canvas, area);
}

GtkWidget *help_picture_new(const HelpTopic *topic)
{
    return picture_new(240, 170, paint_topic, topic);
}

static GtkWidget *help_page_new(const Window *window)
{
    GtkWidget *column = box_new(GTK_ORIENTATION_VERTICAL, 32, "reading");
    for (const HelpTopic *topic = window->app->kind->help; topic && topic->heading; topic++) {
        GtkBox *section = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 10));
        gtk_box_append(section, paragraph_new(_(topic->heading), "title-3"));
        gtk_box_append(section, paragraph_new(_(topic->text), "body"));
        if (topic->draw)
            gtk_box_append(section, help_picture_new(topic));
        gtk_box_append(GTK_BOX(column), GTK_WIDGET(section));
    }
    return reading_page_new(window, column);
}

static GtkWidget *shortcut_row_new(const Action *action)
{
    GtkWidget *row = wrapping_row_new();
    gtk_box_append(GTK_BOX(row), label_new(_(action->label), NULL));
    g_autoptr(GString) name = g_string_new(_(action->label));
    g_auto(GStrv) keys = g_strsplit(action->keys, " ", -1);
    for (char **key = keys; *key; key++) {
        g_autofree char *label = key_label(*key);
        gtk_box_append(GTK_BOX(row), label_new(label, "key"));
        g_string_append_printf(name, ", %s", label);
    }
    GtkWidget *item = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", row, "activatable", FALSE, NULL);
    widget_set_name_for_readers(item, name->str);
    return item;
}

static GtkWidget *shortcut_list_new(const ShortcutGroup *group)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(list, "boxed-list");
    widget_set_name_for_readers(list, _(group->heading));
    for (size_t i = 0; i < group->count; i++)
        gtk_list_box_append(GTK_LIST_BOX(list), shortcut_row_new(group->actions[i]));
    return list;
}

static bool has_keys(const Action *action)
{
    return action->keys != NULL;
}

static GtkWidget *shortcuts_page_new(const Window *window)
{
    GtkWidget *column = box_new(GTK_ORIENTATION_VERTICAL, 12, "reading");
    ShortcutPage page = shortcut_page(window->app, has_keys);
    for (size_t i = 0; i < page.count; i++) {
        gtk_box_append(GTK_BOX(column), paragraph_new(_(page.groups[i].heading), "title-4"));
        gtk_box_append(GTK_BOX(column), shortcut_list_new(&page.groups[i]));
    }
    shortcut_page_free(&page);
    return reading_page_new(window, column);
}

void pages_update(Window *window)
{
    Page page = window->screen.page;
    if (page == window->shown_page) {
        if (page == PAGE_GALLERY)
            gallery_update(window);
        return;
    }
    window->shown_page = page;
    gtk_window_set_focus(window->frame, NULL);
    GtkWidget *shown = page == PAGE_SCENE ? window->scene_page : window->other_page;
    gtk_stack_set_visible_child(window->pages, shown);
    /* Or Orca reads out the name of the page's class. */
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_stack_get_page(window->pages, shown)),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, window->screen.view.title, -1);
    AdwBin *bin = ADW_BIN(window->other_page);
    if (page == PAGE_SCENE) {
        adw_bin_set_child(bin, NULL);
        gtk_widget_grab_focus(window->scene);
    } else if (page == PAGE_GALLERY) {
        gallery_show(window, bin);
    } else {
        adw_bin_set_child(bin, (page == PAGE_HELP ? help_page_new : shortcuts_page_new)(window));
        widget_set_name_for_readers(adw_bin_get_child(bin), window->screen.view.title);
        gtk_widget_grab_focus(adw_bin_get_child(bin));
    }
}
