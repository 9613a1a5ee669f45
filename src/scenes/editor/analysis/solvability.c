#include "scenes/editor/analysis/solvability.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text/utf8.h"
#include "blast/formats/faults.h"
#include "scenes/editor/scene.h"
#include "ui/shell/job.h"

/* So that paging through levels starts no search for each. */
static const double PAUSE = 0.08;
/* Each question gets a short turn before any gets a long one. */
static const double TURNS[] = {0.2, 2, 10};

enum { SEARCH_MEMORY = 128 << 20 };

static bool least_is_proved(const Verdict *verdict)
{
    return verdict->least == verdict->too_few + 1;
}

static void learn(Verdict *verdict, int hand, const BlastAnswer *answer)
{
    BlastAnswer *own = &verdict->own;
    if (answer->result == BLAST_UNSOLVABLE) {
        verdict->too_few = max_int(verdict->too_few, hand);
        if (hand >= verdict->game.bombs)
            own->result = BLAST_UNSOLVABLE;
    }
    if (answer->result != BLAST_SOLVED)
        return;
    int needed = blast_bombs_needed(&verdict->game.map, answer);
    if (verdict->least == NO_HAND || needed < verdict->least) {
        verdict->least = needed;
        verdict->thrifty = *answer;
    }
    if (needed > verdict->game.bombs)
        return;
    if (own->result != BLAST_SOLVED || answer->blasts < own->blasts) {
        *own = *answer;
        own->optimal = false;
    }
    /* What is best with a smaller hand may not be best with this one. */
    own->optimal |= answer->optimal && hand >= verdict->game.bombs;
}

static BlastResult try_hand(PlatformJob *job, Verdict *verdict, int hand, double seconds)
{
    BlastSearch search = {.control = {.seconds = seconds, .cancel = platform_job_cancel_flag(job)},
                          .memory = SEARCH_MEMORY};
    if (atomic_load(search.control.cancel))
        return BLAST_UNKNOWN;
    BlastGame game = verdict->game;
    game.bombs = hand;
    BlastAnswer answer;
    blast_solve(&game, &search, &answer);
    learn(verdict, hand, &answer);
    job_reply(job, JOB_ANSWER, verdict, sizeof *verdict);
    return answer.result;
}

static void search(PlatformJob *job, const void *request, size_t size)
{
    Verdict *verdict = memcpy(allocate(1, size), request, size);
    for (size_t turn = 0; turn < COUNT_OF(TURNS); turn++) {
        if (verdict->own.result != BLAST_UNSOLVABLE && !verdict->own.optimal)
            try_hand(job, verdict, verdict->game.bombs, TURNS[turn]);
        while (!least_is_proved(verdict) && verdict->too_few < BLAST_MAX_BOMBS) {
            int hand = verdict->least == NO_HAND ? BLAST_MAX_BOMBS : verdict->least - 1;
            if (try_hand(job, verdict, hand, TURNS[turn]) != BLAST_SOLVED)
                break;
        }
    }
    free(verdict);
}

static void receive(App *app, JobReply reply)
{
    Editor *editor = app->scene;
    memcpy(&editor->verdict, reply.bytes, sizeof editor->verdict);
    const BlastAnswer *own = &editor->verdict.own;
    if (own->result == BLAST_SOLVED)
        editor_offer_solution(app, own->moves, own->move_count);
}

static const JobKind SEARCH = {search, receive};

static void start_from_level(Verdict *verdict, const BlastLevel *level)
{
    *verdict = (Verdict){.game = blast_level_start(level), .least = NO_HAND, .too_few = NO_HAND};
    BlastAnswer stored = {BLAST_SOLVED, level_solution_blasts(level),
                          .move_count = level->solution_length};
    if (stored.blasts == 0)
        return;
    memcpy(stored.moves, level->solution, (size_t)stored.move_count * sizeof(Cell));
    learn(verdict, level->bombs, &stored);
}

static bool is_pending(const App *app)
{
    return isfinite(editor_of(app)->search_at) || job_running(app, &SEARCH);
}

static bool least_is_settled(const App *app)
{
    const Verdict *verdict = &editor_of(app)->verdict;
    return least_is_proved(verdict) || !is_pending(app);
}

static bool has_other_hand(const Verdict *verdict)
{
    return verdict->least != NO_HAND && verdict->least != verdict->game.bombs;
}

bool verdict_may_change_hand(const App *app)
{
    return has_other_hand(&editor_of(app)->verdict) || !least_is_settled(app);
}

/* An edit drops a waiting Least Bombs, which would otherwise land on a level that it was not meant
 * for. */
