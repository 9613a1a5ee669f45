/* A rectangle or a box that is named by its size, such as 6x10 or 3x4x5. */
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

/* The longest side lies along the rows, and a box's shortest makes the layers. */
typedef struct {
    int width, height, depth;
    bool has_depth; /* a rectangle has none, and a depth of 1 */
} BoxName;

/* False if the text is no such name. A side may be 0, or past any figure's limit. */
bool box_name_read(const char *text, BoxName *box);
/* As figure text. */
void box_name_draw(BoxName box, Buffer *out);
