#include "scenes/pentamino/play/keyboard.h"

#include "scenes/pentamino/scene.h"

Cell penta_key_direction(const char *direction)
{
    return (Cell){(*direction == 'r') - (*direction == 'l'),
                  (*direction == 'd') - (*direction == 'u')};
}

PentaMotion penta_key_motion(const char *how)
{
    if (*how == 'l')
        return PENTA_TURN_LEFT;
    if (*how == 's')
        return PENTA_FLIP_SIDEWAYS;
    return *how == 'o' ? PENTA_FLIP_UPSIDE_DOWN : PENTA_TURN_RIGHT;
}

static Cell beside_cursor(const PentaPlay *play, const char *direction)
{
    Cell by = penta_key_direction(direction);
    return (Cell){play->cursor.x + by.x, play->cursor.y + by.y};
}

static void use_keyboard(App *app)
{
    penta_scene(app)->keyboard = true;
    penta_scene(app)->pointer.aiming = false;
}

void penta_key_step(App *app, const char *direction)
{
    PentaPlay *play = penta_play(app);
    if (penta_stroke_is_open(play)) {
        penta_key_paint(app, direction);
        return;
    }
    use_keyboard(app);
    penta_stroke_end(play);
    if (penta_has_chosen(app))
        penta_hand_lift(play);
    penta_hand_move_cursor(play, beside_cursor(play, direction));
    penta_scene_changed(app);
}

static bool cursor_is_marked(const App *app)
{
    Cell cursor = penta_play(app)->cursor;
    return penta_game(app)->figure[cursor.y][cursor.x];
}

void penta_key_paint(App *app, const char *direction)
{
    PentaPlay *play = penta_play(app);
    use_keyboard(app);
    if (!play->stroke.active)
        penta_stroke_begin(play, !cursor_is_marked(app));
    penta_stroke_extend(play, play->cursor, beside_cursor(play, direction));
    penta_scene_changed(app);
}

static void lift(App *app, int piece)
{
    use_keyboard(app);
    if (penta_hand_can_choose(penta_play(app), piece)) {
        penta_hand_choose(penta_play(app), piece);
        penta_hand_lift(penta_play(app));
        app_play_sound(app, SOUND_PICK_UP);
    }
    penta_scene_changed(app);
}

void penta_key_take(App *app, const char *number)
{
    int piece = 0;
    if (scan_int(&number, 1, PENTA_PIECES, &piece))
        lift(app, piece - 1);
}

void penta_key_take_next(App *app, const char *direction)
{
    lift(app, penta_hand_next_in_tray(penta_play(app), *direction == '-' ? -1 : 1));
}

void penta_key_press(App *app, const char *unused)
{
    PentaPlay *play = penta_play(app);
    use_keyboard(app);
    if (penta_game(app)->select_mode) {
        if (penta_stroke_is_open(play))
            penta_stroke_end(play);
        else
            penta_stroke_begin(play, !cursor_is_marked(app));
        penta_scene_changed(app);
        return;
    }
    if (play->hand.lifted) {
        bool fits = penta_hand_drop(play);
        if (fits)
            penta_play_let_go(play);
        app_play_sound(app, fits ? SOUND_PUT_DOWN : SOUND_REFUSAL);
    } else if (penta_has_chosen(app) || penta_hand_choose_at(play, play->cursor)) {
        penta_hand_lift(play);
        app_play_sound(app, SOUND_PICK_UP);
    } else {
        lift(app, penta_hand_next_in_tray(play, 1));
    }
    penta_scene_moved(app);
}

static PentaPlay *with_piece_chosen(App *app)
{
    PentaPlay *play = penta_play(app);
    if (!penta_has_chosen(app))
        penta_hand_choose_at(play, play->cursor);
    return play;
}

void penta_key_turn(App *app, const char *how)
{
    penta_hand_turn(with_piece_chosen(app), penta_key_motion(how));
    app_play_sound(app, SOUND_TURN);
    penta_scene_moved(app);
}

void penta_key_to_tray(App *app, const char *unused)
{
    penta_hand_return(with_piece_chosen(app));
    app_play_sound(app, SOUND_PUT_DOWN);
    penta_scene_moved(app);
}
