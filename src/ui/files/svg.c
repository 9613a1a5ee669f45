#include "ui/files/svg.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text/utf8.h"
#include "ui/files/save_path.h"

enum { REPLACEMENT_CHARACTER = 0xfffd };

typedef struct {
    Buffer *out;
    Buffer path;
    Stamp *stamps; /* each one's index is its id */
    size_t stamp_count;
    size_t stamp_capacity;
} Svg;

/* To two places. Not %f, which writes a decimal comma in Russian and Polish. */
static void add_number(Buffer *out, double number)
{
    long long hundredths = llround(fabs(number) * 100);
    buffer_printf(out, "%s%lld", number < 0 && hundredths ? "-" : "", hundredths / 100);
    if (hundredths % 10)
        buffer_printf(out, ".%02lld", hundredths % 100);
    else if (hundredths % 100)
        buffer_printf(out, ".%lld", hundredths % 100 / 10);
}

static void add_measure(Buffer *out, const char *name, double number, const char *unit)
{
    buffer_printf(out, " %s=\"", name);
    add_number(out, number);
    buffer_printf(out, "%s\"", unit);
}

static void add_colour(Buffer *out, const char *name, Colour colour)
{
    buffer_printf(out, " %s=\"#%06x\"", name, (unsigned)(colour >> 8));
    if ((colour & 0xff) == 0xff)
        return;
    /* Not plain `opacity`, for which a viewer paints a layer apart. */
    buffer_printf(out, " %s-opacity=\"", name);
    add_number(out, (colour & 0xff) / 255.0);
    buffer_add_char(out, '"');
}

static void add_text(Buffer *out, const char *text)
{
    Buffer shown = {0};
    utf8_add_showable(&shown, text);
    for (const char *byte = buffer_text(&shown); *byte; byte++) {
        if (strchr("<>&\"'", *byte))
            buffer_printf(out, "&#%d;", *byte);
        else
            buffer_add_char(out, *byte);
    }
    buffer_free(&shown);
}

static void add_step(Svg *svg, char command, Point to)
{
    buffer_add_char(&svg->path, command);
    add_number(&svg->path, to.x);
    buffer_add_char(&svg->path, ' ');
    add_number(&svg->path, to.y);
}

static void move_to(void *svg, Point to)
{
    add_step(svg, 'M', to);
}

static void line_to(void *svg, Point to)
{
    add_step(svg, 'L', to);
}

static void curve_to(void *svg, Point first, Point second, Point to)
{
    add_step(svg, 'C', first);
    add_step(svg, ' ', second);
    add_step(svg, ' ', to);
}

static void close_path(void *svg)
{
    buffer_add_char(&((Svg *)svg)->path, 'Z');
}

/* Uses up the path, and leaves its tag open. False if there is none. */
static bool open_path(Svg *svg)
{
    if (svg->path.length == 0)
        return false;
    buffer_printf(svg->out, "<path d=\"%s\"", svg->path.data);
    buffer_clear(&svg->path);
    return true;
}

static void fill(void *target, Colour colour)
{
    Svg *svg = target;
    if (!open_path(svg))
        return;
    add_colour(svg->out, "fill", colour);
    buffer_add_text(svg->out, "/>\n");
}

static void stroke(void *target, Colour colour, double width)
{
    Svg *svg = target;
    if (!open_path(svg))
        return;
    add_colour(svg->out, "stroke", colour);
    add_measure(svg->out, "stroke-width", width, "");
    buffer_add_text(svg->out, " fill=\"none\"/>\n");
}

static void show_text(void *target, const char *text, Point at, TextStyle style)
{
    static const char *const ANCHORS[] = {
        [ALIGN_LEFT] = "start", [ALIGN_CENTRE] = "middle", [ALIGN_RIGHT] = "end"};
    Buffer *out = ((Svg *)target)->out;
    buffer_add_text(out, "<text");
    add_measure(out, "x", at.x, "");
    add_measure(out, "y", text_baseline(at, style), "");
    add_measure(out, "font-size", style.size, "");
    add_colour(out, "fill", style.colour);
    buffer_printf(out, " text-anchor=\"%s\"%s>", ANCHORS[style.align],
                  style.bold ? " font-weight=\"bold\"" : "");
    add_text(out, text);
    buffer_add_text(out, "</text>\n");
}

static Canvas svg_canvas(Svg *svg);

/* Defines the stamp when it is first met. */
static size_t id_of(Svg *svg, Stamp stamp)
{
    for (size_t id = 0; id < svg->stamp_count; id++)
        if (stamp_equal(svg->stamps[id], stamp))
            return id;
    size_t id = svg->stamp_count++;
    svg->stamps = grow(svg->stamps, &svg->stamp_capacity, svg->stamp_count, sizeof stamp);
    svg->stamps[id] = stamp;
    buffer_printf(svg->out, "<defs><g id=\"s%zu\">\n", id);
    Canvas canvas = svg_canvas(svg);
    stamp.paint(&canvas, stamp.variant, stamp.size);
    buffer_add_text(svg->out, "</g></defs>\n");
    return id;
}

static void show_stamp(void *target, Stamp stamp, Point corner)
{
    Svg *svg = target;
    size_t id = id_of(svg, stamp);
    buffer_printf(svg->out, "<use xlink:href=\"#s%zu\"", id);
    add_measure(svg->out, "x", corner.x, "");
    add_measure(svg->out, "y", corner.y, "");
    buffer_add_text(svg->out, "/>\n");
}

static Canvas svg_canvas(Svg *svg)
{
    static const CanvasOps OPS = {move_to, line_to, curve_to,  close_path,
                                  fill,    stroke,  show_text, show_stamp};
    return canvas_new(&OPS, svg);
}

void svg_write(const Sheet *sheet, Buffer *out)
{
    const char *unit = sheet->is_paper ? "pt" : "";
    buffer_add_text(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                         "<svg xmlns=\"http://www.w3.org/2000/svg\""
                         " xmlns:xlink=\"http://www.w3.org/1999/xlink\"");
    add_measure(out, "width", sheet->width, unit);
    add_measure(out, "height", sheet->height, unit);
    buffer_add_text(out, " viewBox=\"0 0 ");
    add_number(out, sheet->width);
    buffer_add_char(out, ' ');
    add_number(out, sheet->height);
    buffer_add_text(out, "\" font-family=\"Cantarell, sans-serif\" stroke-linecap=\"round\""
                         " stroke-linejoin=\"round\">\n<title>");
    add_text(out, sheet->title);
    buffer_add_text(out, "</title>\n");
    Svg svg = {out};
    Canvas canvas = svg_canvas(&svg);
    sheet_draw(sheet, 0, &canvas);
    buffer_add_text(out, "</svg>\n");
    buffer_free(&svg.path);
    free(svg.stamps);
}

bool svg_save(const Sheet *sheet, const char *path, Findings *findings)
{
    Buffer contents = {0};
    svg_write(sheet, &contents);
    bool saved = save_path_write(path, &contents, findings);
    buffer_free(&contents);
    return saved;
}
