#include "pentamino/model/marks.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* The pentominoes' capitals come last, so that they are seldom taken for anything else. */
static const char CHARACTERS[] = "abcdeghjkmoqrs123456789ABCDEGHJKMQRSfilnptuvwxyz"
                                 "0O$%&*+=?@^~!:;<>()[]{}/_FILNPTUVWXYZ";
static const char PENTOMINOES[] = "FILNPTUVWXYZ";

enum { SIGNS = sizeof CHARACTERS - 1, FIRST_PENTOMINO = SIGNS - MARK_COLOURS, NO_SIGN = -1 };

/* Characters and colours are both dealt as signs, numbered from 0. */
typedef struct {
    int count;
    bool varies; /* it spreads over all its signs, rather than keeping to the first */
    int of_kind[PIECE_SET_MAX_KINDS];
    bool has_kind[SIGNS];
    struct {
        int sign;
        bool touches[SIGNS];
    } dealt[]; /* for each placement */
} Deal;

static int index_in(const char *characters, int character)
{
    const char *found = character ? strchr(characters, character) : NULL;
    return found ? (int)(found - characters) : NO_SIGN;
}

static void offer(Deal *deal, int kind, int sign)
{
    if (deal->of_kind[kind] != NO_SIGN || sign == NO_SIGN || deal->has_kind[sign])
        return;
    deal->of_kind[kind] = sign;
    deal->has_kind[sign] = true;
}

static void offer_characters(Deal *deal, const PieceSet *set)
{
    for (int kind = 0; kind < set->count; kind++)
        if (!set->kinds[kind].name[1])
            offer(deal, kind, index_in(CHARACTERS, set->kinds[kind].name[0]));
    for (int kind = 0; kind < set->count; kind++) {
        int small = set->kinds[kind].name[0] | ('a' - 'A');
        int capital = index_in(CHARACTERS, small - ('a' - 'A'));
        offer(deal, kind, capital < FIRST_PENTOMINO ? capital : NO_SIGN);
        offer(deal, kind, index_in(CHARACTERS, small));
    }
}

static void offer_colours(Deal *deal, const PieceSet *set)
{
    for (int kind = 0; kind < set->count; kind++)
        if (!set->kinds[kind].name[1])
            offer(deal, kind, index_in(PENTOMINOES, set->kinds[kind].name[0]));
}

/* Its kind's if it can be, else one of no kind, else any that it does not touch. */
static int sign_for(const Deal *deal, int kind, int placement)
{
    const bool *touches = deal->dealt[placement].touches;
    int own = deal->of_kind[kind];
    if (!touches[own])
        return own;
    int chosen = own;
    for (int step = 0; step < deal->count; step++) {
        int sign = (step + (deal->varies ? placement : 0)) % deal->count;
        if (!touches[sign] && !deal->has_kind[sign])
            return sign;
        chosen = touches[chosen] && !touches[sign] ? sign : chosen;
    }
    return chosen;
}

static void deal_signs(Deal *deal, const TilingProblem *problem, const Placements *placements)
{
    for (int kind = 0; kind < problem->pieces.count; kind++) {
        for (int sign = 0; sign < deal->count; sign++)
            offer(deal, kind, sign);
        if (deal->of_kind[kind] == NO_SIGN)
            deal->of_kind[kind] = kind % deal->count;
    }
    const TilingFigure *figure = &problem->figure;
    for (int placement = 0; placement < placements->count; placement++) {
        int sign = sign_for(deal, placements->kind[placement], placement);
        deal->dealt[placement].sign = sign;
        Cube cells[POLYFORM_MAX_CELLS];
        int count = placement_cells(figure, placements, placement, cells);
        for (int i = 0; i < count * CUBE_SIDES; i++) {
            int other = placement_at(figure, placements,
                                     cube_beside(cells[i / CUBE_SIDES], i % CUBE_SIDES));
            if (other > placement)
                deal->dealt[other].touches[sign] = true;
        }
    }
}

static Deal *new_deal(int count, const Placements *placements)
{
    Deal *deal = allocate(1, sizeof *deal + (size_t)placements->count * sizeof *deal->dealt);
    deal->count = count;
    for (int kind = 0; kind < PIECE_SET_MAX_KINDS; kind++)
        deal->of_kind[kind] = NO_SIGN;
    return deal;
}

void piece_marks_choose(const TilingProblem *problem, const Placements *placements,
                        PieceMarks *marks)
{
    Deal *characters = new_deal(SIGNS, placements);
    Deal *colours = new_deal(MARK_COLOURS, placements);
    colours->varies = true;
    offer_characters(characters, &problem->pieces);
    offer_colours(colours, &problem->pieces);
    deal_signs(characters, problem, placements);
    deal_signs(colours, problem, placements);
    for (int i = 0; i < placements->count; i++) {
        marks->character[i] = CHARACTERS[characters->dealt[i].sign];
        marks->colour[i] = (uint8_t)colours->dealt[i].sign;
    }
    free(characters);
    free(colours);
}
