#include "scenes/pentamino/input/pointer.h"

#include <math.h>

#include "pentamino/form.h"
#include "scenes/pentamino/input/keyboard.h"
#include "ui/sound/sound.h"

enum { DRAG_THRESHOLD = 5 };

static bool far_apart(Point a, Point b)
{
    return hypot(a.x - b.x, a.y - b.y) > DRAG_THRESHOLD;
}

PieceSprite penta_dragged_sprite(const PentaPointer *pointer, const PentaPlay *play,
                                 const PentaLayout *layout)
{
    const PentaHeldPiece *held = &play->held;
    PieceSprite sprite = penta_layout_held_sprite(layout, play);
    sprite.corner.x = pointer->at.x - (held->grip.x + 0.5 + pointer->hold.x) * sprite.cell;
    sprite.corner.y = pointer->at.y - (held->grip.y + 0.5 + pointer->hold.y) * sprite.cell;
    return sprite;
}

/* A dragged piece snaps to the nearest place with room, among those less than a cell away. */
static Cell snap(const PentaPointer *pointer, const PentaPlay *play, const PentaLayout *layout)
{
    const FieldFrame *field = &layout->field;
    Point grip = {pointer->at.x - pointer->hold.x * field->cell,
                  pointer->at.y - pointer->hold.y * field->cell};
    Cell under = penta_frame_cell_at(field, grip);
    Cell best = under;
    double nearest = field->cell * 0.9;
    for (int y = under.y - 1; y <= under.y + 1; y++)
        for (int x = under.x - 1; x <= under.x + 1; x++) {
            Point centre = rect_centre(penta_frame_rect(field, (Cell){x, y}));
            double distance = hypot(centre.x - grip.x, centre.y - grip.y);
            if (distance < nearest && penta_held_fits(&play->held, (Cell){x, y})) {
                nearest = distance;
                best = (Cell){x, y};
            }
        }
    return best;
}

bool penta_pointer_target(const PentaPointer *pointer, const PentaPlay *play,
                          const PentaLayout *layout, Cell *target)
{
    if (!penta_layout_is_on_board(layout, pointer->at))
        return false;
    if (pointer->gesture == GESTURE_DRAG) {
        *target = snap(pointer, play, layout);
        return true;
    }
    *target = penta_frame_cell_at(&layout->field, pointer->at);
    return pointer->aiming && pointer->inside && pointer->gesture == GESTURE_NONE &&
           penta_in_field(penta_play_game(play), *target) &&
           penta_piece_at(penta_play_game(play), *target) == PENTA_NO_PIECE;
}

/* Grips the held piece by its cell nearest to the pointer. False if that is not under it. */
static bool grip_nearest(PentaPointer *pointer, PentaPlay *play, PieceSprite sprite)
{
    PentaForm form = penta_sprite_form(sprite);
    double x = (pointer->at.x - sprite.corner.x) / sprite.cell - 0.5;
    double y = (pointer->at.y - sprite.corner.y) / sprite.cell - 0.5;
    Cell grip = form.cells[0];
    for (int i = 1; i < form.count; i++)
        if (hypot(x - form.cells[i].x, y - form.cells[i].y) < hypot(x - grip.x, y - grip.y))
            grip = form.cells[i];
    bool under = fabs(x - grip.x) <= 0.5 && fabs(y - grip.y) <= 0.5;
    pointer->hold = under ? (Point){x - grip.x, y - grip.y} : (Point){0, 0};
    if (under)
        penta_held_set_grip(&play->held, grip);
    return under;
}

static bool take_on_field(PentaPointer *pointer, PentaPlay *play, const PentaLayout *layout)
{
    Cell cell = penta_frame_cell_at(&layout->field, pointer->at);
    if (play->held.lifted && grip_nearest(pointer, play, penta_layout_held_sprite(layout, play))) {
        penta_view_move_cursor(&play->view, cell);
        return true;
    }
    if (!penta_held_take_at(&play->held, cell))
        return false;
    grip_nearest(pointer, play, penta_layout_held_sprite(layout, play));
    return true;
}

static bool take_under_pointer(PentaPointer *pointer, PentaPlay *play, const PentaLayout *layout)
{
    if (rect_contains(layout->field.area, pointer->at) &&
        penta_layout_is_on_board(layout, pointer->at))
        return take_on_field(pointer, play, layout);
    int piece = penta_layout_slot_at(layout, pointer->at);
    if (piece == PENTA_NO_PIECE || penta_copies_left(penta_play_game(play), piece) == 0)
        return false;
    penta_held_take(&play->held, piece);
    grip_nearest(pointer, play, penta_layout_held_sprite(layout, play));
    return true;
}

static void note_refusal(PentaPointer *pointer, const PentaPlay *play, bool refused)
{
    pointer->refused = refused;
    pointer->refused_revision = play->held.revision;
}

