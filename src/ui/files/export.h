/* Saving and printing sheets from a scene, in whichever formats its front end can make. */
#pragma once

#include "ui/files/picture_file.h"
#include "ui/files/sheet.h"
#include "ui/shell/app.h"

/* Asks for a file, and suggests `name` with the ending of `usual` if that can be made. */
void app_ask_for_picture(App *app, const char *title, const char *action, const char *name,
                         PictureFormat usual);
/* The file that the player means by `typed`, and its format. The caller frees it. NULL, after
 * telling the player why, if there is none. */
char *app_picture_path(App *app, const char *typed, PictureFormat usual, PictureFormat *format);
/* Tells the player how it went: with `notes`, if it has any and the file is saved. Frees them. */
void app_export(App *app, const Sheet *sheet, const char *path, PictureFormat format,
                Findings *notes);

bool app_can_print(const App *app);
/* The sheet need not outlast the call. */
void app_print(App *app, const Sheet *sheet);
