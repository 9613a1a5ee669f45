#include "pentamino/formats/problem_text_write.h"

#include "base/text/keys.h"
#include "pentamino/game.h"
#include "pentamino/model/built_in_pieces.h"

/* Cells in reading order, drawn in their box with those texts between rows and between layers. */
static void write_cells(const Cube *cells, int count, const char *row_break,
                        const char *layer_break, Buffer *out)
{
    Cube least = cubes_corner(cells, count);
    Cube most = least;
    for (int i = 0; i < count; i++)
        most = cube_at(max_int(most.x, cells[i].x), max_int(most.y, cells[i].y), cells[i].z);
    int next = 0;
    for (int z = (uint8_t)least.z; z <= most.z; z++) {
        buffer_add_text(out, z > least.z ? layer_break : "");
        for (int y = (uint8_t)least.y; y <= most.y; y++) {
            buffer_add_text(out, y > least.y ? row_break : "");
            for (int x = (uint8_t)least.x; x <= most.x; x++) {
                bool is_cell = next < count && cube_compare(cells[next], cube_at(x, y, z)) == 0;
                buffer_add_char(out, is_cell ? '#' : '.');
                next += is_cell;
            }
        }
    }
    buffer_add_char(out, '\n');
}

static bool same_piece(const PieceKind *a, const PieceKind *b)
{
    return strcmp(a->name, b->name) == 0 && polyforms_equal(&a->shape, &b->shape);
}

static void write_own_pieces(const PieceSet *set, Buffer *out)
{
    for (int i = 0; i < set->count; i++) {
        PieceKind kind = set->kinds[i];
        PieceKind usual;
        if (built_in_piece(kind.name, &usual) && same_piece(&kind, &usual))
            continue;
        if (strchr(kind.name, '\'')) {
            kind = piece_mirrored(&kind);
            if (piece_set_find(set, kind.name) >= 0)
                continue;
        }
        buffer_printf(out, "piece: %s ", kind.name);
        write_cells(kind.shape.cells, kind.shape.count, "/", "|", out);
    }
}

/* The word for the kinds from `first` on: the longest set that they start with, or one's name.
 * Returns how many kinds it stands for. */
static int choose_word(const TilingProblem *problem, int first, const char **word)
{
    const PieceKind *kinds = &problem->pieces.kinds[first];
    int longest = 1;
    *word = kinds->name;
    for (int set = 0; built_in_set_name(set); set++) {
        PieceKind members[BUILT_IN_SET_MAX_KINDS];
        int count =
            built_in_set(built_in_set_name(set), problem_turning(problem) == TURN_FLAT, members);
        /* A piece of that name would hide the set. */
        bool matches = count > longest && first + count <= problem->pieces.count &&
                       piece_set_find(&problem->pieces, built_in_set_name(set)) < 0;
        for (int i = 0; matches && i < count; i++)
            matches = same_piece(&kinds[i], &members[i]) && kinds[i].copies == kinds->copies;
        if (matches) {
            longest = count;
            *word = built_in_set_name(set);
        }
    }
    return longest;
}

static Cube corner_of(const TilingFigure *figure)
{
    return figure->count > 0 ? cubes_corner(figure->cells, figure->count) : (Cube){0};
}

void penta_problem_write_pieces(const TilingProblem *problem, Buffer *out)
{
    Cube corner = corner_of(&problem->figure);
    /* Pentominoes' letters alone would bind the figure to the field, and "F*1" does not. */
    Cube end = figure_extent(&problem->figure);
    bool needs_star = (end.x - corner.x > PENTA_WIDTH || end.y - corner.y > PENTA_HEIGHT) &&
                      problem_turning(problem) == TURN_AND_FLIP;
    for (int i = 0; i < problem->pieces.count;) {
        const char *word;
        int copies = problem->pieces.kinds[i].copies;
        buffer_add_text(out, i > 0 ? " " : "");
        i += choose_word(problem, i, &word);
        buffer_add_text(out, word);
        if (copies == PIECE_ANY_NUMBER)
            buffer_add_char(out, '*');
        else if (copies > 1 || (needs_star && !word[1] && penta_shape_from_letter(*word) >= 0))
            buffer_printf(out, "*%d", copies);
        needs_star = false;
    }
}

static void write_placed(const TilingProblem *problem, Cube corner, Buffer *out)
{
    for (int i = 0; i < problem->placed.count; i++) {
        Cube cells[POLYFORM_MAX_CELLS];
        int count = placement_cells(&problem->figure, &problem->placed, i, cells);
        buffer_printf(out, "placed: %s", problem->pieces.kinds[problem->placed.kind[i]].name);
        for (const Cube *cell = cells; cell < cells + count; cell++) {
            buffer_printf(out, " %d,%d", cell->x - corner.x + 1, cell->y - corner.y + 1);
            if (figure_is_solid(&problem->figure))
                buffer_printf(out, ",%d", cell->z - corner.z + 1);
        }
        buffer_add_char(out, '\n');
    }
}

void penta_problem_write(const TilingProblem *problem, const char *name, Buffer *out)
{
    const TilingFigure *figure = &problem->figure;
    Cube corner = corner_of(figure);
    if (*name)
        text_write_key(out, "name", name);
    write_own_pieces(&problem->pieces, out);
    buffer_add_text(out, "pieces: ");
    penta_problem_write_pieces(problem, out);
    buffer_add_char(out, '\n');
    if (problem_turning(problem) == TURN_FLAT)
        buffer_add_text(out, "flip: no\n");
    if (problem->holes > 0)
        buffer_printf(out, "holes: %d\n", problem->holes);
    write_placed(problem, corner, out);
    buffer_add_char(out, '\n');
    if (figure->count > 0)
        write_cells(figure->cells, figure->count, "\n", "\n--\n", out);
    else
        buffer_add_text(out, ".\n");
}
