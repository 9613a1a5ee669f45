#include "gtk/cairo_canvas.h"

#include <math.h>

#include "ui/graphics/icons.h"

enum { ICON_SIZE = 18, MOST_STAMPS = 64 };

static void use_colour(cairo_t *cairo, Colour colour)
{
    cairo_set_source_rgba(cairo, (colour >> 24) / 255.0, (colour >> 16 & 0xff) / 255.0,
                          (colour >> 8 & 0xff) / 255.0, (colour & 0xff) / 255.0);
}

static void move_to(void *cairo, Point to)
{
    cairo_move_to(cairo, to.x, to.y);
}

static void line_to(void *cairo, Point to)
{
    cairo_line_to(cairo, to.x, to.y);
}

static void curve_to(void *cairo, Point first, Point second, Point to)
{
    cairo_curve_to(cairo, first.x, first.y, second.x, second.y, to.x, to.y);
}

static void close_path(void *cairo)
{
    cairo_close_path(cairo);
}

static void fill(void *cairo, Colour colour)
{
    use_colour(cairo, colour);
    cairo_fill(cairo);
}

static void stroke(void *cairo, Colour colour, double width)
{
    use_colour(cairo, colour);
    cairo_set_line_width(cairo, width);
    cairo_stroke(cairo);
}

static void show_text(void *cairo, const char *text, Point at, TextStyle style)
{
    static const double SHARE_TO_THE_LEFT[] = {
        [ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5, [ALIGN_RIGHT] = 1};
    PangoFontDescription *font = pango_font_description_from_string("Cantarell, Sans");
    pango_font_description_set_absolute_size(font, round(style.size) * PANGO_SCALE);
    pango_font_description_set_weight(font, style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    PangoLayout *layout = pango_cairo_create_layout(cairo);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, text, -1);
    int width = 0;
    pango_layout_get_pixel_size(layout, &width, NULL);
    use_colour(cairo, style.colour);
    cairo_move_to(cairo, at.x - width * SHARE_TO_THE_LEFT[style.align], text_baseline(at, style));
    pango_cairo_show_layout_line(cairo, pango_layout_get_line_readonly(layout, 0));
    cairo_new_path(cairo);
    g_object_unref(layout);
    pango_font_description_free(font);
}

typedef struct {
    int scale; /* 0 keeps stamps as vectors */
    int count;
    Stamp stamps[MOST_STAMPS];
    cairo_surface_t *images[MOST_STAMPS];
} StampCache;

static const cairo_user_data_key_t STAMP_CACHE;

static void empty_cache(StampCache *cache)
{
    while (cache->count > 0)
        cairo_surface_destroy(cache->images[--cache->count]);
}

static void free_cache(void *cache)
{
    empty_cache(cache);
    g_free(cache);
}

static cairo_surface_t *blank_image(double size, int scale)
{
    if (scale == 0)
        return cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA,
                                              &(cairo_rectangle_t){0, 0, size, size});
    int side = (int)size * scale;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    cairo_surface_set_device_scale(image, scale, scale);
    return image;
}

static cairo_surface_t *image_of(StampCache *cache, Stamp stamp)
{
    for (int i = 0; i < cache->count; i++) {
        if (stamp_equal(cache->stamps[i], stamp))
            return cache->images[i];
    }
    if (cache->count == MOST_STAMPS)
        empty_cache(cache);
    cairo_surface_t *image = blank_image(stamp.size, cache->scale);
    cairo_t *cairo = cairo_create(image);
    Canvas canvas = cairo_canvas(cairo, cache->scale);
    stamp.paint(&canvas, stamp.variant, stamp.size);
    cairo_destroy(cairo);
    cache->stamps[cache->count] = stamp;
    return cache->images[cache->count++] = image;
}

/* On whole device pixels, so that the copy is as sharp as the drawing. */
static void show_stamp(void *cairo, Stamp stamp, Point corner)
{
    StampCache *cache = cairo_get_user_data(cairo, &STAMP_CACHE);
    double x = cache->scale ? round(corner.x * cache->scale) / cache->scale : corner.x;
    double y = cache->scale ? round(corner.y * cache->scale) / cache->scale : corner.y;
    cairo_set_source_surface(cairo, image_of(cache, stamp), x, y);
    cairo_rectangle(cairo, x, y, stamp.size, stamp.size);
    cairo_fill(cairo);
}

static void show_pixels(void *cairo, const PixelImage *image, Rect area)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, image->width, image->height);
    /* Rows of four-byte pixels need no padding. */
    uint32_t *out = (void *)cairo_image_surface_get_data(surface);
    for (int i = 0; out && i < image->width * image->height; i++)
        out[i] = image->palette[image->pixels[i]] >> 8;
    cairo_surface_mark_dirty(surface);
    cairo_save(cairo);
    cairo_translate(cairo, round(area.x), round(area.y));
    cairo_scale(cairo, round(area.width) / image->width, round(area.height) / image->height);
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(surface);
}

Canvas cairo_canvas(cairo_t *cairo, int scale)
{
    static const CanvasOps OPS = {move_to, line_to,   curve_to,   close_path, fill,
                                  stroke,  show_text, show_stamp, show_pixels};
    StampCache *cache = g_new0(StampCache, 1);
    cache->scale = scale;
    cairo_set_user_data(cairo, &STAMP_CACHE, cache, free_cache);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    return canvas_new(&OPS, cairo);
}

typedef struct {
    Painter paint;
    const void *subject;
} Picture;

static void draw_picture(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    const Picture *picture = data;
    Canvas canvas = cairo_canvas(cairo, gtk_widget_get_scale_factor(GTK_WIDGET(area)));
    picture->paint(GTK_WIDGET(area), &canvas, (Rect){0, 0, width, height}, picture->subject);
}

GtkWidget *picture_new(int width, int height, Painter paint, const void *subject)
{
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height", height,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    Picture picture = {paint, subject};
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_picture,
                                   g_memdup2(&picture, sizeof picture), g_free);
    return area;
}

static Colour channel(float value, int shift)
{
    return (Colour)lroundf(CLAMP(value, 0, 1) * 255) << shift;
}

static void paint_icon(GtkWidget *picture, const Canvas *canvas, Rect area, const void *icon)
{
    GdkRGBA text;
    gtk_style_context_get_color(gtk_widget_get_style_context(picture), &text);
    icon_draw(canvas, icon, rect_fit_grid(area, 1, 1, ICON_SIZE),
              channel(text.red, 24) | channel(text.green, 16) | channel(text.blue, 8) |
                  channel(text.alpha, 0));
}

GtkWidget *icon_new(const char *icon)
{
    return picture_new(ICON_SIZE, ICON_SIZE, paint_icon, icon);
}
