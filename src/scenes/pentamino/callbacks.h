/* The scene's background jobs and galleries. The shell calls them with the App alone, and they pass
 * each call on to the part that it is for. */
#pragma once

#include "ui/shell/job.h"

extern const JobKind PENTA_HINT_JOB;
extern const JobKind PENTA_MAKER_JOB;
extern const JobKind PENTA_COUNTER_JOB;
extern const JobKind PENTA_SCORE_JOB;
extern const JobKind PENTA_SOLUTIONS_JOB;

extern const Gallery PENTA_FIGURES;
extern const Gallery PENTA_SOLUTIONS;
