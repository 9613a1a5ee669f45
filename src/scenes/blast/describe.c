#include "base/names.h"
#include "base/path.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "blast/codes.h"
#include "blast/formats/pack_file.h"
#include "scenes/blast/assist/hint_text.h"
#include "scenes/blast/blast_app.h"
#include "scenes/blast/board/history_rules.h"
#include "scenes/blast/board/spoken.h"
#include "scenes/blast/levels/progress.h"
#include "scenes/blast/levels/session.h"
#include "scenes/blast/parts.h"
#include "scenes/blast/scene.h"
#include "ui/shell/speech.h"

enum { ROOM_FOR_NAME_AND_ADVICE = 600 };

static const char *const BACK[] = {"menu", NULL};
static const char *const LEVELS[] = {"levels", NULL};
static const char *const TOOLS[] = {"hint", "solve", "go-back", "",
                                    "undo", "redo",  "restart", NULL};
static const char *const BUSY_TOOLS[] = {"hint", "stop", "go-back", "",
                                         "undo", "redo", "restart", NULL};
/* clang-format off */
static const char *const MENU[] = {
    "levels", "code", "new-puzzle", "daily-puzzle", "share", "",
    SUBMENU(N_("Level Packs")),
        "built-in", "fans", "shared-level", "open", "save-as", "faults", "editor", "",
    SUBMENU(N_("When You Are Stuck")), "hint", "solve", "warn", "",
    SUBMENU(N_("Appearance")), "classic", "dark", "animations", "sound", "",
    "help", "shortcuts", "about", "quit",
    NULL,
};
/* clang-format on */

const char *blast_about_text(void)
{
    return _("Blast is a puzzle game: clear every block from the map before your bombs run out. "
             "One bomb removes a whole group of one colour, and whatever stood on it falls.\n\n"
             "Move with the arrow keys and select with Enter, or use the mouse. Esc goes back, "
             "and F1 explains the rules.\n\n"
             "This remake of the DOS game reads the original's BLAST.LVL files. It is part of "
             "Pentablast, free software under the MIT licence.");
}

static void describe_pack(const App *app, View *view)
{
    const BlastScene *scene = app->scene;
    Buffer name = {0};
    if (scene->puzzles.playing)
        buffer_add_text(&name, blast_puzzle_name(scene->puzzles.kind));
    else if (blast_pack_is(app, BLAST_CAMPAIGN))
        buffer_add_text(&name, _("Campaign"));
    else if (blast_pack_is(app, BLAST_FANS))
        buffer_add_text(&name, _("Levels with Fans"));
    else
        utf8_add_printable(&name, path_name(scene->source));
    const char *chapter =
        scene->screen == BLAST_SCREEN_MAP ? blast_pack_chapter(&scene->pack, scene->level) : NULL;
    if (chapter)
        buffer_printf(&name, " · %s", name_translated(chapter));
    SET_TEXT(view->title, "%s", "Blast");
    SET_TEXT(view->subtitle, "%s", buffer_text(&name));
    buffer_free(&name);
}

static void describe_menu(const BlastScene *scene, Card *card)
{
    *card = (Card){CARD_MENU, .escape_action = "quit",
                   .buttons = {{"start", _("Start")},
                               {"code", _("Code")},
                               {"about", _("About")},
                               {"quit", _("Quit")}}};
    if (scene->level == 0) {
        card->buttons[0] = (CardButton){"built-in", _("Campaign")};
        card->buttons[1] = (CardButton){"open", _("Open Levels…")};
    }
}

static void describe_code(const BlastScene *scene, Card *card)
{
    bool refused = scene->refusal[0];
    *card = (Card){CARD_DIALOG,
                   refused ? TONE_BAD : TONE_PLAIN,
                   .buttons = {{"enter-code", _("Play")}, {"menu", _("Back")}},
                   .escape_action = "menu",
                   .entry_label = _("Level code"),
                   .entry_digits = BLAST_CODE_DIGITS};
    SET_TEXT(card->heading, "%s", _("Code"));
    SET_TEXT(card->body, "%s",
             refused ? scene->refusal
                     : _("Type the five digits that a level shows under its map."));
}

