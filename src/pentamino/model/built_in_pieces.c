#include "pentamino/model/built_in_pieces.h"

#include <string.h>

#include "base/memory.h"

static const char *const SETS[] = {"trominoes",  "tetrominoes", "pentominoes",
                                   "hexominoes", "soma",        "tetracubes"};
/* A bit for each of SETS. */
enum {
    TROMINOES = 1,
    TETROMINOES = 2,
    PENTOMINOES = 4,
    HEXOMINOES = 8,
    SOMA = 16,
    TETRACUBES = 32
};

/* The pentominoes are as they lie in the tray. */
static const struct {
    char name[4];
    char drawing[20];
    uint8_t sets;
} PIECES[] = {
    {"I1", "#", 0},
    {"I2", "#/#", 0},
    {"I3", "#/#/#", TROMINOES},
    {"L3", "#./##", TROMINOES | SOMA},
    {"I4", "#/#/#/#", TETROMINOES | TETRACUBES},
    {"L4", "#./#./##", TETROMINOES | TETRACUBES | SOMA},
    {"O4", "##/##", TETROMINOES | TETRACUBES},
    {"S4", ".##/##.", TETROMINOES | TETRACUBES | SOMA},
    {"T4", "###/.#.", TETROMINOES | TETRACUBES | SOMA},
    {"A4", "##/#.|.#/..", TETRACUBES | SOMA},
    {"B4", "##/#.|../#.", TETRACUBES | SOMA},
    {"P4", "##/#.|#./..", TETRACUBES | SOMA},
    {"F", ".##/##./.#.", PENTOMINOES},
    {"I", "#####", PENTOMINOES},
    {"L", "...#/####", PENTOMINOES},
    {"N", "##../.###", PENTOMINOES},
    {"P", "##./###", PENTOMINOES},
    {"T", "###/.#./.#.", PENTOMINOES},
    {"U", "#.#/###", PENTOMINOES},
    {"V", "#../#../###", PENTOMINOES},
    {"W", "#../##./.##", PENTOMINOES},
    {"X", ".#./###/.#.", PENTOMINOES},
    {"Y", "..#./####", PENTOMINOES},
    {"Z", "##./.#./.##", PENTOMINOES},
    {"H1", "######", HEXOMINOES},
    {"H2", "#####/#....", HEXOMINOES},
    {"H3", "#####/.#...", HEXOMINOES},
    {"H4", "#####/..#..", HEXOMINOES},
    {"H5", "####./...##", HEXOMINOES},
    {"H6", "###../..###", HEXOMINOES},
    {"H7", "####/##..", HEXOMINOES},
    {"H8", "####/#.#.", HEXOMINOES},
    {"H9", "####/#..#", HEXOMINOES},
    {"H10", "####/.##.", HEXOMINOES},
    {"H11", "###./#.##", HEXOMINOES},
    {"H12", "###./.###", HEXOMINOES},
    {"H13", "###/###", HEXOMINOES},
    {"H14", "####/#.../#...", HEXOMINOES},
    {"H15", "####/.#../.#..", HEXOMINOES},
    {"H16", "###./..##/..#.", HEXOMINOES},
    {"H17", "###./..##/...#", HEXOMINOES},
    {"H18", "###./..#./..##", HEXOMINOES},
    {"H19", "##../.###/.#..", HEXOMINOES},
    {"H20", "##../.###/..#.", HEXOMINOES},
    {"H21", "##../.###/...#", HEXOMINOES},
    {"H22", "##../.##./..##", HEXOMINOES},
    {"H23", "#.../####/#...", HEXOMINOES},
    {"H24", "#.../####/.#..", HEXOMINOES},
    {"H25", "#.../####/..#.", HEXOMINOES},
    {"H26", "#.../####/...#", HEXOMINOES},
    {"H27", ".#../####/.#..", HEXOMINOES},
    {"H28", ".#../####/..#.", HEXOMINOES},
    {"H29", "###/##./#..", HEXOMINOES},
    {"H30", "###/##./.#.", HEXOMINOES},
    {"H31", "###/#.#/#..", HEXOMINOES},
    {"H32", "###/.#./##.", HEXOMINOES},
    {"H33", "##./###/.#.", HEXOMINOES},
    {"H34", "##./###/..#", HEXOMINOES},
    {"H35", "##./.##/##.", HEXOMINOES},
};

static PieceKind kind_of(size_t index)
{
    PieceKind kind = {.shape = polyform_drawn(PIECES[index].drawing), .copies = 1};
    memcpy(kind.name, PIECES[index].name, sizeof PIECES[index].name);
    return kind;
}

bool built_in_piece(const char *name, PieceKind *kind)
{
    for (size_t i = 0; i < COUNT_OF(PIECES); i++) {
        PieceKind sides[2] = {kind_of(i)};
        sides[1] = piece_mirrored(&sides[0]);
        for (int side = 0; side < 2; side++) {
            if (piece_names_equal(sides[side].name, name)) {
                *kind = sides[side];
                return true;
            }
        }
    }
    return false;
}

int built_in_set(const char *name, bool one_sided, PieceKind members[BUILT_IN_SET_MAX_KINDS])
{
    unsigned wanted = 0;
    for (size_t set = 0; set < COUNT_OF(SETS); set++)
        if (piece_names_equal(SETS[set], name))
            wanted = 1U << set;
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(PIECES); i++) {
        if (!(PIECES[i].sets & wanted))
            continue;
        PieceKind kind = kind_of(i);
        PieceKind twin = piece_mirrored(&kind);
        members[count++] = kind;
        if (one_sided && polyform_size(&kind.shape).z == 1 &&
            !polyforms_alike(&kind.shape, &twin.shape, TURN_FLAT))
            members[count++] = twin;
    }
    return count;
}

const char *built_in_set_name(int index)
{
    return (size_t)index < COUNT_OF(SETS) ? SETS[index] : NULL;
}
