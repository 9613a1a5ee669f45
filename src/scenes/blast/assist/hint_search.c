#include "scenes/blast/assist/hint_search.h"

#include <math.h>

#include "scenes/blast/assist/hint_text.h"
#include "scenes/blast/board/history_rules.h"
#include "scenes/blast/scene.h"
#include "ui/shell/job.h"

#define WARNING_SETTING "warn-when-lost"

/* In seconds. */
static const double BRIEF_SEARCH = 2;
static const double LONG_SEARCH = 5;
static const double WAIT_FOR_BETTER_PLAN = 0.7;
static const double PAUSE_BEFORE_SHOWN_MOVE = 0.6;

enum { SEARCH_MEMORY = 256 << 20 };

typedef struct {
    BlastGame game;
    BlastEffort effort;
} Request;

static BlastAid *aid_of(const App *app)
{
    return &((BlastScene *)app->scene)->aid;
}

static BlastOutlooks *outlooks_of(const App *app)
{
    return &((BlastScene *)app->scene)->outlooks;
}

static void reply(void *job, const BlastAnswer *answer)
{
    job_reply(job, JOB_ANSWER, answer, sizeof *answer);
}

static void work(PlatformJob *job, const void *bytes, size_t size)
{
    const Request *request = bytes;
    bool is_long = request->effort == BLAST_SEARCHED_LONG;
    BlastSearch search = {.control = {.threads = 1,
                                      .seconds = is_long ? LONG_SEARCH : BRIEF_SEARCH,
                                      .cancel = platform_job_cancel_flag(job),
                                      .context = job},
                          .memory = SEARCH_MEMORY,
                          .any_solution = is_long,
                          .improved = reply};
    BlastAnswer answer;
    blast_solve(&request->game, &search, &answer);
    reply(job, &answer);
}

static void receive(App *app, JobReply reply)
{
    blast_outlook_learn(outlooks_of(app), &aid_of(app)->sought, reply.bytes);
}

static void end(App *app)
{
    BlastAid *aid = aid_of(app);
    blast_outlook_of(outlooks_of(app), &aid->sought)->effort = aid->effort;
    if (aid->lost)
        aid->way_back = blast_way_back(outlooks_of(app), blast_scene_history(app->scene));
    blast_aid_follow(app);
}

static const JobKind SEARCH_JOB = {work, receive, end};

static void search(App *app, const BlastGame *game, BlastEffort effort)
{
    BlastAid *aid = aid_of(app);
    Request request = {*game, effort};
    aid->sought = *game;
    aid->effort = effort;
    job_start(app, &SEARCH_JOB, &request, sizeof request);
    if (!blast_aid_is_searching(app))
        blast_aid_stop(app, NULL);
}

static void notice_position(App *app)
{
    BlastScene *scene = app->scene;
    BlastAid *aid = &scene->aid;
    const History *history = blast_scene_history(scene);
    if (aid->active && aid->step == history->at &&
        blast_games_equal(&aid->position, history->state))
        return;
    job_stop(app, &SEARCH_JOB);
    BlastGame start = blast_level_start(blast_scene_level(scene));
    if (!blast_games_equal(&scene->outlooks.items[0].game, &start))
        blast_outlooks_start(&scene->outlooks, blast_scene_level(scene));
    *aid = (BlastAid){true, *blast_scene_game(scene), history->at, app->now};
    blast_outlook_now(&scene->outlooks, history);
}

static void reveal(App *app, BlastOutlook *outlook, bool showing)
{
    BlastScene *scene = app->scene;
    BlastAid *aid = &scene->aid;
    blast_aid_stop(app, NULL);
    outlook->promised = true;
    aid->hinting = true;
    aid->hint = outlook->answer.moves[0];
    aid->moves_left = outlook->answer.move_count;
    aid->showing = showing;
    double at_rest = scene->moving ? scene->moved_at + scene->motion.settled : app->now;
    aid->play_at = fmax(at_rest, app->now) + PAUSE_BEFORE_SHOWN_MOVE;
    blast_move_cursor(app, aid->hint);
    app_animate_until(app, app->now);
}

static void play_shown_move(App *app)
{
    BlastAid *aid = aid_of(app);
    blast_move_cursor(app, aid->hint);
    blast_play_shown_move(app);
    notice_position(app);
    app_animate_until(app, app->now);
    if (blast_scene_is(app->scene, BLAST_PLAYING))
        reveal(app, blast_outlook_of(outlooks_of(app), &aid->position), true);
}

