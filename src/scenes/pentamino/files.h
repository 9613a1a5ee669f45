/* Open, Save, Save As and the name that a save holds. */
#pragma once

#include "scenes/pentamino/assist/solution_gallery.h"
#include "scenes/pentamino/play/play.h"
#include "scenes/pentamino/questions.h"
#include "ui/shell/app.h"

/* Without a path, Open and Save As ask for one. */
void penta_files_open(PentaPlay *play, PentaQuestion *question, PentaSolutionGallery *solutions,
                      App *app, const char *path);
void penta_files_save(PentaPlay *play, App *app);
void penta_files_save_as(PentaPlay *play, App *app, const char *path);

/* The ways around what a .pmn file would lose. The first returns stray pieces to the tray. */
void penta_files_save_tidied(PentaPlay *play, App *app);
void penta_files_save_text(PentaPlay *play, App *app);

void penta_files_rename(PentaPlay *play, PentaQuestion *question, App *app, const char *typed);
