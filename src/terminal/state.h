/* One game on the terminal. Every frame is painted afresh, and notes what can be clicked as it
 * goes. */
#pragma once

#include "terminal/widgets/field.h"
#include "ui/shell/shell.h"

typedef struct Terminal Terminal;

typedef struct Target Target;
struct Target {
    Box area;
    void (*click)(Terminal *terminal, const Target *target); /* NULL swallows the click */
    const char *action;
    int index;
};

/* Asks for a path, in place of a file chooser. */
typedef struct {
    const char *action; /* NULL while it is closed */
    char title[LINE_TEXT];
    char listing[LINE_TEXT]; /* the names that Tab could not choose between */
    bool saving;
    bool confirming; /* that a file is to be replaced */
    int focus;
    Field path;
} Prompt;

struct Terminal {
    App *app;
    Screen screen;
    Painter painter;
    bool done;
    Buffer links; /* that were shared, one a line */

    Target *targets; /* later ones lie on top */
    size_t target_count;
    size_t target_capacity;
    Cell caret;

    Box scene_area;
    GlyphGrid grid;
    bool pointing;          /* the pointer was used last, so nothing may scroll away under it */
    PointerButton dragging; /* held since it was pressed on the scene */

    Page page;
    int page_top; /* the first line in sight */
    int page_rows;
    int selected; /* in a gallery */
    unsigned gallery_revision;
    Field search;

    char card_heading[LINE_TEXT]; /* of the card that `entry` belongs to */
    Field entry;
    int card_top;

    bool menu_open;
    const char *submenu; /* the open one's entry in the view's menu, or NULL */
    int menu_selected;
    Prompt prompt;
    char toast[2 * LINE_TEXT];
    bool toast_is_new; /* not yet painted */
    double toast_ends;
};
