/* Allocation that cannot return NULL. Every input has a size limit, so running out is fatal. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))

/* Zeroed. Release with free(). */
void *allocate(size_t count, size_t size) __attribute__((returns_nonnull));
/* Not zeroed, and quicker to reach all over if it is large. Release with free(). */
void *allocate_scratch(size_t count, size_t size) __attribute__((returns_nonnull));
/* Returns `items`, moved if need be so that it has room for `needed`. */
void *grow(void *items, size_t *capacity, size_t needed, size_t size)
    __attribute__((returns_nonnull));
char *copy_string(const char *text) __attribute__((returns_nonnull));