static void follow_level(App *app)
{
    Editor *editor = app->scene;
    if (editor->judged_revision != editor->document.revision ||
        editor->judged_level != editor->level) {
        editor->judged_revision = editor->document.revision;
        editor->judged_level = editor->level;
        editor->fit_wanted = false;
        job_stop(app, &SEARCH);
        start_from_level(&editor->verdict, editor_level(app));
        bool has_blocks = blast_map_count_blocks(&editor_level(app)->map) > 0;
        editor->search_at = has_blocks ? app->now + PAUSE : INFINITY;
    }
}

static void fit_if_wanted(App *app)
{
    Editor *editor = app->scene;
    if (!editor->fit_wanted || editor->trial.active || editor->gesture.kind)
        return;
    if (!least_is_settled(app)) {
        /* Nothing else would wake the scene after the search's last reply. */
        app_wake_at(app, app->now + PAUSE);
        return;
    }
    editor->fit_wanted = false;
    if (has_other_hand(&editor->verdict))
        editor_set_bombs(app, editor->verdict.least);
    follow_level(app);
}

void verdict_follow(App *app)
{
    Editor *editor = app->scene;
    follow_level(app);
    fit_if_wanted(app);
    if (app->now >= editor->search_at) {
        editor->search_at = INFINITY;
        job_start(app, &SEARCH, &editor->verdict, sizeof editor->verdict);
    }
    app_wake_at(app, editor->search_at);
}

static void say_result(const Verdict *verdict, bool pending, Buffer *text)
{
    int bombs = verdict->game.bombs;
    int blasts = verdict->own.blasts;
    if (verdict->own.result == BLAST_UNKNOWN) {
        buffer_add_text(
            text, pending ? _("Still searching…")
                          : _("The solver found no solution, and no proof that there is none."));
    } else if (verdict->own.result == BLAST_UNSOLVABLE) {
        buffer_printf(
            text, P_("Proved impossible with %d bomb.", "Proved impossible with %d bombs.", bombs),
            bombs);
    } else {
        buffer_printf(text, P_("Passable with %d bomb.", "Passable with %d bombs.", bombs), bombs);
        buffer_add_char(text, ' ');
        if (verdict->own.optimal)
            buffer_printf(
                text, P_("%d blast is proved best.", "%d blasts are proved best.", blasts), blasts);
        else if (pending)
            buffer_printf(text,
                          P_("%d blast so far; still searching…",
                             "%d blasts so far; still searching…", blasts),
                          blasts);
        else
            buffer_printf(text,
                          P_("%d blast, not proved best.", "%d blasts, not proved best.", blasts),
                          blasts);
    }
}

static void say_least(const Verdict *verdict, Buffer *text)
{
    int least = verdict->least;
    bool proved = least_is_proved(verdict);
    if (verdict->too_few == BLAST_MAX_BOMBS)
        buffer_add_text(text, _("No number of bombs is enough."));
    else if (least == verdict->game.bombs && proved)
        buffer_add_text(text, _("No bomb is spare."));
    else if (least != NO_HAND && proved)
        buffer_printf(
            text,
            P_("The least that works is %d bomb.", "The least that works is %d bombs.", least),
            least);
    else if (least != NO_HAND && least != verdict->game.bombs)
        buffer_printf(text, P_("%d bomb is enough.", "%d bombs are enough.", least), least);
}

void verdict_describe(const App *app, View *view)
{
    const Verdict *verdict = &editor_of(app)->verdict;
    int fault = editor_level(app)->fault;
    Buffer text = {0};
    if (error_is_damage(fault))
        buffer_printf(&text, _("Error %d: this level is damaged. This is what could be read."),
                      fault);
    else if (fault == BLAST_ERROR_NO_BLOCK)
        buffer_add_text(
            &text, _("Draw some blocks, and the solver will say whether they can be cleared."));
    else if (fault == BLAST_ERROR_NO_BOMB)
        buffer_add_text(&text, _("Error 8: there is no bomb, in hand or on the map."));
    else
        say_result(verdict, is_pending(app), &text);
    buffer_add_char(&text, ' ');
    if (editor_of(app)->fit_wanted)
        buffer_add_text(&text, _("Looking for the least bombs…"));
    else
        say_least(verdict, &text);
    text.length -= text.data[text.length - 1] == ' ';
    SET_TEXT(view->note, "%.*s", (int)text.length, text.data);
    buffer_free(&text);
    if (error_is_damage(fault) || fault == BLAST_ERROR_NO_BOMB ||
        verdict->own.result == BLAST_UNSOLVABLE)
        view->note_tone = TONE_BAD;
    else if (verdict->own.result == BLAST_SOLVED)
        view->note_tone = TONE_GOOD;
}
