#include <stdio.h>

#include "base/platform.h"
#include "gtk/window.h"
#include "scenes/blast/blast_app.h"
#include "scenes/blast/help.h"

/* The two complaints are the original's, word for word, in every language. */
int main(int count, char **arguments)
{
    platform_use_language();
    if (count > 2) {
        fputs("Too many arguments.\n", stderr);
        return 2;
    }
    if (count == 2 && strcmp(arguments[1], "/?") != 0) {
        fputs("Unknown argument (only \"/?\" is available).\n", stderr);
        fprintf(stderr, "%s\n",
                _("To play a file of levels, run “BLAST_LEVELS=FILE blast”, or choose Open Levels… "
                  "in the "
                  "game."));
        return 2;
    }
    if (count == 2) {
        Buffer about = {0};
        blast_write_about(false, &about);
        puts(buffer_text(&about));
        buffer_free(&about);
        return 0;
    }
    if (!toolkit_start(BLAST_APP.id))
        return 2;
    window_run(&BLAST_APP, NULL);
    return 0;
}
