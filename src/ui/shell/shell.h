/* A running game as front ends and tests see it: starting, storing, keeping time and showing
 * itself. shell_input.h takes the player's events. */
#pragma once

#include "ui/files/picture_file.h"
#include "ui/files/sheet.h"
#include "ui/shell/app.h"
#include "ui/shell/storing.h"
#include "ui/sound/sound.h"

typedef struct {
    void *context;
    void (*toast)(void *context, const char *text);
    void (*ask_for_file)(void *context, const FileRequest *request);
    void (*quit)(void *context);
    /* Each pair is NULL where the front end cannot do it. app.h says what they do. */
    void (*copy_text)(void *context, const char *text, const char *done);
    void (*ask_for_paste)(void *context, const char *action);
    bool (*has_program)(void *context, const char *program);
    void (*start_program)(void *context, const char *program, const char *file);
    /* Appends a PNG or a PDF file, and returns NULL or why it could not. Without it, pictures are
     * exported as SVG alone. */
    const char *(*render)(const Sheet *sheet, PictureFormat format, Buffer *out);
    /* Of one page of paper. May be NULL. */
    void (*print)(void *context, const Sheet *sheet);
    /* Offers the player a link; `fragment` is as for address_write(). */
    void (*share)(void *context, const char *fragment);
    /* Starts it and returns at once. May be NULL. */
    void (*play_sound)(void *context, Sound sound);
    /* All whose progress a backup holds, ended by NULL. Without it, there are no backups. */
    const AppKind *const *apps;
    const char *page;    /* the path of the one-file page, or NULL */
    bool moves_sessions; /* to another number, while they are open */
    bool shows_pixels;   /* its canvas has that operation */
    bool in_glyphs;      /* it is a terminal */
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
    unsigned gallery_captions; /* and when this does, read the captions in sight again */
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

/* Call before every event. */
void shell_advance(App *app, double now);
/* While a button is held, the scene keeps its old size, so that nothing moves under the pointer. */
void shell_resize(App *app, double width, double height);
void shell_set_style(App *app, SystemStyle style);

/* The view of the page in front. */
void shell_describe(App *app, View *view);
/* Call after every event. */
void shell_screen(App *app, Screen *screen);
/* An item as a front end should show it. */
void shell_describe_item(const App *app, const Gallery *gallery, int index, GalleryItem *item);
/* False unless a heading stands above the item. */
bool shell_describe_heading(const App *app, const Gallery *gallery, int index,
                            GalleryHeading *heading);
void shell_draw(const App *app, const Canvas *canvas);
void shell_draw_glyphs(const App *app, GlyphGrid *grid);
