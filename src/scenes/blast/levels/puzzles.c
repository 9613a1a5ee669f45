#include "scenes/blast/levels/puzzles.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text/utf8.h"
#include "blast/formats/level_text.h"
#include "blast/formats/level_text_write.h"
#include "blast/generator/generator.h"
#include "scenes/blast/levels/session.h"
#include "scenes/blast/scene.h"
#include "ui/shell/job.h"

enum { DAILY_DIFFICULTY = 6, LAST_DATE = 99991231 };

static const char *const KEYS[BLAST_PUZZLE_KINDS] = {"new-puzzle", "daily-puzzle", "shared-level"};

/* Goes to the job with a recipe, and comes back with a puzzle too. */
typedef struct {
    BlastPuzzleKind kind;
    int tag;
    BlastRecipe recipe;
    BlastPuzzle puzzle;
} Order;

static void fill_order(PlatformJob *job, const void *request, size_t size)
{
    Order order = *(const Order *)request;
    Control control = {.cancel = platform_job_cancel_flag(job)};
    if (blast_generate(&order.recipe, &control, &order.puzzle))
        job_reply(job, JOB_ANSWER, &order, sizeof order);
}

static void receive_order(App *app, JobReply reply)
{
    BlastScene *scene = app->scene;
    const Order *order = reply.bytes;
    BlastLevel level = blast_puzzle_level(&order->puzzle);
    Buffer text = {0};
    blast_text_write_level(&level, &text);
    blast_level_free(&level);
    BlastKeptPuzzle *kept = &scene->puzzles.kept[order->kind];
    free(kept->text);
    *kept = (BlastKeptPuzzle){text.data, order->tag};
    blast_open_puzzle(app, order->kind);
}

static const JobKind MAKING = {fill_order, receive_order};

static void place_order(App *app, BlastPuzzleKind kind, int tag, uint64_t seed, int difficulty)
{
    Order order = {kind, tag, {seed, difficulty, BLAST_DEFAULT_WIDTH, BLAST_DEFAULT_HEIGHT}};
    job_start(app, &MAKING, &order, sizeof order);
    if (job_running(app, &MAKING))
        blast_show_screen(app, BLAST_SCREEN_MAKING);
}

void blast_stop_making_puzzle(App *app)
{
    job_stop(app, &MAKING);
}

static int last_difficulty(const App *app)
{
    const BlastScene *scene = app->scene;
    const BlastKeptPuzzle *kept = &scene->puzzles.kept[BLAST_NEW_PUZZLE];
    return kept->text ? kept->tag : BLAST_DEFAULT_DIFFICULTY;
}

void blast_make_puzzle(App *app, const char *difficulty)
{
    BlastScene *scene = app->scene;
    int chosen = last_difficulty(app);
    if (*difficulty &&
        (!scan_int(&difficulty, BLAST_EASIEST, BLAST_HARDEST, &chosen) || *difficulty)) {
        SET_TEXT(scene->refusal, "%s", _("The difficulty must be a number from 1 to 10."));
        return;
    }
    place_order(app, BLAST_NEW_PUZZLE, chosen, blast_fresh_seed(), chosen);
}

void blast_daily_puzzle(App *app, const char *argument)
{
    const BlastScene *scene = app->scene;
    const BlastKeptPuzzle *kept = &scene->puzzles.kept[BLAST_DAILY_PUZZLE];
    int today = platform_today();
    if (kept->text && kept->tag == today)
        blast_open_puzzle(app, BLAST_DAILY_PUZZLE);
    else
        place_order(app, BLAST_DAILY_PUZZLE, today, (uint64_t)today, DAILY_DIFFICULTY);
}

bool blast_can_continue_puzzle(const App *app)
{
    const BlastScene *scene = app->scene;
    return scene->puzzles.kept[BLAST_NEW_PUZZLE].text != NULL;
}

void blast_continue_puzzle(App *app, const char *argument)
{
    blast_open_puzzle(app, BLAST_NEW_PUZZLE);
}

/* Each puzzle has its own file, written once, since the editor may have saved work in it. */
void blast_edit_puzzle(App *app)
{
    const BlastScene *scene = app->scene;
    const char *text = scene->puzzles.kept[scene->puzzles.kind].text;
    char name[SHORT_TEXT];
    SET_TEXT(name, "puzzle-%016" PRIx64 ".blast", blast_level_key(blast_scene_level(scene)));
    char *path = NULL;
    int error = platform_state_path(name, &path);
    if (!error && platform_file_time(path) < 0)
        error = platform_write_file(path, text, strlen(text));
    if (error)
        app_toast(app, _("The puzzle could not be copied for the editor: %s."),
                  platform_error_text(error));
    else
        app_start_program(app, "blast-editor", path);
    free(path);
}

