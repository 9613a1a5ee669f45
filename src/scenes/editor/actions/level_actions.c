#include "scenes/editor/actions/level_actions.h"

#include "scenes/editor/actions/arguments.h"
#include "scenes/editor/document/level_edits.h"
#include "scenes/editor/document/map_edits.h"
#include "scenes/editor/document/pack_edits.h"
#include "scenes/editor/editor.h"
#include "scenes/editor/tools/edge_buttons.h"

static void set_bombs(Editor *editor, int bombs)
{
    tools_cancel_stroke(&editor->tools);
    level_set_bombs(&editor->document, bombs, &editor->solvability.known);
}

void editor_add_bombs(App *app, const char *count)
{
    Editor *editor = editor_to_change(app);
    set_bombs(editor, document_level(&editor->document)->bombs + argument_number(count));
}

void editor_grow_map(App *app, const char *offset)
{
    Document *document = &editor_to_change(app)->document;
    const BlastMap *map = &document_level(document)->map;
    Cell by = argument_offset(offset);
    level_resize(document, map->width + by.x, map->height + by.y);
}

void editor_extend_map(App *app, const char *offset)
{
    Document *document = &editor_to_change(app)->document;
    Cell by = argument_offset(offset);
    level_reframe(document, map_box_extended(&document_level(document)->map,
                                             by.x ? SIDE_LEFT : SIDE_BELOW, by.x + by.y));
}

void editor_crop_map(App *app, const char *unused)
{
    Document *document = &editor_to_change(app)->document;
    level_reframe(document, map_content_box(&document_level(document)->map));
}

bool editor_can_crop_map(const App *app, const char *unused)
{
    const Editor *editor = editor_of(app);
    const BlastMap *map = &document_level(&editor->document)->map;
    Box content = map_content_box(map);
    return !editor->play_test.active &&
           (content.width < map->width || content.height < map->height);
}

void editor_open_prompt(App *app, const char *name)
{
    Editor *editor = editor_to_change(app);
    editor_end_activity(editor);
    file_commands_cancel(&editor->files);
    prompt_open(&editor->prompt, name);
}

void editor_answer_prompt(App *app, const char *text)
{
    Editor *editor = editor_to_change(app);
    Document *document = &editor->document;
    PromptAnswer answer = prompt_answer(&editor->prompt, app, document, text);
    switch (answer.kind) {
    case PROMPT_NONE:
        break;
    case PROMPT_TITLE:
        level_set_title(document, answer.name);
        break;
    case PROMPT_CHAPTER:
        level_set_chapter(document, answer.name);
        break;
    case PROMPT_NOTE:
        level_set_note(document, answer.name);
        break;
    case PROMPT_PACK_NAME:
        pack_set_credits(document, answer.name, document->pack.credits.author);
        break;
    case PROMPT_AUTHOR:
        pack_set_credits(document, document->pack.credits.name, answer.name);
        break;
    case PROMPT_BOMBS:
        set_bombs(editor, answer.number);
        break;
    case PROMPT_SIZE:
        level_resize(document, answer.width, answer.height);
        break;
    case PROMPT_GO_TO:
        document_go_to(document, answer.number - 1);
        break;
    case PROMPT_MOVE_TO:
        pack_move_level(document, answer.number - 1);
        break;
    case PROMPT_DIFFICULTY:
        editor_generate(app, answer.number);
        break;
    }
}

void editor_cancel_dialog(App *app, const char *unused)
{
    Editor *editor = editor_to_change(app);
    editor->shows_level_menu = false;
    prompt_close(&editor->prompt);
    file_commands_cancel(&editor->files);
}

bool editor_has_dialog(const App *app, const char *unused)
{
    const Editor *editor = editor_of(app);
    return editor->shows_level_menu || editor->prompt.kind != PROMPT_NONE ||
           editor->files.question != FILE_QUESTION_NONE;
}
