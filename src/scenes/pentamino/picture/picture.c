/* The picture of the scene. */
#include <math.h>

#include "base/random.h"
#include "base/text/utf8.h"
#include "scenes/pentamino/picture/hint_marks.h"
#include "scenes/pentamino/play/pointer.h"

#define WHITE 0xffffffffU

enum { CONFETTI = 90 };

typedef struct {
    const App *app;
    const PentaScene *scene;
    const PentaGame *game;
    const PentaHand *hand;
    const Theme *theme;
    PentaLayout layout;
    int in_flight; /* the piece that is drawn away from its place, or PENTA_NO_PIECE */
} Picture;

static bool is_gliding(const App *app)
{
    return app->animated && app->now < penta_scene(app)->glide.ends;
}

static void outline_for_contrast(const Theme *theme, const Canvas *canvas, PieceSprite sprite)
{
    if (!theme->high_contrast)
        return;
    penta_trace_piece(canvas, sprite, 0.03);
    canvas_stroke(canvas, theme->line, fmax(1.5, sprite.cell * 0.06));
}

static void draw_slot(const Picture *picture, const Canvas *canvas, int piece)
{
    const Theme *theme = picture->theme;
    const PentaPointer *pointer = &picture->scene->pointer;
    Rect slot = picture->layout.slots[piece];
    double side = fmin(slot.width, slot.height);
    bool in_tray = !picture->game->pieces[piece].on_field;
    bool hovered = pointer->inside && pointer->gesture == GESTURE_NONE &&
                   !picture->game->select_mode && rect_contains(slot, pointer->at);
    if (in_tray && piece == picture->hand->piece)
        canvas_fill_rect(canvas, rect_inset(slot, 1), 9, colour_faded(theme->accent, 0.2));
    else if (in_tray && hovered)
        canvas_fill_rect(canvas, rect_inset(slot, 1), 9, colour_faded(theme->text, 0.06));

    PieceSprite sprite = penta_layout_tray_sprite(&picture->layout, &picture->scene->play, piece);
    if (in_tray && piece != picture->in_flight && !penta_piece_is_flying(picture->app, piece)) {
        penta_draw_piece(canvas, sprite);
        outline_for_contrast(theme, canvas, sprite);
    } else {
        penta_trace_piece(canvas, sprite, 0.03);
        canvas_fill(canvas, colour_faded(theme->text, 0.07));
    }
    char number[4];
    SET_TEXT(number, "%d", piece + 1);
    double size =
        fmin(fmax(9, fmin(side * 0.13, 15)) * picture->app->text_scale, fmax(9, side * 0.22));
    canvas_text(canvas, number, (Point){slot.x + side * 0.06, slot.y + side * 0.04 + size / 2},
                (TextStyle){size, theme->dim_text, ALIGN_LEFT, true});
}

static void draw_tray(const Picture *picture, const Canvas *canvas)
{
    if (picture->layout.tray.width <= 0)
        return;
    penta_draw_panel(canvas, picture->theme, picture->layout.tray);
    Canvas contents = canvas_faded(canvas, picture->game->select_mode ? 0.35 : 1);
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        if (picture->layout.slots[piece].width > 0)
            draw_slot(picture, &contents, piece);
}

/* Hatches the cells by which a piece sticks out of the figure. */
static void draw_overhangs(const Picture *picture, const Canvas *canvas)
{
    const FieldFrame *field = &picture->layout.field;
    for (int piece = 0; piece < PENTA_PIECES; piece++) {
        if (piece == picture->in_flight || penta_standing(picture->game, piece) != PENTA_STICKS_OUT)
            continue;
        Cell cells[PENTA_CELLS];
        penta_piece_cells(&picture->game->pieces[piece], cells);
        for (int i = 0; i < PENTA_CELLS; i++) {
            if (picture->game->figure[cells[i].y][cells[i].x])
                continue;
            Rect square = rect_inset(penta_frame_rect(field, cells[i]), field->cell * 0.2);
            for (int stripe = 1; stripe <= 3; stripe++) {
                double low = fmax(0, stripe / 2.0 - 1) * square.width;
                double high = fmin(1, stripe / 2.0) * square.width;
                canvas_move_to(canvas, (Point){square.x + low, square.y + high});
                canvas_line_to(canvas, (Point){square.x + high, square.y + low});
            }
        }
    }
    canvas_stroke(canvas, colour_faded(WHITE, 0.55), field->cell * 0.06);
}

