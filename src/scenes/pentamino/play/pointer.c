#include "scenes/pentamino/play/pointer.h"

#include <math.h>

enum { DRAG_THRESHOLD = 5 };

static bool far_apart(Point a, Point b)
{
    return hypot(a.x - b.x, a.y - b.y) > DRAG_THRESHOLD;
}

PieceSprite penta_dragged_sprite(const PentaScene *scene, const PentaLayout *layout)
{
    const PentaHand *hand = &scene->play.hand;
    const PentaPointer *pointer = &scene->pointer;
    PieceSprite sprite = penta_layout_hand_sprite(layout, &scene->play);
    sprite.corner.x = pointer->at.x - (hand->grip.x + 0.5 + pointer->hold.x) * sprite.cell;
    sprite.corner.y = pointer->at.y - (hand->grip.y + 0.5 + pointer->hold.y) * sprite.cell;
    return sprite;
}

/* A dragged piece snaps to the nearest place with room, among those less than a cell away. */
static Cell snap(const PentaScene *scene, const PentaLayout *layout)
{
    const FieldFrame *field = &layout->field;
    Point grip = {scene->pointer.at.x - scene->pointer.hold.x * field->cell,
                  scene->pointer.at.y - scene->pointer.hold.y * field->cell};
    Cell under = penta_frame_cell_at(field, grip);
    Cell best = under;
    double nearest = field->cell * 0.9;
    for (int y = under.y - 1; y <= under.y + 1; y++)
        for (int x = under.x - 1; x <= under.x + 1; x++) {
            Point centre = rect_centre(penta_frame_rect(field, (Cell){x, y}));
            double distance = hypot(centre.x - grip.x, centre.y - grip.y);
            if (distance < nearest && penta_hand_fits(&scene->play, (Cell){x, y})) {
                nearest = distance;
                best = (Cell){x, y};
            }
        }
    return best;
}

bool penta_pointer_target(const PentaScene *scene, const PentaLayout *layout, Cell *target)
{
    const PentaPointer *pointer = &scene->pointer;
    if (!rect_contains(layout->board, pointer->at))
        return false;
    if (pointer->gesture == GESTURE_DRAG) {
        *target = snap(scene, layout);
        return true;
    }
    *target = penta_frame_cell_at(&layout->field, pointer->at);
    return pointer->aiming && pointer->inside && pointer->gesture == GESTURE_NONE &&
           penta_field_contains(*target) &&
           penta_piece_at(penta_play_game(&scene->play), *target) == PENTA_NO_PIECE;
}

/* Holds the chosen piece by its cell nearest to the pointer. False if that is not under it. */
static bool grip_nearest(PentaScene *scene, PieceSprite sprite)
{
    PentaForm form = penta_form(sprite.shape, sprite.position);
    double x = (scene->pointer.at.x - sprite.corner.x) / sprite.cell - 0.5;
    double y = (scene->pointer.at.y - sprite.corner.y) / sprite.cell - 0.5;
    Cell grip = form.cells[0];
    for (int i = 1; i < PENTA_CELLS; i++)
        if (hypot(x - form.cells[i].x, y - form.cells[i].y) < hypot(x - grip.x, y - grip.y))
            grip = form.cells[i];
    bool under = fabs(x - grip.x) <= 0.5 && fabs(y - grip.y) <= 0.5;
    scene->pointer.hold = under ? (Point){x - grip.x, y - grip.y} : (Point){0, 0};
    if (under)
        scene->play.hand.grip = grip;
    return under;
}

static bool choose_on_field(PentaScene *scene, const PentaLayout *layout)
{
    PentaPlay *play = &scene->play;
    Cell cell = penta_frame_cell_at(&layout->field, scene->pointer.at);
    if (play->hand.lifted && grip_nearest(scene, penta_layout_hand_sprite(layout, play))) {
        play->cursor = cell;
        return true;
    }
    if (!penta_hand_choose_at(play, cell))
        return false;
    grip_nearest(scene, penta_layout_hand_sprite(layout, play));
    return true;
}

