#include "scenes/editor/dialogs/prompt.h"

#include <string.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "blast/generator/generator.h"

#define DIFFICULTY_SETTING "difficulty"

static const char *const NAMES[] = {
    [PROMPT_TITLE] = "title",           [PROMPT_CHAPTER] = "chapter",
    [PROMPT_BOMBS] = "bombs",           [PROMPT_SIZE] = "size",
    [PROMPT_GO_TO] = "go-to",           [PROMPT_MOVE_TO] = "move-to",
    [PROMPT_DIFFICULTY] = "difficulty", [PROMPT_NOTE] = "note",
    [PROMPT_PACK_NAME] = "pack-name",   [PROMPT_AUTHOR] = "author",
};

void prompt_open(Prompt *prompt, const char *name)
{
    prompt_close(prompt);
    for (size_t i = PROMPT_TITLE; i < COUNT_OF(NAMES); i++)
        if (strcmp(name, NAMES[i]) == 0)
            prompt->kind = (PromptKind)i;
}

void prompt_close(Prompt *prompt)
{
    *prompt = (Prompt){0};
}

static bool read_number(const char *text, int lowest, int highest, int *number)
{
    text += strspn(text, " ");
    return scan_int(&text, lowest, highest, number) && !text[strspn(text, " ")];
}

static bool read_size(const char *text, int *width, int *height)
{
    text += strspn(text, " ");
    return scan_int(&text, 1, BLAST_MAX_WIDTH, width) &&
           read_number(text + strspn(text, " xX*,×хХ"), 1, BLAST_MAX_HEIGHT, height);
}

/* False if it does not fit in `size` bytes. */
static bool read_name(const char *text, char *name, size_t size)
{
    Buffer trimmed = {0};
    utf8_add_printable(&trimmed, text + strspn(text, " "));
    while (trimmed.length > 0 && trimmed.data[trimmed.length - 1] == ' ')
        trimmed.data[--trimmed.length] = '\0';
    bool fits = utf8_format(name, size, "%s", buffer_text(&trimmed));
    buffer_free(&trimmed);
    return fits;
}

static bool read_answer(const char *text, int level_count, PromptAnswer *answer)
{
    switch (answer->kind) {
    case PROMPT_NONE:
        break;
    case PROMPT_TITLE:
        return read_name(text, answer->name, sizeof answer->name);
    case PROMPT_CHAPTER:
        return read_name(text, answer->name, BLAST_CHAPTER_SIZE);
    case PROMPT_NOTE:
        return read_name(text, answer->name, BLAST_NOTE_SIZE);
    case PROMPT_PACK_NAME:
    case PROMPT_AUTHOR:
        return read_name(text, answer->name, BLAST_CREDIT_SIZE);
    case PROMPT_BOMBS:
        return read_number(text, 0, BLAST_MAX_BOMBS, &answer->number);
    case PROMPT_SIZE:
        return read_size(text, &answer->width, &answer->height);
    case PROMPT_GO_TO:
    case PROMPT_MOVE_TO:
        return read_number(text, 1, level_count, &answer->number);
    case PROMPT_DIFFICULTY:
        return read_number(text, BLAST_EASIEST, BLAST_HARDEST, &answer->number);
    }
    return false;
}

PromptAnswer prompt_answer(Prompt *prompt, App *app, const Document *document, const char *text)
{
    PromptAnswer answer = {.kind = prompt->kind};
    if (!read_answer(text, document->pack.count, &answer)) {
        prompt->refused = true;
        return (PromptAnswer){.kind = PROMPT_NONE};
    }
    if (answer.kind == PROMPT_DIFFICULTY) {
        number_store_put(app->settings, DIFFICULTY_SETTING, answer.number, MERGE_REPLACE);
        app_changed(app);
    }
    prompt_close(prompt);
    return answer;
}

