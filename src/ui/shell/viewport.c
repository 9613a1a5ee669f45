#include "ui/shell/viewport.h"

#include <math.h>

#include "ui/shell/shell_input.h"

static const double MOST_ZOOM = 6;
/* How far a finger may wander and still tap. */
static const double TAP_SLOP = 8;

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
    shell_resize(viewport->app, width, height);
}

Viewport viewport_new(App *app)
{
    return (Viewport){app, app->area.width, app->area.height, .zoom = 1};
}

void viewport_resize(Viewport *viewport, double width, double height)
{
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

static void as_mouse(Viewport *viewport, PointerKind kind, Point at)
{
    bool clicks = kind == POINTER_PRESS || kind == POINTER_RELEASE;
    viewport_mouse(viewport, (PointerEvent){kind, at, clicks ? BUTTON_LEFT : BUTTON_NONE});
}

static void finger_down(Viewport *viewport, Finger finger)
{
    if (viewport->finger_count == 2)
        return;
    if (viewport->gesture == TOUCH_DRAG)
        as_mouse(viewport, POINTER_CANCEL, finger.at);
    viewport->gesture = viewport->finger_count == 0 ? TOUCH_UNDECIDED : TOUCH_PINCH;
    viewport->fingers[viewport->finger_count++] = finger;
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
        viewport->gesture = viewport->app->kind->drags ? TOUCH_DRAG : TOUCH_SLIDE;
        if (viewport->gesture == TOUCH_DRAG) {
            as_mouse(viewport, POINTER_MOVE, from);
            as_mouse(viewport, POINTER_PRESS, from);
        }
    }
    viewport->fingers[index].at = to;
    if (viewport->finger_count == 2)
        pinch(viewport, viewport->fingers[1 - index].at, from, to);
    else if (viewport->gesture == TOUCH_DRAG ||
             (viewport->gesture == TOUCH_SLIDE && viewport->zoom == 1))
        as_mouse(viewport, POINTER_MOVE, to);
    else
        viewport_pan(viewport, (Point){to.x - from.x, to.y - from.y});
}

static void finger_up(Viewport *viewport, int index, bool cancelled)
{
    Point at = viewport->fingers[index].at;
    if (viewport->gesture == TOUCH_UNDECIDED && !cancelled) {
        as_mouse(viewport, POINTER_MOVE, at);
        as_mouse(viewport, POINTER_PRESS, at);
        as_mouse(viewport, POINTER_RELEASE, at);
    } else if (viewport->gesture == TOUCH_DRAG) {
        as_mouse(viewport, cancelled ? POINTER_CANCEL : POINTER_RELEASE, at);
    }
    viewport->fingers[index] = viewport->fingers[--viewport->finger_count];
    if (viewport->finger_count == 0) {
        viewport->gesture = TOUCH_NONE;
        as_mouse(viewport, POINTER_LEAVE, at);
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

void viewport_screen(Viewport *viewport, Screen *screen)
{
    shell_screen(viewport->app, screen);
    CardKind card = screen->view.card.kind;
    if (viewport->zoom > 1 && (card == CARD_MENU || card == CARD_BANNER)) {
        viewport_zoom(viewport, 0, (Point){0});
        shell_screen(viewport->app, screen);
    }
    if (viewport->zoom > 1)
        screen->view.card.area = (Rect){0};
    screen->view.floating_beside.x -= viewport->corner.x;
    screen->view.floating_beside.y -= viewport->corner.y;
}

void viewport_draw(const Viewport *viewport, const Canvas *canvas)
{
    Canvas moved =
        canvas_moved(canvas, (Point){-round(viewport->corner.x), -round(viewport->corner.y)});
    shell_draw(viewport->app, &moved);
}
