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

const char *penta_course_lesson(const PentaEntry *step)
{
    static const char *const LESSONS[] = {
        N_("Drag both pieces onto the grey figure, so that they cover all of it."),
        N_("To turn a piece, select it and use the Turn buttons that appear beside it."),
        N_("When no turn fits, select the piece and flip it over with a Flip button."),
        N_("Look at what a piece would leave: the rest must have the other’s shape."),
        N_("Begin at the narrowest place, where the fewest pieces fit."),
        N_("Every piece has five squares, so never close off a gap of fewer."),
    };
    size_t index = (size_t)penta_course_number(step) - 1;
    return index < COUNT_OF(LESSONS) ? _(LESSONS[index]) : NULL;
}
