#include "pentamino/kinds.h"

#include <string.h>

#include "base/digits.h"
#include "base/memory.h"

static int count_turns(const PentaForm *form)
{
    int turns = 1;
    for (PentaForm turned = penta_form_moved(form, PENTA_TURN_RIGHT);
         !penta_forms_equal(&turned, form); turned = penta_form_moved(&turned, PENTA_TURN_RIGHT))
        turns++;
    return turns;
}

static int count_sides(const PentaForm *form, int turns)
{
    for (int turn = 0; turn < turns; turn++) {
        PentaForm back = penta_form_in_position(form->cells, form->count, turns, turns + turn);
        if (penta_forms_equal(&back, form))
            return 1;
    }
    return 2;
}

bool penta_kinds_add(PentaKinds *kinds, const char *name, const PentaForm *form, int copies,
                     bool one_sided)
{
    size_t name_size = strlen(name) + 1;
    size_t end = kinds->bytes_used + 2 * (size_t)form->count + name_size;
    if (kinds->listed == PENTA_MAX_KINDS || end > PENTA_KIND_BYTES || name_size > PIECE_NAME_SIZE)
        return false;
    int turns = count_turns(form);
    kinds->list[kinds->listed++] = (PentaKind){
        .at = kinds->bytes_used,
        .copies = (uint16_t)copies,
        .size = (uint8_t)form->count,
        .reach = (uint8_t)max_int(form->width, form->height),
        .turns = (uint8_t)turns,
        .sides = (uint8_t)(one_sided ? 1 : count_sides(form, turns)),
    };
    uint8_t *byte = kinds->bytes + kinds->bytes_used;
    for (int i = 0; i < form->count; i++) {
        *byte++ = (uint8_t)form->cells[i].x;
        *byte++ = (uint8_t)form->cells[i].y;
    }
    memcpy(byte, name, name_size);
    kinds->bytes_used = (uint16_t)end;
    return true;
}

int penta_kinds_count(const PentaKinds *kinds)
{
    return kinds->listed ? kinds->listed : PENTA_PIECES;
}

PentaPieceName penta_kind_name(const PentaKinds *kinds, int shape)
{
    if (!kinds->listed)
        return (PentaPieceName){{PENTA_LETTERS[shape]}};
    const PentaKind *kind = &kinds->list[shape];
    const char *text = (const char *)&kinds->bytes[kind->at + 2 * kind->size];
    PentaPieceName name = {0};
    memcpy(name.text, text, strlen(text) + 1);
    return name;
}

int penta_kind_copies(const PentaKinds *kinds, int shape)
{
    return kinds->listed ? kinds->list[shape].copies : 1;
}

int penta_kind_size(const PentaKinds *kinds, int shape)
{
    return kinds->listed ? kinds->list[shape].size : PENTA_CELLS;
}

int penta_kind_reach(const PentaKinds *kinds, int shape)
{
    return kinds->listed ? kinds->list[shape].reach : PENTA_CELLS;
}

/* Of the built-in pieces that are not pentominoes, from 0; -1 for any other name. */
static int built_in_number(const char *name)
{
    static const char SMALL[][3] = {"I1", "I2", "I3", "L3", "I4", "L4", "O4", "S4", "T4"};
    for (int i = 0; i < (int)COUNT_OF(SMALL); i++)
        if (strncmp(name, SMALL[i], 2) == 0)
            return i;
    int number = 0;
    return *name++ == 'H' && take_digits(&name, PENTA_MAX_KINDS, &number) ? number - 1 : -1;
}

/* A, B, C, and A1, A2, A3 are neighbours. */
static int number_of_own(const char *name)
{
    int sum = 0;
    while (*name)
        sum += (unsigned char)*name++;
    return sum;
}

int penta_kind_colour(const PentaKinds *kinds, int shape)
{
    PentaPieceName name = penta_kind_name(kinds, shape);
    int usual = penta_shape_from_letter(name.text[0]);
    bool is_pentomino = usual >= 0 && penta_kind_size(kinds, shape) == PENTA_CELLS &&
                        (name.text[1] == '\0' || name.text[1] == '\'');
    if (is_pentomino)
        return usual;
    enum { TO_MIRROR_IMAGE = 4 };
    int number = built_in_number(name.text);
    if (number >= 0 && strchr(name.text, '\''))
        number += TO_MIRROR_IMAGE;
    return (number >= 0 ? number : number_of_own(name.text)) % PENTA_COLOURS;
}

int penta_kind_positions(const PentaKinds *kinds, int shape)
{
    return kinds->listed ? kinds->list[shape].turns * kinds->list[shape].sides
                         : penta_position_count(shape);
}

PentaForm penta_kind_form(const PentaKinds *kinds, int shape, int position)
{
    if (!kinds->listed)
        return penta_form(shape, position);
    const PentaKind *kind = &kinds->list[shape];
    const uint8_t *byte = kinds->bytes + kind->at;
    Cell cells[PENTA_MAX_CELLS];
    for (int i = 0; i < kind->size; i++, byte += 2)
        cells[i] = (Cell){byte[0], byte[1]};
    return penta_form_in_position(cells, kind->size, kind->turns, position);
}

int penta_kind_position_of(const PentaKinds *kinds, int shape, const PentaForm *form)
{
    for (int position = 0; position < penta_kind_positions(kinds, shape); position++) {
        PentaForm own = penta_kind_form(kinds, shape, position);
        if (penta_forms_equal(&own, form))
            return position;
    }
    return -1;
}

int penta_kind_position_after(const PentaKinds *kinds, int shape, int position, PentaMotion motion)
{
    PentaForm form = penta_kind_form(kinds, shape, position);
    form = penta_form_moved(&form, motion);
    return penta_kind_position_of(kinds, shape, &form);
}