static void describe_field(const Prompt *prompt, Card *card, const char *heading,
                           const char *button)
{
    *card = (Card){CARD_DIALOG, prompt->refused ? TONE_BAD : TONE_PLAIN,
                   .buttons = {{"answer", button}, {"cancel", _("Cancel")}},
                   .escape_action = "cancel", .entry_label = heading};
    SET_TEXT(card->heading, "%s", heading);
}

static void describe_name(const Prompt *prompt, Card *card, const char *heading, const char *name,
                          const char *purpose)
{
    describe_field(prompt, card, heading, _("Set"));
    SET_TEXT(card->entry_text, "%s", name ? name : "");
    SET_TEXT(card->body, "%s", prompt->refused ? _("That text is too long.") : purpose);
}

static void describe_number(const Prompt *prompt, Card *card, const char *heading,
                            const char *button, int value, int lowest, int highest)
{
    describe_field(prompt, card, heading, button);
    card->entry_digits = highest < 100 ? 2 : 5;
    SET_TEXT(card->entry_text, "%d", value);
    SET_TEXT(card->body, _("Type a number from %d to %d."), lowest, highest);
}

static void describe_size(const Prompt *prompt, const BlastMap *map, Card *card)
{
    describe_field(prompt, card, _("Size"), _("Set"));
    SET_TEXT(card->entry_text, "%dx%d", map->width, map->height);
    SET_TEXT(card->body,
             _("Type the width and the height, from 1x1 to %dx%d. The bottom left corner stays."),
             BLAST_MAX_WIDTH, BLAST_MAX_HEIGHT);
}

static void describe_difficulty(const Prompt *prompt, const App *app, const BlastMap *map,
                                Card *card)
{
    describe_number(
        prompt, card, _("Generate a Level"), _("Generate"),
        (int)number_store_get(app->settings, DIFFICULTY_SETTING, BLAST_DEFAULT_DIFFICULTY),
        BLAST_EASIEST, BLAST_HARDEST);
    SET_TEXT(card->body,
             _("Type a difficulty from %d to %d. The level will be %d×%d, like this one."),
             BLAST_EASIEST, BLAST_HARDEST, map->width, map->height);
}

void prompt_describe(const Prompt *prompt, const App *app, const Document *document, Card *card)
{
    const BlastLevel *level = document_level(document);
    int count = document->pack.count;
    switch (prompt->kind) {
    case PROMPT_NONE:
        break;
    case PROMPT_TITLE:
        describe_name(prompt, card, _("Title"), level->title, _("Players see it under the map."));
        break;
    case PROMPT_CHAPTER:
        describe_name(prompt, card, _("Chapter"), level->chapter,
                      _("Name the chapter that starts at this level, or leave this empty."));
        break;
    case PROMPT_NOTE:
        describe_name(prompt, card, _("Note"), level->note,
                      _("Tell players the level's idea in a sentence, or leave this empty."));
        break;
    case PROMPT_PACK_NAME:
        describe_name(prompt, card, _("Name of the Pack"), document->pack.credits.name,
                      _("Players see it in place of the file's name."));
        break;
    case PROMPT_AUTHOR:
        describe_name(prompt, card, _("Author"), document->pack.credits.author,
                      _("Players see who made the pack."));
        break;
    case PROMPT_BOMBS:
        describe_number(prompt, card, _("Bombs in Hand"), _("Set"), level->bombs, 0,
                        BLAST_MAX_BOMBS);
        break;
    case PROMPT_SIZE:
        describe_size(prompt, &level->map, card);
        break;
    case PROMPT_GO_TO:
        describe_number(prompt, card, _("Go to Level"), _("Go"), document->current + 1, 1, count);
        break;
    case PROMPT_MOVE_TO:
        describe_number(prompt, card, _("Move to Place"), _("Move"), document->current + 1, 1,
                        count);
        break;
    case PROMPT_DIFFICULTY:
        describe_difficulty(prompt, app, &level->map, card);
        break;
    }
}
