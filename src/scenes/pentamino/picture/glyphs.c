#include "scenes/pentamino/picture/glyphs.h"

#include <string.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "pentamino/catalogue/calendar.h"
#include "scenes/pentamino/picture/glyph_layout.h"

#define BLACK 0x000000ffU
#define WHITE 0xffffffffU
#define ALARM_RED 0xd70000ffU

typedef struct {
    const Theme *theme;
    const GlyphGrid *grid;
    const PentaGame *game;
    const PentaSubject *subject;
    PentaGlyphLayout layout;
} Picture;

/* A pentomino in its own colour has its letter. Other pieces have their colour's, so that they
 * differ from those that they touch even where there are no colours. */
static Glyph piece_glyph(const Picture *picture, const PentaPiece *piece)
{
    int number = (penta_kind_colour(&picture->game->kinds, piece->shape) + piece->recoloured) %
                 PENTA_COLOURS;
    Colour colour = penta_shape_colour(number);
    bool has_own =
        *penta_kind_name(&picture->game->kinds, piece->shape).text == PENTA_LETTERS[number];
    char letter = (has_own ? PENTA_LETTERS : "ABCDEGHJKMQR")[number];
    return (Glyph){(unsigned char)letter, letter, {colour_mix(colour, BLACK, 0.5), colour}};
}

static Glyph ground_glyph(const Picture *picture, Cell cell)
{
    const Theme *theme = picture->theme;
    if (!picture->game->figure[cell.y][cell.x])
        return (Glyph){u'·', '.', {theme->line, theme->surface}};
    if (!picture->grid->shaded)
        return (Glyph){'#', '#'};
    /* Chequered, so that squares can be counted. */
    return (Glyph){.pen.paper = (cell.x + cell.y) % 2 ? 0x6c6c6cff : 0x808080ff};
}

static Box square_of(const Picture *picture, Cell cell)
{
    const PentaGlyphLayout *layout = &picture->layout;
    return glyphs_square(layout->field, layout->scale,
                         (Cell){cell.x - layout->view.x, cell.y - layout->view.y});
}

static void fill_square(const Picture *picture, Box square, Glyph glyph)
{
    bool solid = !picture->grid->shaded && glyph.ascii != '.';
    glyphs_fill(picture->grid, square, solid ? glyph : (Glyph){.pen = glyph.pen});
    glyphs_put(picture->grid, glyphs_middle(square), glyph);
}

/* `off_figure` is the character of the squares that stick out. */
static void draw_piece(const Picture *picture, const PentaPiece *piece, Glyph glyph,
                       char off_figure)
{
    PentaForm form = penta_lying_form(picture->game, piece);
    for (int i = 0; i < form.count; i++) {
        bool on_figure = penta_is_marked(picture->game, form.cells[i]);
        fill_square(picture, square_of(picture, form.cells[i]),
                    on_figure ? glyph : (Glyph){(unsigned char)off_figure, off_figure, glyph.pen});
    }
}

static Glyph highlighted(Glyph glyph)
{
    glyph.pen = (Pen){BLACK, colour_mix(glyph.pen.paper, WHITE, 0.35), true, true};
    return glyph;
}

static void draw_lying_pieces(const Picture *picture)
{
    const PentaHeldPiece *held = &picture->subject->play->held;
    for (int piece = 0; piece < picture->game->piece_count; piece++) {
        const PentaPiece *lying = &picture->game->pieces[piece];
        if (!lying->on_field || (piece == held->piece && held->lifted))
            continue;
        Glyph glyph = piece_glyph(picture, lying);
        if (picture->subject->unwanted && picture->subject->unwanted[piece])
            glyph = (Glyph){u'×', '?', {BLACK, glyph.pen.paper, true}};
        draw_piece(picture, lying, piece == held->piece ? highlighted(glyph) : glyph, '/');
    }
}

