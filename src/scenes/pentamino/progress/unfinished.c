#include "scenes/pentamino/progress/unfinished.h"

#include <stdlib.h>

#include "base/platform.h"
#include "pentamino/keys.h"
#include "scenes/pentamino/play/single_round.h"

/* A round as the store takes it. */
typedef struct {
    KeyValues lines; /* none unless it is unfinished */
    uint64_t key;
} SavedRound;

static SavedRound save_round(const PentaTimeline *timeline, int round)
{
    SavedRound saved = {0};
    penta_round_save_if_unfinished(timeline, round, &saved.lines, &saved.key);
    return saved;
}

static const KeyValues *lines_of(const SavedRound *saved)
{
    return saved->lines.count > 0 ? &saved->lines : NULL;
}

/* A session with no ticket has its earlier games only in its undo list. Each figure's last counts.
 */
static void offer_earlier_rounds(GameStore *store, const PentaTimeline *timeline)
{
    int count = penta_round_in_play(timeline) + 1;
    SavedRound *rounds = allocate((size_t)count, sizeof *rounds);
    for (int i = 0; i < count; i++)
        rounds[i] = save_round(timeline, i);
    for (int i = 0; i < count; i++) {
        bool is_last = i + 1 < count && lines_of(&rounds[i]);
        for (int later = i + 1; is_last && later < count; later++)
            is_last = rounds[later].key != rounds[i].key;
        if (is_last)
            game_store_offer(store, NULL, rounds[i].key, &rounds[i].lines);
        key_values_free(&rounds[i].lines);
    }
    free(rounds);
}

static void collect(GameStore *store, const KeyValues *session)
{
    PentaTimeline timeline = {0};
    if (penta_timeline_load(&timeline, session)) {
        if (!key_values_find(session, "ticket"))
            offer_earlier_rounds(store, &timeline);
        SavedRound saved = save_round(&timeline, penta_round_in_play(&timeline));
        game_store_offer(store, session, saved.key, lines_of(&saved));
        key_values_free(&saved.lines);
    }
    penta_timeline_free(&timeline);
}

static void report(App *app, Findings *findings)
{
    app_report(app, _("There is a problem with your unfinished games"), findings);
}

void penta_unfinished_start(PentaUnfinished *unfinished, App *app, const PentaPlay *play,
                            const KeyValues *session)
{
    char *window = app_session_path(app, "");
    unfinished->store = game_store_open(app->kind->id, window, collect);
    free(window);
    Findings findings = {0};
    game_store_refresh(unfinished->store, &findings);
    report(app, &findings);
    unfinished->round = penta_round_in_play(&play->timeline);
    SavedRound saved = save_round(&play->timeline, unfinished->round);
    unfinished->ticket = game_store_load_ticket(unfinished->store, session, lines_of(&saved));
    key_values_free(&saved.lines);
}

void penta_unfinished_free(PentaUnfinished *unfinished)
{
    game_store_close(unfinished->store);
}

/* Returns the version under which it is kept, or 0. */
static uint64_t leave(PentaUnfinished *unfinished, App *app, const PentaPlay *play, bool wanted)
{
    SavedRound saved = wanted ? save_round(&play->timeline, unfinished->round) : (SavedRound){0};
    Findings findings = {0};
    game_store_leave(unfinished->store, unfinished->ticket, saved.key, lines_of(&saved), &findings);
    report(app, &findings);
    uint64_t version = lines_of(&saved) ? kept_game_version(&saved.lines) : 0;
    key_values_free(&saved.lines);
    return version;
}

static void enter(PentaUnfinished *unfinished, App *app, const PentaPlay *play, uint64_t version)
{
    unfinished->round = penta_round_in_play(&play->timeline);
    unfinished->ticket = game_store_ticket(unfinished->store, NULL);
    unfinished->ticket.resumed = version;
    app_changed(app);
}

/* Undo and Redo come to a round that was kept as it stands at its last step. */
static uint64_t version_when_left(const PentaTimeline *timeline)
{
    PentaTimeline at_end = *timeline;
    at_end.history.at = at_end.history.count - 1;
    SavedRound saved = save_round(&at_end, penta_round_in_play(timeline));
    uint64_t version = lines_of(&saved) ? kept_game_version(&saved.lines) : 0;
    key_values_free(&saved.lines);
    return version;
}

static const KeptGame *find_begun_alike(const PentaUnfinished *unfinished, const PentaPlay *play)
{
    const PentaGame *game = penta_play_game(play);
    const KeptGames *games = game_store_games(unfinished->store);
    uint64_t key = penta_figure_key(game);
    for (size_t i = 0; !game->select_mode && i < games->count; i++)
        if (games->items[i].key == key &&
            penta_round_began_with(&games->items[i].lines, game, penta_play_round(play)->path))
            return &games->items[i];
    return NULL;
}

/* Returns the version that is now in play, or 0. `left` is that of the round before. */
static uint64_t resume_if_begun_before(PentaUnfinished *unfinished, App *app, PentaPlay *play,
                                       uint64_t left)
{
    const KeptGame *kept = find_begun_alike(unfinished, play);
    if (!kept) {
        if (left)
            app_toast(app, "%s", _("Your last game is kept under New, in Unfinished."));
        return 0;
    }
    const PentaRound *opened = penta_play_round(play);
    bool from_file = opened->path != NULL;
    FileStamp stamp = opened->stamp;
    penta_play_undo(play);
    if (kept->version != left)
        penta_play_resume_round(play, &kept->lines);
    if (from_file)
        penta_timeline_note_opened(&play->timeline, stamp);
    app_toast(app, "%s", _("This is where you left off. Restart begins afresh."));
    return kept->version;
}

void penta_unfinished_follow(PentaUnfinished *unfinished, App *app, PentaPlay *play)
{
    if (unfinished->round == penta_round_in_play(&play->timeline))
        return;
    PentaChange change = play->timeline.last_change;
    uint64_t left = leave(unfinished, app, play, change != PENTA_ROUND_RESTARTED);
    uint64_t version = change == PENTA_ROUND_BEGUN
                           ? resume_if_begun_before(unfinished, app, play, left)
                           : version_when_left(&play->timeline);
    enter(unfinished, app, play, version);
}

void penta_unfinished_refresh(PentaUnfinished *unfinished, App *app, const PentaPlay *play)
{
    enter(unfinished, app, play, leave(unfinished, app, play, true));
}

bool penta_unfinished_resume(PentaUnfinished *unfinished, App *app, PentaPlay *play,
                             uint64_t version)
{
    if (version == unfinished->ticket.resumed)
        return true;
    /* It is taken as it was listed, before leaving brings in what other windows have done. */
    const KeptGames *games = game_store_games(unfinished->store);
    for (size_t i = 0; i < games->count; i++) {
        if (games->items[i].version == version &&
            penta_play_resume_round(play, &games->items[i].lines)) {
            leave(unfinished, app, play, true);
            enter(unfinished, app, play, version);
            return true;
        }
    }
    return false;
}

void penta_unfinished_discard(PentaUnfinished *unfinished, App *app, PentaPlay *play,
                              uint64_t version)
{
    if (version == unfinished->ticket.resumed) {
        penta_play_restart(play);
        penta_unfinished_follow(unfinished, app, play);
        return;
    }
    Findings findings = {0};
    game_store_discard(unfinished->store, version, &findings);
    report(app, &findings);
}
