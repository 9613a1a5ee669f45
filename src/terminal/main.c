/* What `play` of both command lines starts, once it has checked its arguments. It is a program of
 * its own so that their other commands do not wait for ncurses to load. */
#include <stdio.h>
#include <string.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "scenes/registry.h"
#include "terminal/terminal.h"

int main(int count, char **arguments)
{
    platform_use_language();
    const char *program = count == 2 || count == 3 ? arguments[1] : "";
    for (const AppKind *const *game = GAMES; *game; game++) {
        char command_line[SHORT_TEXT];
        SET_TEXT(command_line, "%s-cli", (*game)->id);
        if (strcmp(program, command_line) == 0)
            return terminal_run(*game, arguments[2], program);
    }
    fprintf(stderr, "%s\n", _("Run 'pentamino-cli play' or 'blast-cli play'."));
    return 2;
}
