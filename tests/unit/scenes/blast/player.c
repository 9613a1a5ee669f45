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

void play_solution(Harness *harness, int from, int to)
{
    const BlastLevel *level = scene_in(harness)->current.level;
    for (int i = from; i < min_int(to, level->solution_length); i++) {
        char move[32];
        SET_TEXT(move, "%d,%d", level->solution[i].x + 1, level->solution[i].y + 1);
        play(harness, move);
    }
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

void choose(Harness *harness, int index)
{
    assert_int_equal(harness->screen.page, PAGE_GALLERY);
    shell_choose(harness->app, index);
    harness_look(harness);
}

GalleryItem shown_item(const Harness *harness, int index)
{
    GalleryItem item;
    assert_int_equal(harness->screen.page, PAGE_GALLERY);
    assert_in_range(index, 0, harness->screen.gallery->count(harness->app) - 1);
    harness->screen.gallery->describe(harness->app, index, &item);
    return item;
}

void open_window_beside(Harness *window, const Harness *first)
{
    *window = (Harness){.kind = first->kind, .now = first->now};
    SET_TEXT(window->folder, "%s", first->folder);
    harness_start(window);
}

void close_window(Harness *window)
{
    shell_close(window->app);
    buffer_free(&window->toasts);
    buffer_free(&window->sounds);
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
