/* Opens a pack in the editor with no window, changes its last level and stores the session. */
#include <stdio.h>

#include "scenes/editor/editor.h"
#include "scenes/editor/editor_app.h"
#include "ui/shell/shell.h"
#include "ui/shell/shell_input.h"

static void print_toast(void *context, const char *text)
{
    fprintf(stderr, "%s\n", text);
}

int main(int count, char **arguments)
{
    if (count != 2) {
        fputs("Usage: open-editor PACK\n", stderr);
        return 2;
    }
    Screen screen;
    App *app = shell_open(&EDITOR_APP, (Host){.toast = print_toast}, 0);
    shell_act(app, "open", arguments[1]);
    shell_screen(app, &screen);
    bool opened = screen.view.card.kind == CARD_NONE;
    if (opened) {
        shell_act(app, "last", NULL);
        opened = shell_act(app, "more-bombs", NULL);
        printf("%d levels\n", editor_of(app)->document.pack.count);
    } else {
        fprintf(stderr, "%s\n", screen.view.card.body);
    }
    shell_close(app);
    return opened ? 0 : 2;
}
