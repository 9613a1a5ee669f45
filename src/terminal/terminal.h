/* One game on the terminal, and the parts that show it. Every frame is painted afresh, and notes
 * what can be clicked as it goes. */
#pragma once

#include <string.h>

#include "terminal/field.h"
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
    int menu_selected;
    Prompt prompt;
    char toast[2 * LINE_TEXT];
    bool toast_is_new; /* not yet painted */
    double toast_ends;
};

static inline bool key_is(const Event *event, const char *name)
{
    return strcmp(event->key, name) == 0;
}

/* terminal.c. Plays until the player quits, and returns the exit status. `file` may be NULL. */
int terminal_run(const AppKind *kind, const char *file, const char *program);

/* controls.c */
void add_target(Terminal *terminal, Target target);
void click_action(Terminal *terminal, const Target *target);
Colour tone_colour(const Terminal *terminal, Tone tone);
/* Of a chosen row or button. */
Pen chosen_pen(const Terminal *terminal);
/* Labels with their keys, from lists that may be NULL, in as many rows as the area has. Returns how
 * many rows they need; an area of no height only measures. */
int paint_actions(Terminal *terminal, Box area, const ActionList *lists, int list_count);
/* The one row of them that fits, at the row's right end. Returns the columns used. */
int paint_actions_at_end(Terminal *terminal, Box row, const ActionList *lists, int list_count);
/* How far a key moves through a list, or 0. */
int key_distance(const Event *event, int page);

/* bars.c. Each takes its rows off `room`. */
void paint_header(Terminal *terminal, Box *room);
void paint_information(Terminal *terminal, Box *room);
void paint_toast(Terminal *terminal, Box room);

/* scene.c */
void paint_scene(Terminal *terminal, Box room);
void scene_pointer(Terminal *terminal, PointerEvent event);

/* card.c */
typedef struct {
    const Card *card;
    const Field *field; /* NULL for none */
    int focus;
    void (*press)(Terminal *terminal, const Target *target); /* its index is the button's */
    Box area;                                                /* to centre it on */
} CardPlan;
void paint_card(Terminal *terminal, CardPlan plan);
void paint_scene_card(Terminal *terminal);
/* False if the key is the shell's to handle. */
bool card_key(Terminal *terminal, const Event *event);

/* prompt.c */
void prompt_open(void *context, const FileRequest *request);
void paint_prompt(Terminal *terminal);
void prompt_key(Terminal *terminal, const Event *event);

/* menu.c */
void menu_open(Terminal *terminal, const Target *unused);
void paint_menu(Terminal *terminal);
void menu_key(Terminal *terminal, const Event *event);

/* gallery.c */
void paint_gallery(Terminal *terminal, Box room);
bool gallery_key(Terminal *terminal, const Event *event);

/* pages.c: help and shortcuts. */
void paint_page(Terminal *terminal, Box room);
bool page_key(Terminal *terminal, const Event *event);
