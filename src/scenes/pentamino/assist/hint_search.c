#include "scenes/pentamino/assist/hint_search.h"

#include "base/text/utf8.h"
#include "pentamino/hint.h"
#include "scenes/pentamino/scene.h"
#include "ui/shell/job.h"

typedef struct {
    PentaGame game;
    int newest_first[PENTA_PIECES];
} Request;

static void work(PlatformJob *job, const void *bytes, size_t size)
{
    const Request *request = bytes;
    Control control = {.cancel = platform_job_cancel_flag(job)};
    PentaHint hint = penta_hint(&request->game, request->newest_first, &control);
    job_reply(job, JOB_ANSWER, &hint, sizeof hint);
}

static void receive(App *app, JobReply reply);

static const JobKind HINT_JOB = {work, receive};

static void ask(App *app)
{
    Request request = {*penta_game(app)};
    penta_play_list_newest_first(penta_play(app), request.newest_first);
    job_start(app, &HINT_JOB, &request, sizeof request);
}

static void place(App *app, const PentaHint *hint)
{
    PentaScene *scene = penta_scene(app);
    int still_owed = scene->aid.solving ? 0 : scene->aid.hints_owed - 1;
    PentaGame before = *penta_game(app);
    if (scene->aid.solving)
        penta_play_take_solution(&scene->play, &hint->solved);
    else
        penta_play_take_hint(&scene->play, hint->piece, &hint->solved.pieces[hint->piece]);
    penta_flights_begin(app, &before);
    penta_scene_moved(app);
    if (still_owed > 0 && !scene->solved) {
        scene->aid.hints_owed = still_owed;
        ask(app);
    }
}

bool penta_aid_advice(const App *app, char text[LINE_TEXT])
{
    unsigned unwanted = penta_scene(app)->aid.unwanted;
    int count = __builtin_popcount(unwanted);
    if (count == 1)
        utf8_format(text, LINE_TEXT, _("Piece %c must go back"),
                    PENTA_LETTERS[penta_game(app)->pieces[__builtin_ctz(unwanted)].shape]);
    else if (count > 1)
        utf8_format(text, LINE_TEXT, P_("%d piece must go back", "%d pieces must go back", count),
                    count);
    return count > 0;
}

static void point_out(App *app, unsigned unwanted)
{
    penta_scene(app)->aid.unwanted = unwanted;
    penta_play_round(penta_play(app))->aided = true;
    app_changed(app);
}

/* `format` takes the reason. */
static void give_reason(App *app, const char *format, PentaObstacle obstacle)
{
    Buffer reason = {0};
    penta_obstacle_text(obstacle, (Cell){0, 0}, &reason);
    penta_scene(app)->aid.obstacle = obstacle;
    app_toast(app, format, buffer_text(&reason));
    buffer_free(&reason);
}

void penta_aid_explain_impossible(App *app, PentaObstacle obstacle)
{
    give_reason(app, _("This figure cannot be filled. %s"), obstacle);
}

static void receive(App *app, JobReply reply)
{
    const PentaHint *hint = reply.bytes;
    job_stop(app, &HINT_JOB);
    if (hint->kind == HINT_PLACE)
        place(app, hint);
    else if (hint->kind == HINT_TAKE_BACK && !penta_scene(app)->aid.solving)
        point_out(app, hint->unwanted);
    else if (hint->kind == HINT_IMPOSSIBLE)
        penta_aid_explain_impossible(app, hint->obstacle);
    else if (hint->kind != HINT_NONE)
        give_reason(app, _("No way to finish from here. %s Hint shows what to take back."),
                    hint->obstacle);
}

static void begin(App *app, bool solving)
{
    PentaAid *aid = &penta_scene(app)->aid;
    penta_play_let_go(penta_play(app));
    penta_scene_changed(app);
    if (!job_running(app, &HINT_JOB)) {
        aid->solving = false;
        aid->hints_owed = 0;
        ask(app);
    }
    aid->solving |= solving;
    aid->hints_owed++;
}

void penta_aid_hint(App *app, const char *unused)
{
    begin(app, false);
}

void penta_aid_solve(App *app, const char *unused)
{
    begin(app, true);
}

void penta_aid_follow(App *app)
{
    PentaAid *aid = &penta_scene(app)->aid;
    if (penta_games_equal(&aid->position, penta_game(app)))
        return;
    job_stop(app, &HINT_JOB);
    *aid = (PentaAid){*penta_game(app)};
}