static void describe_about(Card *card)
{
    *card = (Card){CARD_NOTICE, .buttons = {{"menu", _("Back")}}, .escape_action = "menu"};
    SET_TEXT(card->heading, "%s", _("About Blast"));
    SET_TEXT(card->body, "%s", blast_about_text());
}

static void describe_end(const App *app, Card *card)
{
    const BlastScene *scene = app->scene;
    int playable = blast_pack_count_playable(&scene->pack);
    int passed = blast_count_passed(app->progress, &scene->pack);
    *card = (Card){CARD_BANNER, TONE_GOOD, .escape_action = "menu",
                   .buttons = {{"menu", _("Menu")}, {"levels", _("Choose a Level")}}};
    SET_TEXT(card->heading, "%s", _("The end"));
    if (passed == playable)
        SET_TEXT(card->body, "%s", _("You have passed every level. Congratulations!"));
    else
        SET_TEXT(
            card->body,
            P_("You have passed %d of %d level.", "You have passed %d of %d levels.", playable),
            passed, playable);
}

static void describe_win(const App *app, Card *card)
{
    const BlastScene *scene = app->scene;
    bool shown = blast_was_shown(blast_scene_history(scene));
    int blasts = blast_scene_game(scene)->blasts;
    bool is_last = blast_next_playable(&scene->pack, scene->level) == 0;
    *card = (Card){CARD_BANNER, shown ? TONE_PLAIN : TONE_GOOD, .escape_action = "menu",
                   .buttons = {{"next", is_last ? _("Finish") : _("Next Level")},
                               {"restart", _("Play Again")}}};
    SET_TEXT(card->heading, shown ? _("Level %d passed with help") : _("Level %d passed!"),
             scene->level);
    if (scene->puzzles.playing) {
        card->buttons[0].label = _("New Puzzle…");
        SET_TEXT(card->heading, "%s", shown ? _("Puzzle solved with help") : _("Puzzle solved!"));
    }
    Buffer body = {0};
    if (!shown && blasts < scene->best_before)
        buffer_printf(&body,
                      P_("Cleared with %d blast: your best yet.",
                         "Cleared with %d blasts: your best yet.", blasts),
                      blasts);
    else
        buffer_printf(&body, P_("Cleared with %d blast.", "Cleared with %d blasts.", blasts),
                      blasts);
    buffer_add_text(&body, "\n");
    blast_compare_win(app, &body);
    if (shown)
        buffer_printf(&body, "\n%s", _("A shown solution does not count as your result."));
    SET_TEXT(card->body, "%s", buffer_text(&body));
    buffer_free(&body);
}

static void describe_loss(const App *app, Card *card)
{
    int blocks = blast_map_count_blocks(&blast_scene_game(app->scene)->map);
    *card = (Card){CARD_BANNER, TONE_BAD, .escape_action = "menu",
                   .buttons = {{"retry", _("Try Again")}, {"undo", _("Undo")}}};
    if (blast_aid_can_go_back(app))
        card->buttons[1] = (CardButton){"go-back", _("Undo to Winnable")};
    SET_TEXT(card->heading, "%s", _("Out of bombs"));
    SET_TEXT(card->body, P_("%d block is left.", "%d blocks are left.", blocks), blocks);
}

static void describe_cursor(const BlastScene *scene, View *view)
{
    int element = blast_map_at(&blast_scene_game(scene)->map, scene->cursor);
    int size = blast_scene_group_size(scene);
    if (scene->refusal[0]) {
        SET_TEXT(view->status, "%s", scene->refusal);
        view->status_tone = TONE_BAD;
    } else if (blast_is_block(element)) {
        SET_TEXT(view->status, P_("Group of %d block", "Group of %d blocks", size), size);
    } else if (element == BLAST_DETONATOR) {
        SET_TEXT(view->status,
                 P_("Detonator: removes %d block", "Detonator: removes %d blocks", size), size);
    } else if (element == BLAST_BOMB) {
        SET_TEXT(view->status, "%s", _("Bomb: free to take"));
    } else if (element == BLAST_BRIDGE) {
        SET_TEXT(view->status, "%s", _("Bridge: never falls"));
    } else if (blast_is_fan(element)) {
        SET_TEXT(view->status, "%s", _("Fan: blows after each move"));
    }
}

