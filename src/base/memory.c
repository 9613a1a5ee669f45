#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/platform.h"

void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count ? count : 1, size ? size : 1);
    if (!memory)
        abort();
    return memory;
}

void *allocate_scratch(size_t count, size_t size)
{
    size_t capacity = 0;
    void *memory = grow(NULL, &capacity, count, size);
    platform_prefer_large_pages(memory, count * size);
    return memory;
}

void *grow(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    if (needed > SIZE_MAX / 4 / size)
        abort();
    size_t doubled = *capacity ? 2 * *capacity : 8;
    *capacity = needed > doubled ? needed : doubled;
    items = realloc(items, *capacity * size);
    if (!items)
        abort();
    return items;
}

char *copy_string(const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(allocate(size, 1), text, size);
}
