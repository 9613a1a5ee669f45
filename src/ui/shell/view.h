/* What the native controls around a scene hold right now. All text is plain and translated. */
#pragma once

#include "ui/graphics/canvas.h"

enum { VIEW_MAX_STATS = 6, CARD_MAX_BUTTONS = 12, SHORT_TEXT = 128, LINE_TEXT = 512 };
/* The smallest cell that a finger can pick, and the smallest that it seldom misses. */
enum { FINGER_SIZE = 24, SURE_FINGER_SIZE = 32 };
/* The least width and height of a button on a touch screen. */
enum { FINGER_TARGET = 44 };

typedef enum { TONE_PLAIN, TONE_GOOD, TONE_BAD } Tone;

typedef enum {
    CARD_NONE,
    CARD_MENU,   /* a column of buttons with a red frame on the chosen one */
    CARD_DIALOG, /* over a dimmed scene; takes all input */
    CARD_NOTICE, /* a dialog that any key dismisses */
    CARD_BANNER, /* the scene stays live; Enter presses the first button */
} CardKind;

typedef struct {
    const char *action; /* NULL ends the list */
    const char *label;
} CardButton;

/* A panel of text and buttons over the scene. The first button is the default. */
typedef struct {
    CardKind kind;
    Tone tone;
    char heading[LINE_TEXT];
    char body[8 * LINE_TEXT];
    CardButton buttons[CARD_MAX_BUTTONS + 1];
    int second_column; /* the button that starts a menu's second column, or 0 */
    const char *escape_action;
    /* With a label the card has a text field, whose text is the argument of the first button. */
    const char *entry_label;
    char entry_text[LINE_TEXT]; /* what the field holds at first */
    int entry_digits;           /* if not 0, the field takes only that many digits */
    Rect area;                  /* the part of the scene to centre it on; all of it if empty */
    Rect spares; /* what a banner must not cover; it lies above `area`, or left of it */
} Card;

typedef struct {
    const char *label; /* NULL ends the list */
    char value[SHORT_TEXT];
    Tone tone;
    const char *less; /* these two actions, if set, are buttons on each side of the value */
    const char *more;
} Stat;

/* Action names, ended by NULL. In a menu or the tools, "" separates groups. May be NULL. */
typedef const char *const *ActionList;

/* First in a menu's group, this folds the group under one row. A menu has to fit a phone, so put
 * all but the commonest actions in such groups; a test counts the rows. */
#define SUBMENU(label) (">" label)
/* The translated label, or NULL if the entry is not a SUBMENU. */
const char *submenu_label(const char *entry);

/* Thumbnails beside the scene. A front end leaves them out where there is no room, so offer the
 * gallery as a page too. */
typedef struct {
    const struct Gallery *gallery; /* NULL for none */
    int selected;
    unsigned revision; /* changes whenever an item may have */
    ActionList tools;
    ActionList menu; /* for a right click on an item, which is chosen first */
} SideList;

/* What a front end that zooms keeps in sight. */
typedef struct {
    uint64_t subject; /* when this changes, as for a new level, the view zooms out */
    Rect content;     /* the view cannot leave it; all of the scene if empty */
    Rect followed;    /* such as a hint; may be empty */
    uint64_t cue;     /* when this changes, `followed` is brought into sight */
    Rect hidden;      /* a strip along the sight's bottom or right that covers the content */
} Framing;

/* For screen readers, which are told each line when it changes. */
typedef struct {
    char position[LINE_TEXT]; /* the result of the last move */
    char remark[LINE_TEXT];   /* a refusal or a hint */
    char cursor[LINE_TEXT];
} Spoken;

typedef struct {
    char title[LINE_TEXT];
    char subtitle[LINE_TEXT];
    ActionList header_start;
    ActionList header_end;
    ActionList menu;
    const char *back_action; /* leaves a screen that stands in for the scene's own; or NULL */

    ActionList palette; /* a bar of buttons above the scene, or above a gallery's grid */
    /* A gallery's search field. On each change its text is this action's argument. */
    const char *search_action;
    char search_text[LINE_TEXT];
    SideList side_list;

    /* The information panel, under the scene. It is hidden when it has no stats. */
    Stat stats[VIEW_MAX_STATS + 1];
    ActionList tools;
    char name[LINE_TEXT];    /* at the panel's bottom */
    const char *name_action; /* makes the name a button */
    char status[LINE_TEXT];  /* beside the name */
    Tone status_tone;
    char note[LINE_TEXT]; /* a sentence or two on a line of their own, never cut short */
    Tone note_tone;
    bool note_varies; /* from move to move, so it needs a place of a fixed height */
    /* A paragraph under the note. The room for both then stays the same, so that the scene does not
     * move when the text changes, and a longer text scrolls. */
    bool has_details;
    char details[2 * LINE_TEXT];

    /* Buttons that float beside a thing in the scene, and never cover it. */
    ActionList floating;
    Rect floating_beside;

    bool cramped; /* its cells are too small for a finger, so zooming should be on offer */
    Framing framing;

    Card card;
    Spoken spoken;
} View;

/* Appends to the stats. NULL if they are full. */
Stat *view_add_stat(View *view, const char *label, Tone tone, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

bool card_is_modal(const Card *card);
int card_count_buttons(const Card *card);
