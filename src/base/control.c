#include "base/control.h"

#include <math.h>

#include "base/platform.h"

double control_deadline(const Control *control)
{
    return control->seconds > 0 ? platform_now() + control->seconds : INFINITY;
}

bool control_says_stop(const Control *control, double deadline)
{
    if (control->cancel && atomic_load_explicit(control->cancel, memory_order_relaxed))
        return true;
    return isfinite(deadline) && platform_now() >= deadline;
}

double control_seconds_left(double seconds_spent, double fraction)
{
    return fraction > 0 ? seconds_spent * (1 - fraction) / fraction : INFINITY;
}

bool control_allows_bmi2(const Control *control)
{
#ifdef __x86_64__
    /* Before Zen 3, AMD's PEXT takes hundreds of cycles. */
    bool slow = __builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h");
    return !control->portable && !slow && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#else
    return false;
#endif
}

bool control_allows_avx2(const Control *control)
{
#ifdef __x86_64__
    return !control->portable && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#else
    return false;
#endif
}

bool control_allows_avx512(const Control *control)
{
#ifdef __x86_64__
    return control_allows_bmi2(control) && !control->no_avx512 &&
           __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
           __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi") &&
           __builtin_cpu_supports("avx512bitalg") && __builtin_cpu_supports("avx512vpopcntdq") &&
           __builtin_cpu_supports("gfni");
#else
    return false;
#endif
}
