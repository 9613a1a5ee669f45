#include "ui/shell/viewport.h"

#include <math.h>

#include "ui/shell/shell_input.h"
#include "ui/shell/shell_state.h"

static const double MOST_ZOOM = 6;
/* How far a finger may wander and still tap. */
static const double TAP_SLOP = 8;

/* Shown around the content, and around what is followed. */
static const double MARGIN = 16;

static double distance(Point a, Point b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static void apply(Viewport *viewport)
{
    double width = viewport->width * viewport->zoom;
    double height = viewport->height * viewport->zoom;
    viewport->corner.x = fmax(0, fmin(viewport->corner.x, width - viewport->width));
    viewport->corner.y = fmax(0, fmin(viewport->corner.y, height - viewport->height));
    viewport->app->zoom = viewport->zoom;
    viewport->app->corner = viewport->corner;
    shell_resize(viewport->app, width, height);
}

Viewport viewport_new(App *app)
{
    Rect area = app->area;
    return (Viewport){app, area.width, area.height, .next_size = {area.width, area.height},
                      .zoom = 1};
}

void viewport_resize(Viewport *viewport, double width, double height)
{
    viewport->next_size = (Point){width, height};
    if (viewport->finger_count > 0)
        return;
    viewport->width = width;
    viewport->height = height;
    apply(viewport);
}

bool viewport_can_zoom(const Viewport *viewport, double factor)
{
    return factor > 1 ? viewport->zoom < MOST_ZOOM : viewport->zoom > 1;
}

void viewport_zoom(Viewport *viewport, double factor, Point about)
{
    /* The scene's area cannot change under a press. */
    if (viewport->app->shell->is_pressed)
        return;
    double zoom = fmax(1, fmin(viewport->zoom * factor, MOST_ZOOM));
    factor = zoom / viewport->zoom;
    viewport->corner = (Point){(viewport->corner.x + about.x) * factor - about.x,
                               (viewport->corner.y + about.y) * factor - about.y};
    viewport->zoom = zoom;
    apply(viewport);
}

void viewport_pan(Viewport *viewport, Point by)
{
    viewport->corner = (Point){viewport->corner.x - by.x, viewport->corner.y - by.y};
    apply(viewport);
}

void viewport_mouse(Viewport *viewport, PointerEvent event)
{
    event.at = (Point){event.at.x + viewport->corner.x, event.at.y + viewport->corner.y};
    shell_pointer(viewport->app, event);
}

static void pass_finger(Viewport *viewport, PointerKind kind, Point at)
{
    bool clicks = kind == POINTER_PRESS || kind == POINTER_RELEASE;
    viewport_mouse(
        viewport, (PointerEvent){kind, at, clicks ? BUTTON_LEFT : BUTTON_NONE, .by_finger = true,
                                 .repeats = kind == POINTER_PRESS && viewport->fingers[0].repeats});
}

static void press(Viewport *viewport, Point at)
{
    if (viewport->app->kind->drags)
        pass_finger(viewport, POINTER_MOVE, at);
    pass_finger(viewport, POINTER_PRESS, at);
    viewport->is_pressed = true;
}

/* `kind` is a release or a cancel. */
static void let_go(Viewport *viewport, PointerKind kind, Point at)
{
    if (viewport->is_pressed)
        pass_finger(viewport, kind, at);
    viewport->is_pressed = false;
}

static void finger_down(Viewport *viewport, Finger finger)
{
    if (viewport->finger_count == 2)
        return;
    let_go(viewport, POINTER_CANCEL, finger.at);
    viewport->gesture = viewport->finger_count == 0 ? TOUCH_UNDECIDED : TOUCH_PAN;
    viewport->fingers[viewport->finger_count++] = finger;
    if (viewport->gesture == TOUCH_UNDECIDED && !viewport->app->kind->drags)
        press(viewport, finger.at);
}

static void pinch(Viewport *viewport, Point other, Point from, Point to)
{
    if (distance(other, from) > TAP_SLOP)
        viewport_zoom(viewport, distance(other, to) / distance(other, from),
                      (Point){(other.x + from.x) / 2, (other.y + from.y) / 2});
    viewport_pan(viewport, (Point){(to.x - from.x) / 2, (to.y - from.y) / 2});
}

static void finger_moved(Viewport *viewport, int index, Point to)
{
    Point from = viewport->fingers[index].at;
    if (viewport->gesture == TOUCH_UNDECIDED) {
        if (distance(from, to) < TAP_SLOP)
            return;
        bool drags = viewport->app->kind->drags;
        viewport->gesture = drags || viewport->zoom == 1 ? TOUCH_DRAG : TOUCH_PAN;
        if (drags)
            press(viewport, from);
        else if (viewport->gesture == TOUCH_PAN)
            let_go(viewport, POINTER_CANCEL, from);
    }
    viewport->fingers[index].at = to;
    if (viewport->finger_count == 2)
        pinch(viewport, viewport->fingers[1 - index].at, from, to);
    else if (viewport->gesture == TOUCH_DRAG)
        pass_finger(viewport, POINTER_MOVE, to);
    else
        viewport_pan(viewport, (Point){to.x - from.x, to.y - from.y});
}

static void finger_up(Viewport *viewport, int index, bool cancelled)
{
    Point at = viewport->fingers[index].at;
    if (viewport->gesture == TOUCH_UNDECIDED && !cancelled && !viewport->is_pressed)
        press(viewport, at);
    let_go(viewport, cancelled ? POINTER_CANCEL : POINTER_RELEASE, at);
    viewport->fingers[index] = viewport->fingers[--viewport->finger_count];
    if (viewport->finger_count == 0) {
        viewport->gesture = TOUCH_NONE;
        pass_finger(viewport, POINTER_LEAVE, at);
        viewport_resize(viewport, viewport->next_size.x, viewport->next_size.y);
    }
}

void viewport_touch(Viewport *viewport, PointerKind kind, Finger finger)
{
    int index = 0;
    while (index < viewport->finger_count && viewport->fingers[index].id != finger.id)
        index++;
    if (index == viewport->finger_count) {
        if (kind == POINTER_PRESS)
            finger_down(viewport, finger);
    } else if (kind == POINTER_MOVE) {
        finger_moved(viewport, index, finger.at);
    } else {
        finger_up(viewport, index, kind != POINTER_RELEASE);
    }
}

/* The start of a span of `length` that stays within another, or is centred on a shorter one. */
static double keep_within(double start, double length, double outer_start, double outer_length)
{
    if (outer_length <= length)
        return outer_start + (outer_length - length) / 2;
    return fmax(outer_start, fmin(start, outer_start + outer_length - length));
}

static void move_corner(Viewport *viewport, Point to)
{
    if (distance(to, viewport->corner) == 0)
        return;
    viewport->corner = to;
    apply(viewport);
}

/* What is in sight and not hidden. */
static Rect clear_sight(const Viewport *viewport, const Framing *framing)
{
    Rect sight = app_sight(viewport->app);
    if (framing->hidden.width < sight.width)
        sight.width -= framing->hidden.width;
    else
        sight.height -= framing->hidden.height;
    return sight;
}

static void stay_on_content(Viewport *viewport, const Framing *framing)
{
    if (framing->content.width <= 0 || viewport->zoom == 1)
        return;
    Rect sight = clear_sight(viewport, framing);
    Rect outer = rect_inset(framing->content, -MARGIN);
    move_corner(viewport, (Point){keep_within(sight.x, sight.width, outer.x, outer.width),
                                  keep_within(sight.y, sight.height, outer.y, outer.height)});
}

/* Moves only if part of it is out of sight, and zooms out only if it would not fit. */
static void follow(Viewport *viewport, const Framing *framing)
{
    Rect thing = framing->followed;
    Rect sight = clear_sight(viewport, framing);
    if (thing.width <= 0 ||
        (rect_contains(sight, (Point){thing.x, thing.y}) &&
         rect_contains(sight, (Point){thing.x + thing.width, thing.y + thing.height})))
        return;
    Point middle = {sight.width / 2, sight.height / 2};
    Point centre = rect_centre(thing);
    Rect room = rect_inset(sight, MARGIN);
    /* Not yet kept inside the scene, so that zooming holds the thing in the middle. */
    viewport->corner = (Point){centre.x - middle.x, centre.y - middle.y};
    viewport_zoom(viewport, fmin(1, fmin(room.width / thing.width, room.height / thing.height)),
                  middle);
}

/* Waits until the fingers have lifted, or the mouse has let go. */
static void obey_scene(Viewport *viewport, const View *view)
{
    const Framing *framing = &view->framing;
    if (viewport->finger_count > 0 || viewport->app->shell->is_pressed)
        return;
    bool needs_all = view->card.kind == CARD_MENU || view->card.kind == CARD_BANNER ||
                     framing->subject != viewport->subject;
    if (viewport->zoom > 1 && needs_all)
        viewport_zoom(viewport, 0, (Point){0});
    else if (viewport->zoom > 1 && framing->cue != viewport->cue)
        follow(viewport, framing);
    viewport->subject = framing->subject;
    viewport->cue = framing->cue;
}

void viewport_screen(Viewport *viewport, Screen *screen)
{
    View *view = &screen->view;
    shell_describe(viewport->app, view);
    if (viewport->app->shell->page == PAGE_SCENE) {
        obey_scene(viewport, view);
        shell_describe(viewport->app, view);
        stay_on_content(viewport, &view->framing);
    }
    shell_screen(viewport->app, screen);
    if (viewport->zoom > 1)
        view->card.area = view->card.spares = (Rect){0};
    view->floating_beside.x -= viewport->corner.x;
    view->floating_beside.y -= viewport->corner.y;
}

void viewport_draw(const Viewport *viewport, const Canvas *canvas)
{
    Canvas moved =
        canvas_moved(canvas, (Point){-round(viewport->corner.x), -round(viewport->corner.y)});
    shell_draw(viewport->app, &moved);
}
