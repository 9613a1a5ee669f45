/* The sound effects, which are computed and not recorded, and the switch that mutes them. */
#pragma once

#include "ui/shell/app.h"

/* Samples are mono, signed and of 16 bits. */
enum { SOUND_RATE = 44100 };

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

/* The caller frees the samples. */
int16_t *sound_render(Sound sound, size_t *count);

/* Does nothing while the game is muted, or where the front end has no sound. */
void app_play_sound(App *app, Sound sound);
bool app_has_sound(const App *app);
bool app_sound_is_on(const App *app);
void app_toggle_sound(App *app, const char *unused);

/* The switch, for a game's table of actions. */
#define SOUND_ACTION                                                                               \
    {                                                                                              \
        "sound", N_("Sound"), N_("General"), "Ctrl+M",                                             \
            .run = app_toggle_sound, .checked = app_sound_is_on, .offered = app_has_sound          \
    }
