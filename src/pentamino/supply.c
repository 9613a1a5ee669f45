#include "pentamino/supply.h"

#include "base/platform.h"
#include "base/text/utf8.h"

PentaSupply penta_supply(const PentaGame *game)
{
    PentaSupply supply = {0};
    for (int piece = 0; piece < penta_kinds_count(&game->kinds); piece++) {
        if (!penta_piece_allowed(game, piece) && !game->pieces[piece].on_field)
            continue;
        int shape = game->pieces[piece].shape;
        int copies = penta_kind_copies(&game->kinds, shape);
        int size = penta_kind_size(&game->kinds, shape);
        supply.size = supply.pieces == 0 || supply.size == size ? size : 0;
        supply.endless |= copies == PIECE_ANY_NUMBER;
        supply.pieces += copies;
        supply.cells += copies * size;
        supply.reach = max_int(supply.reach, penta_kind_reach(&game->kinds, shape));
    }
    int cells = penta_count_figure(game) - game->holes;
    if (supply.size > 0 && cells > 0 && cells % supply.size == 0)
        supply.needed = cells / supply.size;
    return supply;
}

bool penta_supply_name_spare(const PentaGame *game, char *text, size_t size)
{
    PentaSupply supply = penta_supply(game);
    int cells = penta_count_figure(game) - game->holes;
    if (supply.endless || cells <= 0 || supply.cells <= cells || (supply.size && !supply.needed))
        return false;
    if (supply.needed)
        utf8_format(text, size,
                    P_("Use %d of these %d piece", "Use %d of these %d pieces", supply.pieces),
                    supply.needed, supply.pieces);
    else
        utf8_format(text, size, "%s", _("Not all of these pieces are needed"));
    return true;
}

int penta_most_copies(const PentaGame *game)
{
    int cells = max_int(0, penta_count_figure(game) - game->holes);
    int most = 0;
    for (int size = 1; size <= PENTA_MAX_CELLS; size++) {
        for (int shape = 0; shape < game->kinds.listed; shape++) {
            int copies = penta_kind_copies(&game->kinds, shape);
            if (copies == 1 || penta_kind_size(&game->kinds, shape) != size)
                continue;
            copies = min_int(copies, cells / size);
            most += copies;
            cells -= copies * size;
        }
    }
    return most;
}
