/* Zooming, panning and touch, for screens that are too small to show a scene whole. The scene is
 * simply given a larger area, of which a part is in sight. */
#pragma once

#include "ui/shell/shell.h"

typedef struct {
    int id;
    Point at;
    bool repeats; /* as in PointerEvent */
} Finger;

typedef enum {
    TOUCH_NONE,
    TOUCH_UNDECIDED, /* one finger that has hardly moved: a tap if it lifts now */
    TOUCH_DRAG,      /* the scene has it, as the left button */
    TOUCH_PAN,       /* with two fingers it also zooms; lasts until every finger has lifted */
} TouchGesture;

/* Points are on the screen, from the corner of what is in sight. */
typedef struct {
    App *app;
    double width;
    double height;
    Point next_size; /* a new size waits until the fingers have lifted */
    double zoom;
    Point corner; /* of what is in sight, in the scene */
    Finger fingers[2];
    int finger_count;
    TouchGesture gesture;
    bool is_pressed;  /* the scene has had a finger's press, and is owed its end */
    uint64_t subject; /* these two are the Framing's, as last obeyed */
    uint64_t cue;
} Viewport;

Viewport viewport_new(App *app);
void viewport_resize(Viewport *viewport, double width, double height);
/* What lies at `about` stays there. */
void viewport_zoom(Viewport *viewport, double factor, Point about);
void viewport_pan(Viewport *viewport, Point by);
bool viewport_can_zoom(const Viewport *viewport, double factor);

void viewport_mouse(Viewport *viewport, PointerEvent event);
/* `kind` is a press, move, release or cancel. */
void viewport_touch(Viewport *viewport, PointerKind kind, Finger finger);

/* As shell_screen(), with places moved to the screen. It first obeys the view's Framing, and zooms
 * out for a menu or a banner. */
void viewport_screen(Viewport *viewport, Screen *screen);
void viewport_draw(const Viewport *viewport, const Canvas *canvas);