static bool choose_under_pointer(PentaScene *scene, const PentaLayout *layout)
{
    PentaPlay *play = &scene->play;
    if (rect_contains(layout->field.area, scene->pointer.at))
        return choose_on_field(scene, layout);
    int piece = penta_layout_slot_at(layout, scene->pointer.at);
    if (piece == PENTA_NO_PIECE || penta_play_game(play)->pieces[piece].on_field)
        return false;
    penta_hand_choose(play, piece);
    grip_nearest(scene, penta_layout_hand_sprite(layout, play));
    return true;
}

static bool drop_at(App *app, Cell target)
{
    PentaPlay *play = penta_play(app);
    bool fits = penta_hand_fits(play, target);
    app_play_sound(app, fits ? SOUND_PUT_DOWN : SOUND_REFUSAL);
    if (!fits)
        return false;
    play->cursor = target;
    penta_scene(app)->pointer.aiming = false;
    penta_hand_drop(play);
    /* From now on it turns about its middle. */
    penta_hand_choose(play, play->hand.piece);
    return true;
}

static void return_to_tray(App *app)
{
    penta_hand_return(penta_play(app));
    app_play_sound(app, SOUND_PUT_DOWN);
}

static void press_left(App *app, const PentaLayout *layout)
{
    PentaScene *scene = penta_scene(app);
    PentaPointer *pointer = &scene->pointer;
    Cell target = {0};
    bool aimed = penta_pointer_target(scene, layout, &target);
    if (aimed && !scene->play.hand.lifted) {
        drop_at(app, target);
    } else if (choose_under_pointer(scene, layout)) {
        pointer->gesture = GESTURE_PRESS;
        pointer->button = BUTTON_LEFT;
        pointer->pressed_at = pointer->at;
        app_play_sound(app, SOUND_PICK_UP);
    } else if (scene->play.hand.lifted && rect_contains(layout->board, pointer->at)) {
        drop_at(app, penta_frame_cell_at(&layout->field, pointer->at));
    } else if (pointer->aiming && rect_contains(layout->tray, pointer->at)) {
        return_to_tray(app);
    } else {
        penta_play_let_go(&scene->play);
    }
}

static void turn(App *app, const PentaLayout *layout, PentaMotion motion)
{
    PentaScene *scene = penta_scene(app);
    PentaPointer *pointer = &scene->pointer;
    /* A piece may turn out from under the pointer, and must still get the next turn. */
    bool keeps_piece = pointer->gesture != GESTURE_NONE || pointer->turning ||
                       (pointer->aiming && rect_contains(layout->board, pointer->at));
    if (!keeps_piece && choose_under_pointer(scene, layout))
        pointer->aiming = !penta_play_game(&scene->play)->pieces[scene->play.hand.piece].on_field;
    if (scene->play.hand.piece == PENTA_NO_PIECE)
        return;
    penta_hand_turn(&scene->play, motion);
    app_play_sound(app, SOUND_TURN);
    pointer->turning = true;
    pointer->turned_at = pointer->at;
}

static void begin_painting(PentaScene *scene, const PentaLayout *layout, PointerButton button)
{
    Cell cell = penta_frame_cell_at(&layout->field, scene->pointer.at);
    if (scene->pointer.gesture != GESTURE_NONE || !penta_field_contains(cell))
        return;
    scene->play.cursor = cell;
    bool marked = penta_play_game(&scene->play)->figure[cell.y][cell.x];
    penta_stroke_begin(&scene->play, button == BUTTON_LEFT && !marked);
    scene->pointer.gesture = GESTURE_PAINT;
    scene->pointer.button = button;
}

static void press(App *app, const PentaLayout *layout, PointerButton button)
{
    PentaScene *scene = penta_scene(app);
    scene->keyboard = false;
    if (penta_game(app)->select_mode)
        begin_painting(scene, layout, button);
    else if (button == BUTTON_RIGHT)
        turn(app, layout, PENTA_FLIP_SIDEWAYS);
    else if (scene->pointer.gesture != GESTURE_NONE)
        return;
    else if (button == BUTTON_LEFT)
        press_left(app, layout);
    else if (choose_under_pointer(scene, layout))
        return_to_tray(app);
}

