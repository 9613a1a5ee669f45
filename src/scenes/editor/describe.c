#include "scenes/editor/describe.h"

#include "base/platform.h"
#include "base/text/utf8.h"
#include "scenes/blast/board/spoken.h"
#include "scenes/editor/analysis/solvability_text.h"
#include "scenes/editor/editor.h"
#include "scenes/editor/level_gallery.h"
#include "scenes/editor/tools/tools_picture.h"

enum { NARROW = 480 };

static const char *const UNDO_BUTTONS[] = {"undo", "redo", NULL};
static const char *const PACK_BUTTONS[] = {"levels", "save", NULL};
static const char *const NARROW_PACK_BUTTONS[] = {"levels", NULL};
static const char *const PALETTE[] = {
    "pencil",  "rectangle", "fill",     "eraser",    "select",  "resize", "",
    "block-1", "block-2",   "block-3",  "block-4",   "block-5", "",       "bomb",
    "bridge",  "detonator", "fan-left", "fan-right", "",        "mirror", NULL,
};
static const char *const LIST_TOOLS[] = {"add",   "duplicate", "generate", "earlier",
                                         "later", "delete",    NULL};
static const char *const SOLVER_TOOLS[] = {"fit",      "suggest", "",     "marks",
                                           "solution", "",        "test", NULL};
static const char *const RESIZE_TOOLS[] = {"crop", "size", NULL};
static const char *const LEVEL_MENU[] = {"test",    "play", "",          "title",   "note",
                                         "chapter", "",     "duplicate", "move-to", "copy",
                                         "share",   "",     "delete",    NULL};
static const char *const SELECTION_TOOLS[] = {"copy", "cut", "mirror", "clear", NULL};
/* clang-format off */
static const char *const MENU[] = {
    "new", "open", "save", "save-as", "play", "",
    SUBMENU(N_("This Level")), "title", "note", "chapter", "crop", "copy", "paste", "",
    SUBMENU(N_("The Pack")),
        "add", "duplicate", "generate", "move-to", "delete", "pack-name", "author", "",
    SUBMENU(N_("Sharing")), "share", "save-page", "",
    SUBMENU(N_("Settings and Backup")),
        "dark", "animations", "sound", "back-up", "restore", "",
    "help", "shortcuts", "quit",
    NULL,
};
/* clang-format on */

static void add_stepper(View *view, const char *label, int value, const char *less,
                        const char *more)
{
    Stat *stat = view_add_stat(view, label, TONE_PLAIN, "%d", value);
    stat->less = less;
    stat->more = more;
}

static void describe_tools(const Tools *tools, const BlastMap *map, View *view)
{
    Cell cursor = tools->cursor;
    Box selected = tools->selection.box;
    int blocks = blast_map_count_blocks(map);
    if (stroke_is_active(&tools->stroke) && !stroke_is_by_pointer(&tools->stroke))
        SET_TEXT(view->status, "%s", _("Move with the arrows; Enter finishes, Esc cancels"));
    else if (!selection_is_empty(&tools->selection))
        SET_TEXT(view->status, _("%d×%d selected"), selected.width, selected.height);
    else if (tools->cursor_hidden)
        SET_TEXT(view->status, P_("%d block", "%d blocks", blocks), blocks);
    else
        SET_TEXT(view->status, "%d,%d: %s", cursor.x + 1, cursor.y + 1,
                 blast_element_name(blast_map_at(map, cursor)));
}

static void describe_editing(const App *app, View *view)
{
    const Editor *editor = editor_of(app);
    const BlastLevel *level = document_level(&editor->document);
    add_stepper(view, _("Bombs"), level->bombs, "fewer-bombs", "more-bombs");
    add_stepper(view, _("Width"), level->map.width, "narrower", "wider");
    add_stepper(view, _("Height"), level->map.height, "lower", "higher");
    view->tools = editor_is_resizing(editor) ? RESIZE_TOOLS : SOLVER_TOOLS;
    view->name_action = "title";
    SET_TEXT(view->name, "%s", level->title ? level->title : _("Add a title…"));
    solvability_describe(&editor->solvability, app, level, view);
    if (view->note_tone == TONE_GOOD && !review_finds_a_puzzle(&editor->review))
        view->note_tone = TONE_PLAIN;
    review_describe(&editor->review, view);
    describe_tools(&editor->tools, editor_shown_map(editor), view);
    if (tools_have_selection(&editor->tools)) {
        BlastGrid grid = editor_grid(app);
        view->floating = SELECTION_TOOLS;
        view->floating_beside = tools_selection_rect(&grid, editor->tools.selection.box);
    }
}