static void draw_held_piece(const Picture *picture)
{
    const PentaSubject *subject = picture->subject;
    const PentaPlay *play = subject->play;
    Cell target = {0};
    PentaLayout points = penta_glyph_layout_in_points(&picture->layout);
    if (!penta_pointer_target(subject->pointer, subject->play, &points, &target)) {
        if (!play->held.lifted || subject->pointer->gesture == GESTURE_DRAG)
            return;
        target = play->view.cursor;
    }
    PentaPiece piece = penta_held_over(&play->held, target);
    Glyph glyph = highlighted(piece_glyph(picture, &piece));
    glyph.character += 'a' - 'A';
    glyph.ascii = (char)glyph.character;
    if (!penta_held_fits(&play->held, target))
        glyph = (Glyph){'!', '!', {WHITE, ALARM_RED, true, true}};
    draw_piece(picture, &piece, glyph, glyph.ascii);
}

/* As many letters of `text` as it has twins in `ascii`. */
static void write_letters(const Picture *picture, Cell at, const char *text, const char *ascii,
                          Pen pen)
{
    for (const char *end = text + strlen(text); text < end && *ascii; at.x++)
        glyphs_put(picture->grid, at, (Glyph){utf8_next(&text, end), *ascii++, pen});
}

static void draw_label(const Picture *picture, PentaCalendar calendar, Cell cell)
{
    /* Translators: the twelve months in two letters each, for a terminal's small squares. */
    static const char MONTHS[] = N_("JaFeMrApMyJnJlAuSeOcNoDe");
    PentaCalendarLabel label = penta_calendar_label(calendar, cell);
    if (!label.month && !label.day)
        return;
    Pen pen = {WHITE, ground_glyph(picture, cell).pen.paper};
    if (!penta_is_marked(picture->game, cell))
        pen = (Pen){picture->theme->background, picture->theme->accent, true, true};
    else if (!picture->grid->shaded)
        pen = (Pen){0};
    Box square = square_of(picture, cell);
    glyphs_fill(picture->grid, square, (Glyph){.pen = pen});
    char ascii[4];
    SET_TEXT(ascii, "%2d", label.day);
    const char *text = ascii;
    if (label.month) {
        SET_TEXT(ascii, "%.2s", &MONTHS[(ptrdiff_t)2 * (label.month - 1)]);
        text = _(MONTHS);
        for (int skipped = 0; skipped < 2 * (label.month - 1) && *text; skipped++)
            utf8_next(&text, text + strlen(text));
    }
    write_letters(picture, (Cell){square.x + square.width / 2 - 1, glyphs_middle(square).y}, text,
                  ascii, pen);
}

static void draw_field(const Picture *picture)
{
    const PentaSubject *subject = picture->subject;
    Box view = picture->layout.view;
    glyphs_frame(picture->grid, picture->layout.field, (Pen){picture->theme->dim_text});
    PentaCalendar calendar = penta_calendar_in(picture->game);
    for (int y = view.y; y < view.y + view.height; y++) {
        for (int x = view.x; x < view.x + view.width; x++) {
            fill_square(picture, square_of(picture, (Cell){x, y}),
                        ground_glyph(picture, (Cell){x, y}));
            draw_label(picture, calendar, (Cell){x, y});
        }
    }
    if (!picture->game->select_mode)
        draw_lying_pieces(picture);
    if (subject->has_cross)
        fill_square(picture, square_of(picture, subject->cross),
                    (Glyph){u'×', '?', {WHITE, ALARM_RED, true}});
    if (subject->play->held.piece != PENTA_NO_PIECE)
        draw_held_piece(picture);
    if (subject->play->view.shows_cursor && !subject->play->held.lifted)
        glyphs_bracket(picture->grid, square_of(picture, subject->play->view.cursor), "[]",
                       (Pen){picture->theme->background, picture->theme->accent, true, true});
}

