#include "terminal/device/paint.h"

#include <curses.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "terminal/device/colours.h"

enum { LONGEST_STAND_IN = 3 };

Painter painter_new(void)
{
    Painter painter = {.unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0};
    if (!platform_variable("NO_COLOR") && has_colors() && start_color() == OK) {
        use_default_colors();
        painter.depth = COLORS >= 256 ? COLOURS_MANY : COLOURS_FEW;
    }
    return painter;
}

void paint_begin(Painter *painter, const Theme *theme)
{
    painter->theme = theme;
    painter->screen = (Box){0, 0, COLS, LINES};
    erase();
    paint_fill(painter, painter->screen, (Pen){0});
}

void paint_end(const Painter *painter, Cell caret)
{
    bool shown = box_contains(painter->screen, caret);
    curs_set(shown);
    move(shown ? caret.y : 0, shown ? caret.x : 0);
    refresh();
}

static void take_pen(const Painter *painter, Pen pen)
{
    attr_t attributes = pen.bold ? A_BOLD : A_NORMAL;
    int pair = 0;
    if (painter->depth == COLOURS_MANY) {
        Colour ink = pen.ink ? pen.ink : painter->theme->text;
        Colour paper = pen.paper ? pen.paper : painter->theme->background;
        bool direct = COLORS > 0xffffff;
        pair = alloc_pair(direct ? (int)(ink >> 8) : colour_of_256(ink),
                          direct ? (int)(paper >> 8) : colour_of_256(paper));
    } else if (pen.stands_out) {
        attributes |= A_REVERSE;
    } else if (painter->depth == COLOURS_FEW) {
        int paper = colour_of_8(pen.paper);
        /* Bold black is grey on many such terminals. */
        attributes = paper < 0 ? attributes : A_NORMAL;
        /* Neither yellow on white nor black on blue can be read. */
        int ink = colour_of_8(pen.ink) == COLOR_YELLOW ? -1 : colour_of_8(pen.ink);
        pair = alloc_pair(paper < 0 ? ink : COLOR_BLACK, paper == COLOR_BLUE ? COLOR_CYAN : paper);
    }
    attr_set(attributes, (short)max_int(pair, 0), NULL);
}

static void put(const Painter *painter, Cell at, wchar_t character)
{
    if (box_contains(painter->screen, at))
        mvaddnwstr(at.y, at.x, &character, 1);
}

void paint_fill(const Painter *painter, Box area, Pen pen)
{
    take_pen(painter, pen);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            put(painter, (Cell){x, y}, ' ');
}

void paint_glyphs(const Painter *painter, Cell at, const GlyphGrid *grid)
{
    for (int y = 0; y < grid->sight.height; y++)
        for (int x = 0; x < grid->sight.width; x++) {
            const Glyph *glyph = glyphs_at(grid, (Cell){grid->sight.x + x, grid->sight.y + y});
            if (!glyph)
                continue;
            wchar_t character = painter->unicode ? glyph->character : glyph->ascii;
            take_pen(painter, glyph->pen);
            put(painter, (Cell){at.x + x, at.y + y}, character ? character : ' ');
        }
}

void paint_panel(const Painter *painter, Box area, Colour frame)
{
    GlyphGrid grid = {.sight = {0, 0, area.width, area.height}};
    glyphs_begin(&grid, 0, 0);
    glyphs_fill(&grid, grid.sight, (Glyph){.pen.paper = painter->theme->surface});
    glyphs_frame(&grid, box_grown(grid.sight, -1, -1), (Pen){frame, painter->theme->surface});
    paint_glyphs(painter, (Cell){area.x, area.y}, &grid);
    glyphs_free(&grid);
}

static const wchar_t *stand_in(int32_t character)
{
    static const struct {
        const wchar_t *characters;
        const wchar_t *ascii;
    } TWINS[] = {
        {L"…", L"..."}, {L"“”„«»", L"\""}, {L"‘’", L"'"}, {L"·−–—", L"-"}, {L"×✓", L"x"},
        {L"↑▲", L"^"},  {L"↓▼", L"v"},     {L"←◀", L"<"}, {L"→▶›", L">"},  {L"\u00a0\u202f", L" "},
    };
    for (size_t i = 0; i < COUNT_OF(TWINS); i++)
        if (wcschr(TWINS[i].characters, character))
            return TWINS[i].ascii;
    return L"?";
}

/* Steps over one character, and gives what may be shown for it and how wide that is. */
static int next_shown(const Painter *painter, const char **text, const char *end,
                      wchar_t shown[LONGEST_STAND_IN + 1])
{
    int32_t character = utf8_next(text, end);
    if (character == UTF8_INVALID || utf8_is_control(character))
        character = 0xfffd;
    int width = wcwidth(character);
    if (width < 0 || (!painter->unicode && wctob((wint_t)character) == EOF)) {
        wcpcpy(shown, stand_in(character));
        return (int)wcslen(shown);
    }
    /* Of what has no width, only accents are kept: the rest may reorder or join the line. */
    bool kept = width > 0 || (character >= 0x300 && character < 0x370);
    shown[0] = kept ? character : 0;
    shown[1] = 0;
    return width;
}

/* Where the part that fits in `room` columns ends. */
static const char *fit(const Painter *painter, const char *text, const char *end, int room,
                       int *width)
{
    wchar_t shown[LONGEST_STAND_IN + 1];
    *width = 0;
    for (const char *next = text; text < end; text = next) {
        int more = next_shown(painter, &next, end, shown);
        if (*width + more > room)
            break;
        *width += more;
    }
    return text;
}

static void put_span(const Painter *painter, Cell at, const char *text, const char *end)
{
    wchar_t shown[LONGEST_STAND_IN + 1];
    while (text < end) {
        int width = next_shown(painter, &text, end, shown);
        if (box_contains(painter->screen, at) && at.x + width <= painter->screen.width)
            mvaddwstr(at.y, at.x, shown);
        at.x += width;
    }
}

int text_width(const Painter *painter, const char *text)
{
    int width = 0;
    fit(painter, text, text + strlen(text), 1 << 20, &width);
    return width;
}

int paint_text(const Painter *painter, Cell at, int room, const char *text, Pen pen)
{
    static const char ELLIPSIS[] = "…";
    int dots = text_width(painter, ELLIPSIS);
    bool dotted = text_width(painter, text) > room && room > dots;
    int width = 0;
    const char *end = fit(painter, text, text + strlen(text), dotted ? room - dots : room, &width);
    take_pen(painter, pen);
    put_span(painter, at, text, end);
    if (dotted)
        put_span(painter, (Cell){at.x + width, at.y}, ELLIPSIS, ELLIPSIS + strlen(ELLIPSIS));
    return dotted ? width + dots : width;
}

int paint_paragraph(const Painter *painter, Box area, int y, const char *text, Pen pen)
{
    int count = 0;
    take_pen(painter, pen);
    for (; *text; count++) {
        int width = 0;
        const char *line_end = text + strcspn(text, "\n");
        const char *end =
            fit(painter, text, line_end, max_int(area.width, LONGEST_STAND_IN), &width);
        const char *space = end;
        while (end < line_end && space > text && *space != ' ')
            space--;
        end = space > text ? space : end;
        if (y + count >= area.y && y + count < area.y + area.height)
            put_span(painter, (Cell){area.x, y + count}, text, end);
        text = end + (*end == ' ' || *end == '\n');
    }
    return count;
}
