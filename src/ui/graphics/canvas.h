/* Vector drawing for every picture. A front end supplies the few CanvasOps; the rest is here. */
#pragma once

#include "ui/graphics/geometry.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    double size;
    Colour colour;
    Align align;
    bool bold;
} TextStyle;

/* Capitals and digits are about 0.7 of the size high, and it is they that should look centred. */
static inline double text_baseline(Point at, TextStyle style)
{
    return at.y + 0.35 * style.size;
}

typedef struct Canvas Canvas;

/* A square picture that is shown many times over, such as a tile. */
typedef struct {
    /* Draws inside 0,0 to size,size, and depends on its arguments alone. */
    void (*paint)(const Canvas *canvas, int variant, double size);
    int variant;
    double size;
} Stamp;

static inline bool stamp_equal(Stamp a, Stamp b)
{
    return a.paint == b.paint && a.variant == b.variant && a.size == b.size;
}

typedef struct {
    int width;
    int height;
    const uint8_t *pixels; /* row by row, each a place in the palette */
    const Colour *palette; /* opaque */
} PixelImage;

/* All in the target's own units. Filling (by the non-zero rule) and stroking (with round joins and
 * ends) use up the path. */
typedef struct {
    void (*move_to)(void *target, Point to);
    void (*line_to)(void *target, Point to);
    void (*curve_to)(void *target, Point first, Point second, Point to);
    void (*close)(void *target);
    void (*fill)(void *target, Colour colour);
    void (*stroke)(void *target, Colour colour, double width);
    /* One line of plain text, centred on at.y. */
    void (*text)(void *target, const char *text, Point at, TextStyle style);
    /* Optional: paints the stamp once and copies it from then on. */
    void (*stamp)(void *target, Stamp stamp, Point corner);
    /* Optional: stretches the image over whole device pixels, and never blends two colours. */
    void (*pixels)(void *target, const PixelImage *image, Rect area);
} CanvasOps;

/* A value: moving, turning or fading one gives another, and leaves nothing to restore. */
struct Canvas {
    const CanvasOps *ops;
    void *target;
    double xx, xy, yx, yy;
    Point origin;
    double opacity;
};

Canvas canvas_new(const CanvasOps *ops, void *target);
Canvas canvas_moved(const Canvas *canvas, Point origin);
/* A negative factor mirrors. Text is moved and sized, but never turned or mirrored. */
Canvas canvas_scaled(const Canvas *canvas, double x, double y);
/* Clockwise, in radians. */
Canvas canvas_turned(const Canvas *canvas, double angle);
Canvas canvas_faded(const Canvas *canvas, double opacity);

void canvas_move_to(const Canvas *canvas, Point to);
void canvas_line_to(const Canvas *canvas, Point to);
void canvas_curve_to(const Canvas *canvas, Point first, Point second, Point to);
void canvas_close(const Canvas *canvas);
/* These add to the path, so that many shapes can share one fill. */
void canvas_rect(const Canvas *canvas, Rect rect, double corner_radius);
void canvas_circle(const Canvas *canvas, Point centre, double radius);
/* A closed outline with its corners rounded. */
void canvas_polygon(const Canvas *canvas, const Point *corners, int count, double corner_radius);
/* SVG path data, of the absolute commands M, L, C and Z alone. */
void canvas_path(const Canvas *canvas, const char *data);

void canvas_fill(const Canvas *canvas, Colour colour);
void canvas_stroke(const Canvas *canvas, Colour colour, double width);
void canvas_fill_rect(const Canvas *canvas, Rect rect, double corner_radius, Colour colour);
void canvas_text(const Canvas *canvas, const char *text, Point at, TextStyle style);
void canvas_stamp(const Canvas *canvas, Stamp stamp, Point corner);
/* Moved and sized, but never turned or faded. */
void canvas_pixels(const Canvas *canvas, const PixelImage *image, Rect area);
