#include "ui/graphics/geometry.h"

#include <math.h>

static double clamp_fraction(double value)
{
    return fmax(0, fmin(value, 1));
}

Colour colour_mix(Colour from, Colour to, double amount)
{
    Colour mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        double start = from >> shift & 0xff;
        double end = to >> shift & 0xff;
        mixed |= (Colour)lround(start + (end - start) * clamp_fraction(amount)) << shift;
    }
    return mixed;
}

Colour colour_faded(Colour colour, double opacity)
{
    return (colour & 0xffffff00U) | (Colour)lround((colour & 0xff) * clamp_fraction(opacity));
}

Rect rect_inset(Rect rect, double margin)
{
    return (Rect){rect.x + margin, rect.y + margin, fmax(0, rect.width - 2 * margin),
                  fmax(0, rect.height - 2 * margin)};
}

Point rect_centre(Rect rect)
{
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

Rect rect_union(Rect a, Rect b)
{
    if (a.width <= 0 || b.width <= 0)
        return a.width > 0 ? a : b;
    double left = fmin(a.x, b.x);
    double top = fmin(a.y, b.y);
    return (Rect){left, top, fmax(a.x + a.width, b.x + b.width) - left,
                  fmax(a.y + a.height, b.y + b.height) - top};
}

bool rect_contains(Rect rect, Point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

Rect rect_fit_grid(Rect area, double columns, double rows, double largest_cell)
{
    double cell = fmax(0, fmin(largest_cell, fmin(area.width / columns, area.height / rows)));
    Point centre = rect_centre(area);
    return (Rect){centre.x - cell * columns / 2, centre.y - cell * rows / 2, cell * columns,
                  cell * rows};
}

double progress_at(double now, double start, double duration)
{
    if (duration <= 0)
        return now >= start ? 1 : 0;
    return clamp_fraction((now - start) / duration);
}

double ease_out(double progress)
{
    double left = 1 - progress;
    return 1 - left * left * left;
}
