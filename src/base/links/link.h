/* Links that hold a figure or a level as text. docs/links.md gives the format. */
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

enum { LINK_VERSION = 1, LINK_MAX_LENGTH = 2000 };

typedef enum { LINK_READ, LINK_CUT_SHORT, LINK_ALTERED, LINK_TOO_LONG, LINK_NEWER } LinkResult;

/* `game` is an AppKind's id: a link opens only in the game that it was made for. Both append to
 * `out`, and leave it alone when they fail. Encoding fails if the link would be too long. */
bool link_encode(const char *game, const char *text, Buffer *out);
LinkResult link_decode(const char *game, const char *link, Buffer *out);
/* Why it was not read, translated. NULL for LINK_READ. */
const char *link_refusal(LinkResult result);
