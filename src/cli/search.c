#include "cli/search.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/platform.h"
#include "base/text/utf8.h"

static const double QUIET_SECONDS = 1;
static const double SECONDS_BETWEEN_SHOWINGS = 0.1;

const CliOption CLI_THREADS_OPTION = {
    .name = "threads",
    .kind = CLI_WHOLE,
    .value_name = N_("N"),
    .help = N_("use at most N threads (default: all cores)"),
    .lowest = 1,
    .highest = 1024,
};

static atomic_bool interrupted; /* NOLINT: a signal handler can reach nothing but a global */

static void on_interrupt(int number)
{
    interrupted = true;
}

/* A shell makes background jobs ignore Ctrl-C, and they should go on doing so. */
static bool catch_interrupt(void)
{
    struct sigaction action;
    if (sigaction(SIGINT, NULL, &action) != 0 || action.sa_handler == SIG_IGN)
        return false;
    action = (struct sigaction){.sa_flags = (int)(SA_RESTART | SA_RESETHAND)};
    action.sa_handler = on_interrupt;
    return sigaction(SIGINT, &action, NULL) == 0;
}

static void print_estimate(double seconds, int percent)
{
    enum { MINUTE = 60, HOUR = 3600, DAY = 24 * HOUR, YEAR = 365 * DAY };
    char left[64];
    if (seconds < 2 * MINUTE)
        SET_TEXT(left, _("about %d s"), (int)seconds + 1);
    else if (seconds < 2 * HOUR)
        SET_TEXT(left, _("about %d min"), (int)(seconds / MINUTE + 0.5));
    else if (seconds < 10 * DAY)
        SET_TEXT(left, _("about %d h"), (int)(seconds / HOUR + 0.5));
    else
        SET_TEXT(left, "%s", seconds < YEAR ? _("weeks") : _("years"));
    if (isfinite(seconds))
        /* TRANSLATORS: %s is the time left, such as "about 5 min" or "years" */
        fprintf(stderr, _("Searching: %d%%, %s to go. Ctrl-C stops."), percent, left);
    else
        fputs(_("Searching. Ctrl-C stops."), stderr);
}

static void show_progress(void *context, double fraction)
{
    CliSearch *search = context;
    double now = platform_now();
    if (now < search->next_showing)
        return;
    search->next_showing = now + SECONDS_BETWEEN_SHOWINGS;
    search->showing = true;
    fflush(stdout);
    fputs("\r\033[K", stderr);
    int percent = (int)(fraction * 100);
    if (search->estimates)
        print_estimate(control_seconds_left(now - search->start, fraction), percent);
    else if (search->news[0])
        fprintf(stderr, _("Searching: %d%%. %s Ctrl-C stops."), percent, search->news);
    else
        fprintf(stderr, _("Searching: %d%%. Ctrl-C stops with the best so far."), percent);
}

static bool variable_is(const char *name, const char *value)
{
    const char *actual = platform_variable(name);
    return actual && strcmp(actual, value) == 0;
}

void cli_search_begin(CliSearch *search, const CliCall *call)
{
    bool watched = isatty(STDERR_FILENO) && !variable_is("TERM", "dumb");
    *search = (CliSearch){
        .control = {.threads = (int)cli_whole(call, &CLI_THREADS_OPTION, platform_core_count()),
                    .cancel = &interrupted,
                    .progress = watched ? show_progress : NULL,
                    .context = search,
                    .portable = variable_is("PENTABLAST_PORTABLE", "1")},
        .start = platform_now(),
        .next_showing = platform_now() + QUIET_SECONDS,
        .catches_interrupt = catch_interrupt(),
    };
}

void cli_search_hide_progress(CliSearch *search)
{
    if (search->showing)
        fputs("\r\033[K", stderr);
    search->showing = false;
}

void cli_search_end(CliSearch *search)
{
    cli_search_hide_progress(search);
    if (search->catches_interrupt)
        signal(SIGINT, SIG_DFL);
}

bool cli_interrupted(void)
{
    return interrupted;
}
