/* The sound effects, and the switch that mutes them. */
#pragma once

#include "ui/shell/app.h"

typedef enum {
    SOUND_BLAST,
    SOUND_BOMB_TAKEN,
    SOUND_DETONATOR,
    SOUND_FALL,
    SOUND_FAN,
    SOUND_WIN,
    SOUND_LOSS,
    SOUND_REFUSAL,
    SOUND_PICK_UP,
    SOUND_PUT_DOWN,
    SOUND_TURN,
    SOUND_SOLVED,
    SOUND_COUNT,
} Sound;

/* Does nothing while the game is muted, or where the front end has no sound. */
void app_play_sound(App *app, Sound sound);

/* For the action "sound" in a game's table. */
bool app_has_sound(const App *app);
bool app_sound_is_on(const App *app, const char *unused);
void app_toggle_sound(App *app, const char *unused);
