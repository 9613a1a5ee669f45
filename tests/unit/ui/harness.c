#include "ui/harness.h"

#include <ftw.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "scenes/registry.h"
#include "ui/shell/job.h"
#include "unit.h"

static void on_toast(void *context, const char *text)
{
    buffer_printf(&((Harness *)context)->toasts, "%s\n", text);
}

static void on_file_request(void *context, const FileRequest *request)
{
    Harness *harness = context;
    harness->file_action = request->action;
    SET_TEXT(harness->file_suggestion, "%s", request->suggestion ? request->suggestion : "");
}

static void on_quit(void *context)
{
    ((Harness *)context)->quit = true;
}

static void on_copy(void *context, const char *text, const char *done)
{
    Harness *harness = context;
    buffer_clear(&harness->clipboard);
    buffer_add_text(&harness->clipboard, text);
    if (*done)
        app_toast(harness->app, "%s", done);
}

static void on_paste_request(void *context, const char *action)
{
    Harness *harness = context;
    shell_paste(harness->app, action, buffer_text(&harness->clipboard));
}

static bool has_any_program(void *context, const char *program)
{
    return true;
}

static void on_start_program(void *context, const char *program, const char *file)
{
    SET_TEXT(((Harness *)context)->started, "%s %s", program, file ? file : "");
}

static void on_share(void *context, const char *fragment)
{
    Harness *harness = context;
    buffer_clear(&harness->shared);
    buffer_add_text(&harness->shared, fragment);
}

static void on_sound(void *context, Sound sound)
{
    buffer_add(&((Harness *)context)->sounds, &(char){(char)sound}, 1);
}

void harness_check_sounds(Harness *harness, const Sound *expected)
{
    for (size_t i = 0; i < harness->sounds.length; i++)
        assert_int_equal(harness->sounds.data[i], expected[i]);
    assert_int_equal(expected[harness->sounds.length], SOUND_COUNT);
    buffer_clear(&harness->sounds);
}

void harness_prepare(Harness *harness, const AppKind *kind)
{
    *harness = (Harness){.kind = kind, .now = 1000};
    const char *temporary = platform_variable("TMPDIR");
    SET_TEXT(harness->folder, "%s/pentablast-XXXXXX", temporary ? temporary : "/tmp");
    assert_non_null(mkdtemp(harness->folder));
    setenv("XDG_STATE_HOME", harness->folder, 1);
}

void harness_start(Harness *harness)
{
    Host host = {.context = harness,
                 .toast = on_toast,
                 .ask_for_file = on_file_request,
                 .quit = on_quit,
                 .copy_text = on_copy,
                 .ask_for_paste = on_paste_request,
                 .has_program = has_any_program,
                 .start_program = on_start_program};
    host.play_sound = on_sound;
    host.shows_pixels = true;
    host.apps = APPS;
    host.page = TEST_DATA "/links/blank-page.html";
    host.share = on_share;
    harness->app = shell_open(harness->kind, host, harness->now);
    shell_resize(harness->app, 960, 600);
    harness_wait(harness, 0);
}

void harness_open(Harness *harness, const AppKind *kind)
{
    harness_prepare(harness, kind);
    harness_start(harness);
}

void harness_restart(Harness *harness)
{
    shell_close(harness->app);
    harness_start(harness);
}

static int remove_entry(const char *path, const struct stat *about, int type, struct FTW *walk)
{
    return remove(path);
}

void harness_close(Harness *harness)
{
    if (harness->app)
        shell_close(harness->app);
    buffer_free(&harness->toasts);
    buffer_free(&harness->clipboard);
    buffer_free(&harness->shared);
    buffer_free(&harness->sounds);
    assert_int_equal(nftw(harness->folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
}

const char *harness_path(const Harness *harness, const char *name)
{
    static char path[512];
    SET_TEXT(path, "%s/%s", harness->folder, name);
    return path;
}

void harness_install_state(const Harness *harness, const char *from, const char *name)
{
    Buffer bytes = {0};
    char *path = NULL;
    assert_int_equal(platform_read_file(from, 1 << 20, &bytes), 0);
    assert_int_equal(platform_state_path(name, &path), 0);
    assert_int_equal(platform_write_file(path, bytes.data, bytes.length), 0);
    buffer_free(&bytes);
    free(path);
}

void harness_look(Harness *harness)
{
    shell_screen(harness->app, &harness->screen);
}

bool harness_act(Harness *harness, const char *action, const char *argument)
{
    assert_non_null(shell_find_action(harness->app, action));
    bool ran = shell_act(harness->app, action, argument);
    harness_look(harness);
    return ran;
}

void harness_keys(Harness *harness, const char *keys)
{
    char *copy = copy_string(keys);
    for (char *key = strtok(copy, " "); key; key = strtok(NULL, " "))
        shell_key(harness->app, key);
    free(copy);
    harness_look(harness);
}

void harness_pointer(Harness *harness, PointerEvent event)
{
    shell_pointer(harness->app, event);
    harness_look(harness);
}

void harness_click(Harness *harness, Point at)
{
    harness_pointer(harness, (PointerEvent){POINTER_MOVE, at});
    harness_pointer(harness, (PointerEvent){POINTER_PRESS, at, BUTTON_LEFT});
    harness_pointer(harness, (PointerEvent){POINTER_RELEASE, at, BUTTON_LEFT});
}

void harness_wait(Harness *harness, double seconds)
{
    harness->now += seconds;
    shell_advance(harness->app, harness->now);
    harness_look(harness);
}

void harness_finish_jobs(Harness *harness)
{
    double give_up_at = platform_now() + 100;
    while (isfinite(jobs_next_poll(harness->app))) {
        assert_true(platform_now() < give_up_at);
        nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
        harness_wait(harness, 0);
    }
}

static void check_point(void *fills, Point point)
{
    assert_true(isfinite(point.x) && isfinite(point.y));
}

static void check_curve(void *fills, Point first, Point second, Point to)
{
    check_point(fills, first);
    check_point(fills, second);
    check_point(fills, to);
}

static void ignore_close(void *fills)
{
}

static void count_fill(void *fills, Colour colour)
{
    ++*(int *)fills;
}

static void check_stroke(void *fills, Colour colour, double width)
{
    assert_true(isfinite(width));
}

static void check_text(void *fills, const char *text, Point at, TextStyle style)
{
    assert_non_null(text);
    check_point(fills, at);
}

Canvas harness_canvas(int *fills)
{
    static const CanvasOps CHECKS = {check_point, check_point,  check_curve, ignore_close,
                                     count_fill,  check_stroke, check_text};
    return canvas_new(&CHECKS, fills);
}

int harness_draw(const Harness *harness)
{
    int fills = 0;
    Canvas canvas = harness_canvas(&fills);
    shell_draw(harness->app, &canvas);
    return fills;
}

const char *harness_stat(const Harness *harness, const char *label)
{
    for (const Stat *stat = harness->screen.view.stats; stat->label; stat++) {
        if (strcmp(stat->label, label) == 0)
            return stat->value;
    }
    fail_msg("The panel has no \"%s\"", label);
    return "";
}
