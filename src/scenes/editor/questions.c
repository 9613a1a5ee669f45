/* The editor's dialogs. */
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "blast/generator/generator.h"
#include "scenes/editor/parts.h"

#define DIFFICULTY "difficulty"

static const char *const NAMES[] = {
    [QUESTION_TITLE] = "title",         [QUESTION_CHAPTER] = "chapter",
    [QUESTION_BOMBS] = "bombs",         [QUESTION_SIZE] = "size",
    [QUESTION_GO_TO] = "go-to",         [QUESTION_MOVE_TO] = "move-to",
    [QUESTION_DIFFICULTY] = DIFFICULTY,
};

void editor_ask(App *app, const char *question)
{
    Editor *editor = app->scene;
    editor_let_go(app);
    editor_cancel_question(app, NULL);
    editor->refused = false;
    for (size_t i = QUESTION_TITLE; i < COUNT_OF(NAMES); i++)
        if (strcmp(question, NAMES[i]) == 0)
            editor->question = (Question)i;
}

void editor_cancel_question(App *app, const char *unused)
{
    Editor *editor = app->scene;
    editor->question = QUESTION_NONE;
    editor->file.leaving = LEAVE_NOT;
}

static bool read_number(const char *text, int lowest, int highest, int *number)
{
    text += strspn(text, " ");
    return scan_int(&text, lowest, highest, number) && !text[strspn(text, " ")];
}

static bool set_size(App *app, const char *text)
{
    int width = 0;
    int height = 0;
    text += strspn(text, " ");
    if (!scan_int(&text, 1, BLAST_MAX_WIDTH, &width) ||
        !read_number(text + strspn(text, " xX*,×хХ"), 1, BLAST_MAX_HEIGHT, &height))
        return false;
    editor_resize(app, width, height);
    return true;
}

static bool set_name(App *app, Question question, const char *text)
{
    Buffer name = {0};
    utf8_add_printable(&name, text + strspn(text, " "));
    while (name.length > 0 && name.data[name.length - 1] == ' ')
        name.data[--name.length] = '\0';
    BlastLevel draft = *editor_level(app);
    char title[LINE_TEXT];
    bool fits = question == QUESTION_TITLE ? SET_TEXT(title, "%s", buffer_text(&name))
                                           : SET_TEXT(draft.chapter, "%s", buffer_text(&name));
    if (question == QUESTION_TITLE)
        draft.title = title;
    if (fits)
        editor_change_level(app, &draft);
    buffer_free(&name);
    return fits;
}

static bool take_answer(App *app, Question question, const char *text)
{
    int count = editor_of(app)->document.pack.count;
    int number = 0;
    if (question == QUESTION_TITLE || question == QUESTION_CHAPTER)
        return set_name(app, question, text);
    if (question == QUESTION_SIZE)
        return set_size(app, text);
    if (question == QUESTION_BOMBS && read_number(text, 0, BLAST_MAX_BOMBS, &number)) {
        editor_set_bombs(app, number);
    } else if (question == QUESTION_GO_TO && read_number(text, 1, count, &number)) {
        editor_show_level(app, number - 1);
    } else if (question == QUESTION_MOVE_TO && read_number(text, 1, count, &number)) {
        editor_move_level(app, number - 1);
    } else if (question == QUESTION_DIFFICULTY &&
               read_number(text, BLAST_EASIEST, BLAST_HARDEST, &number)) {
        number_store_put(app->settings, DIFFICULTY, number, MERGE_REPLACE);
        app_changed(app);
        editor_generate(app, number);
    } else {
        return false;
    }
    return true;
}

void editor_answer(App *app, const char *text)
{
    Editor *editor = app->scene;
    editor->refused = !take_answer(app, editor->question, text);
    if (!editor->refused)
        editor->question = QUESTION_NONE;
}

static void describe_field(const App *app, Card *card, const char *heading, const char *button)
{
    *card = (Card){CARD_DIALOG, editor_of(app)->refused ? TONE_BAD : TONE_PLAIN,
                   .buttons = {{"answer", button}, {"cancel", _("Cancel")}},
                   .escape_action = "cancel", .entry_label = heading};
    SET_TEXT(card->heading, "%s", heading);
}

