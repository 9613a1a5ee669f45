#include "pentamino/model/to_game.h"

#include "base/platform.h"
#include "pentamino/model/classic_problem.h"
#include "pentamino/model/from_game.h"
#include "pentamino/supply.h"

static const char *pack_kinds(const PieceSet *set, bool one_sided, PentaKinds *kinds)
{
    for (const PieceKind *kind = set->kinds; kind < set->kinds + set->count; kind++) {
        Polyform flat[POLYFORM_MAX_ORIENTATIONS];
        if (polyform_orientations(&kind->shape, TURN_FLAT, flat) == 0)
            return _("Some of the pieces cannot lie flat.");
        Cell cells[PENTA_MAX_CELLS] = {0};
        for (int i = 0; i < flat->count; i++)
            cells[i] = (Cell){flat->cells[i].x, flat->cells[i].y};
        PentaForm form = penta_form_of(cells, flat->count);
        if (max_int(form.width, form.height) > PENTA_MAX_SIDE)
            return _("The field is at most 40 by 40 cells.");
        if (!penta_kinds_add(kinds, kind->name, &form, kind->copies, one_sided))
            return _("The tray holds at most 128 kinds of piece, and fewer if they are large.");
    }
    return set->count > 0 ? NULL : _("A game needs at least one piece.");
}

const char *game_past_limits(const PentaGame *game)
{
    return penta_most_copies(game) > PENTA_MAX_COPIES ? _("The field holds at most 800 pieces.")
                                                      : NULL;
}

static void carry_over(const PentaGame *from, int piece, PentaGame *to)
{
    PentaForm form = penta_lying_form(from, &from->pieces[piece]);
    for (int other = 0; other < penta_kinds_count(&to->kinds); other++)
        if (piece_names_equal(penta_piece_name(from, piece).text,
                              penta_piece_name(to, other).text) &&
            penta_piece_allowed(to, other) && penta_copies_left(to, other) > 0)
            penta_place_on(to, other, form.cells, form.count);
}

const char *game_use_pieces(PentaGame *game, const PieceSet *set, bool one_sided)
{
    PentaKinds kinds = {0};
    uint16_t shapes = one_sided ? 0 : pentominoes_of(set);
    const char *refusal = shapes ? NULL : pack_kinds(set, one_sided, &kinds);
    if (refusal)
        return refusal;
    PentaGame changed = *game;
    penta_use_kinds(&changed, &kinds);
    changed.named_shapes = shapes == PENTA_ALL_SHAPES ? 0 : shapes;
    changed.one_sided = one_sided;
    for (int piece = 0; piece < game->piece_count; piece++)
        if (game->pieces[piece].on_field)
            carry_over(game, piece, &changed);
    refusal = game_past_limits(&changed);
    if (!refusal)
        *game = changed;
    return refusal;
}

const char *game_from_problem(const TilingProblem *problem, PentaGame *game)
{
    const TilingFigure *figure = &problem->figure;
    Cube least = figure->count > 0 ? cubes_corner(figure->cells, figure->count) : (Cube){0};
    Cube end = figure_extent(figure);
    Cell size = {end.x - least.x, end.y - least.y};
    if (figure_is_solid(figure))
        return _("This figure is a solid.");
    if (size.x > PENTA_MAX_SIDE || size.y > PENTA_MAX_SIDE)
        return _("The field is at most 40 by 40 cells.");
    PentaGame made = penta_new_game();
    if (size.x > PENTA_WIDTH || size.y > PENTA_HEIGHT)
        made.width = made.height = PENTA_MAX_SIDE;
    Cell origin = {(made.width - size.x) / 2 - least.x, (made.height - size.y) / 2 - least.y};
    for (int i = 0; i < figure->count; i++)
        made.figure[origin.y + figure->cells[i].y][origin.x + figure->cells[i].x] = true;
    made.holes = problem->holes;
    const char *refusal = game_use_pieces(&made, &problem->pieces, problem->one_sided);
    if (refusal)
        return refusal;
    for (int i = 0; i < problem->placed.count; i++)
        game_lay_placement(&made, problem, &problem->placed, i, origin);
    *game = made;
    return NULL;
}