static void grant_wish(App *app, BlastOutlook *outlook)
{
    BlastAid *aid = aid_of(app);
    BlastResult result = outlook->answer.result;
    if (result == BLAST_SOLVED) {
        bool may_improve = !outlook->promised && blast_outlook_wants_search(outlook);
        double began = blast_aid_warns(app) ? aid->reached_at : aid->wished_at;
        if (!may_improve || app->now >= began + WAIT_FOR_BETTER_PLAN)
            reveal(app, outlook, aid->wish == BLAST_WISH_SOLUTION);
    } else if (result == BLAST_UNSOLVABLE || outlook->effort == BLAST_SEARCHED_LONG) {
        aid->wish = BLAST_WISH_NONE;
        blast_explain_no_solution(app);
    }
}

static void start_next_search(App *app, const BlastOutlook *outlook)
{
    const BlastAid *aid = aid_of(app);
    const BlastOutlook *start = &outlooks_of(app)->items[0];
    if (blast_scene_is(app->scene, BLAST_WON)) {
        if (blast_outlook_wants_search(start))
            search(app, &start->game, BLAST_SEARCHED_BRIEFLY);
    } else if (aid->lost) {
        double began = aid->asked ? aid->wished_at : aid->reached_at;
        if (blast_aid_says_lost(app) && aid->way_back.has_gap &&
            app->now < began + 2 * BRIEF_SEARCH)
            search(app, &aid->way_back.gap, BLAST_SEARCHED_BRIEFLY);
    } else if (!outlook->promised && blast_outlook_wants_search(outlook)) {
        if (aid->wish || blast_aid_warns(app))
            search(app, &outlook->game, BLAST_SEARCHED_BRIEFLY);
    } else if (aid->wish) {
        search(app, &outlook->game, BLAST_SEARCHED_LONG);
    }
}

void blast_aid_follow(App *app)
{
    const BlastScene *scene = app->scene;
    BlastAid *aid = aid_of(app);
    if (scene->screen != BLAST_SCREEN_MAP) {
        job_stop(app, &SEARCH_JOB);
        *aid = (BlastAid){0};
        return;
    }
    notice_position(app);
    if (aid->showing && app->now >= aid->play_at)
        play_shown_move(app);

    BlastOutlook *outlook = blast_outlook_of(outlooks_of(app), &aid->position);
    if (!aid->lost && outlook->answer.result == BLAST_UNSOLVABLE) {
        aid->lost = true;
        aid->way_back = blast_way_back(outlooks_of(app), blast_scene_history(scene));
    }
    if (aid->wish)
        grant_wish(app, outlook);
    if (aid->showing)
        app_wake_at(app, aid->play_at);
    if (!aid->resting && !blast_aid_is_searching(app))
        start_next_search(app, outlook);
}

static void wish_for(App *app, BlastWish wish)
{
    BlastAid *aid = aid_of(app);
    BlastOutlook *outlook = blast_outlook_of(outlooks_of(app), &aid->position);
    if (outlook->effort == BLAST_SEARCHED_LONG)
        outlook->effort = BLAST_SEARCHED_BRIEFLY;
    if (!aid->wish)
        aid->wished_at = app->now;
    aid->wish = wish;
    aid->asked = true;
    aid->resting = false;
    aid->showing = false;
}

void blast_aid_hint(App *app, const char *unused)
{
    wish_for(app, BLAST_WISH_HINT);
}

void blast_aid_show_solution(App *app, const char *unused)
{
    wish_for(app, BLAST_WISH_SOLUTION);
}

bool blast_aid_is_busy(const App *app)
{
    return aid_of(app)->wish || aid_of(app)->showing;
}

void blast_aid_stop(App *app, const char *unused)
{
    BlastAid *aid = aid_of(app);
    job_stop(app, &SEARCH_JOB);
    aid->wish = BLAST_WISH_NONE;
    aid->hinting = false;
    aid->showing = false;
    aid->resting = true;
}

bool blast_aid_is_searching(const App *app)
{
    return job_running(app, &SEARCH_JOB);
}

double blast_aid_progress(const App *app)
{
    return fmin((app->now - aid_of(app)->wished_at) / (BRIEF_SEARCH + LONG_SEARCH), 1);
}

bool blast_aid_warns(const App *app)
{
    return number_store_get(app->settings, WARNING_SETTING, 1) != 0;
}

void blast_aid_toggle_warning(App *app, const char *unused)
{
    number_store_put(app->settings, WARNING_SETTING, !blast_aid_warns(app), MERGE_REPLACE);
    aid_of(app)->asked = false;
    app_toast(app, "%s",
              blast_aid_warns(app) ? _("Warnings of a lost game are on.")
                                   : _("Warnings of a lost game are off."));
    app_changed(app);
}

bool blast_aid_says_lost(const App *app)
{
    return aid_of(app)->lost && (aid_of(app)->asked || blast_aid_warns(app));
}

bool blast_aid_can_go_back(const App *app)
{
    return blast_aid_says_lost(app) && aid_of(app)->way_back.steps > 0;
}

void blast_aid_go_back(App *app, const char *unused)
{
    for (int steps = aid_of(app)->way_back.steps; steps > 0; steps--)
        blast_undo(app);
}