static void describe_name(const App *app, Card *card, const char *heading, const char *name,
                          const char *purpose)
{
    describe_field(app, card, heading, _("Set"));
    SET_TEXT(card->entry_text, "%s", name ? name : "");
    SET_TEXT(card->body, "%s", editor_of(app)->refused ? _("That name is too long.") : purpose);
}

static void describe_number(const App *app, Card *card, const char *heading, const char *button,
                            int value, int lowest, int highest)
{
    describe_field(app, card, heading, button);
    card->entry_digits = highest < 100 ? 2 : 5;
    SET_TEXT(card->entry_text, "%d", value);
    SET_TEXT(card->body, _("Type a number from %d to %d."), lowest, highest);
}

static void describe_size(const App *app, Card *card)
{
    const BlastMap *map = &editor_level(app)->map;
    describe_field(app, card, _("Size"), _("Set"));
    SET_TEXT(card->entry_text, "%dx%d", map->width, map->height);
    SET_TEXT(card->body,
             _("Type the width and the height, from 1x1 to %dx%d. The bottom left corner stays."),
             BLAST_MAX_WIDTH, BLAST_MAX_HEIGHT);
}

static void describe_difficulty(const App *app, Card *card)
{
    const BlastMap *map = &editor_level(app)->map;
    describe_number(app, card, _("Generate a Level"), _("Generate"),
                    (int)number_store_get(app->settings, DIFFICULTY, BLAST_DEFAULT_DIFFICULTY),
                    BLAST_EASIEST, BLAST_HARDEST);
    SET_TEXT(card->body,
             _("Type a difficulty from %d to %d. The level will be %d×%d, like this one."),
             BLAST_EASIEST, BLAST_HARDEST, map->width, map->height);
}

static void describe_drop(const App *app, Card *card)
{
    *card =
        (Card){CARD_DIALOG, .escape_action = "cancel",
               .buttons = {{"save", _("Save")}, {"drop", _("Discard")}, {"cancel", _("Cancel")}}};
    SET_TEXT(card->heading, "%s", _("Save the changes?"));
    SET_TEXT(card->body, _("“%s” has unsaved changes."), editor_pack_name(app));
}

static void describe_overwrite(const PackFile *file, Card *card)
{
    *card = (Card){CARD_DIALOG, TONE_BAD, .escape_action = "cancel",
                   .buttons = {{"save-as", _("Save As…")},
                               {"overwrite", _("Overwrite")},
                               {"cancel", _("Cancel")}}};
    SET_TEXT(card->heading, _("Overwrite “%s”?"), path_name(file->target));
    SET_TEXT(card->body, "%s", file->risk);
}

void editor_describe_question(const App *app, Card *card)
{
    const Editor *editor = app->scene;
    const BlastLevel *level = editor_level(app);
    int count = editor->document.pack.count;
    switch (editor->question) {
    case QUESTION_NONE:
        break;
    case QUESTION_TITLE:
        describe_name(app, card, _("Title"), level->title, _("Players see it under the map."));
        break;
    case QUESTION_CHAPTER:
        describe_name(app, card, _("Chapter"), level->chapter,
                      _("Name the chapter that starts at this level, or leave this empty."));
        break;
    case QUESTION_BOMBS:
        describe_number(app, card, _("Bombs in Hand"), _("Set"), level->bombs, 0, BLAST_MAX_BOMBS);
        break;
    case QUESTION_SIZE:
        describe_size(app, card);
        break;
    case QUESTION_GO_TO:
        describe_number(app, card, _("Go to Level"), _("Go"), editor->level + 1, 1, count);
        break;
    case QUESTION_MOVE_TO:
        describe_number(app, card, _("Move to Place"), _("Move"), editor->level + 1, 1, count);
        break;
    case QUESTION_DIFFICULTY:
        describe_difficulty(app, card);
        break;
    case QUESTION_DROP_CHANGES:
        describe_drop(app, card);
        break;
    case QUESTION_OVERWRITE:
        describe_overwrite(&editor->file, card);
        break;
    }
}
