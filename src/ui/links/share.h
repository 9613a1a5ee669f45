/* Making and following links, as the player meets it in a game or the editor. */
#pragma once

#include "ui/shell/app.h"

/* Offers the player a link to the text. If it is too long for one, says so and returns false. */
bool app_share(App *app, const char *text);
/* Appends the link's text, or tells the player what is wrong with it and returns false. */
bool app_read_link(App *app, const char *link, Buffer *text);
void app_refuse_link(App *app, const char *reason);
/* The action "paste" of a scene that takes nothing but links. */
void app_paste_link(App *app, const char *text);