/* Plain advice is a search's progress, which changes too fast to be read out. */
static void speak(const BlastScene *scene, bool advises, View *view)
{
    const BlastGame *game = blast_scene_game(scene);
    if (scene->removed)
        speech_add(view->spoken.position, _("Blocks removed: %d."), scene->removed);
    else if (!scene->puzzles.playing && blast_scene_history(scene)->at == 0)
        speech_add(view->spoken.position, _("Level %d, size %d by %d."), scene->level,
                   game->map.width, game->map.height);
    blast_speak_of_game(&game->map, game->bombs, view);
    if (blast_state(game) == BLAST_PLAYING)
        blast_speak_of_cell(&game->map, scene->cursor, view);
    if (view->status_tone != TONE_PLAIN)
        speech_add(view->spoken.remark, "%s", view->status);
    else if (!advises && blast_scene_group_size(scene) > 0)
        speech_add(view->spoken.cursor, "%s", view->status);
}

static void describe_map(const App *app, View *view)
{
    const BlastScene *scene = app->scene;
    const BlastLevel *level = blast_scene_level(scene);
    const BlastGame *game = blast_scene_game(scene);
    int best = blast_best_result(app->progress, level);
    view->header_start = BACK;
    view->tools = blast_aid_is_busy(app) ? BUSY_TOOLS : TOOLS;
    if (scene->puzzles.playing) {
        blast_add_puzzle_stat(&scene->puzzles, view);
    } else {
        view_add_stat(view, _("Level"), TONE_PLAIN, "%d", scene->level);
        view_add_stat(view, _("Code"), TONE_PLAIN, "%d", blast_level_code(scene->level));
    }
    view_add_stat(view, _("Bombs"),
                  game->bombs == 0 && blast_state(game) != BLAST_WON ? TONE_BAD : TONE_PLAIN, "%d",
                  game->bombs);
    view_add_stat(view, _("Blasts"), TONE_PLAIN, "%d", game->blasts);
    if (best)
        view_add_stat(view, _("My Best"), TONE_GOOD, "%d", best);
    if (level->title)
        SET_TEXT(view->name, "%s", name_translated(level->title));
    else if (!scene->puzzles.playing)
        SET_TEXT(view->name, _("Level %d of %d"), scene->level, scene->pack.count);

    bool advises = !scene->refusal[0] && blast_describe_advice(app, view);
    if (advises && app->area.width < ROOM_FOR_NAME_AND_ADVICE)
        view->name[0] = '\0';
    if (!advises && blast_state(game) == BLAST_PLAYING)
        describe_cursor(scene, view);
    speak(scene, advises, view);

    /* A banner waits for the last blast to be seen, but its keys work at once. */
    if (!scene->moving && blast_state(game) == BLAST_WON)
        describe_win(app, &view->card);
    else if (!scene->moving && blast_state(game) == BLAST_LOST)
        describe_loss(app, &view->card);
}

void blast_describe(const App *app, View *view)
{
    const BlastScene *scene = app->scene;
    describe_pack(app, view);
    view->header_end = LEVELS;
    view->menu = MENU;
    switch (scene->screen) {
    case BLAST_SCREEN_MENU:
        describe_menu(scene, &view->card);
        break;
    case BLAST_SCREEN_CODE:
        describe_code(scene, &view->card);
        break;
    case BLAST_SCREEN_ABOUT:
        describe_about(&view->card);
        break;
    case BLAST_SCREEN_MAP:
        describe_map(app, view);
        break;
    case BLAST_SCREEN_DIFFICULTY:
        blast_describe_difficulty_card(app, &view->card);
        break;
    case BLAST_SCREEN_MAKING:
        blast_describe_making_card(&view->card);
        break;
    case BLAST_SCREEN_END:
        describe_end(app, &view->card);
        break;
    }
}
