#include "base/platform.h"
#include "gtk/programs/arguments.h"
#include "gtk/window.h"
#include "scenes/editor/editor_app.h"

int main(int count, char **arguments)
{
    platform_use_language();
    const char *file = read_arguments(
        arguments, EDITOR_APP.id,
        _("Make levels for Blast. FILE is a .LVL file, level text or a built-in pack."), true);
    if (!toolkit_start(EDITOR_APP.id))
        return 2;
    window_run(&EDITOR_APP, file);
    return 0;
}
