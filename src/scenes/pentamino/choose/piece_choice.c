#include "scenes/pentamino/choose/piece_choice.h"

#include <stdlib.h>

#include "base/text/utf8.h"
#include "pentamino/model/built_in_pieces.h"
#include "pentamino/model/from_game.h"
#include "pentamino/model/to_game.h"

static const char *const FLAT_SETS[] = {"trominoes", "tetrominoes", "pentominoes", "hexominoes"};

/* It takes the place of any that has its name. */
static int offer(PieceSet *offered, const PieceKind *kind, int copies)
{
    int index = piece_set_find(offered, kind->name);
    if (index < 0 && offered->count < PIECE_SET_MAX_KINDS)
        index = offered->count++;
    if (index >= 0) {
        offered->kinds[index] = *kind;
        offered->kinds[index].copies = (uint16_t)copies;
    }
    return index;
}

static void offer_set(PentaPieceChoice *choice, const char *set, int copies)
{
    PieceKind members[BUILT_IN_SET_MAX_KINDS];
    int count = built_in_set(set, choice->one_sided, members);
    for (int i = 0; i < count; i++)
        offer(&choice->offered, &members[i], copies);
}

static bool is_built_in(const PieceKind *kind)
{
    PieceKind usual;
    return built_in_piece(kind->name, &usual) && polyforms_equal(&usual.shape, &kind->shape);
}

/* Offers the built-in pieces for those rules, and keeps the player's own. `chosen` may be what was
 * on offer. */
static void offer_afresh(PentaPieceChoice *choice, bool one_sided, const PieceSet *chosen)
{
    static const char *const IN_NO_SET[] = {"I1", "I2"};
    PentaPieceChoice *fresh = allocate(1, sizeof *fresh);
    fresh->one_sided = one_sided;
    for (size_t i = 0; i < COUNT_OF(IN_NO_SET); i++) {
        PieceKind kind;
        built_in_piece(IN_NO_SET[i], &kind);
        offer(&fresh->offered, &kind, 0);
    }
    for (size_t i = 0; i < COUNT_OF(FLAT_SETS); i++)
        offer_set(fresh, FLAT_SETS[i], 0);
    const PieceSet *before = &choice->offered;
    /* The game's pieces must always find room. */
    int most = PIECE_SET_MAX_KINDS - PENTA_MAX_KINDS;
    for (int i = 0; i < before->count && fresh->offered.count < most; i++)
        if (!is_built_in(&before->kinds[i]) &&
            piece_set_find(&fresh->offered, before->kinds[i].name) < 0)
            offer(&fresh->offered, &before->kinds[i], 0);
    for (int i = 0; i < chosen->count; i++)
        if (chosen->kinds[i].copies > 0)
            offer(&fresh->offered, &chosen->kinds[i], chosen->kinds[i].copies);
    *choice = *fresh;
    free(fresh);
}

void penta_choice_load(PentaPieceChoice *choice, const PentaGame *game)
{
    PieceSet *chosen = allocate(1, sizeof *chosen);
    piece_set_from_game(game, chosen);
    offer_afresh(choice, game->one_sided, chosen);
    free(chosen);
}

const char *penta_choice_apply(const PentaPieceChoice *choice, PentaGame *game)
{
    PieceSet *chosen = allocate(1, sizeof *chosen);
    for (int i = 0; i < choice->offered.count; i++)
        if (choice->offered.kinds[i].copies > 0)
            piece_set_add(chosen, &choice->offered.kinds[i]);
    const char *refusal = game_use_pieces(game, chosen, choice->one_sided);
    free(chosen);
    return refusal;
}

int penta_choice_count(const PentaPieceChoice *choice)
{
    int count = 0;
    for (int i = 0; i < choice->offered.count; i++)
        count += choice->offered.kinds[i].copies > 0;
    return count;
}

bool penta_choice_is_set(const PentaPieceChoice *choice, const char *set)
{
    PieceKind members[BUILT_IN_SET_MAX_KINDS];
    int count = built_in_set(set, choice->one_sided, members);
    for (int i = 0; i < count; i++) {
        int index = piece_set_find(&choice->offered, members[i].name);
        if (index < 0 || choice->offered.kinds[index].copies != 1 ||
            !polyforms_equal(&choice->offered.kinds[index].shape, &members[i].shape))
            return false;
    }
    return count == penta_choice_count(choice);
}

void penta_choice_take_set(PentaPieceChoice *choice, const char *set)
{
    for (int i = 0; i < choice->offered.count; i++)
        choice->offered.kinds[i].copies = 0;
    offer_set(choice, set, 1);
}

void penta_choice_set_one_sided(PentaPieceChoice *choice, bool one_sided)
{
    const char *whole = NULL;
    for (size_t i = 0; i < COUNT_OF(FLAT_SETS); i++)
        if (penta_choice_is_set(choice, FLAT_SETS[i]))
            whole = FLAT_SETS[i];
    if (whole)
        penta_choice_take_set(choice, "");
    offer_afresh(choice, one_sided, &choice->offered);
    if (whole)
        penta_choice_take_set(choice, whole);
}

/* A letter that no pentomino has, and after those a longer name. */
static void name_afresh(const PieceSet *offered, PieceKind *kind)
{
    static const char LETTERS[] = "ABCDEGHJKMOQRS";
    int number = 0;
    do {
        if (number < (int)sizeof LETTERS - 1)
            SET_TEXT(kind->name, "%c", LETTERS[number]);
        else
            SET_TEXT(kind->name, "A%d", number);
        number++;
    } while (piece_set_find(offered, kind->name) >= 0);
}

int penta_choice_add(PentaPieceChoice *choice, const Polyform *shape)
{
    PieceSet *offered = &choice->offered;
    Turning turning = choice->one_sided ? TURN_FLAT : TURN_AND_FLIP;
    for (int i = 0; i < offered->count; i++) {
        PieceKind *kind = &offered->kinds[i];
        if (polyforms_alike(&kind->shape, shape, turning)) {
            kind->copies = (uint16_t)max_int(kind->copies, 1);
            return i;
        }
    }
    PieceKind kind = {.shape = *shape};
    name_afresh(offered, &kind);
    return offer(offered, &kind, 1);
}