/* Light and dark beside the accent, to show on any colour. */
static void draw_cell_frame(const Picture *picture, const Canvas *canvas, Cell cell)
{
    const FieldFrame *field = &picture->layout.field;
    const Theme *theme = picture->theme;
    const Colour tones[] = {theme->text, theme->surface, theme->accent};
    double width = fmax(2, field->cell * 0.06);
    for (int pass = 0; pass < 3; pass++) {
        canvas_rect(canvas, penta_frame_rect(field, cell), field->cell * 0.16);
        canvas_stroke(canvas, tones[pass], width + (theme->high_contrast ? 5 : 3) * (2 - pass));
    }
}

static void draw_cursor(const Picture *picture, const Canvas *canvas)
{
    const PentaScene *scene = picture->scene;
    Cell hovered = penta_frame_cell_at(&picture->layout.field, scene->pointer.at);
    if (scene->keyboard && !picture->hand->lifted)
        draw_cell_frame(picture, canvas, scene->play.cursor);
    else if (picture->game->select_mode && scene->pointer.inside && penta_field_contains(hovered))
        draw_cell_frame(picture, canvas, hovered);
}

static void draw_preview(const Picture *picture, const Canvas *canvas, Cell target)
{
    const PentaPlay *play = &picture->scene->play;
    PentaPiece piece = penta_hand_over(play, target);
    Colour colour =
        penta_hand_fits(play, target) ? penta_shape_colour(piece.shape) : picture->theme->dim_text;
    penta_draw_preview(canvas, penta_frame_sprite(&picture->layout.field, &piece), colour);
}

static void draw_hand(const Picture *picture, const Canvas *canvas)
{
    const PentaScene *scene = picture->scene;
    PieceSprite sprite = penta_layout_hand_sprite(&picture->layout, &scene->play);
    double ring = fmax(2, sprite.cell * 0.06);
    Cell target = {0};
    if (penta_pointer_target(scene, &picture->layout, &target))
        draw_preview(picture, canvas, target);
    if (scene->pointer.gesture == GESTURE_DRAG) {
        penta_draw_lifted_piece(canvas, penta_dragged_sprite(scene, &picture->layout));
    } else if (picture->hand->lifted) {
        bool fits = penta_hand_fits(&scene->play, scene->play.cursor);
        penta_trace_piece(canvas, sprite, 0);
        canvas_stroke(canvas, fits ? picture->theme->accent : picture->theme->bad, ring);
        sprite.corner.x -= sprite.cell * 0.1;
        sprite.corner.y -= sprite.cell * 0.08;
        penta_draw_lifted_piece(canvas, sprite);
    } else if (picture->game->pieces[picture->hand->piece].on_field &&
               picture->in_flight != picture->hand->piece) {
        penta_trace_piece(canvas, sprite, 0.01);
        canvas_stroke(canvas, picture->theme->dark ? WHITE : picture->theme->accent, ring);
    }
}

static void draw_glide(const Picture *picture, const Canvas *canvas)
{
    const PentaGlide *glide = &picture->scene->glide;
    const PentaPiece *piece = &picture->game->pieces[glide->piece];
    if (!piece->on_field && picture->layout.slots[glide->piece].width <= 0)
        return;
    PieceSprite sprite =
        piece->on_field
            ? penta_frame_sprite(&picture->layout.field, piece)
            : penta_layout_tray_sprite(&picture->layout, &picture->scene->play, glide->piece);
    double left = 1 - ease_out(progress_at(picture->app->now, glide->ends - PENTA_GLIDE_SECONDS,
                                           PENTA_GLIDE_SECONDS));
    sprite.corner.x += (glide->from.x - sprite.corner.x) * left;
    sprite.corner.y += (glide->from.y - sprite.corner.y) * left;
    sprite.cell += (picture->layout.field.cell - sprite.cell) * left;
    penta_draw_piece(canvas, sprite);
}

static void draw_marks(const Picture *picture, const Canvas *canvas)
{
    const PentaScene *scene = picture->scene;
    const FieldFrame *field = &picture->layout.field;
    if (scene->aid.unwanted && picture->in_flight == PENTA_NO_PIECE) {
        penta_draw_unwanted(canvas, picture->theme, field, picture->game, scene->aid.unwanted);
        return;
    }
    PentaObstacle reason = scene->aid.obstacle;
    if (reason.kind == PENTA_NO_OBSTACLE && scene->ways.fresh)
        reason = scene->ways.count.obstacle;
    if (reason.kind == PENTA_REGION_NOT_FIVES || reason.kind == PENTA_CELL_OUT_OF_REACH)
        penta_draw_cross(canvas, field, reason.cell);
}

