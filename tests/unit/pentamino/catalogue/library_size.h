#pragma once

#include "pentamino/catalogue/library.h"

static inline int count_library_figures(void)
{
    int count = 0;
    for (PentaEntry entry = {0}; penta_library_next(&entry);)
        count++;
    return count;
}
