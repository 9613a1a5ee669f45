/* A game's window. Its parts show the Screen and pass events to the shell; they hold no rules. */
#pragma once

#include <adwaita.h>

#include "gtk/speaker.h"
#include "ui/shell/shell.h"

typedef struct GalleryPage GalleryPage;
typedef struct Header Header;
typedef struct Panel Panel;
typedef struct Overlays Overlays;
typedef struct SideBar SideBar;

typedef struct {
    App *app;
    Screen screen;
    SystemStyle system_style;
    bool closed;
    bool updating; /* signals that come from showing the screen are not the player's doing */

    GtkWindow *frame;
    GtkWidget *scene;
    GtkWidget *scene_page;
    GtkWidget *other_page; /* an AdwBin for the gallery, help or shortcuts */
    GtkStack *pages;
    Page shown_page;
    GalleryPage *gallery; /* the page owns it */
    Header *header;
    Panel *panel;
    Overlays *overlays;
    SideBar *side_bar;
    Speaker *speaker;
    GtkWidget *palette;
    guint shown_palette;
    GSimpleActionGroup *actions;

    GtkWidget *announcer; /* weak: the widget that carries the latest speech */
    GtkWidget *toast;
    guint toast_timer;
    GtkFileChooserNative *chooser;
    const char *chooser_action;
    const char *paste_action;

    unsigned held_buttons;
    Point pointer;
    bool pointer_inside;
    guint32 control_press_time; /* of the last press outside the scene */
    Point control_press_at;
    guint frame_callback;
    guint wake_timer;
    double wake_at;
} Window;

/* False, after saying so, if there is no display. */
bool toolkit_start(const char *program);
/* Plays until the window is closed. `file` is opened first, unless it is NULL. */
void window_run(const AppKind *kind, const char *file);

/* Every event goes to the shell between these two. */
App *window_begin(Window *window);
void window_end(Window *window);
void window_act(Window *window, const char *action, const char *argument);
