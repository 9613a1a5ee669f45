#include "pentamino/solver/effort.h"

void effort_start(Effort *effort, const Control *control)
{
    *effort = (Effort){control, control_deadline(control)};
}

bool effort_must_stop(Effort *effort)
{
    if (control_says_stop(effort->control, effort->deadline))
        effort->stopped = true;
    return effort->stopped;
}

void effort_begin_step(Effort *effort, double length)
{
    effort->step_start += effort->step_length;
    effort->step_length = length;
}

void effort_report(Effort *effort, double fraction)
{
    double reached = effort->step_start + effort->step_length * fraction;
    if (reached > effort->reported)
        effort->reported = reached < 1 ? reached : 1;
    if (effort->control->progress)
        effort->control->progress(effort->control->context, effort->reported);
}

void effort_take_back(Effort *effort)
{
    effort->reported = effort->step_start;
}