static void describe_wait(const char *heading, View *view)
{
    view->card = (Card){CARD_DIALOG, .buttons = {{"stop", _("Cancel")}}, .escape_action = "stop"};
    SET_TEXT(view->card.heading, "%s", heading);
}

/* For the page of levels, which has no pointer to put a menu at. */
static void describe_level_menu(const Document *document, Card *card)
{
    *card = (Card){CARD_DIALOG, .escape_action = "cancel",
                   .buttons = {{"test", _("Test")},
                               {"title", _("Title…")},
                               {"duplicate", _("Duplicate the Level")},
                               {"move-to", _("Move the Level To…")},
                               {"delete", _("Delete the Level")},
                               {"cancel", _("Cancel")}}};
    SET_TEXT(card->heading, _("Level %d"), document->current + 1);
}

static void describe_card(const App *app, View *view)
{
    const Editor *editor = editor_of(app);
    if (editor->shows_level_menu)
        describe_level_menu(&editor->document, &view->card);
    if (blast_generator_is_running(&editor->generator, app)) {
        describe_wait(_("Generating…"), view);
        SET_TEXT(view->status, _("%d%% generated"), (int)(100 * editor->generator.progress));
    }
    if (advice_is_sought(&editor->advice, app)) {
        describe_wait(_("Trying small changes…"), view);
        SET_TEXT(view->status, "%d%%", (int)(100 * editor->advice.progress));
    }
    prompt_describe(&editor->prompt, app, &editor->document, &view->card);
    Buffer warning = {0};
    if (editor->files.question != FILE_QUESTION_NONE)
        pack_check_tell_impossible(&editor->pack_check, &editor->document.pack, &warning);
    file_commands_describe(&editor->files, buffer_text(&warning), &view->card);
    buffer_free(&warning);
}

static void describe_titles(const Document *document, const DocumentFile *file, View *view)
{
    const BlastPack *pack = &document->pack;
    const char *chapter = blast_pack_chapter(pack, document->current + 1);
    Buffer name = {0};
    utf8_add_printable(&name, document_file_name(file));
    SET_TEXT(view->title, "%s%s", document_is_changed(document) ? "• " : "", buffer_text(&name));
    buffer_free(&name);
    if (chapter)
        SET_TEXT(view->subtitle, _("Level %d of %d · %s"), document->current + 1, pack->count,
                 chapter);
    else
        SET_TEXT(view->subtitle, _("Level %d of %d"), document->current + 1, pack->count);
}

static void speak(const Editor *editor, View *view)
{
    const Tools *tools = &editor->tools;
    const BlastMap *map = editor_shown_map(editor);
    int bombs = editor->play_test.active ? play_test_game(&editor->play_test)->bombs
                                         : document_level(&editor->document)->bombs;
    bool status_is_cursor =
        !stroke_is_active(&tools->stroke) && selection_is_empty(&tools->selection);
    SET_TEXT(view->spoken.remark, "%s", status_is_cursor ? view->subtitle : view->status);
    blast_speak_of_game(map, bombs, view);
    blast_speak_of_cell(map, tools->cursor, view);
}

void editor_describe(const App *app, View *view)
{
    const Editor *editor = editor_of(app);
    describe_titles(&editor->document, &editor->files.file, view);
    view->header_start = UNDO_BUTTONS;
    view->header_end = app_shown_width(app) < NARROW ? NARROW_PACK_BUTTONS : PACK_BUTTONS;
    view->menu = MENU;
    view->palette = PALETTE;
    view->side_list =
        (SideList){&EDITOR_LEVEL_GALLERY, editor->document.current,
                   editor->document.revision + editor->pack_check.revision, LIST_TOOLS, LEVEL_MENU};
    view->has_details = true;
    if (editor->play_test.active) {
        const BlastLevel *level = document_level(&editor->document);
        SET_TEXT(view->name, "%s", level->title ? level->title : "");
        SET_TEXT(view->details, "%s", level->note ? level->note : "");
        play_test_describe(&editor->play_test, app->touch, view);
    } else {
        describe_editing(app, view);
    }
    speak(editor, view);
    describe_card(app, view);
}
