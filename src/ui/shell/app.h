/* One running game, as a player meets it, with no toolkit. This header is the side that a game's
 * scene sees; front ends use shell.h and shell_input.h. */
#pragma once

#include "base/findings.h"
#include "ui/graphics/glyphs.h"
#include "ui/graphics/theme.h"
#include "ui/shell/view.h"
#include "ui/store/key_values.h"
#include "ui/store/number_store.h"
#include "ui/store/stored_list.h"

typedef struct App App;

/* One table of these drives menus, buttons, keys and the shortcuts page. Every game also has the
 * actions "help", "shortcuts", "animations", "dark", "dismiss" and the others in
 * common_actions.c; one of its own with such a name takes that one's place. */
typedef struct {
    const char *name;  /* NULL ends a table */
    const char *label; /* N_() */
    const char *group; /* N_(): its heading on the shortcuts page; NULL keeps it off that page */
    /* Separated by spaces, such as "Ctrl+Shift+Z U Enter". A key runs the first enabled action
     * that has it. Names: A-Z, 0-9, punctuation as typed, F1-F12, Up Down Left Right Home End
     * PageUp PageDown Enter Space Escape Backspace Delete Plus Minus. Tab is the controls' own. */
    const char *keys;
    const char *icon; /* see icons.h */
    bool shows_label; /* on its button, beside the icon */
    /* `argument` is the caller's (a path, typed text), else the one below, else "". */
    void (*run)(App *app, const char *argument);
    const char *argument;
    /* The next three get the argument above, or "", so one function can serve several rows. */
    /* NULL: always. A disabled action is never run. */
    bool (*enabled)(const App *app, const char *argument);
    /* NULL unless it is a switch. */
    bool (*checked)(const App *app, const char *argument);
    /* A coloured picture in the icon's place. May be NULL. */
    void (*picture)(const Canvas *canvas, Rect area, const char *argument);
    /* False where the front end can never do it: the action is then disabled, and left out of the
     * menu and the shortcuts page. NULL: everywhere. */
    bool (*offered)(const App *app);
    /* The last two are N_(), may be NULL, and matter only on a touch screen. */
    const char *caption;  /* a word or two on its button, since a finger gets no tooltip */
    const char *question; /* asked before it is run, since a slip of the finger would cost much */
} Action;

typedef enum {
    POINTER_MOVE,
    POINTER_PRESS,
    POINTER_RELEASE,
    POINTER_WHEEL,
    POINTER_LEAVE,
    POINTER_CANCEL, /* a press will get no release: drop what it began */
} PointerKind;

typedef enum { BUTTON_NONE, BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT } PointerButton;

typedef struct {
    PointerKind kind;
    Point at;
    PointerButton button; /* of a press or release; one may be pressed while another is held */
    int wheel;            /* 1 down, -1 up */
    bool by_finger;
    bool repeats; /* the press is the second of a double tap or click */
} PointerEvent;

typedef struct {
    char title[SHORT_TEXT];
    char section[SHORT_TEXT]; /* the part of the gallery that it belongs to, or "" */
    char caption[SHORT_TEXT];
    Tone tone; /* of the caption */
    bool locked;
    bool has_menu;    /* see Gallery.open_menu */
    uint64_t picture; /* in a side list, the picture is drawn again when this changes */
} GalleryItem;

typedef struct {
    char title[SHORT_TEXT];
    char totals[SHORT_TEXT];
} GalleryHeading;

/* A page or a side list of thumbnails. Only the items in sight are asked for. */
typedef struct Gallery {
    const char *title; /* N_() */
    int (*count)(const App *app);
    void (*describe)(const App *app, int index, GalleryItem *item);
    void (*draw)(const App *app, int index, const Canvas *canvas, Rect area);
    /* Called once the page has closed, and never for a locked item. */
    void (*choose)(App *app, int index);
    /* Sets the page's subtitle, header_end, palette and search field. May be NULL. */
    void (*describe_page)(const App *app, View *view);
    /* Says why a locked item cannot be chosen. May be NULL. */
    void (*refuse)(App *app, int index);
    /* The picture in character cells, inside the grid's sight. May be NULL. */
    void (*preview)(const App *app, int index, GlyphGrid *grid);
    /* The player wants to know what else can be done with an item that has a menu. Called once the
     * page has closed; answer with a card. May be NULL if no item has one. */
    void (*open_menu)(App *app, int index);
    /* True if a section starts at this item. A page then shows its heading, in place of naming the
     * section in every item. May be NULL. */
    bool (*heading)(const App *app, int index, GalleryHeading *heading);
    /* An item was dragged to another place. NULL if the order is fixed. */
    void (*move)(App *app, int from, int to);
} Gallery;

typedef struct {
    const char *heading;                                               /* N_(); NULL ends a table */
    const char *text;                                                  /* N_() */
    void (*draw)(const Theme *theme, const Canvas *canvas, Rect area); /* may be NULL */
    /* N_(): for a touch screen, if `text` speaks of keys or a mouse. "" leaves the topic out. */
    const char *touch_text;
} HelpTopic;

/* Translated, and worded for the player's input. NULL if the topic is left out. */
const char *help_topic_text(const HelpTopic *topic, const App *app);

/* On the scene's background. The topic must have a picture. */
void help_topic_draw(const HelpTopic *topic, const Theme *theme, const Canvas *canvas, Rect area);

