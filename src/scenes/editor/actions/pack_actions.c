#include "scenes/editor/actions/pack_actions.h"

#include "scenes/editor/actions/arguments.h"
#include "scenes/editor/document/pack_edits.h"
#include "scenes/editor/editor.h"
#include "scenes/editor/level_gallery.h"

void editor_step_level(App *app, const char *places)
{
    Document *document = &editor_to_change(app)->document;
    document_go_to(document, document->current + argument_number(places));
}

void editor_move_level(App *app, const char *places)
{
    Document *document = &editor_to_change(app)->document;
    pack_move_level(document, document->current + argument_number(places));
}

bool editor_has_level_towards(const App *app, const char *places)
{
    const Document *document = &editor_of(app)->document;
    return document->current != (argument_number(places) < 0 ? 0 : document->pack.count - 1);
}

void editor_show_levels(App *app, const char *unused)
{
    app_show_gallery(app, &EDITOR_LEVEL_GALLERY, editor_of(app)->document.current);
}

void editor_add_level(App *app, const char *unused)
{
    pack_add_blank_level(&editor_to_change(app)->document, app);
}

void editor_duplicate_level(App *app, const char *unused)
{
    pack_duplicate_level(&editor_to_change(app)->document, app);
}

void editor_delete_level(App *app, const char *unused)
{
    pack_delete_level(&editor_to_change(app)->document, app);
}

void editor_stop_work(App *app, const char *unused)
{
    Editor *editor = editor_to_change(app);
    blast_generator_stop(&editor->generator, app);
    advice_stop(&editor->advice, app);
}

bool editor_waits_for_work(const App *app, const char *unused)
{
    const Editor *editor = editor_of(app);
    return blast_generator_is_running(&editor->generator, app) ||
           advice_is_sought(&editor->advice, app);
}

/* A prompt's answer or a generated level must not land in another pack. */
static void prepare_to_leave_pack(Editor *editor, App *app)
{
    prompt_close(&editor->prompt);
    editor_stop_work(app, "");
}

void editor_new_pack(App *app, const char *unused)
{
    Editor *editor = editor_to_change(app);
    prepare_to_leave_pack(editor, app);
    file_commands_new(&editor->files, app, &editor->document);
}

void editor_open_pack(App *app, const char *path)
{
    Editor *editor = editor_to_change(app);
    if (!*path) {
        file_commands_choose_to_open(&editor->files, app);
    } else if (!editor_session_has_recovered(&editor->session, &editor->document,
                                             &editor->files.file, path)) {
        prepare_to_leave_pack(editor, app);
        file_commands_open(&editor->files, app, &editor->document, path);
    }
}

void editor_save_pack_as(App *app, const char *path)
{
    Editor *editor = editor_to_change(app);
    if (!*path) {
        file_commands_choose_to_save(&editor->files, app);
        return;
    }
    prompt_close(&editor->prompt);
    file_commands_save(&editor->files, app, &editor->document, path);
}

void editor_save_pack(App *app, const char *unused)
{
    const char *source = editor_of(app)->files.file.source;
    editor_save_pack_as(app, path_names_pack_format(source) ? source : "");
}

void editor_export_without_fans(App *app, const char *unused)
{
    file_commands_export_without_fans(&editor_to_change(app)->files, app);
}

void editor_discard_changes(App *app, const char *unused)
{
    Editor *editor = editor_to_change(app);
    file_commands_discard(&editor->files, app, &editor->document);
}

bool editor_asks_to_save_changes(const App *app, const char *unused)
{
    return editor_of(app)->files.question == FILE_QUESTION_SAVE_CHANGES;
}

bool editor_may_close(App *app)
{
    Editor *editor = editor_to_change(app);
    if (!document_is_changed(&editor->document))
        return true;
    prepare_to_leave_pack(editor, app);
    file_commands_quit(&editor->files, app, &editor->document);
    return false;
}