/* A flash runs across the pieces from left to right. */
static void draw_shine(const Picture *picture, const Canvas *canvas, double progress)
{
    const FieldFrame *field = &picture->layout.field;
    for (int piece = 0; piece < PENTA_PIECES; piece++) {
        if (penta_standing(picture->game, piece) != PENTA_ON_FIGURE)
            continue;
        PieceSprite sprite = penta_frame_sprite(field, &picture->game->pieces[piece]);
        double across =
            (rect_centre(penta_sprite_box(sprite)).x - field->area.x) / field->area.width;
        penta_trace_piece(canvas, sprite, 0.03);
        canvas_fill(canvas, colour_faded(WHITE, 0.6 * sin(progress_at(progress, across * 0.3, 0.2) *
                                                          TAU / 2)));
    }
}

static void draw_confetti(const Picture *picture, const Canvas *canvas, double progress)
{
    Rect board = picture->layout.board;
    double reach = fmax(board.width, board.height);
    Canvas faded = canvas_faded(canvas, 1 - progress_at(progress, 0.7, 0.3));
    Random random = {1};
    for (int i = 0; i < CONFETTI; i++) {
        double angle = random_fraction(&random) * TAU;
        double distance = (0.1 + 0.5 * random_fraction(&random)) * reach * ease_out(progress);
        double size = (0.008 + 0.01 * random_fraction(&random)) * reach;
        Point at = rect_centre(board);
        at.x += cos(angle) * distance;
        at.y += sin(angle) * distance * 0.8 + reach * 0.45 * progress * (progress - 0.5);
        Canvas moved = canvas_moved(&faded, at);
        Canvas turned = canvas_turned(&moved, angle + progress * (i % 7 - 3) * 4);
        canvas_fill_rect(&turned, (Rect){-size, -size / 2, 2 * size, size}, size / 4,
                         colour_mix(penta_shape_colour(i % PENTA_PIECES), WHITE, 0.2));
    }
}

void penta_scene_draw(const App *app, const Canvas *canvas)
{
    const PentaScene *scene = penta_scene(app);
    const PentaHand *hand = &scene->play.hand;
    PentaGame ground = penta_flights_ground(app);
    Picture picture = {app,  scene,      &ground,
                       hand, app->theme, penta_layout(&scene->play, app->area)};
    bool gliding = is_gliding(app) && !hand->lifted;
    picture.in_flight = gliding ? scene->glide.piece : PENTA_NO_PIECE;
    if (hand->lifted)
        picture.in_flight = hand->piece;

    draw_tray(&picture, canvas);
    penta_draw_panel(canvas, app->theme, picture.layout.board);
    penta_draw_cells(canvas, app->theme, &picture.layout.field, picture.game);
    /* While drawing, the figure shows through the pieces. */
    Canvas pieces = canvas_faded(canvas, picture.game->select_mode ? 0.2 : 1);
    penta_draw_pieces(&pieces, &picture.layout.field, picture.game, picture.in_flight);
    for (int piece = 0; piece < PENTA_PIECES; piece++)
        if (ground.pieces[piece].on_field && piece != picture.in_flight)
            outline_for_contrast(app->theme, &pieces,
                                 penta_frame_sprite(&picture.layout.field, &ground.pieces[piece]));
    draw_overhangs(&picture, &pieces);
    draw_marks(&picture, canvas);
    penta_flights_draw(app, &picture.layout, canvas);
    if (gliding)
        draw_glide(&picture, canvas);
    if (hand->piece != PENTA_NO_PIECE)
        draw_hand(&picture, canvas);
    draw_cursor(&picture, canvas);
    if (app->animated && app->now < scene->celebration_ends) {
        double progress = progress_at(app->now, scene->celebration_ends - PENTA_CELEBRATION_SECONDS,
                                      PENTA_CELEBRATION_SECONDS);
        draw_shine(&picture, canvas, progress);
        if (!penta_play_round(&scene->play)->aided)
            draw_confetti(&picture, canvas, progress);
    }
}