void blast_describe_difficulty_card(const App *app, Card *card)
{
    const BlastScene *scene = app->scene;
    bool refused = scene->refusal[0];
    *card = (Card){CARD_DIALOG,
                   refused ? TONE_BAD : TONE_PLAIN,
                   .buttons = {{"make-puzzle", _("Play")}, {"menu", _("Back")}},
                   .escape_action = "menu",
                   .entry_label = _("Difficulty"),
                   .entry_digits = 2};
    if (blast_can_continue_puzzle(app)) {
        card->buttons[2] = card->buttons[1];
        card->buttons[1] = (CardButton){"last-puzzle", _("Last Puzzle")};
    }
    SET_TEXT(card->entry_text, "%d", last_difficulty(app));
    SET_TEXT(card->heading, "%s", _("New Puzzle"));
    SET_TEXT(card->body, "%s",
             refused ? scene->refusal : _("Type a difficulty from 1, the easiest, to 10."));
}

void blast_describe_making_card(Card *card)
{
    *card = (Card){CARD_DIALOG, .buttons = {{"menu", _("Cancel")}}, .escape_action = "menu"};
    SET_TEXT(card->heading, "%s", _("Making a puzzle…"));
}

const char *blast_puzzle_name(BlastPuzzleKind kind)
{
    static const char *const NAMES[BLAST_PUZZLE_KINDS] = {N_("New Puzzle"), N_("Daily Puzzle"),
                                                          N_("Shared Level")};
    return _(NAMES[kind]);
}

void blast_add_puzzle_stat(const BlastPuzzles *puzzles, View *view)
{
    int tag = puzzles->kept[puzzles->kind].tag;
    if (puzzles->kind == BLAST_DAILY_PUZZLE)
        view_add_stat(view, _("Date"), TONE_PLAIN, "%d-%02d-%02d", tag / 10000, tag / 100 % 100,
                      tag % 100);
    else if (puzzles->kind == BLAST_NEW_PUZZLE)
        view_add_stat(view, _("Difficulty"), TONE_PLAIN, "%d", tag);
}

bool blast_read_puzzle(const BlastKeptPuzzle *puzzle, BlastPack *pack)
{
    Findings findings = {0};
    blast_text_read((const uint8_t *)puzzle->text, strlen(puzzle->text), "", pack, &findings);
    findings_free(&findings);
    return pack->count == 1 && blast_pack_count_playable(pack) == 1;
}

void blast_puzzles_save(const BlastPuzzles *puzzles, KeyValues *values)
{
    for (int kind = 0; kind < BLAST_PUZZLE_KINDS; kind++)
        if (puzzles->kept[kind].text)
            key_values_add(values, KEYS[kind], "%d %s", puzzles->kept[kind].tag,
                           puzzles->kept[kind].text);
    if (puzzles->playing)
        key_values_add(values, "playing", "%s", KEYS[puzzles->kind]);
}

static bool load_kept(BlastKeptPuzzle *kept, const char *value, int highest_tag)
{
    if (!scan_int(&value, 1, highest_tag, &kept->tag))
        return false;
    kept->text = copy_string(value);
    BlastPack pack = {0};
    bool sound = blast_read_puzzle(kept, &pack);
    blast_pack_free(&pack);
    return sound;
}

bool blast_puzzles_load(BlastPuzzles *puzzles, const KeyValues *values)
{
    const char *playing = key_values_find(values, "playing");
    for (int kind = 0; kind < BLAST_PUZZLE_KINDS; kind++) {
        const char *value = key_values_find(values, KEYS[kind]);
        if (!value)
            continue;
        if (!load_kept(&puzzles->kept[kind], value,
                       kind == BLAST_NEW_PUZZLE ? BLAST_HARDEST : LAST_DATE))
            return false;
        if (playing && strcmp(playing, KEYS[kind]) == 0) {
            puzzles->playing = true;
            puzzles->kind = (BlastPuzzleKind)kind;
        }
    }
    return true;
}

void blast_puzzles_free(BlastPuzzles *puzzles)
{
    for (int kind = 0; kind < BLAST_PUZZLE_KINDS; kind++)
        free(puzzles->kept[kind].text);
}
