#include "base/platform.h"
#include "gtk/programs/arguments.h"
#include "gtk/window.h"
#include "scenes/pentamino/pentamino_app.h"

int main(int count, char **arguments)
{
    platform_use_language();
    const char *file = read_arguments(arguments, PENTAMINO_APP.id,
                                      _("Fill a figure with the twelve pentominoes. FILE is a .pmn "
                                        "save, a figure text or the @id of a built-in figure."),
                                      true);
    if (!toolkit_start(PENTAMINO_APP.id))
        return 2;
    window_run(&PENTAMINO_APP, file);
    return 0;
}
