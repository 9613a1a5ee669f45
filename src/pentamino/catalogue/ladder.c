#include "pentamino/catalogue/ladder.h"

#include <string.h>

#include "base/digits.h"
#include "base/platform.h"
#include "base/text/utf8.h"

extern const unsigned char penta_ladder_text[];

static int take_number(const char **text)
{
    enum { CEILING = 1000000 };
    int number = 0;
    take_digits(text, CEILING, &number);
    *text += strspn(*text, " ");
    return number;
}

bool penta_ladder_next(PentaChallenge *challenge)
{
    /* The data's first line is a comment. */
    const char *text = challenge->rest ? challenge->rest : (const char *)penta_ladder_text;
    text += strcspn(text, "\n");
    text += strspn(text, "\n");
    if (!*text)
        return false;
    PentaChallenge next = {.set = take_number(&text)};
    next.distinct = take_number(&text);
    next.total = take_number(&text);
    for (int shape = 0; (shape = penta_shape_from_letter(*text)) >= 0; text++) {
        next.shapes |= (uint16_t)(1U << shape);
        next.pieces++;
    }
    unsigned only_i = 1U << penta_shape_from_letter('I');
    next.given_away = (next.shapes ^ challenge->shapes) == only_i && (next.shapes & only_i);
    next.rest = text;
    SET_TEXT(next.id, "ladder-%d-%d", next.set, next.pieces);
    *challenge = next;
    return true;
}

bool penta_ladder_find(const char *id, PentaChallenge *challenge)
{
    for (PentaChallenge each = {0}; penta_ladder_next(&each);) {
        if (strcmp(each.id, id) == 0) {
            *challenge = each;
            return true;
        }
    }
    return false;
}

bool penta_ladder_recognise(const PentaGame *game, PentaChallenge *challenge)
{
    Box box = penta_bounds(game, false);
    if (!game->named_shapes || box.width != PENTA_CELLS ||
        penta_count_figure(game) != box.width * box.height)
        return false;
    for (PentaChallenge each = {0}; penta_ladder_next(&each);) {
        if (each.shapes == game->named_shapes && each.pieces == box.height) {
            *challenge = each;
            return true;
        }
    }
    return false;
}

PentaGame penta_ladder_game(const PentaChallenge *challenge)
{
    PentaGame game = penta_rectangle(PENTA_CELLS, challenge->pieces);
    game.named_shapes = challenge->shapes;
    SET_TEXT(game.name, PENTA_LADDER_NAME, challenge->set, challenge->pieces);
    return game;
}
