#include "terminal/widgets/prompt.h"

#include <glob.h>
#include <stdlib.h>

#include "base/path.h"
#include "base/platform.h"
#include "base/text/utf8.h"
#include "terminal/widgets/card.h"
#include "terminal/widgets/controls.h"
#include "ui/shell/shell_input.h"

void prompt_ask_for_file(void *context, const FileRequest *request)
{
    Prompt *prompt = &((Terminal *)context)->prompt;
    *prompt = (Prompt){request->action, .saving = request->saving};
    SET_TEXT(prompt->title, "%s", request->title);
    field_set(&prompt->path, request->suggestion ? request->suggestion : "", true);
}

/* With ~/ as a shell takes it. A lone - would read the terminal itself. The caller frees it. */
static char *typed_path(const Prompt *prompt)
{
    const char *text = prompt->path.text;
    const char *home = platform_variable("HOME");
    Buffer path = {0};
    if (home && strncmp(text, "~/", 2) == 0)
        buffer_printf(&path, "%s%s", home, text + 1);
    else
        buffer_printf(&path, "%s%s", strcmp(text, "-") == 0 ? "./" : "", text);
    return buffer_take(&path);
}

static void take_matches(Prompt *prompt, const glob_t *found)
{
    const char *first = found->gl_pathv[0];
    size_t common = strlen(first);
    for (size_t i = 0; i < found->gl_pathc && found->gl_pathc > 1; i++) {
        const char *path = found->gl_pathv[i];
        while (strncmp(first, path, common) != 0 || (common && (first[common] & 0xc0) == 0x80))
            common--;
        const char *name = path + strlen(path) - 1;
        while (name > path && name[-1] != '/')
            name--;
        size_t used = strlen(prompt->listing);
        utf8_format(prompt->listing + used, sizeof prompt->listing - used, "%s  ", name);
    }
    char text[FIELD_SIZE];
    SET_TEXT(text, "%.*s", (int)common, first);
    field_set(&prompt->path, text, false);
}

static void complete(Prompt *prompt)
{
    char *path = typed_path(prompt);
    Buffer pattern = {0};
    for (const char *letter = path; *letter; letter++)
        buffer_printf(&pattern, "%s%c", strchr("*?[\\", *letter) ? "\\" : "", *letter);
    buffer_add_char(&pattern, '*');
    glob_t found = {0};
    prompt->listing[0] = '\0';
    if (glob(pattern.data, GLOB_MARK, NULL, &found) == 0)
        take_matches(prompt, &found);
    globfree(&found);
    buffer_free(&pattern);
    free(path);
}

static void submit(Terminal *terminal)
{
    Prompt *prompt = &terminal->prompt;
    char *path = typed_path(prompt);
    if (prompt->saving && !prompt->confirming && platform_file_time(path) >= 0) {
        prompt->confirming = true;
    } else if (*path) {
        const char *action = prompt->action;
        prompt->action = NULL;
        shell_act(terminal->app, action, path);
    }
    free(path);
}

/* The default is to go on, but never to replace. */
static void press(Terminal *terminal, int button)
{
    Prompt *prompt = &terminal->prompt;
    prompt->focus = 0;
    if (button == prompt->confirming)
        submit(terminal);
    else if (prompt->confirming)
        prompt->confirming = false;
    else
        prompt->action = NULL;
}

static void click_button(Terminal *terminal, const Target *target)
{
    press(terminal, target->index);
}

void paint_prompt(Terminal *terminal)
{
    const Prompt *prompt = &terminal->prompt;
    Card card = {CARD_DIALOG, .entry_label = _("File"),
                 .buttons = {{"", prompt->saving ? _("Save") : _("Open")}, {"", _("Cancel")}}};
    SET_TEXT(card.heading, "%s", prompt->title);
    SET_TEXT(card.body, "%s",
             *prompt->listing ? prompt->listing : _("Type a path. Tab completes it."));
    if (prompt->confirming) {
        card = (Card){CARD_DIALOG, .buttons = {{"", _("Cancel")}, {"", _("Replace")}}};
        SET_TEXT(card.heading, "%s", _("Replace the file?"));
        SET_TEXT(card.body, _("“%s” already exists. Saving will overwrite it."),
                 path_name(prompt->path.text));
    }
    add_target(terminal, (Target){terminal->painter.screen});
    paint_card(terminal, (CardPlan){&card, prompt->confirming ? NULL : &prompt->path, prompt->focus,
                                    click_button, terminal->painter.screen});
}

void prompt_key(Terminal *terminal, const Event *event)
{
    Prompt *prompt = &terminal->prompt;
    if (key_is(event, "Enter"))
        press(terminal, prompt->focus);
    else if (key_is(event, "Escape"))
        press(terminal, !prompt->confirming);
    else if (!prompt->confirming && key_is(event, "Tab"))
        complete(prompt);
    else if (!prompt->confirming)
        field_key(&prompt->path, event);
    else if (key_is(event, "Tab") || key_is(event, "Left") || key_is(event, "Right"))
        prompt->focus = !prompt->focus;
}
