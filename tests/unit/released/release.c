#include "released/release.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/platform.h"
#include "base/text/utf8.h"

#define RELEASE TEST_DATA "/released/bf04713/"

static time_t today_at_noon;

/* Takes the place of the C library's clock. */
time_t time(time_t *timer)
{
    if (timer)
        *timer = today_at_noon;
    return today_at_noon;
}

void set_today(int date)
{
    today_at_noon = mktime(&(struct tm){.tm_year = date / 10000 - 1900,
                                        .tm_mon = date / 100 % 100 - 1,
                                        .tm_mday = date % 100,
                                        .tm_hour = 12});
}

static void install_folder(const Harness *harness, const char *folder)
{
    char path[LINE_TEXT];
    SET_TEXT(path, RELEASE "state/%s", folder);
    DIR *files = opendir(path);
    assert_non_null(files);
    for (struct dirent *file; files && (file = readdir(files));) {
        SET_TEXT(path, RELEASE "state/%s/%s", folder, file->d_name);
        if (file->d_name[0] != '.')
            harness_install_state(harness, path, file->d_name);
    }
    if (files)
        closedir(files);
}

static void assert_no_dialog(const Harness *harness)
{
    const Card *card = &harness->screen.view.card;
    if (card->kind == CARD_DIALOG || card->kind == CARD_NOTICE)
        fail_msg("%s: %s", card->heading, card->body);
}

void open_released(Harness *harness, const AppKind *kind, const char *folder)
{
    harness_prepare(harness, kind);
    if (folder)
        install_folder(harness, folder);
    harness_start(harness);
    assert_no_dialog(harness);
}

void close_released(Harness *harness)
{
    harness_restart(harness);
    assert_no_dialog(harness);
    DIR *files = opendir(harness_path(harness, "pentablast"));
    assert_non_null(files);
    for (struct dirent *file; files && (file = readdir(files));)
        if (strstr(file->d_name, ".aside"))
            fail_msg("%s was set aside", file->d_name);
    if (files)
        closedir(files);
    harness_close(harness);
}

void act(Harness *harness, const char *action, const char *argument)
{
    if (!harness_act(harness, action, argument))
        fail_msg("\"%s\" is disabled", action);
    assert_no_dialog(harness);
}

bool is_switched_on(const Harness *harness, const char *action)
{
    return shell_action_checked(harness->app, shell_find_action(harness->app, action));
}

GalleryItem gallery_item(const Harness *harness, int index)
{
    GalleryItem item = {0};
    assert_int_equal(harness->screen.page, PAGE_GALLERY);
    assert_true(index < harness->screen.gallery->count(harness->app));
    harness->screen.gallery->describe(harness->app, index, &item);
    return item;
}

void observe_undo_list(Harness *harness, Observer *observe, Buffer *seen)
{
    static const char *const WAYS[] = {"undo", "redo"};
    buffer_add_text(seen, "-- as stored\n");
    observe(harness, seen);
    for (size_t way = 0; way < COUNT_OF(WAYS); way++) {
        for (int step = 1; harness_act(harness, WAYS[way], NULL); step++) {
            buffer_printf(seen, "-- %s %d\n", WAYS[way], step);
            observe(harness, seen);
        }
    }
}

static char *read_released(const char *folder, const char *name)
{
    char path[LINE_TEXT];
    Buffer text = {0};
    SET_TEXT(path, RELEASE "%s/%s.txt", folder, name);
    assert_int_equal(platform_read_file(path, 1 << 20, &text), 0);
    return buffer_take(&text);
}

void observe_links(Harness *harness, const char *name, Observer *observe, Buffer *seen)
{
    char *links = read_released("links", name);
    char *rest = NULL;
    int number = 0;
    for (char *link = strtok_r(links, "\n", &rest); link; link = strtok_r(NULL, "\n", &rest)) {
        buffer_printf(seen, "-- link %d\n", ++number);
        act(harness, "open-link", strchr(link, '/') + 1);
        observe(harness, seen);
    }
    free(links);
}

void assert_as_released(Buffer *seen, const char *name)
{
    char *released = read_released("seen", name);
    const char *then = released;
    const char *now = buffer_text(seen);
    for (int line = 1; *then || *now; line++) {
        int then_length = (int)strcspn(then, "\n");
        int now_length = (int)strcspn(now, "\n");
        if (strncmp(then, now, then_length + 1) != 0)
            fail_msg("seen/%s.txt, line %d: the release showed \"%.*s\", but this is \"%.*s\"",
                     name, line, then_length, then, now_length, now);
        then += then_length + (then[then_length] == '\n');
        now += now_length + (now[now_length] == '\n');
    }
    free(released);
    buffer_free(seen);
}