static void draw_slot(const Picture *picture, int piece)
{
    static const char KEYS[] = "1234567890-=";
    const PentaHeldPiece *held = &picture->subject->play->held;
    const PentaPiece *lying = &picture->game->pieces[piece];
    Box slot = picture->layout.slots[piece];
    if (slot.width == 0)
        return;
    bool is_held = piece == held->piece;
    Pen key = is_held ? (Pen){picture->theme->background, picture->theme->accent, true, true}
                      : (Pen){picture->theme->accent, .bold = true};
    glyphs_write(picture->grid, (Cell){slot.x, slot.y},
                 (char[]){piece < PENTA_PIECES ? KEYS[piece] : '>', '\0'}, key);

    int left = penta_copies_left(picture->game, piece);
    if (penta_kind_copies(&picture->game->kinds, lying->shape) > 1) {
        char count[SHORT_TEXT];
        SET_TEXT(count, left == PIECE_ANY_NUMBER ? "x*" : "x%d", left);
        glyphs_write(picture->grid, (Cell){slot.x, slot.y + slot.height - 1}, count,
                     (Pen){picture->theme->dim_text});
    }
    bool away = left == 0 || (left == 1 && is_held && held->lifted);
    Glyph glyph = piece_glyph(picture, lying);
    if (away)
        glyph = picture->grid->shaded ? (Glyph){.pen.paper = picture->theme->surface}
                                      : (Glyph){u'·', '.'};
    else if (is_held)
        glyph = highlighted(glyph);
    PentaForm form =
        penta_kind_form(&picture->game->kinds, lying->shape, is_held && !away ? held->position : 0);
    int across = picture->layout.style.square;
    slot.x += picture->layout.style.lead;
    for (int i = 0; i < form.count; i++)
        fill_square(picture,
                    (Box){slot.x + across * form.cells[i].x, slot.y + form.cells[i].y, across, 1},
                    glyph);
}

/* With the keys that lead to the other pages. */
static void draw_page_number(const Picture *picture)
{
    const PentaGlyphLayout *layout = &picture->layout;
    char text[SHORT_TEXT];
    SET_TEXT(text, "P < %d/%d > N", layout->page + 1, layout->pages);
    if (layout->pages > 1)
        glyphs_write(picture->grid,
                     (Cell){layout->tray.x, layout->tray.y + layout->tray.height - 1}, text,
                     (Pen){picture->theme->accent, .bold = true});
}

/* The cursor or the held piece, or before a key is used, the figure. */
static Box place_of_interest(const Picture *picture)
{
    const PentaPlay *play = picture->subject->play;
    int reach = (play->held.lifted ? 3 : 1) * picture->layout.scale;
    Box around = box_grown(square_of(picture, play->view.cursor), 2 * reach, reach);
    Box figure = penta_bounds(picture->game, false);
    if (picture->subject->play->view.shows_cursor || figure.width == 0)
        return around;
    Box corner = square_of(picture, (Cell){figure.x, figure.y});
    return (Box){corner.x, corner.y, corner.width * figure.width, corner.height * figure.height};
}

void penta_draw_glyphs(const PentaSubject *subject, const App *app, GlyphGrid *grid)
{
    PentaGame ground = penta_flights_ground(subject->flights, app, penta_play_game(subject->play));
    Picture picture = {app->theme, grid, &ground, subject,
                       penta_glyph_layout(subject->play, grid->sight)};
    glyphs_begin(grid, picture.layout.width, picture.layout.height);
    draw_field(&picture);
    /* The held piece comes last, since it may be turned to reach into the slot below. */
    for (int piece = 0; piece < penta_kinds_count(&ground.kinds); piece++)
        if (piece != subject->play->held.piece)
            draw_slot(&picture, piece);
    if (penta_is_holding(&subject->play->held) && subject->play->held.piece < PENTA_MAX_KINDS)
        draw_slot(&picture, subject->play->held.piece);
    draw_page_number(&picture);
    grid->cursor = place_of_interest(&picture);
    if (subject->celebration->solved && !subject->asking)
        grid->card_area = picture.layout.tray;
}

static Glyph preview_square(const void *subject, Cell at)
{
    const Picture *picture = subject;
    Cell cell = {picture->layout.view.x + at.x, picture->layout.view.y + at.y};
    int piece = penta_piece_at(picture->game, cell);
    return piece == PENTA_NO_PIECE ? ground_glyph(picture, cell)
                                   : piece_glyph(picture, &picture->game->pieces[piece]);
}

void penta_preview_game(const Theme *theme, const PentaGame *game, GlyphGrid *grid)
{
    Box view = penta_bounds(game, true);
    Picture picture = {theme, grid, game, .layout.view = view};
    glyphs_thumbnail(grid, view.width, view.height, preview_square, &picture);
}