bool penta_pointer_was_refused(const PentaPointer *pointer, const PentaPlay *play)
{
    return pointer->refused && pointer->refused_revision == play->held.revision;
}

static bool drop_at(PentaPointer *pointer, PentaPlay *play, App *app, Cell target)
{
    bool fits = penta_held_fits(&play->held, target);
    app_play_sound(app, fits ? SOUND_PUT_DOWN : SOUND_REFUSAL);
    note_refusal(pointer, play, !fits);
    if (!fits)
        return false;
    pointer->aiming = false;
    penta_held_drop(&play->held, target);
    /* From now on it turns about its middle. */
    penta_held_take(&play->held, play->held.piece);
    return true;
}

static void return_to_tray(PentaPlay *play, App *app)
{
    penta_held_return_to_tray(&play->held);
    app_play_sound(app, SOUND_PUT_DOWN);
}

static void press_left(PentaPointer *pointer, PentaPlay *play, App *app, const PentaLayout *layout)
{
    Cell target = {0};
    bool aimed = penta_pointer_target(pointer, play, layout, &target);
    if (rect_contains(layout->page_turner, pointer->at)) {
        penta_play_let_go(play);
        penta_view_show_in_tray(&play->view, layout->next_page_piece);
    } else if (aimed && !play->held.lifted) {
        drop_at(pointer, play, app, target);
    } else if (take_under_pointer(pointer, play, layout)) {
        pointer->gesture = GESTURE_PRESS;
        pointer->button = BUTTON_LEFT;
        pointer->pressed_at = pointer->at;
        app_play_sound(app, SOUND_PICK_UP);
    } else if (play->held.lifted && penta_layout_is_on_board(layout, pointer->at)) {
        drop_at(pointer, play, app, penta_frame_cell_at(&layout->field, pointer->at));
    } else if (pointer->aiming && rect_contains(layout->tray, pointer->at)) {
        return_to_tray(play, app);
    } else {
        penta_play_let_go(play);
    }
}

static void turn(PentaPointer *pointer, PentaPlay *play, App *app, const PentaLayout *layout,
                 PentaMotion motion)
{
    /* A piece may turn out from under the pointer, and must still get the next turn. */
    bool keeps_piece = pointer->gesture != GESTURE_NONE || pointer->turning ||
                       (pointer->aiming && penta_layout_is_on_board(layout, pointer->at));
    if (!keeps_piece && take_under_pointer(pointer, play, layout))
        pointer->aiming = !penta_play_game(play)->pieces[play->held.piece].on_field;
    if (!penta_is_holding(&play->held))
        return;
    penta_key_turn(play, app, motion);
    pointer->turning = true;
    pointer->turned_at = pointer->at;
}

static void begin_stroke(PentaPointer *pointer, PentaPlay *play, const PentaLayout *layout,
                         PointerButton button)
{
    Cell cell = penta_frame_cell_at(&layout->field, pointer->at);
    if (pointer->gesture != GESTURE_NONE || !penta_in_field(penta_play_game(play), cell))
        return;
    penta_view_move_cursor(&play->view, cell);
    bool marked = penta_play_game(play)->figure[cell.y][cell.x];
    penta_stroke_begin(&play->stroke, button == BUTTON_LEFT && !marked);
    pointer->gesture = GESTURE_STROKE;
    pointer->button = button;
}

static void press(PentaPointer *pointer, PentaPlay *play, App *app, const PentaLayout *layout,
                  PointerButton button)
{
    penta_view_show_cursor(&play->view, false);
    if (penta_play_game(play)->select_mode)
        begin_stroke(pointer, play, layout, button);
    else if (button == BUTTON_RIGHT)
        turn(pointer, play, app, layout, PENTA_FLIP_SIDEWAYS);
    else if (pointer->gesture != GESTURE_NONE)
        return;
    else if (button == BUTTON_LEFT)
        press_left(pointer, play, app, layout);
    else if (take_under_pointer(pointer, play, layout))
        return_to_tray(play, app);
}

static void begin_aiming(PentaPointer *pointer, PentaPlay *play)
{
    penta_held_take(&play->held, play->held.piece);
    pointer->aiming = true;
}

/* The piece goes back, and keeps the turns that it was given. If it is from the field and has been
 * turned, it has no place to go back to, and stays in the air. */
static void give_up_drag(PentaPointer *pointer, PentaPlay *play)
{
    const PentaPiece *lying = &penta_play_game(play)->pieces[play->held.piece];
    if (!lying->on_field)
        begin_aiming(pointer, play);
    else if (lying->position == play->held.position)
        penta_held_take(&play->held, play->held.piece);
}

