#include "scenes/pentamino/picture/picture.h"

#include <math.h>

#include "base/text/utf8.h"
#include "scenes/pentamino/picture/hint_marks.h"
#include "ui/graphics/icons.h"

#define WHITE 0xffffffffU

typedef struct {
    const App *app;
    const PentaSubject *subject;
    const PentaGame *game;
    const PentaHeldPiece *held;
    const Theme *theme;
    PentaLayout layout;
    int in_flight; /* the piece that is drawn away from its place, or PENTA_NO_PIECE */
} Picture;

static void outline_for_contrast(const Theme *theme, const Canvas *canvas, PieceSprite sprite)
{
    if (!theme->high_contrast)
        return;
    penta_trace_piece(canvas, sprite, 0.03);
    canvas_stroke(canvas, theme->line, fmax(1.5, sprite.cell * 0.06));
}

/* The key that takes it, and for a stack how many are left. */
static void label_slot(const Picture *picture, const Canvas *canvas, int piece)
{
    const PentaGame *game = picture->game;
    Rect slot = picture->layout.slots[piece];
    double side = fmin(slot.width, slot.height);
    double size =
        fmin(fmax(9, fmin(side * 0.13, 15)) * picture->app->text_scale, fmax(9, side * 0.22));
    char text[SHORT_TEXT];
    SET_TEXT(text, "%d", piece + 1);
    if (penta_kinds_count(&game->kinds) <= PENTA_PIECES && !picture->app->touch)
        canvas_text(canvas, text, (Point){slot.x + side * 0.06, slot.y + side * 0.04 + size / 2},
                    (TextStyle){size, picture->theme->dim_text, ALIGN_LEFT, true});
    if (penta_kind_copies(&game->kinds, game->pieces[piece].shape) == 1)
        return;
    int left = penta_copies_left(game, piece);
    SET_TEXT(text, left == PIECE_ANY_NUMBER ? "×∞" : "×%d", left);
    size *= 1.25;
    Point corner = {rect_centre(slot).x + side * 0.46,
                    rect_centre(slot).y + side * 0.48 - size / 2};
    canvas_text(canvas, text, corner, (TextStyle){size, picture->theme->text, ALIGN_RIGHT, true});
}

static void draw_slot(const Picture *picture, const Canvas *canvas, int piece)
{
    const Theme *theme = picture->theme;
    const PentaPointer *pointer = picture->subject->pointer;
    Rect slot = picture->layout.slots[piece];
    int left = penta_copies_left(picture->game, piece);
    bool in_tray = left > 0;
    bool hovered = pointer->inside && pointer->gesture == GESTURE_NONE &&
                   !picture->game->select_mode && rect_contains(slot, pointer->at);
    if (in_tray && piece == picture->held->piece)
        canvas_fill_rect(canvas, rect_inset(slot, 1), 9, colour_faded(theme->accent, 0.2));
    else if (in_tray && hovered)
        canvas_fill_rect(canvas, rect_inset(slot, 1), 9, colour_faded(theme->text, 0.06));

    PieceSprite sprite = penta_layout_tray_sprite(&picture->layout, picture->subject->play, piece);
    if (left > 1 || (in_tray && piece != picture->in_flight &&
                     !penta_piece_is_flying(picture->subject->flights, picture->app, piece))) {
        penta_draw_piece(canvas, sprite);
        outline_for_contrast(theme, canvas, sprite);
    } else {
        penta_trace_piece(canvas, sprite, 0.03);
        canvas_fill(canvas, colour_faded(theme->text, 0.07));
    }
    label_slot(picture, canvas, piece);
}

static void draw_page_turner(const Picture *picture, const Canvas *canvas)
{
    const PentaLayout *layout = &picture->layout;
    Colour colour = picture->theme->text;
    Point centre = rect_centre(layout->page_turner);
    char text[SHORT_TEXT];
    SET_TEXT(text, "%d/%d", layout->page + 1, layout->pages);
    canvas_fill_rect(canvas, rect_inset(layout->page_turner, 1), 9, colour_faded(colour, 0.1));
    icon_draw(canvas, ICON_ONWARD, (Rect){centre.x - 9, centre.y - 17, 18, 18}, colour);
    canvas_text(canvas, text, (Point){centre.x, centre.y + 10},
                (TextStyle){12, colour, ALIGN_CENTRE, true});
}

static void draw_tray(const Picture *picture, const Canvas *canvas)
{
    if (picture->layout.tray.width <= 0)
        return;
    if (picture->layout.shelf.width > 0)
        canvas_fill_rect(canvas, rect_inset(picture->layout.shelf, -1), 0,
                         picture->theme->background);
    penta_draw_panel(canvas, picture->theme, picture->layout.tray);
    Canvas contents = canvas_faded(canvas, picture->game->select_mode ? 0.35 : 1);
    for (int piece = 0; piece < PENTA_MAX_KINDS; piece++)
        if (picture->layout.slots[piece].width > 0)
            draw_slot(picture, &contents, piece);
    if (picture->layout.pages > 1)
        draw_page_turner(picture, canvas);
}

