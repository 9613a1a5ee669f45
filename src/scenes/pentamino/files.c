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
#include "scenes/pentamino/figures/typed_name.h"
#include "ui/files/saving.h"

static const SaveEndings ENDINGS = {.known = "pmn txt", .usual = ".pmn"};

static SaveEndings endings_for(const PentaPlay *play)
{
    return (SaveEndings){ENDINGS.known,
                         penta_is_classic(penta_play_game(play)) ? ENDINGS.usual : ".txt"};
}

static const char *ending_of(PentaFormat format)
{
    return format == PENTA_FORMAT_PMN ? ".pmn" : ".txt";
}

void penta_files_open(PentaPlay *play, PentaQuestion *question, PentaSolutionGallery *solutions,
                      App *app, const char *path)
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
    FileStamp stamp = file_stamp(path);
    PentaFigure *figure = allocate(1, sizeof *figure);
    bool opened = penta_open_figure(path, NULL, figure, &format, &findings);
    if (opened && penta_solutions_open_solid(solutions, app, figure)) {
        penta_question_close(question);
    } else if (opened && penta_figure_to_game(figure, path_for_messages(path), &game, &findings)) {
        /* Save never turns a file into another format, such as a spreadsheet into text. */
        char *home = path_has_ending(path, ending_of(format)) ? platform_absolute_path(path) : NULL;
        penta_play_begin_round(play, &game, home);
        penta_timeline_note_opened(&play->timeline, stamp);
        free(home);
        penta_question_close(question);
    } else {
        app_refuse(app);
    }
    free(figure);
    app_report(app, _("Could not open the file"), &findings);
}

static HomeFile home_of(const void *play)
{
    const PentaRound *round = penta_play_round(play);
    return (HomeFile){round->path, round->stamp};
}

static bool encode(const void *play, const char *name, const Buffer *own_file, Buffer *out,
                   Findings *findings)
{
    return penta_encode(penta_play_game(play), name, out, findings);
}

/* The game as it would open from a .pmn file. */
static PentaGame through_pmn(const PentaGame *game)
{
    uint8_t bytes[PMN_SIZE];
    PentaGame opened = *game;
    pmn_write(game, "", bytes, NULL);
    pmn_read(bytes, sizeof bytes, "", &opened, NULL);
    return opened;
}

static PentaGame without_stray_pieces(const PentaGame *game)
{
    PentaGame tidy = *game;
    for (int piece = 0; piece < game->piece_count; piece++) {
        PentaStanding standing = penta_standing(game, piece);
        if (standing == PENTA_PARKED || standing == PENTA_STICKS_OUT)
            penta_return_to_tray(&tidy, piece);
    }
    return tidy;
}

static void offer_ways_around_pmn(const void *play, const char *name, Card *question,
                                  Buffer *advice)
{
    if (!path_has_ending(name, ".pmn"))
        return;
    const PentaGame *game = penta_play_game(play);
    if (!penta_is_classic(game)) {
        question->buttons[0] = (CardButton){"save-text", _("Save as Text")};
        return;
    }
    PentaGame tidy = without_stray_pieces(game);
    PentaGame opened = through_pmn(game);
    CardButton *button = question->buttons;
    if (!penta_games_equal(game, &tidy)) {
        if (memcmp(opened.figure, game->figure, sizeof game->figure) != 0)
            *button++ = (CardButton){"save-tidied", _("Return Pieces and Save")};
        buffer_printf(advice, "\n\n%s",
                      _("Some pieces lie beside the figure or stick out of it. Text keeps the "
                        "figure, and leaves those pieces out."));
    }
    *button = (CardButton){"save-text", _("Save as Text")};
}

static void note_saved(void *document, App *app, const char *path, FileStamp stamp)
{
    PentaPlay *play = document;
    char *home = platform_absolute_path(path);
    penta_timeline_note_saved(&play->timeline, home, stamp);
    app_toast(app, _("Saved “%s”"), path_name(path));
    free(home);
}

static const Saver SAVER = {.failure = N_("Could not save the game"),
                            .home = home_of,
                            .encode = encode,
                            .note_extras = penta_note_extras,
                            .offer = offer_ways_around_pmn,
                            .saved = note_saved};

static void ask_where_to_save(const PentaPlay *play, App *app)
{
    const char *path = penta_play_round(play)->path;
    PentaShownName name = penta_shown_name_or(penta_play_game(play), _("Unnamed"));
    char *suggestion = save_path_suggest(name.text, endings_for(play).usual);
    app_ask_for_file(app, (FileRequest){.title = _("Save the Game"),
                                        .action = "save-as",
                                        .saving = true,
                                        .suggestion = path ? path : suggestion,
                                        .filter_name = _("Pentamino games and figures"),
                                        .endings = ENDINGS.known});
    free(suggestion);
}

void penta_files_save_as(PentaPlay *play, App *app, const char *path)
{
    if (*path)
        app_save(app, (SaveRequest){&SAVER, play, endings_for(play)}, path);
    else
        ask_where_to_save(play, app);
}

void penta_files_save(PentaPlay *play, App *app)
{
    const char *path = penta_play_round(play)->path;
    /* A symbolic link may have led to a file with any name. */
    penta_files_save_as(play, app, save_path_is_whole(path, ENDINGS) ? path : "");
}

void penta_files_save_tidied(PentaPlay *play, App *app)
{
    PentaGame tidy = without_stray_pieces(penta_play_game(play));
    penta_play_let_go(play);
    penta_timeline_edit(&play->timeline, &tidy);
    penta_files_save_as(play, app, app_latest_save_name(app));
}

void penta_files_save_text(PentaPlay *play, App *app)
{
    /* No chooser has asked about this name, so it is never taken as whole. */
    const SaveEndings text = {.known = "", .usual = ".txt"};
    char *stem = copy_string(app_latest_save_name(app));
    if (path_has_ending(stem, ".pmn"))
        *strrchr(stem, '.') = '\0';
    app_save(app, (SaveRequest){&SAVER, play, text, .losses_are_known = true}, stem);
    free(stem);
}

static void warn_if_a_save_would_alter(App *app, const char *name)
{
    PentaGame game = penta_new_game();
    SET_TEXT(game.name, "%s", name);
    game = through_pmn(&game);
    if (strcmp(game.name, name) != 0)
        app_toast(app, _("A .pmn file will hold this name as “%s”"), game.name);
}

void penta_files_rename(PentaPlay *play, PentaQuestion *question, App *app, const char *typed)
{
    char name[PENTA_NAME_SIZE];
    penta_question_close(question);
    if (!penta_typed_name(typed, name)) {
        app_alert(app, _("The name is too long"), _("The field keeps the name that it had."));
    } else {
        penta_play_rename(play, name);
        if (penta_is_classic(penta_play_game(play)))
            warn_if_a_save_would_alter(app, name);
    }
}
