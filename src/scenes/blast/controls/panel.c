#include "scenes/blast/controls/panel.h"

#include "base/date.h"
#include "base/names.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "blast/codes.h"
#include "scenes/blast/assist/hint_text.h"
#include "scenes/blast/board/spoken.h"
#include "scenes/blast/levels/progress.h"
#include "scenes/blast/play/stars.h"
#include "ui/shell/speech.h"

enum { ROOM_FOR_NAME_AND_HINT = 600 };

static const char *const TOOLS[] = {"hint", "solve", "can-win", "",
                                    "undo", "redo",  "restart", NULL};
static const char *const STUCK_TOOLS[] = {"hint", "solve", "go-back", "",
                                          "undo", "redo",  "restart", NULL};
static const char *const BUSY_TOOLS[] = {"hint", "stop", "can-win", "",
                                         "undo", "redo", "restart", NULL};

static void add_puzzle_stat(const BlastKeptPuzzle *puzzle, View *view)
{
    int number = puzzle->difficulty_or_date;
    if (puzzle->kind == BLAST_DAILY_PUZZLE)
        view_add_stat(view, _("Date"), TONE_PLAIN, "%s", date_text(number).text);
    else if (puzzle->kind == BLAST_NEW_PUZZLE)
        view_add_stat(view, _("Difficulty"), TONE_PLAIN, "%d", number);
}

static void add_stats(const BlastCurrentLevel *current, const BlastOpenPack *open, const App *app,
                      View *view)
{
    const BlastGame *game = blast_current_game(current);
    int best = blast_best_result(app->progress, current->level);
    int borrowing = blast_borrowed_result(app->progress, current->level);
    if (open->puzzle) {
        add_puzzle_stat(open->puzzle, view);
    } else {
        view_add_stat(view, _("Level"), TONE_PLAIN, "%d", current->number);
        view_add_stat(view, _("Code"), TONE_PLAIN, "%d", blast_level_code(current->number));
    }
    view_add_stat(view, _("Bombs"),
                  game->bombs == 0 && blast_state(game) != BLAST_WON ? TONE_BAD : TONE_PLAIN, "%d",
                  game->bombs);
    view_add_stat(view, _("Blasts"), TONE_PLAIN, "%d", game->blasts);
    if (best)
        view_add_stat(view, _("My Best"), TONE_GOOD, "%d", best);
    else if (borrowing)
        view_add_stat(view, _("With Help"), TONE_PLAIN, "%d", borrowing);
}

/* A pack's level has no room for one more figure on a phone, so its stars follow its name. */
static void add_name_and_stars(const BlastCurrentLevel *current, const BlastOpenPack *open,
                               const App *app, View *view)
{
    const char *stars = blast_stars_text(blast_stars(app->progress, current->level));
    Buffer name = {0};
    if (current->level->title)
        buffer_add_text(&name, name_translated(current->level->title));
    else if (!open->puzzle)
        buffer_printf(&name, _("Level %d of %d"), current->number, open->pack.count);
    if (open->puzzle)
        view_add_stat(view, _("Stars"), TONE_PLAIN, "%s", stars);
    else
        buffer_printf(&name, " %s", stars);
    SET_TEXT(view->name, "%s", buffer_text(&name));
    buffer_free(&name);
}

static void describe_cursor(const BlastCurrentLevel *current, View *view)
{
    int element = blast_map_at(&blast_current_game(current)->map, current->cursor);
    int size = blast_current_group_size(current);
    if (current->playback.refusal) {
        SET_TEXT(view->status, "%s", current->playback.refusal);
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

static void describe_goal(const BlastLevel *level, const App *app, View *view)
{
    Buffer goal = {0};
    blast_describe_next_star(app->progress, level, &goal);
    if (goal.length > 0 && app->area.width < ROOM_FOR_NAME_AND_HINT)
        SET_TEXT(view->name, "%s", blast_stars_text(blast_stars(app->progress, level)));
    SET_TEXT(view->status, "%s", buffer_text(&goal));
    buffer_free(&goal);
}

/* A hint's status in a plain tone is a search's progress, which changes too fast to be read out. */
static void speak(const BlastCurrentLevel *current, const BlastOpenPack *open, bool status_is_hint,
                  View *view)
{
    const BlastGame *game = blast_current_game(current);
    if (current->playback.blocks_removed)
        speech_add(view->spoken.position, _("Blocks removed: %d."),
                   current->playback.blocks_removed);
    else if (!open->puzzle && current->playback.history->at == 0)
        speech_add(view->spoken.position, _("Level %d, size %d by %d."), current->number,
                   game->map.width, game->map.height);
    if (*view->note && current->playback.history->at == 0)
        speech_add(view->spoken.position, "%s", view->note);
    blast_speak_of_game(&game->map, game->bombs, view);
    if (blast_state(game) == BLAST_PLAYING)
        blast_speak_of_cell(&game->map, current->cursor, view);
    if (view->status_tone != TONE_PLAIN)
        speech_add(view->spoken.remark, "%s", view->status);
    else if (!status_is_hint && blast_current_group_size(current) > 0)
        speech_add(view->spoken.cursor, "%s", view->status);
}

void blast_describe_panel(const BlastCurrentLevel *current, const BlastOpenPack *open,
                          const BlastHints *hints, const App *app, View *view)
{
    view->tools = blast_hints_undos_to_offer(hints) > 0 ? STUCK_TOOLS : TOOLS;
    if (blast_hints_are_busy(hints))
        view->tools = BUSY_TOOLS;
    if (current->level->note)
        SET_TEXT(view->note, "%s", name_translated(current->level->note));
    add_stats(current, open, app, view);
    add_name_and_stars(current, open, app, view);

    bool status_is_hint = !current->playback.refusal && blast_describe_hints(hints, app, view);
    if (status_is_hint && app_shown_width(app) < ROOM_FOR_NAME_AND_HINT)
        view->name[0] = '\0';
    if (!status_is_hint && blast_state(blast_current_game(current)) == BLAST_PLAYING &&
        blast_current_shows_cursor(current, app))
        describe_cursor(current, view);
    if (!*view->status && blast_current_game(current)->blasts == 0)
        describe_goal(current->level, app, view);
    speak(current, open, status_is_hint, view);
}
