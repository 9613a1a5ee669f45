#pragma once

#include <pthread.h>

/* pthread_create, with as much stack as a main thread has. musl would give it 128 KiB. */
int thread_start(pthread_t *thread, void *(*run)(void *data), void *data);
