#include "scenes/pentamino/assist/hint_search.h"

#include "base/text/utf8.h"
#include "pentamino/hint.h"

typedef struct {
    PentaGame game;
    int newest_first[PENTA_PIECES];
} Request;

void penta_hint_search_start(PentaHintSearch *search, const JobKind *job)
{
    *search = (PentaHintSearch){.job = job};
}

void penta_hint_search_work(PlatformJob *job, const void *bytes, size_t size)
{
    const Request *request = bytes;
    Control control = {.cancel = platform_job_cancel_flag(job)};
    PentaHint hint = penta_hint(&request->game, request->newest_first, &control);
    job_reply(job, JOB_ANSWER, &hint, sizeof hint);
}

static void start_job(const PentaHintSearch *search, App *app, const PentaTimeline *timeline)
{
    Request request = {*penta_timeline_game(timeline)};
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
    *search = (PentaHintSearch){.job = search->job, .position = *game, .hints_owed = owed};
    if (owed > 0)
        start_job(search, app, timeline);
}

static void place(PentaHintSearch *search, PentaPlay *play, const PentaHint *hint)
{
    if (search->solving) {
        penta_play_take_solution(play, &hint->solved);
    } else {
        penta_play_take_hint(play, hint->piece, &hint->solved.pieces[hint->piece]);
        search->owed_after_move = search->hints_owed - 1;
    }
}

/* `format` takes the reason. */
static void give_reason(PentaHintSearch *search, App *app, const char *format,
                        PentaObstacle obstacle)
{
    Buffer reason = {0};
    penta_obstacle_text(obstacle, (Cell){0, 0}, &reason);
    search->obstacle = obstacle;
    app_toast(app, format, buffer_text(&reason));
    buffer_free(&reason);
}

void penta_hint_search_explain_impossible(PentaHintSearch *search, App *app, PentaObstacle obstacle)
{
    give_reason(search, app, _("This figure cannot be filled. %s"), obstacle);
}

bool penta_hint_search_name_unwanted(const PentaHintSearch *search, char text[LINE_TEXT])
{
    unsigned unwanted = search->unwanted;
    int count = __builtin_popcount(unwanted);
    if (count == 1)
        utf8_format(text, LINE_TEXT, _("Piece %c must go back"),
                    PENTA_LETTERS[search->position.pieces[__builtin_ctz(unwanted)].shape]);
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
        search->unwanted = hint->unwanted;
        penta_timeline_note_help(&play->timeline);
    } else if (hint->kind == HINT_IMPOSSIBLE) {
        penta_hint_search_explain_impossible(search, app, hint->obstacle);
    } else if (hint->kind != HINT_NONE) {
        give_reason(search, app, _("No way to finish from here. %s Hint shows what to take back."),
                    hint->obstacle);
    }
}