/* Hatches the cells by which a piece sticks out of the figure. */
static void draw_overhangs(const Picture *picture, const Canvas *canvas)
{
    const FieldFrame *field = &picture->layout.field;
    for (int piece = 0; piece < picture->game->piece_count; piece++) {
        if (piece == picture->in_flight || penta_standing(picture->game, piece) != PENTA_STICKS_OUT)
            continue;
        PentaForm form = penta_lying_form(picture->game, &picture->game->pieces[piece]);
        for (int i = 0; i < form.count; i++) {
            if (penta_is_marked(picture->game, form.cells[i]))
                continue;
            Rect square = rect_inset(penta_frame_rect(field, form.cells[i]), field->cell * 0.2);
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
    const PentaSubject *subject = picture->subject;
    Cell hovered = penta_frame_cell_at(&picture->layout.field, subject->pointer->at);
    if (subject->play->view.shows_cursor && !picture->held->lifted)
        draw_cell_frame(picture, canvas, subject->play->view.cursor);
    else if (picture->game->select_mode && subject->pointer->inside &&
             penta_in_field(picture->game, hovered))
        draw_cell_frame(picture, canvas, hovered);
}

static void draw_preview(const Picture *picture, const Canvas *canvas, Cell target)
{
    const PentaPlay *play = picture->subject->play;
    PentaPiece piece = penta_held_over(&play->held, target);
    PieceSprite sprite = penta_frame_sprite(&picture->layout.field, &piece);
    Colour colour = penta_held_fits(&play->held, target) ? penta_sprite_colour(sprite)
                                                         : picture->theme->dim_text;
    penta_draw_preview(canvas, sprite, colour);
}

/* But for a dragged one, which goes over the tray too. */
static void draw_held_piece(const Picture *picture, const Canvas *canvas)
{
    const PentaSubject *subject = picture->subject;
    PieceSprite sprite = penta_layout_held_sprite(&picture->layout, subject->play);
    double ring = fmax(2, sprite.cell * 0.06);
    Cell target = {0};
    if (penta_pointer_target(subject->pointer, subject->play, &picture->layout, &target))
        draw_preview(picture, canvas, target);
    if (subject->pointer->gesture == GESTURE_DRAG)
        return;
    if (picture->held->lifted) {
        bool fits = penta_held_fits(&subject->play->held, subject->play->view.cursor);
        penta_trace_piece(canvas, sprite, 0);
        canvas_stroke(canvas, fits ? picture->theme->accent : picture->theme->bad, ring);
        sprite.corner.x -= sprite.cell * 0.1;
        sprite.corner.y -= sprite.cell * 0.08;
        penta_draw_lifted_piece(canvas, sprite);
    } else if (picture->game->pieces[picture->held->piece].on_field &&
               picture->in_flight != picture->held->piece) {
        penta_trace_piece(canvas, sprite, 0.01);
        canvas_stroke(canvas, picture->theme->dark ? WHITE : picture->theme->accent, ring);
    }
}

static void draw_glide(const Picture *picture, const Canvas *canvas)
{
    const PentaGlide *glide = &picture->subject->pointer->glide;
    const PentaPiece *piece = &picture->game->pieces[glide->piece];
    if (!piece->on_field &&
        (glide->piece >= PENTA_MAX_KINDS || !penta_piece_allowed(picture->game, glide->piece)))
        return;
    PieceSprite sprite =
        piece->on_field
            ? penta_frame_sprite(&picture->layout.field, piece)
            : penta_layout_tray_sprite(&picture->layout, picture->subject->play, glide->piece);
    penta_glide_draw(glide, picture->app, sprite, picture->layout.field.cell, canvas);
}

static void draw_marks(const Picture *picture, const Canvas *canvas)
{
    const PentaSubject *subject = picture->subject;
    const FieldFrame *field = &picture->layout.field;
    if (subject->unwanted && picture->in_flight == PENTA_NO_PIECE)
        penta_draw_unwanted(canvas, picture->theme, field, picture->game, subject->unwanted);
    if (subject->has_cross)
        penta_draw_cross(canvas, field, subject->cross);
}

void penta_draw_picture(const PentaSubject *subject, const App *app, const Canvas *canvas)
{
    const PentaHeldPiece *held = &subject->play->held;
    PentaGame ground = penta_flights_ground(subject->flights, app, penta_play_game(subject->play));
    Picture picture = {app, subject, &ground, held, app->theme, penta_layout(subject->play, app)};
    bool gliding = penta_glide_running(&subject->pointer->glide, app) && !held->lifted;
    picture.in_flight = gliding ? subject->pointer->glide.piece : PENTA_NO_PIECE;
    if (held->lifted)
        picture.in_flight = held->piece;

    penta_draw_panel(canvas, app->theme, picture.layout.board);
    penta_draw_cells(canvas, app->theme, &picture.layout.field, picture.game);
    /* In Draw mode, the figure shows through the pieces. */
    Canvas pieces = canvas_faded(canvas, picture.game->select_mode ? 0.2 : 1);
    penta_draw_pieces(&pieces, &picture.layout.field, picture.game, picture.in_flight);
    for (int piece = 0; piece < ground.piece_count; piece++)
        if (ground.pieces[piece].on_field && piece != picture.in_flight)
            outline_for_contrast(app->theme, &pieces,
                                 penta_frame_sprite(&picture.layout.field, &ground.pieces[piece]));
    draw_overhangs(&picture, &pieces);
    draw_marks(&picture, canvas);
    if (held->piece != PENTA_NO_PIECE)
        draw_held_piece(&picture, canvas);
    draw_cursor(&picture, canvas);
    draw_tray(&picture, canvas);
    penta_flights_draw(subject->flights, app, subject->play, &picture.layout, canvas);
    if (gliding)
        draw_glide(&picture, canvas);
    if (held->piece != PENTA_NO_PIECE && subject->pointer->gesture == GESTURE_DRAG)
        penta_draw_lifted_piece(
            canvas, penta_dragged_sprite(subject->pointer, subject->play, &picture.layout));
    penta_celebration_draw(subject->celebration, app, &ground, &picture.layout,
                           !penta_play_round(subject->play)->helped, canvas);
}
