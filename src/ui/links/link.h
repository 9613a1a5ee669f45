/* Links that hold a figure or a level as text. docs/links.md gives the format. */
#pragma once

#include "ui/shell/app.h"

enum { LINK_VERSION = 1, LINK_MAX_LENGTH = 2000 };

typedef enum { LINK_READ, LINK_CUT_SHORT, LINK_ALTERED, LINK_TOO_LONG, LINK_NEWER } LinkResult;

/* `game` is an AppKind's id: a link opens only in the game that it was made for. Both append to
 * `out`, and leave it alone when they fail. Encoding fails if the link would be too long. */
bool link_encode(const char *game, const char *text, Buffer *out);
LinkResult link_decode(const char *game, const char *link, Buffer *out);

/* share.c */
bool app_can_share(const App *app);
/* Offers the player a link to the text. If it is too long for one, says so and returns false. */
bool app_share(App *app, const char *text);
/* Appends the link's text, or tells the player what is wrong with it and returns false. */
bool app_read_link(App *app, const char *link, Buffer *text);
void app_refuse_link(App *app, const char *reason);
