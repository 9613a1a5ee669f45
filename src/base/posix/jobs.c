/* Each background job is a thread with a queue of replies. */
#include <pthread.h>
#include <stdlib.h>

#include "base/platform.h"
#include "base/posix/threads.h"

typedef struct Reply {
    struct Reply *next;
    Buffer bytes;
} Reply;

struct PlatformJob {
    PlatformJobWork work;
    Buffer request;
    pthread_t thread;
    atomic_bool cancelled;
    atomic_bool ended;

    pthread_mutex_t lock; /* of the queue */
    Reply *first;
    Reply **end;
};

static void *run_job(void *data)
{
    PlatformJob *job = data;
    job->work(job, job->request.data, job->request.length);
    job->ended = true;
    return NULL;
}

static void free_job(PlatformJob *job)
{
    Buffer unread = {0};
    while (platform_job_receive(job, &unread))
        buffer_free(&unread);
    pthread_mutex_destroy(&job->lock);
    buffer_free(&job->request);
    free(job);
}

int platform_job_start(PlatformJobWork work, const void *request, size_t size,
                       PlatformJob **started)
{
    PlatformJob *job = allocate(1, sizeof *job);
    job->work = work;
    job->end = &job->first;
    buffer_add(&job->request, request, size);
    pthread_mutex_init(&job->lock, NULL);
    int error = thread_start(&job->thread, run_job, job);
    *started = error ? NULL : job;
    if (error)
        free_job(job);
    return error;
}

bool platform_job_receive(PlatformJob *job, Buffer *reply)
{
    pthread_mutex_lock(&job->lock);
    Reply *oldest = job->first;
    if (oldest)
        job->first = oldest->next;
    if (!job->first)
        job->end = &job->first;
    pthread_mutex_unlock(&job->lock);
    if (!oldest)
        return false;
    *reply = oldest->bytes;
    free(oldest);
    return true;
}

bool platform_job_has_failed(const PlatformJob *job)
{
    return false;
}

bool platform_job_has_ended(const PlatformJob *job)
{
    return job->ended;
}

void platform_job_cancel(PlatformJob *job)
{
    job->cancelled = true;
}

void platform_job_close(PlatformJob *job)
{
    platform_job_cancel(job);
    pthread_join(job->thread, NULL);
    free_job(job);
}

void platform_job_reply(PlatformJob *job, const void *bytes, size_t size)
{
    Reply *reply = allocate(1, sizeof *reply);
    buffer_add(&reply->bytes, bytes, size);
    pthread_mutex_lock(&job->lock);
    *job->end = reply;
    job->end = &reply->next;
    pthread_mutex_unlock(&job->lock);
}

const atomic_bool *platform_job_cancel_flag(const PlatformJob *job)
{
    return &job->cancelled;
}
