/* Gives the input a right checksum and starts GAME with it as every one of its state files. */
#include <string.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "fuzz.h"
#include "sandbox.h"
#include "scenes/blast/blast_app.h"
#include "scenes/editor/editor_app.h"
#include "scenes/pentamino/pentamino_app.h"
#include "ui/shell/shell.h"
#include "ui/shell/shell_input.h"

#ifndef GAME
#define GAME BLAST_APP
#endif

static void install(const Buffer *file)
{
    static const char *const NAMES[] = {"session-1", "progress", "settings", "figures"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        char path[64];
        SET_TEXT(path, "%s-%s", GAME.id, NAMES[i]);
        platform_write_file(path, file->data, file->length);
    }
    sandbox_add_levels("levels"); /* the pack that the seeds name */
}

static void act(App *app, const char *action, int times)
{
    Screen screen;
    while (times-- > 0 && shell_act(app, action, NULL))
        shell_screen(app, &screen);
}

static void close_and_encode(App *app, Buffer *out)
{
    KeyValues session = {0};
    GAME.save(app, &session);
    key_values_encode(&session, out);
    key_values_free(&session);
    app_changed(app);
    shell_close(app);
}

/* With nothing unsaved, the editor starts from its file, which a made-up session need not match. */
static bool starts_from_file(const Buffer *stored)
{
    return strcmp(GAME.id, "blast-editor") == 0 && !strstr(stored->data, "\nunsaved ");
}

/* Whatever was accepted can be played on, and what is then stored is read back unchanged. */
static void play_and_resume(void)
{
    App *app = sandbox_start(&GAME);
    act(app, "dismiss", 1);
    act(app, "start", 1);
    act(app, "redo", 20);
    act(app, "undo", 40);
    act(app, "redo", 2);
    Buffer stored = {0};
    Buffer resumed = {0};
    close_and_encode(app, &stored);
    if (starts_from_file(&stored)) {
        buffer_clear(&stored);
        close_and_encode(sandbox_start(&GAME), &stored);
    }
    close_and_encode(sandbox_start(&GAME), &resumed);
    REQUIRE(strcmp(stored.data, resumed.data) == 0);
    buffer_free(&stored);
    buffer_free(&resumed);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    KeyValues values = {0};
    key_values_decode((const char *)bytes, length, &values);
    key_values_free(&values);

    Buffer file = {0};
    sandbox_seal(bytes, length, &file);
    if (key_values_decode(file.data, file.length, &values) == KEY_VALUES_READ) {
        install(&file);
        play_and_resume();
        sandbox_clear();
    }
    key_values_free(&values);
    buffer_free(&file);
    return 0;
}
