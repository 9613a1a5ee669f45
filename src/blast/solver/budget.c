#include "blast/solver/budget.h"

#include <math.h>

#include "base/platform.h"

bool budget_spend(Budget *budget, int64_t steps, int thread)
{
    const Control *control = budget->control;
    int64_t total = atomic_fetch_add(&budget->steps, steps) + steps;
    if (total >= budget->most_steps || control_says_stop(control, budget->deadline))
        budget->spent = true;
    if (thread == 0 && control->progress) {
        double time =
            control->seconds > 0 ? 1 - (budget->deadline - platform_now()) / control->seconds : 0;
        control->progress(control->context,
                          fmin(1, fmax(time, (double)total / (double)budget->most_steps)));
    }
    return !budget->spent;
}

int budget_threads(const Budget *budget, size_t bytes)
{
    enum { STACK_AND_ARENA = 128 << 10 };
    size_t fitting = budget->memory / 8 / (bytes + STACK_AND_ARENA);
    size_t allowed = budget->control->threads > 1 ? (size_t)budget->control->threads : 1;
    return fitting < 1 ? 1 : (int)(fitting < allowed ? fitting : allowed);
}
