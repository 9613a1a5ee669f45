#include "scenes/editor/dialogs/file_commands.h"

#include <stdlib.h>

#include "base/path.h"
#include "base/platform.h"
#include "base/text/utf8.h"

void file_commands_free(FileCommands *files)
{
    document_file_free(&files->file);
    free(files->path_to_open);
    free(files->path_to_save);
}

void file_commands_choose_to_open(const FileCommands *files, App *app)
{
    app_ask_for_file(app, (FileRequest){_("Open Levels"), "open", false, files->file.source,
                                        _("Blast levels"), "lvl blast txt csv"});
}

/* A question stays behind the chooser, which may be cancelled without a word to us. */
void file_commands_choose_to_save(const FileCommands *files, App *app)
{
    const char *source = files->file.source;
    app_ask_for_file(app, (FileRequest){_("Save Levels"), "save-as", true,
                                        path_names_pack_format(source) ? source : "levels.blast",
                                        _("Level text (.blast) and classic levels (.LVL)"),
                                        "blast lvl"});
}

void file_commands_cancel(FileCommands *files)
{
    files->question = FILE_QUESTION_NONE;
    files->waiting = WAITING_NONE;
}

static void open_now(DocumentFile *file, App *app, Document *document, const char *source)
{
    if (path_names_pack_format(source) && platform_file_time(source) < 0) {
        document_file_start_empty(file, document, source);
        app_toast(app, _("There is no file “%s” yet. Saving will make it."), path_name(source));
        return;
    }
    Findings findings = {0};
    bool opened = document_file_load(file, document, source, &findings);
    app_report(app,
               opened ? _("Part of the pack could not be read") : _("The pack cannot be opened"),
               &findings);
}

static void run_waiting_command(FileCommands *files, App *app, Document *document)
{
    WaitingCommand command = files->waiting;
    file_commands_cancel(files);
    if (command == WAITING_QUIT)
        app_quit(app);
    else if (command == WAITING_NEW)
        document_file_start_empty(&files->file, document, NULL);
    else if (command == WAITING_OPEN)
        open_now(&files->file, app, document, files->path_to_open);
}

static void run_or_ask_to_save(FileCommands *files, App *app, Document *document,
                               WaitingCommand command)
{
    files->waiting = command;
    if (document_is_changed(document))
        files->question = FILE_QUESTION_SAVE_CHANGES;
    else
        run_waiting_command(files, app, document);
}

void file_commands_new(FileCommands *files, App *app, Document *document)
{
    run_or_ask_to_save(files, app, document, WAITING_NEW);
}

void file_commands_open(FileCommands *files, App *app, Document *document, const char *path)
{
    free(files->path_to_open);
    files->path_to_open = document_file_full_name(path);
    run_or_ask_to_save(files, app, document, WAITING_OPEN);
}

void file_commands_quit(FileCommands *files, App *app, Document *document)
{
    run_or_ask_to_save(files, app, document, WAITING_QUIT);
}

void file_commands_discard(FileCommands *files, App *app, Document *document)
{
    files->discarded = files->waiting == WAITING_QUIT;
    run_waiting_command(files, app, document);
}

void file_commands_overwrite(FileCommands *files, App *app, Document *document)
{
    Findings findings = {0};
    if (document_file_save(&files->file, document, files->path_to_save, &findings)) {
        app_toast(app, _("Saved as “%s”."), document_file_name(&files->file));
        run_waiting_command(files, app, document);
    } else {
        file_commands_cancel(files);
    }
    app_report(app, _("The pack was not saved"), &findings);
}

void file_commands_save(FileCommands *files, App *app, Document *document, const char *path)
{
    free(files->path_to_save);
    files->path_to_save = document_file_save_path(&files->file, path, &files->overwrite_warning);
    if (files->overwrite_warning)
        files->question = FILE_QUESTION_OVERWRITE;
    else
        file_commands_overwrite(files, app, document);
}

static void describe_save_changes(const FileCommands *files, Card *card)
{
    *card =
        (Card){CARD_DIALOG, .escape_action = "cancel",
               .buttons = {{"save", _("Save")}, {"drop", _("Discard")}, {"cancel", _("Cancel")}}};
    SET_TEXT(card->heading, "%s", _("Save the changes?"));
    SET_TEXT(card->body, _("“%s” has unsaved changes."), document_file_name(&files->file));
}

static void describe_overwrite(const FileCommands *files, Card *card)
{
    *card = (Card){CARD_DIALOG, TONE_BAD, .escape_action = "cancel",
                   .buttons = {{"save-as", _("Save As…")},
                               {"overwrite", _("Overwrite")},
                               {"cancel", _("Cancel")}}};
    SET_TEXT(card->heading, _("Overwrite “%s”?"), path_name(files->path_to_save));
    SET_TEXT(card->body, "%s", files->overwrite_warning);
}

void file_commands_describe(const FileCommands *files, Card *card)
{
    if (files->question == FILE_QUESTION_SAVE_CHANGES)
        describe_save_changes(files, card);
    else if (files->question == FILE_QUESTION_OVERWRITE)
        describe_overwrite(files, card);
}
