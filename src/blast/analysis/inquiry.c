#include "blast/analysis/inquiry.h"

#include <math.h>

#include "base/platform.h"

enum { SOLVER_MEMORY = 128 << 20 };

BlastInquiry blast_inquiry_begin(const Control *control)
{
    return (BlastInquiry){control, control_deadline(control)};
}

static void report_progress(void *context, double of_one_question)
{
    const BlastInquiry *inquiry = context;
    const Control *control = inquiry->control;
    if (control->progress && control->seconds > 0)
        control->progress(control->context,
                          fmin(1, 1 - (inquiry->deadline - platform_now()) / control->seconds));
}

bool blast_inquiry_is_over(const BlastInquiry *inquiry)
{
    BlastInquiry watched = *inquiry;
    report_progress(&watched, 0);
    return control_says_stop(inquiry->control, inquiry->deadline);
}

double blast_inquiry_seconds_left(const BlastInquiry *inquiry)
{
    return isfinite(inquiry->deadline) ? fmax(inquiry->deadline - platform_now(), 1e-6) : 0;
}

void blast_inquiry_ask(const BlastInquiry *inquiry, const BlastGame *game, BlastQuestion question,
                       int64_t steps, BlastAnswer *answer)
{
    BlastInquiry watched = *inquiry;
    BlastSearch search = {*inquiry->control, SOLVER_MEMORY, steps > 0 ? steps : 1,
                          .any_solution = question == BLAST_ASK_ANY_WIN};
    search.control.progress = report_progress;
    search.control.context = &watched;
    search.control.seconds = blast_inquiry_seconds_left(inquiry);
    blast_solve(game, &search, answer);
}

bool blast_answer_is_final(const BlastAnswer *answer)
{
    return answer->optimal || answer->result == BLAST_UNSOLVABLE;
}
