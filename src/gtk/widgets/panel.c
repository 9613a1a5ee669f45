#include "gtk/widgets/panel.h"

#include "base/platform.h"
#include "gtk/widgets/action_widgets.h"
#include "gtk/widgets/widgets.h"
#include "ui/shell/actions.h"

typedef struct {
    GtkWidget *box;
    GtkWidget *label;
    GtkWidget *value;
    GtkWidget *line; /* the value, between its buttons */
    guint shown_buttons;
} StatWidget;

struct Panel {
    GtkWidget *box;
    GtkWidget *row; /* the stats, then each group of tools */
    StatWidget stats[VIEW_MAX_STATS];
    guint shown_tools;
    GtkWidget *name;
    GtkWidget *name_button;
    GtkWidget *status;
    GtkWidget *note;
    GtkWidget *details;
    GtkWidget *words; /* holds those two */
};

static void on_name_clicked(Window *window)
{
    window_act(window, window->screen.view.name_action, NULL);
}

static GtkWidget *stats_new(Panel *panel)
{
    GtkWidget *stats = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    for (int i = 0; i < VIEW_MAX_STATS; i++) {
        StatWidget *stat = &panel->stats[i];
        *stat =
            (StatWidget){box_new(GTK_ORIENTATION_VERTICAL, 0, "stat"), label_new("", "stat-label"),
                         label_new("", "stat-value"), gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2)};
        gtk_widget_set_halign(stat->line, GTK_ALIGN_CENTER);
        gtk_box_append(GTK_BOX(stat->line), stat->value);
        gtk_box_append(GTK_BOX(stat->box), stat->label);
        gtk_box_append(GTK_BOX(stat->box), stat->line);
        gtk_box_append(GTK_BOX(stats), stat->box);
    }
    return stats;
}

static GtkWidget *bottom_line_new(Window *window)
{
    Panel *panel = window->panel;
    panel->name = label_new("", "name");
    panel->name_button =
        g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    gtk_button_set_child(GTK_BUTTON(panel->name_button), label_new("", "name"));
    g_signal_connect_swapped(panel->name_button, "clicked", G_CALLBACK(on_name_clicked), window);
    panel->status = label_new("", "status");
    g_object_set(panel->status, "hexpand", TRUE, "xalign", 1.0, NULL);
    GtkWidget *line = box_new(GTK_ORIENTATION_HORIZONTAL, 12, "bottom-line");
    gtk_box_append(GTK_BOX(line), panel->name);
    gtk_box_append(GTK_BOX(line), panel->name_button);
    gtk_box_append(GTK_BOX(line), panel->status);
    return line;
}

static GtkWidget *words_new(Panel *panel)
{
    panel->note = paragraph_new("", "note");
    panel->details = paragraph_new("", "details");
    GtkWidget *both = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(both), panel->note);
    gtk_box_append(GTK_BOX(both), panel->details);
    panel->words = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "overlay-scrolling", FALSE, "focusable",
                                FALSE, "child", both, NULL);
    return panel->words;
}

GtkWidget *panel_new(Window *window)
{
    Panel *panel = window->panel = g_new0(Panel, 1);
    panel->box = box_new(GTK_ORIENTATION_VERTICAL, 2, "panel");
    panel->row = wrapping_row_new();
    gtk_box_append(GTK_BOX(panel->row), stats_new(panel));
    gtk_box_append(GTK_BOX(panel->box), words_new(panel));
    gtk_box_append(GTK_BOX(panel->box), panel->row);
    gtk_box_append(GTK_BOX(panel->box), bottom_line_new(window));
    return panel->box;
}

static void update_steppers(Window *window, StatWidget *widget, const Stat *stat)
{
    if (!action_list_changed(&widget->shown_buttons,
                             (const char *[]){stat->less, stat->more, NULL}))
        return;
    GtkBox *line = GTK_BOX(widget->line);
    if (gtk_widget_get_prev_sibling(widget->value)) {
        gtk_box_remove(line, gtk_widget_get_first_child(widget->line));
        gtk_box_remove(line, gtk_widget_get_last_child(widget->line));
    }
    widget_set_class(widget->line, "stepper", stat->less != NULL);
    if (stat->less) {
        gtk_box_prepend(line, action_button_new(window, stat->less));
        gtk_box_append(line, action_button_new(window, stat->more));
    }
}

