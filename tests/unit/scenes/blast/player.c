#include "scenes/blast/player.h"

#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "blast/codes.h"
#include "scenes/blast/blast_app.h"
#include "scenes/blast/board/history_rules.h"

void open_with_file(Harness *harness, const char *path)
{
    if (path)
        setenv("BLAST_LEVELS", path, 1);
    else
        unsetenv("BLAST_LEVELS");
    harness_open(harness, &BLAST_APP);
}

const char *write_levels(const Harness *harness, const char *name, const char *text)
{
    const char *path = harness_path(harness, name);
    assert_int_equal(platform_write_file(path, text, strlen(text)), 0);
    return path;
}

void open_with_levels(Harness *harness, const char *text)
{
    harness_prepare(harness, &BLAST_APP);
    setenv("BLAST_LEVELS", write_levels(harness, "pack.blast", text), 1);
    harness_start(harness);
}

void start_with_levels(Harness *harness, const char *text)
{
    open_with_levels(harness, text);
    harness_keys(harness, "Enter");
}

const BlastScene *scene_in(const Harness *harness)
{
    return harness->app->scene;
}

void play(Harness *harness, const char *moves)
{
    char *copy = copy_string(moves);
    for (char *move = strtok(copy, " "); move; move = strtok(NULL, " "))
        assert_true(harness_act(harness, "select", move));
    free(copy);
    harness_wait(harness, 3);
}

void type_code(Harness *harness, const char *code)
{
    harness_act(harness, "code", NULL);
    shell_press_card_button(harness->app, 0, code);
    harness_look(harness);
}

void type_code_of(Harness *harness, int level)
{
    char code[16];
    SET_TEXT(code, "%d", blast_level_code(level));
    type_code(harness, code);
}

void assert_position(const Harness *harness, const char *position)
{
    Buffer text = {0};
    BLAST_HISTORY_RULES.encode(blast_current_game(&scene_in(harness)->current), &text);
    assert_string_equal(buffer_text(&text), position);
    buffer_free(&text);
}

void assert_card(const Harness *harness, CardKind kind, const char *heading)
{
    assert_string_equal(harness->screen.view.card.heading, heading);
    assert_int_equal(harness->screen.view.card.kind, kind);
}

void assert_has(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("\"%s\" is not in \"%s\"", part, text);
}
