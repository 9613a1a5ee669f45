/* Offers the games, and plays the one that is chosen. */
#include "base/platform.h"
#include "gtk/programs/arguments.h"
#include "gtk/widgets/pages.h"
#include "gtk/widgets/widgets.h"
#include "scenes/registry.h"

typedef struct {
    bool done;
    const AppKind *kind;
} Choice;

static void on_chosen(GObject *button, Choice *choice)
{
    *choice = (Choice){true, g_object_get_data(button, "kind")};
}

static gboolean on_close(GtkWindow *frame, Choice *choice)
{
    choice->done = true;
    return TRUE;
}

static GtkWidget *offer_new(const AppKind *kind, Choice *choice)
{
    GtkBox *content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
    const HelpTopic *topic = kind->help;
    while (!topic->draw)
        topic++;
    gtk_box_append(content, help_picture_new(topic));
    gtk_box_append(content, label_new(_(kind->name), "title-1"));
    gtk_box_append(content, label_new(_(kind->pitch), "body"));
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, NULL);
    gtk_widget_add_css_class(button, "card");
    widget_set_name_for_readers(button, _(kind->name));
    g_object_set_data(G_OBJECT(button), "kind", (void *)kind);
    g_signal_connect(button, "clicked", G_CALLBACK(on_chosen), choice);
    return button;
}

static void close_on_keys(GtkWindow *frame)
{
    GtkShortcutTrigger *keys = gtk_shortcut_trigger_parse_string("Escape|<Control>q|<Control>w");
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(controller),
        gtk_shortcut_new(keys, gtk_named_action_new("window.close")));
    gtk_widget_add_controller(GTK_WIDGET(frame), controller);
}

static const AppKind *choose_game(void)
{
    Choice choice = {0};
    GtkBox *offers = GTK_BOX(box_new(GTK_ORIENTATION_HORIZONTAL, 20, "offers"));
    gtk_box_set_homogeneous(offers, TRUE);
    for (const AppKind *const *game = GAMES; *game; game++)
        gtk_box_append(offers, offer_new(*game, &choice));
    GtkBox *content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(content, adw_header_bar_new());
    gtk_box_append(content, GTK_WIDGET(offers));
    GtkWindow *frame = g_object_new(ADW_TYPE_WINDOW, "title", "Pentablast", "content", content,
                                    "resizable", FALSE, "default-width", 800, NULL);
    g_signal_connect(frame, "close-request", G_CALLBACK(on_close), &choice);
    close_on_keys(frame);
    gtk_widget_grab_focus(gtk_widget_get_first_child(GTK_WIDGET(offers)));
    gtk_window_present(frame);
    while (!choice.done)
        g_main_context_iteration(NULL, TRUE);
    gtk_window_destroy(frame);
    return choice.kind;
}

int main(int count, char **arguments)
{
    platform_use_language();
    read_arguments(arguments, "pentablast", _("Choose between Pentamino and Blast."), false);
    if (!toolkit_start("pentablast"))
        return 2;
    const AppKind *kind = choose_game();
    if (kind)
        window_run(kind, NULL);
    return 0;
}
