/* The kinds of piece in a game, packed small. A shape is an index into them. */
#pragma once

#include "pentamino/model/piece_set.h"
#include "pentamino/shapes.h"

enum { PENTA_MAX_KINDS = 128, PENTA_KIND_BYTES = 3072, PENTA_COLOURS = PENTA_PIECES };

typedef struct {
    uint16_t at;     /* in `bytes`: x and y of each cell, and then its name */
    uint16_t copies; /* or PIECE_ANY_NUMBER */
    uint8_t size;
    uint8_t reach; /* the longer side of its box */
    uint8_t turns;
    uint8_t sides;
} PentaKind;

/* All zero is the twelve pentominoes, once each and either side up. Equal bytes mean equal kinds.
 */
typedef struct {
    uint16_t listed;
    uint16_t bytes_used;
    PentaKind list[PENTA_MAX_KINDS];
    uint8_t bytes[PENTA_KIND_BYTES];
} PentaKinds;

typedef struct {
    char text[PIECE_NAME_SIZE];
} PentaPieceName;

/* The first that is added replaces the twelve. False, with no change, if there is no room. */
bool penta_kinds_add(PentaKinds *kinds, const char *name, const PentaForm *form, int copies,
                     bool one_sided);

int penta_kinds_count(const PentaKinds *kinds);
PentaPieceName penta_kind_name(const PentaKinds *kinds, int shape);
int penta_kind_copies(const PentaKinds *kinds, int shape);
int penta_kind_size(const PentaKinds *kinds, int shape);
/* The longer side of its box. */
int penta_kind_reach(const PentaKinds *kinds, int shape);
/* Below PENTA_COLOURS. It goes by the name, so a piece has the same in any set. */
int penta_kind_colour(const PentaKinds *kinds, int shape);

/* Position 0 is how it lies in the tray. */
int penta_kind_positions(const PentaKinds *kinds, int shape);
PentaForm penta_kind_form(const PentaKinds *kinds, int shape, int position);
/* These two give -1 if the shape never lies so. */
int penta_kind_position_of(const PentaKinds *kinds, int shape, const PentaForm *form);
int penta_kind_position_after(const PentaKinds *kinds, int shape, int position, PentaMotion motion);
