/* A link as people pass it on: "https://HOST/PAGE#GAME/LINK", or "pentablast:GAME/LINK" where there
 * is no page to point to. */
#pragma once

#include "base/links/link.h"

/* `fragment` is "GAME/LINK". `page` is the page's public address, or NULL. */
void address_write(const char *page, const char *fragment, Buffer *out);
/* The game that the text holds a link for, or NULL. Appends the LINK, unchecked, unless `link` is
 * NULL. Words may stand around it on one line, or on lines above it. */
const char *address_find(const char *text, Buffer *link);
/* Whether what was given as a file's name is a link instead. */
bool address_stands_for_file(const char *source);
/* Appends the figure or level text in that game's address or bare LINK, and returns NULL. Otherwise
 * returns why not, translated. */
const char *address_read(const char *game, const char *address, Buffer *text);
