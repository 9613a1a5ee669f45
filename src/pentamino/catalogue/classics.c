#include "pentamino/catalogue/classics.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text/utf8.h"
#include "pentamino/keys.h"

/* Each has a line "@ID" or "@ID distinct=N", a line "note: ...", and then its figure text, which
 * starts with its name. */
extern const unsigned char penta_classics_text[];

/* Copies what follows the line's first space, and returns the next line. */
static const char *take_value(const char *line, char *out, size_t size)
{
    const char *end = strchr(line, '\n');
    const char *value = line + strcspn(line, " \n");
    value += value < end;
    utf8_format(out, size, "%.*s", (int)(end - value), value);
    return end + 1;
}

bool penta_classic_next(PentaClassic *classic)
{
    const char *head =
        classic->text ? classic->text + classic->text_length : (const char *)penta_classics_text;
    if (*head != '@')
        return false;
    char count[32];
    SET_TEXT(classic->id, "%.*s", (int)strcspn(head + 1, " \n"), head + 1);
    const char *note = take_value(head, count, sizeof count);
    classic->distinct = *count ? strtoll(strchr(count, '=') + 1, NULL, 10) : PENTA_NOT_COUNTED;
    classic->text = take_value(note, classic->note, sizeof classic->note);
    classic->text_length = strcspn(classic->text, "@");
    take_value(classic->text, classic->name, sizeof classic->name);
    return true;
}

bool penta_classic_find(const char *id, PentaClassic *classic)
{
    for (PentaClassic next = {0}; penta_classic_next(&next);) {
        if (piece_names_equal(next.id, id)) {
            *classic = next;
            return true;
        }
    }
    return false;
}

void penta_classic_figure(const PentaClassic *classic, PentaFigure *figure)
{
    penta_text_read_figure((const uint8_t *)classic->text, classic->text_length, classic->id, NULL,
                           figure, NULL);
}

bool penta_classic_game(const PentaClassic *classic, PentaGame *game)
{
    *game = penta_new_game();
    SET_TEXT(game->name, "%s", classic->name);
    return penta_text_read((const uint8_t *)classic->text, classic->text_length, classic->id, game,
                           NULL) == PENTA_TEXT_READ;
}

static bool find_named(const char *name, PentaClassic *classic)
{
    for (*classic = (PentaClassic){0}; penta_classic_next(classic);)
        if (strcmp(classic->name, name) == 0)
            return true;
    return false;
}

bool penta_classic_recognise(const PentaGame *game, PentaClassic *classic)
{
    PentaGame original;
    return find_named(game->name, classic) && penta_classic_game(classic, &original) &&
           penta_figure_key(&original) == penta_figure_key(game);
}

bool penta_classic_recognise_solid(const char *name, const TilingFigure *solid,
                                   PentaClassic *classic)
{
    if (!find_named(name, classic))
        return false;
    PentaFigure *original = allocate(1, sizeof *original);
    penta_classic_figure(classic, original);
    const TilingFigure *figure = &original->problem.figure;
    bool same = figure->count == solid->count &&
                memcmp(figure->cells, solid->cells, (size_t)solid->count * sizeof(Cube)) == 0;
    free(original);
    return same;
}
