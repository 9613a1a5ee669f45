/* The actions that open a gallery, or act on one of its tiles or tabs. */
#pragma once

#include "ui/shell/app.h"

void blast_on_show_levels(App *app, const char *unused);
void blast_on_show_unfinished(App *app, const char *unused);
void blast_on_resume_game(App *app, const char *unused);
void blast_on_keep_game(App *app, const char *unused);
void blast_on_discard_game(App *app, const char *unused);
void blast_on_show_past_days(App *app, const char *unused);
void blast_on_open_built_in(App *app, const char *source);
void blast_on_show_own_packs(App *app, const char *unused);