static void end_drag(PentaPointer *pointer, PentaPlay *play, App *app, const PentaLayout *layout)
{
    PieceSprite dragged = penta_dragged_sprite(pointer, play, layout);
    int piece = play->held.piece;
    Cell target = {0};
    if (!penta_pointer_target(pointer, play, layout, &target)) {
        if (penta_play_game(play)->pieces[piece].on_field)
            return_to_tray(play, app);
        else
            give_up_drag(pointer, play);
    } else if (drop_at(pointer, play, app, target)) {
        piece = play->held.piece;
    } else {
        give_up_drag(pointer, play);
        note_refusal(pointer, play, true);
    }
    if (!penta_play_game(play)->pieces[piece].on_field)
        piece = penta_piece_of_shape(penta_play_game(play), dragged.shape);
    if (!play->held.lifted)
        penta_glide_begin(&pointer->glide, app, piece, dragged.corner);
}

static void release(PentaPointer *pointer, PentaPlay *play, App *app, const PentaLayout *layout)
{
    if (pointer->gesture == GESTURE_DRAG)
        end_drag(pointer, play, app, layout);
    else if (pointer->gesture == GESTURE_STROKE)
        penta_stroke_end(&play->stroke);
    else if (play->held.lifted)
        drop_at(pointer, play, app, play->view.cursor);
    else
        begin_aiming(pointer, play);
    pointer->gesture = GESTURE_NONE;
}

/* True if the picture changed. */
static bool move(PentaPointer *pointer, PentaPlay *play, const PentaLayout *layout, Point from)
{
    Cell before = penta_frame_cell_at(&layout->field, from);
    Cell after = penta_frame_cell_at(&layout->field, pointer->at);
    pointer->turning &= !far_apart(pointer->turned_at, pointer->at);
    if (pointer->gesture == GESTURE_PRESS && far_apart(pointer->pressed_at, pointer->at)) {
        pointer->gesture = GESTURE_DRAG;
        pointer->aiming = false;
        penta_held_lift(&play->held);
    }
    if (pointer->gesture == GESTURE_STROKE && !cell_equal(before, after))
        penta_stroke_extend(&play->stroke, before, after);
    if (pointer->gesture == GESTURE_DRAG) {
        penta_held_move_cursor(&play->held, snap(pointer, play, layout));
        return true;
    }
    bool follows_cells = pointer->aiming || penta_play_game(play)->select_mode;
    return (follows_cells && !cell_equal(before, after)) ||
           penta_layout_slot_at(layout, from) != penta_layout_slot_at(layout, pointer->at);
}

static void cancel(const PentaPointer *pointer, PentaPlay *play)
{
    if (pointer->gesture == GESTURE_NONE)
        return;
    penta_stroke_cancel(&play->stroke);
    penta_play_let_go(play);
}

/* The second half of a double tap would erase the cell that the first has marked. */
static bool would_undo_first_tap(const PentaPlay *play, const PentaLayout *layout,
                                 PointerEvent event)
{
    return event.repeats && penta_play_game(play)->select_mode &&
           cell_equal(penta_frame_cell_at(&layout->field, event.at), play->view.cursor);
}

bool penta_pointer_handle(PentaPointer *pointer, PentaPlay *play, App *app,
                          const PentaLayout *layout, PointerEvent event)
{
    bool was_inside = pointer->inside;
    pointer->inside = event.kind != POINTER_LEAVE && event.kind != POINTER_CANCEL;
    if (event.kind == POINTER_CANCEL)
        cancel(pointer, play);
    if (!pointer->inside)
        return true;

    Point from = pointer->at;
    pointer->at = event.at;
    bool changed = move(pointer, play, layout, from) || !was_inside;
    if (event.kind == POINTER_PRESS && !would_undo_first_tap(play, layout, event))
        press(pointer, play, app, layout, event.button);
    else if (event.kind == POINTER_WHEEL && !penta_play_game(play)->select_mode)
        turn(pointer, play, app, layout, event.wheel > 0 ? PENTA_TURN_RIGHT : PENTA_TURN_LEFT);
    else if (event.kind == POINTER_RELEASE && pointer->gesture != GESTURE_NONE &&
             event.button == pointer->button)
        release(pointer, play, app, layout);
    else
        return changed;
    return true;
}

void penta_pointer_follow(PentaPointer *pointer, const PentaPlay *play)
{
    bool holding = penta_is_holding(&play->held);
    if ((pointer->gesture == GESTURE_PRESS && !holding) ||
        (pointer->gesture == GESTURE_DRAG && !play->held.lifted) ||
        (pointer->gesture == GESTURE_STROKE && !play->stroke.active))
        pointer->gesture = GESTURE_NONE;
    pointer->aiming &= holding;
    pointer->turning &= holding;
}

void penta_pointer_stop_aiming(PentaPointer *pointer)
{
    pointer->aiming = false;
}
