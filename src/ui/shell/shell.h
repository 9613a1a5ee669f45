/* The side of a running game that front ends and tests see: events in, a view and a picture out. */
#pragma once

#include "ui/files/sheet.h"
#include "ui/shell/app.h"
#include "ui/sound/sound.h"

typedef struct {
    void *context;
    void (*toast)(void *context, const char *text);
    void (*ask_for_file)(void *context, const FileRequest *request);
    void (*quit)(void *context);
    /* Each pair is NULL where the front end cannot do it. app.h says what they do. */
    void (*copy_text)(void *context, const char *text);
    void (*ask_for_paste)(void *context, const char *action);
    bool (*has_program)(void *context, const char *program);
    void (*start_program)(void *context, const char *program, const char *file);
    /* Appends a PNG or a PDF file, and returns NULL or why it could not. Without it, pictures are
     * exported as SVG alone. */
    const char *(*render)(const Sheet *sheet, PictureFormat format, Buffer *out);
    /* Of one page of paper. May be NULL. */
    void (*print)(void *context, const Sheet *sheet);
    /* Offers a link to the page that ends in "#" and this. NULL where there is no page. */
    void (*share)(void *context, const char *fragment);
    /* Starts it and returns at once. May be NULL. */
    void (*play_sound)(void *context, Sound sound);
    bool shows_pixels; /* its canvas has that operation */
    bool nests_menus;  /* otherwise a Screen's menu has no SUBMENU entries */
} Host;

typedef enum { PAGE_SCENE, PAGE_GALLERY, PAGE_HELP, PAGE_SHORTCUTS } Page;

/* What the system asks for. The player's own switches win. */
typedef struct {
    bool dark;
    bool animated;
    bool high_contrast;
    double text_scale; /* anything under 1 counts as 1 */
} SystemStyle;

/* Everything that a front end shows. */
typedef struct {
    Page page;
    View view;
    int card_focus;     /* the chosen button */
    const char *speech; /* the latest words for a screen reader, in lines */
    bool speech_is_new;
    const Gallery *gallery;
    int gallery_selected;
    unsigned gallery_revision; /* when this changes, load the items again */
    unsigned gallery_growth;   /* when this does, count them again, and keep the player's place */
    bool redraw;               /* the scene's picture changed since the last shell_screen() */
    bool animating;            /* call shell_advance() on every frame */
    double wake_at; /* otherwise call it then; INFINITY if there is nothing to wait for */
} Screen;

App *shell_open(const AppKind *kind, Host host, double now);
/* Stores what is still unsaved. */
void shell_close(App *app);
/* The same, and fills empty findings with what could not be stored, since no window is left to say
 * it. */
void shell_close_reporting(App *app, Findings *findings);

/* Stores what is unsaved now, for a program that may be ended with no warning. */
void shell_store(App *app);

/* Call before every event. */
void shell_advance(App *app, double now);
void shell_resize(App *app, double width, double height);
void shell_set_focused(App *app, bool focused);
void shell_set_style(App *app, SystemStyle style);

/* False if the action is unknown or disabled. `argument` may be NULL. */
bool shell_act(App *app, const char *action, const char *argument);
/* The same for an action that opens a file or a link. Also false if the game refused that. */
bool shell_offer(App *app, const char *action, const char *argument);
/* A name as in Action.keys, modifiers in the order Ctrl+Alt+Shift+. False if it means nothing. */
bool shell_key(App *app, const char *key);
/* Takes the first name off a list like Action.keys, which may be NULL. False if none is left. */
bool keys_next(const char **keys, char key[SHORT_TEXT]);
void shell_pointer(App *app, PointerEvent event);
/* Over the grid that shell_draw_glyphs() last filled. */
void shell_glyph_pointer(App *app, const GlyphGrid *grid, PointerEvent event);
void shell_focus_card_button(App *app, int button);
/* `entry_text` is what the card's field holds, or NULL. */
void shell_press_card_button(App *app, int button, const char *entry_text);
void shell_choose(App *app, int gallery_index);
void shell_choose_in_side_list(App *app, int index);
/* The answer to Host.ask_for_paste. `text` is NULL if the clipboard holds none. */
void shell_paste(App *app, const char *action, const char *text);

/* Call after every event. */
void shell_screen(App *app, Screen *screen);
void shell_draw(const App *app, const Canvas *canvas);
void shell_draw_glyphs(const App *app, GlyphGrid *grid);

/* The game's actions and then the common ones; NULL past the end. */
const Action *shell_action_at(const App *app, int index);
const Action *shell_find_action(const App *app, const char *name);
bool shell_action_enabled(const App *app, const Action *action);
bool shell_action_is_switch(const Action *action);
bool shell_action_checked(const App *app, const Action *action);