typedef struct {
    const char *id;    /* the program's name, and the start of its state files' names */
    const char *name;  /* as players read it */
    const char *pitch; /* N_(): what it is, in a few words */
    const char *edits; /* for an editor, the id of its game */
    /* A moving finger drags things, and presses only once it moves or lifts. Otherwise it presses
     * as it lands, and the press is cancelled if the finger goes on to pan. */
    bool drags;
    const Action *actions;
    const HelpTopic *help;
    size_t scene_size; /* App.scene starts as this many zero bytes */

    /* Resumes from `session` if there is one. False if it is damaged: the scene is then stopped,
     * zeroed and started again with NULL. */
    bool (*start)(App *app, const KeyValues *session);
    void (*save)(const App *app, KeyValues *session);
    void (*stop)(App *app);

    void (*describe)(const App *app, View *view);
    void (*draw)(const App *app, const Canvas *canvas); /* over the theme's background */
    /* True if the picture changed. */
    bool (*pointer)(App *app, PointerEvent event);
    /* Sees each key before the actions do, and returns true to keep it. May be NULL. */
    bool (*key)(App *app, const char *key);
    /* The same two in character cells, for a terminal. The pointer's place is a column and a row of
     * the grid that was last drawn. NULL for a scene that needs a window. */
    void (*draw_glyphs)(const App *app, GlyphGrid *grid);
    bool (*glyph_pointer)(App *app, const GlyphGrid *grid, PointerEvent event);
    /* Brings whatever follows from the scene's state up to date, so that no action has to. It is
     * called after every event (an action, a key, the pointer, a job's reply, a change of focus)
     * and whenever App.now has moved on, so it is cheap when nothing changed. May be NULL. */
    void (*update)(App *app);
    /* The player wants to quit. False keeps the window open: ask, and then call app_quit(). The
     * system may still end the program unasked. May be NULL. */
    bool (*may_close)(App *app);
    /* A stored session that has this key is resumed before any newer one. May be NULL. */
    const char *urgent_key;
    const StoredList *list; /* may be NULL */
    /* What a playable page opens: a file's name and its text. False, with a
     * fault, if it cannot be written. May be NULL. */
    bool (*write_puzzle)(const App *app, Buffer *name, Buffer *text, Findings *findings);
} AppKind;

typedef struct Shell Shell;

/* A scene reads these. It writes only to `scene`, `progress` and `settings`. */
struct App {
    const AppKind *kind;
    void *scene;
    NumberStore *progress;
    NumberStore *settings; /* its own; ui/store/preferences.h has those that all share */
    const Theme *theme;
    double text_scale; /* 1 or more, for text on the canvas */
    Rect area;         /* the scene's, from 0,0 */
    double zoom;       /* how many times larger that is than what is in sight */
    Point corner;      /* of what is in sight */
    double now;        /* seconds */
    double last_input; /* when a key or the pointer was last used */
    bool focused;
    bool touch;    /* the player is using a finger: speak of taps, and never of keys or a mouse */
    bool animated; /* false: show every result at once */
    Shell *shell;
};

/* The id of the game that it plays or edits. */
const char *app_game(const App *app);

/* The session, the progress or a setting changed; all are stored within half a second. */
void app_changed(App *app);
/* Only a clock moved on, which is not worth a write each second. Closing stores it too. */
void app_clock_changed(App *app);
/* Draw every frame until then. After an action the scene is drawn once anyway. */
void app_animate_until(App *app, double time);
/* Call `update` and `describe` then at the latest, without drawing. Holds for one wake-up. */
void app_wake_at(App *app, double time);

/* The part of the area that is on the screen. */
Rect app_sight(const App *app);
/* The room that the controls have, whatever the zoom. */
double app_shown_width(const App *app);
/* A page, an alert or the menu is in front of the scene, or the tab is out of sight. */
bool app_is_covered(const App *app);

void app_toast(App *app, const char *format, ...) PRINTF_LIKE(2, 3);
/* A dialog that stays until it is dismissed. */
void app_alert(App *app, const char *heading, const char *body);
/* Shows faults in an alert under `heading` and notes as toasts, then frees the findings. */
void app_report(App *app, const char *heading, Findings *findings);
void app_show_gallery(App *app, const Gallery *gallery, int selected);
bool app_shows_gallery(const App *app, const Gallery *gallery);
/* The open gallery's items, or their number, changed. */
void app_gallery_changed(App *app, int selected);
/* Items were added at its end. The player keeps their place. */
void app_gallery_grew(App *app);
/* Only captions changed, which are replaced where they stand. */
void app_gallery_captions_changed(App *app);

typedef struct {
    const char *title;
    const char *action; /* gets the chosen path as its argument */
    bool saving;
    const char *suggestion; /* a name or a path; may be NULL */
    const char *filter_name;
    const char *endings; /* such as "pmn txt" */
} FileRequest;

/* A file that is dropped on the window goes to the action "open" in the same way. */
void app_ask_for_file(App *app, FileRequest request);
/* Tells the front end that the file or link which it has just offered was not taken. */
void app_refuse(App *app);

void app_show_help(App *app);
/* Closes the window without asking. */
void app_quit(App *app);

/* Whether canvas_pixels() shows anything. */
bool app_shows_pixels(const App *app);
/* Whether the scene is shown by `draw_glyphs`, so that its area means nothing. */
bool app_is_in_glyphs(const App *app);

bool app_has_clipboard(const App *app);
/* `done` is toasted once the clipboard has taken the text, which a browser may refuse. May be "".
 */
void app_copy_text(App *app, const char *text, const char *done);
/* The action gets the clipboard's text as its argument, now or later, unless there is none. */
void app_ask_for_paste(App *app, const char *action);

/* Whether this front end can start that program of ours in a window of its own. */
bool app_can_start_program(const App *app, const char *program);
/* `file` may be NULL. If it fails, the player is told. */
void app_start_program(App *app, const char *program, const char *file);

/* The path of a state file that belongs with this window's session. The caller frees it. */
char *app_session_path(const App *app, const char *suffix);
/* If so, such a file would be left behind, and the session must hold everything itself. */
bool app_session_may_move(const App *app);
