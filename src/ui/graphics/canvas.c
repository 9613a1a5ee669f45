#include "ui/graphics/canvas.h"

#include <math.h>

/* How far along its tangents a cubic's control points lie to draw a quarter circle. */
static const double QUARTER_CIRCLE = 0.5523;

Canvas canvas_new(const CanvasOps *ops, void *target)
{
    return (Canvas){.ops = ops, .target = target, .xx = 1, .yy = 1, .opacity = 1};
}

static Point on_target(const Canvas *canvas, Point point)
{
    return (Point){canvas->origin.x + canvas->xx * point.x + canvas->xy * point.y,
                   canvas->origin.y + canvas->yx * point.x + canvas->yy * point.y};
}

static double magnification(const Canvas *canvas)
{
    return sqrt(fabs(canvas->xx * canvas->yy - canvas->xy * canvas->yx));
}

Canvas canvas_moved(const Canvas *canvas, Point origin)
{
    Canvas moved = *canvas;
    moved.origin = on_target(canvas, origin);
    return moved;
}

Canvas canvas_scaled(const Canvas *canvas, double x, double y)
{
    Canvas scaled = *canvas;
    scaled.xx *= x;
    scaled.yx *= x;
    scaled.xy *= y;
    scaled.yy *= y;
    return scaled;
}

Canvas canvas_turned(const Canvas *canvas, double angle)
{
    double sine = sin(angle);
    double cosine = cos(angle);
    Canvas turned = *canvas;
    turned.xx = canvas->xx * cosine + canvas->xy * sine;
    turned.yx = canvas->yx * cosine + canvas->yy * sine;
    turned.xy = canvas->xy * cosine - canvas->xx * sine;
    turned.yy = canvas->yy * cosine - canvas->yx * sine;
    return turned;
}

Canvas canvas_faded(const Canvas *canvas, double opacity)
{
    Canvas faded = *canvas;
    faded.opacity *= opacity;
    return faded;
}

void canvas_move_to(const Canvas *canvas, Point to)
{
    canvas->ops->move_to(canvas->target, on_target(canvas, to));
}

void canvas_line_to(const Canvas *canvas, Point to)
{
    canvas->ops->line_to(canvas->target, on_target(canvas, to));
}

void canvas_curve_to(const Canvas *canvas, Point first, Point second, Point to)
{
    canvas->ops->curve_to(canvas->target, on_target(canvas, first), on_target(canvas, second),
                          on_target(canvas, to));
}

void canvas_close(const Canvas *canvas)
{
    canvas->ops->close(canvas->target);
}

static Point between(Point from, Point to, double amount)
{
    return (Point){from.x + (to.x - from.x) * amount, from.y + (to.y - from.y) * amount};
}

/* No further than half way, which leaves the rest of the side to the next corner. */
static Point towards(Point from, Point to, double distance)
{
    double length = hypot(to.x - from.x, to.y - from.y);
    return length > 0 ? between(from, to, fmin(distance / length, 0.5)) : from;
}

void canvas_polygon(const Canvas *canvas, const Point *corners, int count, double corner_radius)
{
    for (int i = 0; i < count; i++) {
        Point corner = corners[i];
        Point in = towards(corner, corners[(i + count - 1) % count], corner_radius);
        Point out = towards(corner, corners[(i + 1) % count], corner_radius);
        (i == 0 ? canvas_move_to : canvas_line_to)(canvas, in);
        if (corner_radius > 0)
            canvas_curve_to(canvas, between(in, corner, QUARTER_CIRCLE),
                            between(out, corner, QUARTER_CIRCLE), out);
    }
    if (count > 0)
        canvas_close(canvas);
}

void canvas_rect(const Canvas *canvas, Rect rect, double corner_radius)
{
    double right = rect.x + rect.width;
    double bottom = rect.y + rect.height;
    Point corners[] = {{rect.x, rect.y}, {right, rect.y}, {right, bottom}, {rect.x, bottom}};
    double largest = fmin(fabs(rect.width), fabs(rect.height)) / 2;
    canvas_polygon(canvas, corners, 4, fmax(0, fmin(corner_radius, largest)));
}

void canvas_circle(const Canvas *canvas, Point centre, double radius)
{
    canvas_rect(canvas, (Rect){centre.x - radius, centre.y - radius, 2 * radius, 2 * radius},
                radius);
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static bool skip_to_number(const char **data)
{
    while (**data == ' ' || **data == ',')
        (*data)++;
    return is_digit(**data) || **data == '-' || **data == '.';
}

/* Not strtod, which wants a decimal comma in Russian and Polish. */
static double scan_number(const char **data)
{
    skip_to_number(data);
    double sign = **data == '-' ? -1 : 1;
    *data += **data == '-';
    double digits = 0;
    double divisor = 1;
    while (is_digit(**data))
        digits = digits * 10 + (*(*data)++ - '0');
    if (**data == '.') {
        for ((*data)++; is_digit(**data); (*data)++) {
            digits = digits * 10 + (**data - '0');
            divisor *= 10;
        }
    }
    return sign * digits / divisor;
}

static Point scan_point(const char **data)
{
    double x = scan_number(data);
    return (Point){x, scan_number(data)};
}

void canvas_path(const Canvas *canvas, const char *data)
{
    char command = 'M';
    while (*data) {
        if (!skip_to_number(&data)) {
            if (*data == 'Z')
                canvas_close(canvas);
            if (*data)
                command = *data++;
            continue;
        }
        Point first = scan_point(&data);
        if (command == 'C') {
            Point second = scan_point(&data);
            canvas_curve_to(canvas, first, second, scan_point(&data));
        } else {
            (command == 'M' ? canvas_move_to : canvas_line_to)(canvas, first);
            command = 'L';
        }
    }
}

void canvas_fill(const Canvas *canvas, Colour colour)
{
    canvas->ops->fill(canvas->target, colour_faded(colour, canvas->opacity));
}

void canvas_stroke(const Canvas *canvas, Colour colour, double width)
{
    canvas->ops->stroke(canvas->target, colour_faded(colour, canvas->opacity),
                        width * magnification(canvas));
}

void canvas_fill_rect(const Canvas *canvas, Rect rect, double corner_radius, Colour colour)
{
    canvas_rect(canvas, rect, corner_radius);
    canvas_fill(canvas, colour);
}

void canvas_text(const Canvas *canvas, const char *text, Point at, TextStyle style)
{
    style.size *= magnification(canvas);
    style.colour = colour_faded(style.colour, canvas->opacity);
    if (style.size >= 1)
        canvas->ops->text(canvas->target, text, on_target(canvas, at), style);
}

void canvas_stamp(const Canvas *canvas, Stamp stamp, Point corner)
{
    bool only_moved = canvas->xx == 1 && canvas->yy == 1 && canvas->xy == 0 && canvas->yx == 0;
    if (canvas->ops->stamp && only_moved && canvas->opacity == 1 &&
        stamp.size == floor(stamp.size)) {
        canvas->ops->stamp(canvas->target, stamp, on_target(canvas, corner));
    } else {
        Canvas moved = canvas_moved(canvas, corner);
        stamp.paint(&moved, stamp.variant, stamp.size);
    }
}

void canvas_pixels(const Canvas *canvas, const PixelImage *image, Rect area)
{
    Point corner = on_target(canvas, (Point){area.x, area.y});
    double scale = magnification(canvas);
    if (canvas->ops->pixels && area.width * scale >= 1 && area.height * scale >= 1)
        canvas->ops->pixels(canvas->target, image,
                            (Rect){corner.x, corner.y, area.width * scale, area.height * scale});
}
