#include "pentamino/hint.h"

#include <string.h>

#include "base/platform.h"

/* With other pieces, one search may never end. These bound the work of sparing placed pieces. */
#define SECONDS_A_TRY 0.3
#define SECONDS_IN_ALL 4.0

static PentaCount solve_without(const PentaGame *game, const bool *pieces, const Control *control)
{
    PentaGame rest = *game;
    for (int piece = 0; piece < game->piece_count; piece++)
        if (pieces[piece])
            penta_return_to_tray(&rest, piece);
    PentaGame solved;
    return penta_solve(&rest, &solved, control);
}

/* The sides by which it would touch cells that are still to be covered. */
static int count_open_sides(const PentaGame *game, const PentaCover *cover, const PentaPiece *piece)
{
    PentaForm form = penta_lying_form(game, piece);
    int count = 0;
    for (int i = 0; i < form.count; i++)
        for (Side side = 0; side < SIDE_COUNT; side++) {
            Cell next = cell_beside(form.cells[i], side);
            count += penta_is_marked(game, next) && cover->at[next.y][next.x] == PENTA_NO_PIECE &&
                     !penta_form_has(&form, next.x, next.y);
        }
    return count;
}

/* A piece in a corner or a nook leaves the rest in one part, as a player would. */
static int snuggest_piece(const PentaGame *game, const PentaGame *solved)
{
    PentaCover cover = penta_cover(game);
    int best = PENTA_NO_PIECE;
    int fewest = 0;
    for (int piece = 0; piece < solved->piece_count; piece++) {
        if (penta_standing(solved, piece) != PENTA_ON_FIGURE)
            continue;
        Cell first = penta_lying_form(solved, &solved->pieces[piece]).cells[0];
        if (cover.at[first.y][first.x] != PENTA_NO_PIECE)
            continue;
        int sides = count_open_sides(game, &cover, &solved->pieces[piece]);
        if (best == PENTA_NO_PIECE || sides < fewest) {
            best = piece;
            fewest = sides;
        }
    }
    return best;
}

static bool touches_figure(const PentaGame *game, int piece)
{
    PentaStanding standing = penta_standing(game, piece);
    return standing == PENTA_ON_FIGURE || standing == PENTA_STICKS_OUT;
}

static bool leads_to(const PentaGame *game, const PentaGame *solved)
{
    PentaGame bare[] = {penta_bare(game), penta_bare(solved)};
    if (!penta_games_equal(&bare[0], &bare[1]) || !penta_is_solved(solved))
        return false;
    PentaCover cover = penta_cover(solved);
    for (int piece = 0; piece < game->piece_count; piece++) {
        if (!touches_figure(game, piece))
            continue;
        Cell first = penta_lying_form(game, &game->pieces[piece]).cells[0];
        int there = cover.at[first.y][first.x];
        if (there == PENTA_NO_PIECE ||
            !penta_pieces_equal(&game->pieces[piece], &solved->pieces[there]))
            return false;
    }
    return true;
}

PentaHint penta_hint_towards(const PentaGame *game, const PentaGame *solved)
{
    int best = leads_to(game, solved) ? snuggest_piece(game, solved) : PENTA_NO_PIECE;
    if (best == PENTA_NO_PIECE)
        return (PentaHint){0};
    PentaPiece place = solved->pieces[best];
    return (PentaHint){HINT_PLACE, penta_free_piece(game, place.shape), place, *solved};
}

PentaGame penta_hint_carried_out(const PentaGame *game, const PentaGame *solved)
{
    PentaGame filled = *game;
    PentaCover cover = penta_cover(game);
    for (int piece = 0; piece < solved->piece_count; piece++) {
        const PentaPiece *place = &solved->pieces[piece];
        Cell first = penta_lying_form(solved, place).cells[0];
        if (penta_standing(solved, piece) == PENTA_ON_FIGURE &&
            cover.at[first.y][first.x] == PENTA_NO_PIECE)
            penta_place(&filled, penta_free_piece(&filled, place->shape), place->position,
                        place->corner);
    }
    return filled;
}

/* `unwanted` starts as every piece that touches the figure. */
static void spare_pieces(const PentaGame *game, const int *newest_first, const Control *control,
                         bool unwanted[PENTA_MAX_PIECES])
{
    bool hurried = !penta_is_classic(game);
    double start = platform_now();
    Control each = *control;
    each.seconds = hurried ? SECONDS_A_TRY : each.seconds;
    for (int i = 0; i < game->piece_count; i++) {
        bool one[PENTA_MAX_PIECES] = {0};
        one[newest_first[i]] = true;
        if (hurried && platform_now() > start + SECONDS_IN_ALL / 2)
            break;
        if (unwanted[newest_first[i]] && solve_without(game, one, &each).total > 0) {
            memcpy(unwanted, one, sizeof one);
            return;
        }
    }
    for (int i = game->piece_count - 1; i >= 0; i--) {
        if (!unwanted[newest_first[i]] || (hurried && platform_now() > start + SECONDS_IN_ALL))
            continue;
        unwanted[newest_first[i]] = false;
        unwanted[newest_first[i]] = solve_without(game, unwanted, &each).total == 0;
    }
}

PentaHint penta_hint(const PentaGame *game, const int *newest_first, const Control *control)
{
    double deadline = control_deadline(control);
    PentaHint hint = {0};
    PentaCount here = penta_solve(game, &hint.solved, control);
    if (here.total > 0)
        return penta_hint_towards(game, &hint.solved);
    bool placed[PENTA_MAX_PIECES] = {0};
    bool any = false;
    for (int piece = 0; piece < game->piece_count; piece++) {
        placed[piece] = touches_figure(game, piece);
        any |= placed[piece];
    }
    PentaCount bare = any ? solve_without(game, placed, control) : here;
    hint.kind = bare.total > 0 ? HINT_TAKE_BACK : HINT_IMPOSSIBLE;
    hint.obstacle = bare.total > 0 ? here.obstacle : bare.obstacle;
    if (bare.total > 0) {
        spare_pieces(game, newest_first, control, placed);
        memcpy(hint.unwanted, placed, sizeof placed);
    }
    /* A search that was cut short proves nothing. */
    return control_says_stop(control, deadline) ? (PentaHint){0} : hint;
}
