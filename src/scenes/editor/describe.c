/* What the controls around the map hold. */
#include "base/platform.h"
#include "base/text/utf8.h"
#include "scenes/blast/board/spoken.h"
#include "scenes/editor/parts.h"

enum { NARROW = 480 };

static const char *const HISTORY[] = {"undo", "redo", NULL};
static const char *const FILING[] = {"levels", "save", NULL};
static const char *const NARROW_FILING[] = {"levels", NULL};
static const char *const PALETTE[] = {
    "pencil",    "rectangle", "fill",      "eraser",  "select", "",      "block-1",
    "block-2",   "block-3",   "block-4",   "block-5", "",       "bomb",  "bridge",
    "detonator", "fan-left",  "fan-right", "",        "mirror", "paste", NULL,
};
static const char *const LIST_TOOLS[] = {"add",   "duplicate", "generate", "earlier",
                                         "later", "delete",    NULL};
static const char *const SOLVER_TOOLS[] = {"fit", "solution", "", "test", NULL};
static const char *const SELECTION_TOOLS[] = {"copy", "cut", "mirror", "clear", NULL};
static const char *const MENU[] = {
    "new",      "open",       "save",   "save-as", "",          "add",     "duplicate",
    "generate", "move-to",    "delete", "",        "copy",      "chapter", "",
    "dark",     "animations", "",       "help",    "shortcuts", "quit",    NULL,
};

static void add_stepper(View *view, const char *label, int value, const char *less,
                        const char *more)
{
    Stat *stat = view_add_stat(view, label, TONE_PLAIN, "%d", value);
    stat->less = less;
    stat->more = more;
}

static void describe_cursor(const App *app, View *view)
{
    const Editor *editor = app->scene;
    Cell cursor = editor->cursor;
    int blocks = blast_map_count_blocks(editor_shown_map(app));
    if (editor->gesture.kind != GESTURE_NONE && editor->gesture.button == BUTTON_NONE)
        SET_TEXT(view->status, "%s", _("Move with the arrows; Enter finishes, Esc cancels"));
    else if (editor->selection.width > 0)
        SET_TEXT(view->status, _("%d×%d selected"), editor->selection.width,
                 editor->selection.height);
    else if (editor->cursor_hidden)
        SET_TEXT(view->status, P_("%d block", "%d blocks", blocks), blocks);
    else
        SET_TEXT(view->status, "%d,%d: %s", cursor.x + 1, cursor.y + 1,
                 blast_element_name(blast_map_at(editor_shown_map(app), cursor)));
}

static void describe_editing(const App *app, View *view)
{
    const Editor *editor = app->scene;
    const BlastLevel *level = editor_level(app);
    add_stepper(view, _("Bombs"), level->bombs, "fewer-bombs", "more-bombs");
    add_stepper(view, _("Width"), level->map.width, "narrower", "wider");
    add_stepper(view, _("Height"), level->map.height, "lower", "higher");
    view->tools = SOLVER_TOOLS;
    view->name_action = "title";
    SET_TEXT(view->name, "%s", level->title ? level->title : _("Add a title…"));
    verdict_describe(app, view);
    describe_cursor(app, view);
    if (editor->selection.width > 0 && editor->gesture.kind == GESTURE_NONE) {
        BlastGrid grid = editor_grid(app);
        view->floating = SELECTION_TOOLS;
        view->floating_beside = editor_area_rect(&grid, editor->selection);
    }
}

static void describe_generating(const App *app, View *view)
{
    view->card = (Card){CARD_DIALOG, .buttons = {{"stop", _("Cancel")}}, .escape_action = "stop"};
    SET_TEXT(view->card.heading, "%s", _("Generating…"));
    SET_TEXT(view->status, _("%d%% generated"), (int)(100 * editor_of(app)->generated));
}

static void describe_place(const App *app, View *view)
{
    const Editor *editor = app->scene;
    const BlastPack *pack = &editor->document.pack;
    const char *chapter = blast_pack_chapter(pack, editor->level + 1);
    Buffer name = {0};
    utf8_add_printable(&name, editor_pack_name(app));
    SET_TEXT(view->title, "%s%s", document_is_changed(&editor->document) ? "• " : "",
             buffer_text(&name));
    buffer_free(&name);
    if (chapter)
        SET_TEXT(view->subtitle, _("Level %d of %d · %s"), editor->level + 1, pack->count, chapter);
    else
        SET_TEXT(view->subtitle, _("Level %d of %d"), editor->level + 1, pack->count);
}

static void speak(const App *app, View *view)
{
    const Editor *editor = app->scene;
    const BlastGame *tried = editor->trial.active ? editor->trial.history.state : NULL;
    bool status_is_cursor = !editor->gesture.kind && editor->selection.width == 0;
    SET_TEXT(view->spoken.remark, "%s", status_is_cursor ? view->subtitle : view->status);
    blast_speak_of_game(editor_shown_map(app), tried ? tried->bombs : editor_level(app)->bombs,
                        view);
    blast_speak_of_cell(editor_shown_map(app), editor->cursor, view);
}

void editor_describe(const App *app, View *view)
{
    const Editor *editor = app->scene;
    describe_place(app, view);
    view->header_start = HISTORY;
    view->header_end = app->area.width < NARROW ? NARROW_FILING : FILING;
    view->menu = MENU;
    view->palette = PALETTE;
    view->side_list =
        (SideList){&EDITOR_LEVELS, editor->level, editor->document.revision, LIST_TOOLS};
    if (editor->trial.active) {
        SET_TEXT(view->name, "%s", editor_level(app)->title ? editor_level(app)->title : "");
        trial_describe(app, view);
    } else {
        describe_editing(app, view);
    }
    speak(app, view);
    if (editor_is_generating(app))
        describe_generating(app, view);
    editor_describe_question(app, &view->card);
}
