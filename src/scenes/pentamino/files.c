/* Open, Save, Save As and the name that a save holds. */
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "pentamino/catalogue/built_in.h"
#include "pentamino/formats/game_file.h"
#include "pentamino/formats/pmn_read.h"
#include "pentamino/formats/pmn_write.h"
#include "scenes/pentamino/scene.h"

static const char *ending_of(PentaFormat format)
{
    return format == PENTA_FORMAT_PMN ? ".pmn" : ".txt";
}

void penta_scene_open(App *app, const char *path)
{
    if (!*path) {
        app_ask_for_file(app, (FileRequest){.title = _("Open a Game or Figure"),
                                            .action = "open",
                                            .filter_name = _("Pentamino games and figures"),
                                            .endings = "pmn txt csv"});
        return;
    }
    PentaGame game = penta_new_game();
    PentaFormat format = PENTA_FORMAT_TEXT;
    Findings findings = {0};
    if (penta_open(path, &game, &format, &findings)) {
        /* Save never turns a file into another format, such as a spreadsheet into text. */
        char *home = path_has_ending(path, ending_of(format)) ? platform_absolute_path(path) : NULL;
        penta_play_begin_round(penta_play(app), &game, home);
        free(home);
        penta_scene(app)->question = QUESTION_NONE;
        penta_scene(app)->banner_dismissed = false;
        penta_scene_changed(app);
    } else {
        app_refuse(app);
    }
    app_report(app, _("Could not open the file"), &findings);
}

static void save_to(App *app, const char *path)
{
    Findings findings = {0};
    if (penta_save(penta_game(app), path, &findings)) {
        char *home = platform_absolute_path(path);
        Buffer name = {0};
        utf8_add_printable(&name, path_name(path));
        app_toast(app, _("Saved “%s”"), buffer_text(&name));
        penta_play_set_path(penta_play(app), home);
        buffer_free(&name);
        free(home);
        penta_scene_changed(app);
    }
    app_report(app, _("Could not save the game"), &findings);
}

static void ask_where_to_save(App *app)
{
    const char *path = penta_play_round(penta_play(app))->path;
    PentaShownName name = penta_shown_name_or(penta_game(app), _("Unnamed"));
    char suggestion[PENTA_NAME_SIZE + sizeof ".pmn"];
    SET_TEXT(suggestion, "%s.pmn", name.text);
    for (char *slash = strchr(suggestion, '/'); slash; slash = strchr(slash, '/'))
        *slash = '-';
    app_ask_for_file(app, (FileRequest){.title = _("Save the Game"),
                                        .action = "save-as",
                                        .saving = true,
                                        .suggestion = path ? path : suggestion,
                                        .filter_name = _("Pentamino games and figures"),
                                        .endings = "pmn txt"});
}

void penta_scene_save(App *app, const char *unused)
{
    const char *path = penta_play_round(penta_play(app))->path;
    if (path)
        save_to(app, path);
    else
        ask_where_to_save(app);
}

void penta_scene_save_as(App *app, const char *path)
{
    if (!*path) {
        ask_where_to_save(app);
        return;
    }
    if (path_has_ending(path, ".pmn") || path_has_ending(path, ".txt")) {
        save_to(app, path);
        return;
    }
    PentaScene *scene = penta_scene(app);
    Buffer completed = {0};
    buffer_printf(&completed, "%s.pmn", path);
    free(scene->path_to_replace);
    scene->path_to_replace = buffer_take(&completed);
    /* The file chooser asked about the name as typed, not about this one. */
    if (platform_file_time(scene->path_to_replace) >= 0)
        scene->question = QUESTION_REPLACE;
    else
        save_to(app, scene->path_to_replace);
}

void penta_scene_replace(App *app, const char *unused)
{
    penta_scene(app)->question = QUESTION_NONE;
    save_to(app, penta_scene(app)->path_to_replace);
}

static void warn_if_a_save_would_alter(App *app, const char *name)
{
    PentaGame game = penta_new_game();
    SET_TEXT(game.name, "%s", name);
    uint8_t bytes[PMN_SIZE];
    pmn_write(&game, "", bytes, NULL);
    if (pmn_read(bytes, sizeof bytes, "", &game, NULL) && strcmp(game.name, name) != 0)
        app_toast(app, _("A .pmn file will hold this name as “%s”"), game.name);
}

void penta_scene_rename(App *app, const char *typed)
{
    Buffer name = {0};
    utf8_add_printable(&name, typed + strspn(typed, " \t"));
    while (name.length > 0 && name.data[name.length - 1] == ' ')
        name.data[--name.length] = '\0';
    penta_scene(app)->question = QUESTION_NONE;
    if (name.length >= PENTA_NAME_SIZE) {
        app_alert(app, _("The name is too long"), _("The field keeps the name that it had."));
    } else {
        penta_play_rename(penta_play(app), buffer_text(&name));
        warn_if_a_save_would_alter(app, buffer_text(&name));
    }
    buffer_free(&name);
    penta_scene_changed(app);
}
