#include "cli/play.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/platform.h"
#include "config.h"

#define PLAYER "pentablast-terminal"

bool cli_can_play(const CliCall *call)
{
    if (call->json)
        cli_usage_error(call, _("'play' has no JSON to print."));
    else if (call->operand_count > 0 && strcmp(call->operands[0], "-") == 0)
        cli_usage_error(call, _("'play' reads keys from standard input, so it cannot open '-'."));
    else if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        cli_error(call, _("'play' needs a terminal as its standard input and output."));
    else
        return true;
    return false;
}

CliExit cli_play(const CliCall *call)
{
    /* From our own folder: once installed, and in a build folder. */
    static const char *const PLACES[] = {LIBEXEC_FROM_BIN, "../terminal"};
    char *folder = platform_program_folder();
    int error = ENOENT;
    for (size_t i = 0; folder && i < COUNT_OF(PLACES) && error == ENOENT; i++) {
        Buffer path = {0};
        buffer_printf(&path, "%s/%s/" PLAYER, folder, PLACES[i]);
        execl(path.data, path.data, call->program->name,
              call->operand_count > 0 ? call->operands[0] : NULL, (char *)NULL);
        error = errno;
        buffer_free(&path);
    }
    free(folder);
    return cli_error(call, _("%s could not be started: %s."), PLAYER, platform_error_text(error));
}
