#include "scenes/editor/dialogs/file_commands.h"

#include <stdlib.h>

#include "base/path.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "blast/formats/pack_file.h"
#include "scenes/blast/levels/own_packs.h"
#include "scenes/blast/levels/pack_saving.h"
#include "ui/files/saving.h"

void file_commands_free(FileCommands *files)
{
    document_file_free(&files->file);
    free(files->path_to_open);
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
    if (!opened)
        app_refuse(app);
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

static HomeFile home_of(const void *commands)
{
    const DocumentFile *file = &((const FileCommands *)commands)->file;
    return (HomeFile){file->source, file->stamp, file->damaged};
}

static bool encode(const void *commands, const char *name, const Buffer *own_file, Buffer *out,
                   Findings *findings)
{
    const FileCommands *files = commands;
    return document_encode(files->document_to_save, false, name, own_file, out, findings);
}

static void note_saved(void *commands, App *app, const char *path, FileStamp stamp)
{
    FileCommands *files = commands;
    files->saves++;
    if (document_file_note_saved(&files->file, files->document_to_save, path, stamp)) {
        const BlastPack *pack = &files->document_to_save->pack;
        if (blast_pack_count_playable(pack) > 0)
            blast_own_packs_add(files->file.source, pack, app);
        app_toast(app, _("Saved as “%s”."), document_file_name(&files->file));
        run_waiting_command(files, app, files->document_to_save);
    } else {
        app_toast(app, _("Exported “%s”. You are still editing “%s”."), path_name(path),
                  document_file_name(&files->file));
    }
}

static void offer_to_leave_out_fans(const void *commands, const char *name, Card *question,
                                    Buffer *advice)
{
    const BlastPack *pack = &((const FileCommands *)commands)->document_to_save->pack;
    int count = 0;
    for (int i = 0; i < pack->count; i++)
        count += level_has_fans(&pack->levels[i]);
    if (!path_has_ending(name, ".lvl") || count == 0 || count == pack->count)
        return;
    question->buttons[0] = (CardButton){"save-as", _("Save As…")};
    question->buttons[1] = (CardButton){"leave-out-fans", _("Leave Out Fan Levels")};
    buffer_add_text(advice, "\n\n");
    buffer_printf(advice,
                  P_("You can export the pack without its %d level that has fans. The levels after "
                     "it then get other numbers and codes.",
                     "You can export the pack without its %d levels that have fans. The levels "
                     "after them then get other numbers and codes.",
                     count),
                  count);
}

static bool encode_without_fans(const void *commands, const char *name, const Buffer *own_file,
                                Buffer *out, Findings *findings)
{
    const FileCommands *files = commands;
    return document_encode(files->document_to_save, true, name, own_file, out, findings);
}

/* The file lacks levels, so the changes stay unsaved even if it is the pack's own. */
static void note_exported(void *commands, App *app, const char *path, FileStamp stamp)
{
    FileCommands *files = commands;
    files->saves++;
    document_file_note_exported(&files->file, path, stamp);
    app_toast(app, _("Exported “%s” without the levels that have fans."), path_name(path));
}

static const Saver EXPORTER = {.failure = N_("The pack was not saved"),
                               .home = home_of,
                               .encode = encode_without_fans,
                               .note_extras = blast_pack_note_extras,
                               .saved = note_exported};

static const Saver SAVER = {.failure = N_("The pack was not saved"),
                            .home = home_of,
                            .encode = encode,
                            .note_extras = blast_pack_note_extras,
                            .offer = offer_to_leave_out_fans,
                            .saved = note_saved};

/* "Save the changes?" stays until they are saved. */
void file_commands_save(FileCommands *files, App *app, Document *document, const char *path)
{
    files->document_to_save = document;
    app_save(app, (SaveRequest){&SAVER, files, BLAST_PACK_ENDINGS}, path);
}

void file_commands_export_without_fans(FileCommands *files, App *app)
{
    app_save(app, (SaveRequest){&EXPORTER, files, BLAST_PACK_ENDINGS}, app_latest_save_name(app));
}

static void describe_save_changes(const FileCommands *files, const char *warning, Card *card)
{
    *card =
        (Card){CARD_DIALOG, .escape_action = "cancel",
               .buttons = {{"save", _("Save")}, {"drop", _("Discard")}, {"cancel", _("Cancel")}}};
    SET_TEXT(card->heading, "%s", _("Save the changes?"));
    Buffer body = {0};
    buffer_printf(&body, _("“%s” has unsaved changes."), document_file_name(&files->file));
    SET_TEXT(card->body, "%s%s%s", body.data, *warning ? " " : "", warning);
    buffer_free(&body);
}

void file_commands_describe(const FileCommands *files, const char *warning, Card *card)
{
    if (files->question == FILE_QUESTION_SAVE_CHANGES)
        describe_save_changes(files, warning, card);
}