static void end_drag(App *app, const PentaLayout *layout)
{
    PentaScene *scene = penta_scene(app);
    PentaGlide glide = {scene->play.hand.piece, penta_dragged_sprite(scene, layout).corner,
                        app->now + PENTA_GLIDE_SECONDS};
    Cell target = {0};
    if (!penta_pointer_target(scene, layout, &target))
        return_to_tray(app);
    else if (!drop_at(app, target))
        penta_play_let_go(&scene->play);
    if (app->animated) {
        scene->glide = glide;
        app_animate_until(app, glide.ends);
    }
}

static void begin_aiming(PentaScene *scene)
{
    penta_hand_choose(&scene->play, scene->play.hand.piece);
    scene->pointer.aiming = true;
}

static void release(App *app, const PentaLayout *layout)
{
    PentaScene *scene = penta_scene(app);
    if (scene->pointer.gesture == GESTURE_DRAG)
        end_drag(app, layout);
    else if (scene->pointer.gesture == GESTURE_PAINT)
        penta_stroke_end(&scene->play);
    else if (scene->play.hand.lifted)
        drop_at(app, scene->play.cursor);
    else
        begin_aiming(scene);
    scene->pointer.gesture = GESTURE_NONE;
}

/* True if the picture changed. */
static bool move(App *app, const PentaLayout *layout, Point from)
{
    PentaScene *scene = penta_scene(app);
    PentaPointer *pointer = &scene->pointer;
    Cell before = penta_frame_cell_at(&layout->field, from);
    Cell after = penta_frame_cell_at(&layout->field, pointer->at);
    pointer->turning &= !far_apart(pointer->turned_at, pointer->at);
    if (pointer->gesture == GESTURE_PRESS && far_apart(pointer->pressed_at, pointer->at)) {
        pointer->gesture = GESTURE_DRAG;
        pointer->aiming = false;
        penta_hand_lift(&scene->play);
    }
    if (pointer->gesture == GESTURE_PAINT && !cell_equal(before, after)) {
        penta_stroke_extend(&scene->play, before, after);
        penta_scene_changed(app);
    }
    if (pointer->gesture == GESTURE_DRAG) {
        penta_hand_move_cursor(&scene->play, snap(scene, layout));
        return true;
    }
    bool follows_cells = pointer->aiming || penta_game(app)->select_mode;
    return (follows_cells && !cell_equal(before, after)) ||
           penta_layout_slot_at(layout, from) != penta_layout_slot_at(layout, pointer->at);
}

static void cancel(App *app)
{
    if (penta_scene(app)->pointer.gesture == GESTURE_NONE)
        return;
    penta_stroke_cancel(penta_play(app));
    penta_play_let_go(penta_play(app));
    penta_scene_changed(app);
}

bool penta_pointer_in_layout(App *app, const PentaLayout *layout, PointerEvent event)
{
    PentaScene *scene = penta_scene(app);
    PentaPointer *pointer = &scene->pointer;
    bool was_inside = pointer->inside;
    pointer->inside = event.kind != POINTER_LEAVE && event.kind != POINTER_CANCEL;
    if (event.kind == POINTER_CANCEL)
        cancel(app);
    if (!pointer->inside)
        return true;

    Point from = pointer->at;
    pointer->at = event.at;
    bool changed = move(app, layout, from) || !was_inside;
    if (event.kind == POINTER_PRESS)
        press(app, layout, event.button);
    else if (event.kind == POINTER_WHEEL && !penta_game(app)->select_mode)
        turn(app, layout, event.wheel > 0 ? PENTA_TURN_RIGHT : PENTA_TURN_LEFT);
    else if (event.kind == POINTER_RELEASE && pointer->gesture != GESTURE_NONE &&
             event.button == pointer->button)
        release(app, layout);
    else
        return changed;
    if (penta_game(app)->select_mode)
        penta_scene_changed(app);
    else
        penta_scene_moved(app);
    return true;
}

bool penta_scene_pointer(App *app, PointerEvent event)
{
    PentaLayout layout = penta_layout(penta_play(app), app->area);
    return penta_pointer_in_layout(app, &layout, event);
}
