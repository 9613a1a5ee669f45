#include "scenes/editor/analysis/pack_check.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "blast/analysis/rating.h"

enum {
    LEVELS_A_JOB = 12,
    /* Every level gets a short search before one with no answer gets a long one. */
    SHORT_ROUNDS = 4,
    LONG_ROUNDS = 5,
    MOST_VERDICTS = 4 * BLAST_MAX_LEVELS,
};
/* The level that is being drawn comes first. */
static const double PAUSE = 0.4;

typedef struct {
    int rounds;
    int count;
    BlastAnalysis levels[LEVELS_A_JOB];
} Batch;

void pack_check_start(PackCheck *check, const JobKind *job)
{
    *check = (PackCheck){.job = job, .check_at = INFINITY};
}

void pack_check_free(PackCheck *check)
{
    free(check->verdicts);
}

static Verdict verdict_on(const BlastAnalysis *analysis)
{
    return (Verdict){blast_level_key(&(BlastLevel){analysis->start.map, analysis->start.bombs}),
                     analysis->best.result,
                     analysis->rounds,
                     blast_difficulty(blast_rating(analysis)),
                     blast_analysis_count_first_moves(analysis, BLAST_UNKNOWN) > 0,
                     blast_analysis_cannot_be_lost(analysis)};
}

void pack_check_search(PlatformJob *job, const void *request, size_t size)
{
    Batch *batch = memcpy(allocate(1, size), request, size);
    BlastAnalysisPlan plan = {
        {.cancel = platform_job_cancel_flag(job)}, batch->rounds, BLAST_RATING_ONLY};
    for (int i = 0; i < batch->count && !atomic_load(plan.control.cancel); i++) {
        blast_analyse(&batch->levels[i], &plan);
        Verdict verdict = verdict_on(&batch->levels[i]);
        verdict.rounds = batch->rounds;
        job_reply(job, JOB_ANSWER, &verdict, sizeof verdict);
    }
    free(batch);
}

/* Where the key is, or would go. */
static size_t place_of(const PackCheck *check, uint64_t key)
{
    size_t low = 0;
    for (size_t high = check->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (check->verdicts[middle].level_key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void keep(PackCheck *check, Verdict verdict)
{
    size_t place = place_of(check, verdict.level_key);
    if (place == check->count || check->verdicts[place].level_key != verdict.level_key) {
        check->verdicts = grow(check->verdicts, &check->capacity, check->count + 1, sizeof verdict);
        memmove(check->verdicts + place + 1, check->verdicts + place,
                (check->count++ - place) * sizeof verdict);
        check->verdicts[place] = (Verdict){0};
    }
    Verdict *kept = &check->verdicts[place];
    bool decides = verdict.result != BLAST_UNKNOWN;
    if (decides == (kept->result != BLAST_UNKNOWN) ? verdict.rounds >= kept->rounds : decides) {
        *kept = verdict;
        check->revision++;
    }
}

void pack_check_receive(PackCheck *check, JobReply reply)
{
    keep(check, *(const Verdict *)reply.bytes);
}

void pack_check_learn(PackCheck *check, const BlastAnalysis *analysis)
{
    if (blast_analysis_is_rated(analysis) || analysis->rounds >= SHORT_ROUNDS)
        keep(check, verdict_on(analysis));
}

Verdict pack_check_verdict(const PackCheck *check, const BlastLevel *level)
{
    uint64_t key = blast_level_key(level);
    size_t place = place_of(check, key);
    bool found = place < check->count && check->verdicts[place].level_key == key;
    return found ? check->verdicts[place] : (Verdict){0};
}

/* From the current level outwards, since those are the ones in sight. */
static void fill_batch(const PackCheck *check, const Document *document, int rounds, Batch *batch)
{
    const BlastPack *pack = &document->pack;
    batch->rounds = rounds;
    for (int i = 0; i < 2 * pack->count && batch->count < LEVELS_A_JOB; i++) {
        int index = document->current + (i % 2 ? (i + 1) / 2 : -i / 2);
        if (index < 0 || index >= pack->count || pack->levels[index].fault)
            continue;
        Verdict verdict = pack_check_verdict(check, &pack->levels[index]);
        if (verdict.result == BLAST_UNKNOWN && verdict.rounds < rounds)
            blast_analysis_start(&batch->levels[batch->count++], &pack->levels[index]);
    }
}

static void start_batch(PackCheck *check, App *app, const Document *document)
{
    if (check->count > MOST_VERDICTS)
        check->count = 0;
    Batch *batch = allocate(1, sizeof *batch);
    fill_batch(check, document, SHORT_ROUNDS, batch);
    if (batch->count == 0)
        fill_batch(check, document, LONG_ROUNDS, batch);
    if (batch->count > 0)
        job_start(app, check->job, batch, sizeof *batch);
    else
        check->saved_revision = 0;
    free(batch);
}

bool pack_check_tell_impossible(const PackCheck *check, const BlastPack *pack, Buffer *text)
{
    int count = 0;
    int first = 0;
    for (int i = pack->count - 1; i >= 0; i--) {
        if (!pack->levels[i].fault &&
            pack_check_verdict(check, &pack->levels[i]).result == BLAST_UNSOLVABLE) {
            count++;
            first = i + 1;
        }
    }
    if (count == 1)
        buffer_printf(text, _("Level %d cannot be won."), first);
    else if (count > 1)
        buffer_printf(text,
                      P_("Level %d and %d other cannot be won.",
                         "Level %d and %d others cannot be won.", count - 1),
                      first, count - 1);
    return count > 0;
}

static void warn_if_saved_impossible(PackCheck *check, App *app, const Document *document)
{
    Buffer text = {0};
    if (check->saved_revision == document->revision &&
        pack_check_tell_impossible(check, &document->pack, &text)) {
        app_toast(app, _("Saved. %s"), text.data);
        check->saved_revision = 0;
    }
    buffer_free(&text);
}

void pack_check_note_saved(PackCheck *check, App *app, const Document *document)
{
    check->saved_revision = check->seen_revision = document->revision;
    check->check_at = app->now;
    warn_if_saved_impossible(check, app, document);
}

void pack_check_continue(PackCheck *check, const App *app)
{
    if (!isfinite(check->check_at))
        check->check_at = app->now;
}

void pack_check_update(PackCheck *check, App *app, const Document *document)
{
    if (check->seen_revision != document->revision) {
        check->seen_revision = document->revision;
        check->check_at = app->now + PAUSE;
    }
    if (job_running(app, check->job))
        return;
    if (app->now >= check->check_at) {
        check->check_at = INFINITY;
        warn_if_saved_impossible(check, app, document);
        start_batch(check, app, document);
    }
    app_wake_at(app, check->check_at);
}
