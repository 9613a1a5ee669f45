#include "scenes/pentamino/progress/solution_score.h"

#include <inttypes.h>
#include <string.h>

#include "base/text/utf8.h"
#include "pentamino/keys.h"
#include "pentamino/solver/outcome.h"

enum { PROGRESS_KEY_SIZE = 48 };

/* The stored keys for one figure all start with this. */
static void name_figure(const PentaGame *game, char key[PROGRESS_KEY_SIZE])
{
    utf8_format(key, PROGRESS_KEY_SIZE, "found-%016" PRIx64 "-", penta_figure_key(game));
}

static void name_solution(const PentaGame *solved, char key[PROGRESS_KEY_SIZE])
{
    name_figure(solved, key);
    size_t length = strlen(key);
    utf8_format(key + length, PROGRESS_KEY_SIZE - length, "%016" PRIx64,
                penta_solution_key(solved));
}

int penta_score_count(const NumberStore *progress, const PentaGame *game)
{
    char start[PROGRESS_KEY_SIZE];
    name_figure(game, start);
    return number_store_count(progress, start);
}

bool penta_score_includes(const NumberStore *progress, const PentaGame *solved)
{
    char key[PROGRESS_KEY_SIZE];
    name_solution(solved, key);
    return number_store_get(progress, key, 0) != 0;
}

void penta_score_start(PentaScore *score, const JobKind *job)
{
    *score = (PentaScore){.job = job};
}

void penta_score_receive(PentaScore *score, JobReply reply)
{
    const PentaCount *count = reply.bytes;
    score->distinct = count->complete ? count->distinct : 0;
}

void penta_score_credit(PentaScore *score, App *app, const PentaGame *solved)
{
    *score = (PentaScore){.job = score->job,
                          .credited = true,
                          .is_new = !penta_score_includes(app->progress, solved),
                          .solution = penta_solution_key(solved)};
    char key[PROGRESS_KEY_SIZE];
    name_solution(solved, key);
    number_store_put_result(app->progress, key, 1);
    PentaGame bare = penta_bare(solved);
    job_start(app, score->job, &bare, sizeof bare);
}

static bool is_still_on_field(const PentaScore *score, const App *app,
                              const PentaTimeline *timeline)
{
    const PentaGame *game = penta_timeline_game(timeline);
    return !game->select_mode && penta_timeline_is_own_work(timeline) &&
           score->solution == penta_solution_key(game) && penta_score_includes(app->progress, game);
}

void penta_score_follow(PentaScore *score, App *app, const PentaTimeline *timeline)
{
    if (!score->credited || is_still_on_field(score, app, timeline))
        return;
    job_stop(app, score->job);
    *score = (PentaScore){.job = score->job};
}

static void add_score(const PentaScore *score, int count, Buffer *text)
{
    long long distinct = score->distinct;
    if (distinct == 0)
        buffer_add_text(text, score->is_new ? _("This solution is new.")
                                            : _("You have found this solution before."));
    else if (distinct == 1)
        buffer_add_text(text, _("This is its only solution."));
    else if (score->is_new)
        buffer_printf(text, _("Solutions found: %d of %lld, and this one is new."), count,
                      distinct);
    else
        buffer_printf(text, _("Solutions found: %d of %lld. You had this one already."), count,
                      distinct);
}

void penta_score_describe(const PentaScore *score, const App *app, const PentaGame *game,
                          View *view)
{
    if (!score->credited)
        return;
    bool on_banner = view->card.kind == CARD_BANNER && *view->card.body;
    Buffer text = {0};
    if (on_banner)
        buffer_printf(&text, "%s\n", view->card.body);
    add_score(score, penta_score_count(app->progress, game), &text);
    if (on_banner)
        SET_TEXT(view->card.body, "%s", buffer_text(&text));
    else
        SET_TEXT(view->note, "%s", buffer_text(&text));
    buffer_free(&text);
}
