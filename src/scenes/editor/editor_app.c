/* The editor's session, and what the pointer does. */
#include "scenes/editor/editor_app.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "scenes/editor/parts.h"
#include "scenes/editor/tools/tools.h"

/* A file's time is kept as its bits, so that no locale or rounding can change it. */
typedef union {
    double seconds;
    unsigned long long bits;
} StoredTime;

static bool recover(App *app, const KeyValues *session, const char *source)
{
    Editor *editor = app->scene;
    size_t line = 0;
    while (strcmp(session->lines[line].key, "unsaved") != 0)
        line++;
    const char *text = session->lines[line++].value;
    int damaged = 0;
    if (!scan_int(&text, 0, 1, &damaged) || line == session->count ||
        !recovery_load(app, &editor->recovery, &editor->document, session, line))
        return false;
    editor->file = (PackFile){.source = source ? copy_string(source) : NULL,
                              .time = (StoredTime){.bits = strtoull(text, NULL, 16)}.seconds,
                              .damaged = damaged,
                              .resumed = editor->document.revision};
    app_toast(app, _("Unsaved changes to “%s” were recovered."), editor_pack_name(app));
    return true;
}

static bool start(App *app, const KeyValues *session)
{
    Editor *editor = app->scene;
    editor->element = 1;
    editor->cursor_hidden = true;
    editor_start_pack(app, (BlastPack){0});
    if (!session) {
        recovery_set_aside(app);
        return true;
    }
    const char *shown = key_values_find(session, "shown");
    const char *source = key_values_find(session, "pack");
    int level = 0;
    if (!scan_int(&shown, 0, BLAST_MAX_LEVELS, &level))
        return false;
    if (!key_values_find(session, "unsaved")) {
        recovery_clear(app);
        if (source && strcmp(source, "-") != 0)
            editor_load(app, source, NULL);
    } else if (!recover(app, session, source)) {
        return false;
    }
    editor_show_level(app, level);
    return true;
}

static void save(const App *app, KeyValues *session)
{
    Editor *editor = app->scene;
    const PackFile *file = &editor->file;
    key_values_add(session, "shown", "%d", editor->level);
    if (file->source)
        key_values_add(session, "pack", "%s", file->source);
    if (document_is_changed(&editor->document) && !file->dropped) {
        key_values_add(session, "unsaved", "%d %016llx", file->damaged,
                       (StoredTime){file->time}.bits);
        recovery_store(app, &editor->recovery, &editor->document, session);
    }
}

static void stop(App *app)
{
    Editor *editor = app->scene;
    trial_end(app, NULL);
    document_free(&editor->document);
    free(editor->file.source);
    free(editor->file.next);
    free(editor->file.target);
}

static void update(App *app)
{
    verdict_follow(app);
    trial_advance(app);
}

static bool hover(App *app, Point at)
{
    Editor *editor = app->scene;
    BlastGrid grid = editor_grid(app);
    bool was_hidden = editor->cursor_hidden;
    Cell before = editor->cursor;
    if (rect_contains(grid.cells, at) || (editor->gesture.kind && editor->gesture.button))
        tools_move_cursor(
            app, (Cell){(int)fmax(0, fmin((at.x - grid.cells.x) / grid.tile, grid.columns)),
                        (int)fmax(0, fmin((at.y - grid.cells.y) / grid.tile, grid.rows))});
    else
        editor->cursor_hidden = true;
    return was_hidden != editor->cursor_hidden || !cell_equal(before, editor->cursor);
}

static void press(App *app, PointerEvent event)
{
    const Editor *editor = app->scene;
    if (editor->gesture.kind && editor->gesture.button) {
        tools_cancel(app);
        return;
    }
    hover(app, event.at);
    if (editor->trial.active) {
        if (!editor->cursor_hidden && event.button == BUTTON_LEFT)
            trial_select(app, NULL);
    } else if (editor->cursor_hidden) {
        editor_let_go(app);
    } else if (event.button == BUTTON_MIDDLE) {
        tools_pick_element(app, NULL);
    } else {
        tools_begin(app, event.button);
    }
}

static bool pointer(App *app, PointerEvent event)
{
    Editor *editor = app->scene;
    switch (event.kind) {
    case POINTER_MOVE:
        return !editor->trial.showing && hover(app, event.at);
    case POINTER_PRESS:
        press(app, event);
        break;
    case POINTER_RELEASE:
        if (editor->gesture.kind && editor->gesture.button == event.button) {
            hover(app, event.at);
            tools_finish(app);
        }
        break;
    case POINTER_LEAVE:
        editor->cursor_hidden = true;
        break;
    case POINTER_CANCEL:
        tools_cancel(app);
        break;
    case POINTER_WHEEL:
        return false;
    }
    return true;
}

const AppKind EDITOR_APP = {
    .id = "blast-editor",
    .name = N_("Blast Editor"),
    .actions = EDITOR_ACTIONS,
    .help = EDITOR_HELP,
    .scene_size = sizeof(Editor),
    .start = start,
    .save = save,
    .stop = stop,
    .describe = editor_describe,
    .draw = editor_draw,
    .pointer = pointer,
    .update = update,
    .may_close = editor_may_close,
    .urgent_key = "unsaved",
};
