#include "scenes/pentamino/input/keyboard.h"

#include "base/platform.h"
#include "ui/sound/sound.h"

static Cell beside_cursor(const PentaPlay *play, Cell by)
{
    return (Cell){play->view.cursor.x + by.x, play->view.cursor.y + by.y};
}

void penta_key_step(PentaPlay *play, Cell by)
{
    if (penta_stroke_is_open(&play->stroke)) {
        penta_key_stroke(play, by);
        return;
    }
    penta_stroke_end(&play->stroke);
    if (penta_is_holding(&play->held))
        penta_held_lift(&play->held);
    penta_held_move_cursor(&play->held, beside_cursor(play, by));
}

/* It erases if it begins on a marked cell. */
static void begin_stroke(PentaPlay *play)
{
    Cell cursor = play->view.cursor;
    penta_stroke_begin(&play->stroke, !penta_play_game(play)->figure[cursor.y][cursor.x]);
}

void penta_key_stroke(PentaPlay *play, Cell by)
{
    if (!play->stroke.active)
        begin_stroke(play);
    penta_stroke_extend(&play->stroke, play->view.cursor, beside_cursor(play, by));
}

void penta_key_take(PentaPlay *play, App *app, int piece)
{
    if (piece >= penta_kinds_count(&penta_play_game(play)->kinds) ||
        !penta_held_can_take(&play->held, piece))
        return;
    penta_held_take(&play->held, piece);
    penta_held_lift(&play->held);
    app_play_sound(app, SOUND_PICK_UP);
}

/* False if no piece is held and there is none under the cursor. */
static bool hold_a_piece(PentaPlay *play)
{
    return penta_is_holding(&play->held) || penta_held_take_at(&play->held, play->view.cursor);
}

void penta_key_press(PentaPlay *play, App *app)
{
    PentaHeldPiece *held = &play->held;
    if (penta_stroke_is_open(&play->stroke)) {
        penta_stroke_end(&play->stroke);
    } else if (penta_play_game(play)->select_mode) {
        begin_stroke(play);
    } else if (held->lifted) {
        bool fits = penta_held_drop(held, play->view.cursor);
        if (fits)
            penta_held_release(held);
        app_play_sound(app, fits ? SOUND_PUT_DOWN : SOUND_REFUSAL);
    } else if (hold_a_piece(play)) {
        penta_held_lift(held);
        app_play_sound(app, SOUND_PICK_UP);
    } else {
        penta_key_take(play, app, penta_held_next_in_tray(held, 1));
    }
}

void penta_key_turn(PentaPlay *play, App *app, PentaMotion motion)
{
    hold_a_piece(play);
    bool turned = penta_held_turn(&play->held, motion);
    app_play_sound(app, turned ? SOUND_TURN : SOUND_REFUSAL);
    if (!turned)
        app_toast(app, "%s", _("These pieces are one-sided: they turn, but do not flip."));
}

void penta_key_to_tray(PentaPlay *play, App *app)
{
    hold_a_piece(play);
    penta_held_return_to_tray(&play->held);
    app_play_sound(app, SOUND_PUT_DOWN);
}
