#include "scenes/pentamino/edit/tools.h"

#include <string.h>

#include "base/platform.h"

/* A second row of buttons would take its room from the field. */
enum { ROOM_FOR_EVERY_BUTTON = 480 };

PentaTool penta_tool_named(const char *name)
{
    static const char *const NAMES[] = {[PENTA_PENCIL] = "pencil",
                                        [PENTA_RECTANGLE] = "rectangle",
                                        [PENTA_FILL] = "fill",
                                        [PENTA_MOVE] = "move"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (strcmp(name, NAMES[i]) == 0)
            return (PentaTool)i;
    return PENTA_PENCIL;
}

ActionList penta_tool_palette(double width)
{
    static const char *const WIDE[] = {"pencil",      "rectangle",    "fill",   "move",        "",
                                       "figure-left", "figure-right", "mirror", "mirror-over", "",
                                       "copy",        "paste",        NULL};
    static const char *const NARROW[] = {"pencil", "rectangle",    "fill",   "move",
                                         "",       "figure-right", "mirror", NULL};
    return width >= ROOM_FOR_EVERY_BUTTON ? WIDE : NARROW;
}

const char *penta_tool_instruction(const PentaStroke *stroke, bool by_pointer, bool touch)
{
    if (penta_stroke_is_open(stroke) && !by_pointer)
        return _("Use the arrows, then Enter");
    switch (stroke->tool) {
    case PENTA_PENCIL:
        break;
    case PENTA_RECTANGLE:
        return _("Drag from corner to corner");
    case PENTA_FILL:
        return touch ? _("Tap to fill or empty a region") : _("Click to fill or empty a region");
    case PENTA_MOVE:
        return _("Drag to move the figure");
    }
    return _("Drag to mark or erase cells");
}
