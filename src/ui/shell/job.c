#include "ui/shell/job.h"

#include <math.h>
#include <stdlib.h>

#include "ui/shell/shell_state.h"

/* A short job is answered within a frame, and a long one wakes the window less often. */
static const double SHORTEST_WAIT = 0.004;
static const double LONGEST_WAIT = 0.05;

/* So that a talkative job cannot hold the window up. */
enum { MOST_REPLIES_AT_ONCE = 256 };

typedef struct Job Job;
struct Job {
    Job *next;
    const JobKind *kind; /* NULL once it is stopped; it stays listed until its work returns */
    PlatformJob *handle;
    double started_at;
};

struct JobList {
    Job *newest;
    bool is_failing; /* a scene is noticing a failure, and must not start the same job over */
    bool has_told;   /* of a failure, since the player's last action */
};

static Job *find(const App *app, const JobKind *kind)
{
    Job *job = app->shell->jobs->newest;
    while (job && job->kind != kind)
        job = job->next;
    return job;
}

/* A scene may start a job after every move, which must not bring the same message each time. */
static bool is_news(JobList *jobs)
{
    bool had_told = jobs->has_told;
    jobs->has_told = true;
    return !had_told;
}

void job_start(App *app, const JobKind *kind, const void *request, size_t size)
{
    job_stop(app, kind);
    if (app->shell->jobs->is_failing)
        return;
    PlatformJob *handle = NULL;
    int error = platform_job_start(kind->work, request, size, &handle);
    if (error) {
        if (is_news(app->shell->jobs))
            app_toast(app, _("The search could not be started: %s."), platform_error_text(error));
        return;
    }
    Job *job = allocate(1, sizeof *job);
    *job = (Job){app->shell->jobs->newest, kind, handle, app->now};
    app->shell->jobs->newest = job;
}

void job_stop(App *app, const JobKind *kind)
{
    Job *job = find(app, kind);
    if (job) {
        platform_job_cancel(job->handle);
        job->kind = NULL;
    }
}

bool job_running(const App *app, const JobKind *kind)
{
    return find(app, kind) != NULL;
}

/* The tag travels in a last byte, which leaves the rest aligned. */
void job_reply(PlatformJob *job, int tag, const void *bytes, size_t size)
{
    Buffer message = {0};
    buffer_add(&message, bytes, size);
    buffer_add_char(&message, (char)tag);
    platform_job_reply(job, message.data, message.length);
    buffer_free(&message);
}

static JobReply reply_in(const Buffer *message)
{
    size_t size = message->length - 1;
    return (JobReply){message->data[size], message->data, size};
}

static void tell_of_failure(App *app)
{
    JobList *jobs = app->shell->jobs;
    if (is_news(jobs))
        app_toast(app, "%s",
                  _("The search broke off, perhaps for lack of memory. You can play on."));
    jobs->is_failing = true;
    update_scene(app);
    jobs->is_failing = false;
}

static void deliver(App *app, Job *job)
{
    /* Asked first, since a last reply may come at any moment before the end. */
    bool ended = platform_job_has_ended(job->handle);
    Buffer message = {0};
    int count = 0;
    while (job->kind && platform_job_receive(job->handle, &message)) {
        job->kind->receive(app, reply_in(&message));
        buffer_free(&message);
        update_scene(app);
        app->shell->redraw = true;
        if (++count == MOST_REPLIES_AT_ONCE)
            return;
    }
    const JobKind *kind = job->kind;
    if (!ended || !kind)
        return;
    job->kind = NULL;
    if (platform_job_has_failed(job->handle)) {
        tell_of_failure(app);
    } else if (kind->end) {
        kind->end(app);
        update_scene(app);
        app->shell->redraw = true;
    }
}

static void remove_job(Job **link)
{
    Job *job = *link;
    *link = job->next;
    platform_job_close(job->handle);
    free(job);
}

JobList *jobs_new(void)
{
    return allocate(1, sizeof(JobList));
}

void jobs_note_action(JobList *jobs)
{
    jobs->has_told = false;
}

void jobs_poll(App *app)
{
    for (Job *job = app->shell->jobs->newest; job; job = job->next)
        deliver(app, job);
    for (Job **link = &app->shell->jobs->newest; *link;) {
        if (!(*link)->kind && platform_job_has_ended((*link)->handle))
            remove_job(link);
        else
            link = &(*link)->next;
    }
}

double jobs_next_poll(const App *app)
{
    const Job *newest = app->shell->jobs->newest;
    if (!newest)
        return INFINITY;
    return app->now + fmin(SHORTEST_WAIT + (app->now - newest->started_at) / 4, LONGEST_WAIT);
}

void jobs_stop_all(JobList *jobs)
{
    for (Job *job = jobs->newest; job; job = job->next)
        platform_job_cancel(job->handle);
    while (jobs->newest)
        remove_job(&jobs->newest);
}
