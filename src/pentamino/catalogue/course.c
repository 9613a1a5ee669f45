#include "pentamino/catalogue/course.h"

#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "pentamino/keys.h"

extern const unsigned char penta_course_text[];

bool penta_course_next(PentaEntry *step)
{
    return penta_entry_next((const char *)penta_course_text, step);
}

bool penta_course_find(const char *id, PentaEntry *step)
{
    return penta_entry_find((const char *)penta_course_text, id, step);
}

int penta_course_number(const PentaEntry *step)
{
    return (int)strtol(step->id + strlen("course-"), NULL, 10);
}

PentaGame penta_course_game(const PentaEntry *step)
{
    PentaGame game = penta_library_game(step);
    SET_TEXT(game.name, PENTA_COURSE_NAME, penta_course_number(step), step->name);
    return game;
}

bool penta_course_recognise(const PentaGame *game, PentaEntry *step)
{
    static const char START[] = "Course ";
    if (strncmp(game->name, START, strlen(START)) != 0)
        return false;
    char id[PENTA_ID_SIZE];
    SET_TEXT(id, "course-%ld", strtol(game->name + strlen(START), NULL, 10));
    PentaEntry named = {0};
    if (!penta_course_find(id, &named))
        return false;
    PentaGame original = penta_course_game(&named);
    if (strcmp(original.name, game->name) != 0 ||
        penta_figure_key(&original) != penta_figure_key(game))
        return false;
    *step = named;
    return true;
}

const char *penta_course_lesson(const PentaEntry *step, bool by_touch)
{
    static const char *const LESSONS[] = {
        N_("The two pieces cover the whole figure, just as they lie."),
        N_("To turn a piece, select it and press R or a Turn button."),
        N_("When no turn fits, select the piece and flip it over with F or a Flip button."),
        N_("Look at what a piece would leave: the rest must have the other’s shape."),
        N_("Begin at the narrowest place, where the fewest pieces fit."),
        N_("Every piece has five squares, so never close off a gap of fewer."),
    };
    /* A finger has no keys, and sees no names on the buttons. */
    static const char *const BY_TOUCH[COUNT_OF(LESSONS)] = {
        [1] = N_("To turn a piece, tap it and then a round arrow."),
        [2] = N_("When no turn fits, flip the piece over: tap it and then a pair of triangles."),
    };
    size_t index = (size_t)penta_course_number(step) - 1;
    if (index >= COUNT_OF(LESSONS))
        return "";
    return _(by_touch && BY_TOUCH[index] ? BY_TOUCH[index] : LESSONS[index]);
}
