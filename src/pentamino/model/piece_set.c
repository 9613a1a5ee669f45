#include "pentamino/model/piece_set.h"

#include <string.h>

#include "base/cell.h"

static int capital(char letter)
{
    return letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
}

bool piece_names_equal(const char *a, const char *b)
{
    for (; capital(*a) == capital(*b); a++, b++)
        if (!*a)
            return true;
    return false;
}

int piece_set_find(const PieceSet *set, const char *name)
{
    for (int i = 0; i < set->count; i++)
        if (piece_names_equal(set->kinds[i].name, name))
            return i;
    return -1;
}

bool piece_set_add(PieceSet *set, const PieceKind *kind)
{
    int found = piece_set_find(set, kind->name);
    if (found >= 0) {
        uint16_t *copies = &set->kinds[found].copies;
        bool any = *copies == PIECE_ANY_NUMBER || kind->copies == PIECE_ANY_NUMBER;
        *copies =
            (uint16_t)(any ? PIECE_ANY_NUMBER : min_int(*copies + kind->copies, PIECE_MAX_COPIES));
        return true;
    }
    if (set->count == PIECE_SET_MAX_KINDS)
        return false;
    set->kinds[set->count++] = *kind;
    return true;
}

PieceKind piece_mirrored(const PieceKind *kind)
{
    PieceKind mirrored = *kind;
    mirrored.shape = polyform_moved(&kind->shape, MOTION_MIRROR);
    size_t length = strlen(kind->name);
    if (length > 0 && kind->name[length - 1] == '\'') {
        mirrored.name[length - 1] = '\0';
    } else {
        length = (size_t)min_int((int)length, PIECE_NAME_SIZE - 2);
        memcpy(mirrored.name + length, "'", 2);
    }
    return mirrored;
}
