/* Plays an App with no window, on a clock and in a state folder of its own. Not to be copied. */
#pragma once

#include "base/buffer.h"
#include "ui/shell/actions.h"
#include "ui/shell/shell.h"
#include "ui/shell/shell_input.h"

typedef struct {
    const AppKind *kind;
    App *app;
    Screen screen; /* as of the last call below */
    double now;
    char folder[256];        /* XDG_STATE_HOME; tests may keep their own files there too */
    Buffer toasts;           /* one a line */
    const char *file_action; /* of the last file request */
    char file_suggestion[512];
    bool quit;
    Buffer clipboard;
    char started[600]; /* the last program that was started, and its file */
    Buffer shared;     /* the last fragment */
    Buffer sounds;     /* that were asked for, each a byte */
} Harness;

/* A new, empty folder, with nothing started yet. */
void harness_prepare(Harness *harness, const AppKind *kind);
void harness_start(Harness *harness);
/* Prepares and starts. */
void harness_open(Harness *harness, const AppKind *kind);
/* Closes the game and starts it again on what it stored. */
void harness_restart(Harness *harness);
/* Also removes the folder. */
void harness_close(Harness *harness);

/* The path of `name` in the folder; it holds until the next call. */
const char *harness_path(const Harness *harness, const char *name);
/* Copies a file into the state folder, as "blast-session-1" for example. */
void harness_install_state(const Harness *harness, const char *from, const char *name);

bool harness_act(Harness *harness, const char *action, const char *argument);
/* Key names, separated by spaces. */
void harness_keys(Harness *harness, const char *keys);
void harness_pointer(Harness *harness, PointerEvent event);
void harness_click(Harness *harness, Point at);
void harness_wait(Harness *harness, double seconds);
/* Delivers replies until no background job is left. The game's clock stands still meanwhile. */
void harness_finish_jobs(Harness *harness);
/* Updates `screen`, after a direct call to the shell. */
void harness_look(Harness *harness);
/* Draws the scene and fails on any coordinate that is not a number. Returns the number of fills. */
int harness_draw(const Harness *harness);
/* Checks coordinates in the same way, and counts fills in `*fills`. */
Canvas harness_canvas(int *fills);
/* Checks which sounds were asked for since the last check. SOUND_COUNT ends the list. */
void harness_check_sounds(Harness *harness, const Sound *expected);
#define assert_sounds(harness, ...)                                                                \
    harness_check_sounds(harness, (Sound[]){__VA_ARGS__, SOUND_COUNT})
#define assert_silence(harness) harness_check_sounds(harness, (Sound[]){SOUND_COUNT})
/* The value of a stat in the panel; fails if there is none. */
const char *harness_stat(const Harness *harness, const char *label);
