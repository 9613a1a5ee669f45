#include "scenes/editor/actions/testing_actions.h"

#include <stdlib.h>

#include "blast/formats/level_text_write.h"
#include "scenes/editor/editor.h"

bool editor_is_testing(const App *app, const char *unused)
{
    return editor_of(app)->play_test.active;
}

bool editor_is_editing(const App *app, const char *unused)
{
    return !editor_of(app)->play_test.active;
}

void editor_set_least_bombs(App *app, const char *unused)
{
    Editor *editor = editor_to_change(app);
    tools_cancel_stroke(&editor->tools);
    solvability_want_least_bombs(&editor->solvability);
}

bool editor_can_set_least_bombs(const App *app, const char *unused)
{
    const Editor *editor = editor_of(app);
    return !editor->play_test.active && solvability_may_change_bombs(&editor->solvability, app);
}

void editor_show_solution(App *app, const char *unused)
{
    Editor *editor = editor_to_change(app);
    editor_end_activity(editor);
    play_test_show_solution(&editor->play_test, app, document_level(&editor->document));
}

bool editor_can_show_solution(const App *app, const char *unused)
{
    const Editor *editor = editor_of(app);
    return !editor->play_test.active && editor->solvability.known.as_given.result == BLAST_SOLVED;
}

void editor_start_test(App *app, const char *unused)
{
    Editor *editor = editor_to_change(app);
    editor_end_activity(editor);
    play_test_start(&editor->play_test, document_level(&editor->document));
}

bool editor_can_start_test(const App *app, const char *unused)
{
    const Editor *editor = editor_of(app);
    return !editor->play_test.active &&
           blast_state(&editor->solvability.known.start) == BLAST_PLAYING;
}

void editor_play_in_blast(App *app, const char *unused)
{
    Editor *editor = editor_to_change(app);
    editor_end_activity(editor);
    BlastLevel level = *document_level(&editor->document);
    Buffer text = {0};
    blast_text_write(&(BlastPack){&level, 1, .credits = editor->document.pack.credits}, &text);
    char *path = NULL;
    int error = platform_state_path("from-the-editor.blast", &path);
    if (!error)
        error = platform_write_file(path, text.data, text.length);
    if (error)
        app_toast(app, _("The level could not be copied for Blast: %s."),
                  platform_error_text(error));
    else
        app_start_program(app, "blast", path);
    free(path);
    buffer_free(&text);
}

bool editor_can_play_in_blast(const App *app, const char *unused)
{
    return !document_level(&editor_of(app)->document)->fault;
}

bool editor_has_blast(const App *app)
{
    return app_can_start_program(app, "blast");
}

void editor_end_test(App *app, const char *unused)
{
    play_test_end(&editor_to_change(app)->play_test);
}

void editor_play_at_cursor(App *app, const char *unused)
{
    Editor *editor = editor_to_change(app);
    /* The player may have won where the solver had not. */
    if (play_test_play(&editor->play_test, app, &editor->document, editor->tools.cursor))
        solvability_forget(&editor->solvability);
}

void editor_undo_move(App *app, const char *unused)
{
    play_test_undo(&editor_to_change(app)->play_test);
}

bool editor_can_undo_move(const App *app, const char *unused)
{
    return play_test_can_undo(&editor_of(app)->play_test);
}

void editor_redo_move(App *app, const char *unused)
{
    play_test_redo(&editor_to_change(app)->play_test, app);
}

bool editor_can_redo_move(const App *app, const char *unused)
{
    return play_test_can_redo(&editor_of(app)->play_test);
}

void editor_restart_test(App *app, const char *unused)
{
    play_test_restart(&editor_to_change(app)->play_test);
}
