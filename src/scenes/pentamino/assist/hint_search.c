#include "scenes/pentamino/assist/hint_search.h"

#include <string.h>

#include "base/text/utf8.h"
#include "pentamino/hint.h"
#include "scenes/pentamino/assist/solution_count.h"

#define PATIENCE_SECONDS 0.6

typedef struct {
    PentaGame game;
    PentaGame known;
    int newest_first[PENTA_MAX_PIECES];
} Request;

void penta_hint_search_start(PentaHintSearch *search, const JobKind *job)
{
    *search = (PentaHintSearch){.job = job};
}

void penta_hint_search_work(PlatformJob *job, const void *bytes, size_t size)
{
    const Request *request = bytes;
    Control control = penta_job_control(job);
    /* With other pieces, finding the same solution again from half way can take far longer. */
    PentaHint hint = {0};
    if (!penta_is_classic(&request->game))
        hint = penta_hint_towards(&request->game, &request->known);
    if (hint.kind == HINT_NONE)
        hint = penta_hint(&request->game, request->newest_first, &control);
    job_reply(job, JOB_ANSWER, &hint, sizeof hint);
}

static void start_job(PentaHintSearch *search, App *app, const PentaTimeline *timeline)
{
    search->asked_at = app->now;
    Request request = {*penta_timeline_game(timeline), search->known};
    penta_timeline_list_newest_first(timeline, request.newest_first);
    job_start(app, search->job, &request, sizeof request);
}

void penta_hint_search_ask(PentaHintSearch *search, App *app, PentaPlay *play, bool solving)
{
    penta_play_let_go(play);
    if (!job_running(app, search->job)) {
        search->solving = false;
        search->hints_owed = 0;
        start_job(search, app, &play->timeline);
    }
    search->solving |= solving;
    search->hints_owed++;
}

void penta_hint_search_follow(PentaHintSearch *search, App *app, const PentaTimeline *timeline)
{
    const PentaGame *game = penta_timeline_game(timeline);
    if (penta_games_equal(&search->position, game))
        return;
    job_stop(app, search->job);
    int owed = penta_is_solved(game) ? 0 : search->owed_after_move;
    *search = (PentaHintSearch){
        .job = search->job, .position = *game, .hints_owed = owed, .known = search->known};
    if (owed > 0)
        start_job(search, app, timeline);
}

static void place(PentaHintSearch *search, PentaPlay *play, const PentaHint *hint)
{
    search->known = hint->solved;
    if (search->solving) {
        PentaGame solved = penta_hint_carried_out(penta_play_game(play), &hint->solved);
        penta_play_take_solution(play, &solved);
    } else {
        penta_play_take_hint(play, hint->piece, &hint->place);
        search->owed_after_move = search->hints_owed - 1;
    }
}

/* `format` takes the reason. */
static void give_reason(PentaHintSearch *search, App *app, const char *format,
                        PentaObstacle obstacle)
{
    Buffer reason = {0};
    penta_obstacle_text_by_cross(obstacle, &reason);
    search->obstacle = obstacle;
    app_toast(app, format, buffer_text(&reason));
    buffer_free(&reason);
}

void penta_hint_search_explain_impossible(PentaHintSearch *search, App *app, PentaObstacle obstacle)
{
    give_reason(search, app, _("This figure cannot be filled. %s"), obstacle);
}

bool penta_hint_search_is_slow(const PentaHintSearch *search, const App *app)
{
    return job_running(app, search->job) && !penta_is_classic(&search->position) &&
           app->now >= search->asked_at + PATIENCE_SECONDS;
}

void penta_hint_search_watch(const PentaHintSearch *search, App *app)
{
    if (job_running(app, search->job) && app->now < search->asked_at + PATIENCE_SECONDS)
        app_wake_at(app, search->asked_at + PATIENCE_SECONDS);
}

void penta_hint_search_stop(PentaHintSearch *search, App *app)
{
    job_stop(app, search->job);
}

bool penta_hint_search_name_unwanted(const PentaHintSearch *search, char text[LINE_TEXT])
{
    int count = search->unwanted_count;
    int first = 0;
    while (count > 0 && !search->unwanted[first])
        first++;
    if (count == 1)
        utf8_format(text, LINE_TEXT, _("Piece %s must go back"),
                    penta_piece_name(&search->position, first).text);
    else if (count > 1)
        utf8_format(text, LINE_TEXT, P_("%d piece must go back", "%d pieces must go back", count),
                    count);
    return count > 0;
}

void penta_hint_search_receive(PentaHintSearch *search, App *app, PentaPlay *play,
                               PentaFlights *flights, JobReply reply)
{
    const PentaHint *hint = reply.bytes;
    job_stop(app, search->job);
    if (hint->kind == HINT_PLACE) {
        PentaGame before = *penta_play_game(play);
        place(search, play, hint);
        penta_flights_begin(flights, app, &before, penta_play_game(play));
    } else if (hint->kind == HINT_TAKE_BACK && !search->solving) {
        memcpy(search->unwanted, hint->unwanted, sizeof search->unwanted);
        search->unwanted_count = 0;
        for (int piece = 0; piece < PENTA_MAX_PIECES; piece++)
            search->unwanted_count += hint->unwanted[piece];
        penta_timeline_note_help(&play->timeline);
    } else if (hint->kind == HINT_IMPOSSIBLE) {
        penta_hint_search_explain_impossible(search, app, hint->obstacle);
    } else if (hint->kind != HINT_NONE) {
        give_reason(search, app, _("No way to finish from here. %s Hint shows what to take back."),
                    hint->obstacle);
    }
}
