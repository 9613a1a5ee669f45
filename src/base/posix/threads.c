#define _GNU_SOURCE /* NOLINT: for sched_getaffinity */
#include "base/posix/threads.h"

#include <sched.h>
#include <stdlib.h>

#include "base/platform.h"

enum { STACK_SIZE = 8 << 20 };

typedef struct {
    void (*work)(void *context, int index);
    void *context;
    int index;
    bool started;
    pthread_t thread;
} Worker;

int thread_start(pthread_t *thread, void *(*run)(void *data), void *data)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    int error = pthread_create(thread, &attributes, run, data);
    pthread_attr_destroy(&attributes);
    return error;
}

int platform_core_count(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

static void *run_worker(void *data)
{
    const Worker *worker = data;
    worker->work(worker->context, worker->index);
    return NULL;
}

void platform_run_parallel(int threads, void (*work)(void *context, int index), void *context)
{
    Worker *workers = allocate(threads > 0 ? (size_t)threads : 0, sizeof *workers);
    for (int i = 1; i < threads; i++) {
        workers[i] = (Worker){work, context, i};
        workers[i].started = thread_start(&workers[i].thread, run_worker, &workers[i]) == 0;
    }
    work(context, 0);
    for (int i = 1; i < threads; i++) {
        if (workers[i].started)
            pthread_join(workers[i].thread, NULL);
    }
    free(workers);
}