static void update_stats(Window *window, const Stat *stats)
{
    Panel *panel = window->panel;
    for (int i = 0; i < VIEW_MAX_STATS; i++) {
        update_steppers(window, &panel->stats[i], &stats[i]);
        gtk_widget_set_visible(panel->stats[i].box, stats[i].label != NULL);
        label_set(panel->stats[i].label, stats[i].label ? stats[i].label : "");
        label_set(panel->stats[i].value, stats[i].value);
        widget_set_tone(panel->stats[i].value, stats[i].tone);
    }
}

static void update_tools(Window *window, ActionList tools)
{
    Panel *panel = window->panel;
    if (!action_list_changed(&panel->shown_tools, tools))
        return;
    GtkWidget *stats = gtk_widget_get_first_child(panel->row);
    for (GtkWidget *group; (group = gtk_widget_get_next_sibling(stats));)
        gtk_box_remove(GTK_BOX(panel->row), group);
    action_buttons_add(window, panel->row, tools, "linked");
}

static void update_name(Window *window, const View *view)
{
    Panel *panel = window->panel;
    gtk_widget_set_visible(panel->name, !view->name_action && *view->name);
    gtk_widget_set_visible(panel->name_button, view->name_action != NULL);
    label_set(panel->name, view->name);
    if (!view->name_action)
        return;
    label_set(gtk_button_get_child(GTK_BUTTON(panel->name_button)), view->name);
    widget_set_name_for_readers(panel->name_button, view->name);
    gtk_widget_set_sensitive(panel->name_button, !card_is_modal(&view->card));
    const char *purpose = _(shell_find_action(window->app, view->name_action)->label);
    if (g_strcmp0(gtk_widget_get_tooltip_text(panel->name_button), purpose) != 0)
        gtk_widget_set_tooltip_text(panel->name_button, purpose);
}

/* With details the room is fixed, so that the scene does not move under a stroke. */
static void update_note(Panel *panel, const View *view)
{
    enum { ROOM_FOR_ONE_LINE = 800 };
    gtk_widget_set_visible(panel->words, *view->note || view->has_details);
    gtk_scrolled_window_set_policy(GTK_SCROLLED_WINDOW(panel->words), GTK_POLICY_NEVER,
                                   view->has_details ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER);
    widget_set_class(panel->words, "fixed-room", view->has_details);
    widget_set_class(panel->note, "tall",
                     !view->has_details && gtk_widget_get_width(panel->box) < ROOM_FOR_ONE_LINE);
    label_set(panel->note, view->note);
    widget_set_tone(panel->note, view->note_tone);
    gtk_widget_set_visible(panel->details, view->has_details);
    label_set(panel->details, view->details);
}

/* In a narrow panel, a hint or a refusal takes the name's room before it is cut short. */
static void make_room_for_status(Panel *panel, const View *view)
{
    enum { SPACING = 48 };
    int wanted = widget_wants(panel->name, GTK_ORIENTATION_HORIZONTAL, -1) +
                 widget_wants(panel->status, GTK_ORIENTATION_HORIZONTAL, -1) + SPACING;
    if (view->status_tone != TONE_PLAIN && wanted > gtk_widget_get_width(panel->box))
        gtk_widget_set_visible(panel->name, FALSE);
}

/* Large text gives the status a line of its own, unless the window is wide to match. */
static void stack_for_large_text(Panel *panel, double text_scale)
{
    enum { ROOM_FOR_BOTH = 600 };
    bool stacked = text_scale > 1 && gtk_widget_get_width(panel->box) < ROOM_FOR_BOTH * text_scale;
    g_object_set(gtk_widget_get_parent(panel->status), "orientation",
                 stacked ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, "spacing",
                 stacked ? 0 : 12, NULL);
    gtk_label_set_xalign(GTK_LABEL(panel->status), stacked ? 0.5F : 1);
}

void panel_update(Window *window)
{
    Panel *panel = window->panel;
    const View *view = &window->screen.view;
    gtk_widget_set_visible(panel->box, view->stats[0].label != NULL);
    update_stats(window, view->stats);
    update_tools(window, view->tools);
    update_name(window, view);
    update_note(panel, view);
    label_set(panel->status, view->status);
    widget_set_tone(panel->status, view->status_tone);
    make_room_for_status(panel, view);
    stack_for_large_text(panel, window->app->text_scale);
}
