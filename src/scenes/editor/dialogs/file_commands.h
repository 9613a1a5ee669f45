/* New, Open, Save and Quit, with the questions that they ask before anything is lost. */
#pragma once

#include "scenes/editor/document/document_file.h"
#include "ui/shell/app.h"

typedef enum { FILE_QUESTION_NONE, FILE_QUESTION_SAVE_CHANGES } FileQuestion;

/* A command that waits for the changes to be saved or discarded. */
typedef enum { WAITING_NONE, WAITING_QUIT, WAITING_NEW, WAITING_OPEN } WaitingCommand;

/* Start from {0}. */
typedef struct {
    DocumentFile file;
    FileQuestion question;
    WaitingCommand waiting;
    char *path_to_open;
    Document *document_to_save; /* borrowed */
    unsigned saves;             /* rises with each file written */
    bool discarded; /* the user quit without saving, so the changes are not to be recovered */
} FileCommands;

void file_commands_free(FileCommands *files);

/* These two show a file chooser, whose answer comes to the action "open" or "save-as". */
void file_commands_choose_to_open(const FileCommands *files, App *app);
void file_commands_choose_to_save(const FileCommands *files, App *app);

void file_commands_new(FileCommands *files, App *app, Document *document);
void file_commands_open(FileCommands *files, App *app, Document *document, const char *path);
void file_commands_save(FileCommands *files, App *app, Document *document, const char *path);
/* Takes up the offer of a save that was refused for its fans. */
void file_commands_export_without_fans(FileCommands *files, App *app);
void file_commands_quit(FileCommands *files, App *app, Document *document);

/* Answers to the question. */
void file_commands_discard(FileCommands *files, App *app, Document *document);
void file_commands_cancel(FileCommands *files);

/* Leaves the card alone if there is no question. `warning` is about the pack, or "". */
void file_commands_describe(const FileCommands *files, const char *warning, Card *card);
