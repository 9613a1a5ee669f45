/* Points, rectangles, colours and the pace of animations. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define TAU 6.283185307179586

typedef struct {
    double x, y;
} Point;

typedef struct {
    double x, y, width, height;
} Rect;

/* 0xRRGGBBAA */
typedef uint32_t Colour;

Colour colour_mix(Colour from, Colour to, double amount);
Colour colour_faded(Colour colour, double opacity);

Rect rect_inset(Rect rect, double margin);
Point rect_centre(Rect rect);
/* The smallest that holds both. One with no width counts for nothing. */
Rect rect_union(Rect a, Rect b);
bool rect_contains(Rect rect, Point point);
/* The largest rectangle of that many square cells that fits in the middle of `area`. */
Rect rect_fit_grid(Rect area, double columns, double rows, double largest_cell);

/* How far `now` is through a span, from 0 to 1. */
double progress_at(double now, double start, double duration);
double ease_out(double progress);
