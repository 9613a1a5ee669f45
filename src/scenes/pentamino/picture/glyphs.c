#include "scenes/pentamino/picture/glyphs.h"

#define BLACK 0x000000ffU
#define WHITE 0xffffffffU
#define ALARM_RED 0xd70000ffU

typedef struct {
    const Theme *theme;
    const GlyphGrid *grid;
    const PentaGame *game;
    const PentaScene *scene;
    PentaGlyphLayout layout;
} Picture;

static Glyph piece_glyph(int shape)
{
    Colour colour = penta_shape_colour(shape);
    char letter = PENTA_LETTERS[shape];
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
    Cell cells[PENTA_CELLS];
    penta_piece_cells(piece, cells);
    for (int i = 0; i < PENTA_CELLS; i++) {
        bool on_figure =
            penta_field_contains(cells[i]) && picture->game->figure[cells[i].y][cells[i].x];
        fill_square(picture, square_of(picture, cells[i]),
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
    const PentaHand *hand = &picture->scene->play.hand;
    for (int piece = 0; piece < PENTA_PIECES; piece++) {
        const PentaPiece *lying = &picture->game->pieces[piece];
        if (!lying->on_field || (piece == hand->piece && hand->lifted))
            continue;
        Glyph glyph = piece_glyph(lying->shape);
        if (picture->scene->aid.unwanted >> piece & 1)
            glyph = (Glyph){u'×', '?', {BLACK, glyph.pen.paper, true}};
        draw_piece(picture, lying, piece == hand->piece ? highlighted(glyph) : glyph, '/');
    }
}

static void draw_hand(const Picture *picture)
{
    const PentaScene *scene = picture->scene;
    const PentaPlay *play = &scene->play;
    Cell target = {0};
    if (!penta_glyph_target(scene, &picture->layout, &target)) {
        if (!play->hand.lifted || scene->pointer.gesture == GESTURE_DRAG)
            return;
        target = play->cursor;
    }
    PentaPiece piece = penta_hand_over(play, target);
    Glyph glyph = highlighted(piece_glyph(piece.shape));
    glyph.character += 'a' - 'A';
    glyph.ascii = (char)glyph.character;
    if (!penta_hand_fits(play, target))
        glyph = (Glyph){'!', '!', {WHITE, ALARM_RED, true, true}};
    draw_piece(picture, &piece, glyph, glyph.ascii);
}

static void draw_field(const Picture *picture)
{
    const PentaScene *scene = picture->scene;
    Box view = picture->layout.view;
    glyphs_frame(picture->grid, picture->layout.field, (Pen){picture->theme->dim_text});
    for (int y = view.y; y < view.y + view.height; y++)
        for (int x = view.x; x < view.x + view.width; x++)
            fill_square(picture, square_of(picture, (Cell){x, y}),
                        ground_glyph(picture, (Cell){x, y}));
    if (!picture->game->select_mode)
        draw_lying_pieces(picture);
    PentaObstacle reason = scene->aid.obstacle;
    if (reason.kind == PENTA_NO_OBSTACLE && scene->ways.fresh)
        reason = scene->ways.count.obstacle;
    if (reason.kind == PENTA_REGION_NOT_FIVES || reason.kind == PENTA_CELL_OUT_OF_REACH)
        fill_square(picture, square_of(picture, reason.cell),
                    (Glyph){u'×', '?', {WHITE, ALARM_RED, true}});
    if (scene->play.hand.piece != PENTA_NO_PIECE)
        draw_hand(picture);
    if (scene->keyboard && !scene->play.hand.lifted)
        glyphs_bracket(picture->grid, square_of(picture, scene->play.cursor), "[]",
                       (Pen){picture->theme->background, picture->theme->accent, true, true});
}

static void draw_slot(const Picture *picture, int piece)
{
    static const char KEYS[] = "1234567890-=";
    const PentaHand *hand = &picture->scene->play.hand;
    const PentaPiece *lying = &picture->game->pieces[piece];
    Box slot = picture->layout.slots[piece];
    if (slot.width == 0)
        return;
    bool chosen = piece == hand->piece;
    Pen key = chosen ? (Pen){picture->theme->background, picture->theme->accent, true, true}
                     : (Pen){picture->theme->accent, .bold = true};
    glyphs_write(picture->grid, (Cell){slot.x, slot.y}, (char[]){KEYS[piece], '\0'}, key);

    bool away = lying->on_field || (chosen && hand->lifted);
    Glyph glyph = piece_glyph(lying->shape);
    if (away)
        glyph = picture->grid->shaded ? (Glyph){.pen.paper = picture->theme->surface}
                                      : (Glyph){u'·', '.'};
    else if (chosen)
        glyph = highlighted(glyph);
    PentaForm form = penta_form(lying->shape, chosen && !away ? hand->position : 0);
    int across = picture->layout.style.square;
    slot.x += picture->layout.style.lead;
    for (int i = 0; i < PENTA_CELLS; i++)
        fill_square(picture,
                    (Box){slot.x + across * form.cells[i].x, slot.y + form.cells[i].y, across, 1},
                    glyph);
}

/* The cursor or the piece in hand, or before a key is used, the figure. */
static Box place_of_interest(const Picture *picture)
{
    const PentaPlay *play = &picture->scene->play;
    int reach = (play->hand.lifted ? 3 : 1) * picture->layout.scale;
    Box around = box_grown(square_of(picture, play->cursor), 2 * reach, reach);
    Box figure = penta_bounds(picture->game, false);
    if (picture->scene->keyboard || figure.width == 0)
        return around;
    Box corner = square_of(picture, (Cell){figure.x, figure.y});
    return (Box){corner.x, corner.y, corner.width * figure.width, corner.height * figure.height};
}

void penta_draw_glyphs(const App *app, GlyphGrid *grid)
{
    const PentaScene *scene = penta_scene(app);
    PentaGame ground = penta_flights_ground(app);
    Picture picture = {app->theme, grid, &ground, scene,
                       penta_glyph_layout(&scene->play, grid->sight)};
    glyphs_begin(grid, picture.layout.width, picture.layout.height);
    draw_field(&picture);
    /* The chosen piece comes last, since it may be turned to reach into the slot below. */
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        if (piece != scene->play.hand.piece)
            draw_slot(&picture, piece);
    if (penta_has_chosen(app))
        draw_slot(&picture, scene->play.hand.piece);
    grid->cursor = place_of_interest(&picture);
    if (scene->solved && scene->question == QUESTION_NONE)
        grid->card_area = picture.layout.tray;
}

static Glyph preview_square(const void *subject, Cell at)
{
    const Picture *picture = subject;
    Cell cell = {picture->layout.view.x + at.x, picture->layout.view.y + at.y};
    int piece = penta_piece_at(picture->game, cell);
    return piece == PENTA_NO_PIECE ? ground_glyph(picture, cell)
                                   : piece_glyph(picture->game->pieces[piece].shape);
}

void penta_preview_game(const Theme *theme, const PentaGame *game, GlyphGrid *grid)
{
    Box view = penta_bounds(game, true);
    Picture picture = {theme, grid, game, .layout.view = view};
    glyphs_thumbnail(grid, view.width, view.height, preview_square, &picture);
}
