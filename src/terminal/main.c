/* What `play` of both command lines starts, once it has checked its arguments. It is a program of
 * its own so that their other commands do not wait for ncurses to load. */
#include <stdio.h>

#include "base/platform.h"
#include "scenes/blast/blast_app.h"
#include "scenes/pentamino/pentamino_app.h"
#include "terminal/terminal.h"

int main(int count, char **arguments)
{
    platform_use_language();
    const char *program = count == 2 || count == 3 ? arguments[1] : "";
    if (strcmp(program, "pentamino-cli") == 0)
        return terminal_run(&PENTAMINO_APP, arguments[2], program);
    if (strcmp(program, "blast-cli") == 0)
        return terminal_run(&BLAST_APP, arguments[2], program);
    fprintf(stderr, "%s\n", _("Run 'pentamino-cli play' or 'blast-cli play'."));
    return 2;
}
