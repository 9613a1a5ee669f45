#include "scenes/pentamino/files.h"

#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "pentamino/catalogue/built_in.h"
#include "pentamino/formats/game_file.h"
#include "pentamino/formats/pmn_read.h"
#include "pentamino/formats/pmn_write.h"
#include "ui/files/save_path.h"

static const SaveEndings ENDINGS = {.known = "pmn txt", .usual = ".pmn"};

static const char *ending_of(PentaFormat format)
{
    return format == PENTA_FORMAT_PMN ? ".pmn" : ".txt";
}

void penta_files_open(PentaPlay *play, PentaQuestion *question, App *app, const char *path)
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
        penta_play_begin_round(play, &game, home);
        free(home);
        penta_question_close(question);
    } else {
        app_refuse(app);
    }
    app_report(app, _("Could not open the file"), &findings);
}

static void save_to(PentaPlay *play, App *app, const char *path)
{
    Findings findings = {0};
    if (penta_save(penta_play_game(play), path, &findings)) {
        char *home = platform_absolute_path(path);
        Buffer name = {0};
        utf8_add_printable(&name, path_name(path));
        app_toast(app, _("Saved “%s”"), buffer_text(&name));
        penta_timeline_set_path(&play->timeline, home);
        buffer_free(&name);
        free(home);
    }
    app_report(app, _("Could not save the game"), &findings);
}

static void ask_where_to_save(const PentaPlay *play, App *app)
{
    const char *path = penta_play_round(play)->path;
    PentaShownName name = penta_shown_name_or(penta_play_game(play), _("Unnamed"));
    char *suggestion = save_path_suggest(name.text, ENDINGS.usual);
    app_ask_for_file(app, (FileRequest){.title = _("Save the Game"),
                                        .action = "save-as",
                                        .saving = true,
                                        .suggestion = path ? path : suggestion,
                                        .filter_name = _("Pentamino games and figures"),
                                        .endings = ENDINGS.known});
    free(suggestion);
}

void penta_files_save(PentaPlay *play, App *app)
{
    const char *path = penta_play_round(play)->path;
    if (path)
        save_to(play, app, path);
    else
        ask_where_to_save(play, app);
}

void penta_files_save_as(PentaPlay *play, PentaQuestion *question, App *app, const char *path)
{
    if (!*path) {
        ask_where_to_save(play, app);
        return;
    }
    SavePath chosen = save_path_choose(path, ENDINGS, (HomeFile){0});
    if (chosen.clash == CLASH_OTHER_FILE)
        penta_question_ask_to_replace(question, chosen.path);
    else
        save_to(play, app, chosen.path);
    free(chosen.path);
}

void penta_files_replace(PentaPlay *play, PentaQuestion *question, App *app)
{
    penta_question_close(question);
    save_to(play, app, question->path_to_replace);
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

void penta_files_rename(PentaPlay *play, PentaQuestion *question, App *app, const char *typed)
{
    Buffer name = {0};
    utf8_add_printable(&name, typed + strspn(typed, " \t"));
    while (name.length > 0 && name.data[name.length - 1] == ' ')
        name.data[--name.length] = '\0';
    penta_question_close(question);
    if (name.length >= PENTA_NAME_SIZE) {
        app_alert(app, _("The name is too long"), _("The field keeps the name that it had."));
    } else {
        penta_play_rename(play, buffer_text(&name));
        warn_if_a_save_would_alter(app, buffer_text(&name));
    }
    buffer_free(&name);
}
