#include "scenes/pentamino/picture/framing.h"

#include "base/random.h"

void penta_hinted_note(PentaHinted *hinted, const PentaGame *before, const PentaGame *game,
                       const bool *unwanted)
{
    Cell first = {game->width, game->height};
    Cell last = {-1, -1};
    for (int y = 0; y < game->height; y++)
        for (int x = 0; x < game->width; x++) {
            int piece = penta_piece_at(game, (Cell){x, y});
            if (piece == PENTA_NO_PIECE ||
                (piece == penta_piece_at(before, (Cell){x, y}) && !unwanted[piece]))
                continue;
            first = (Cell){min_int(first.x, x), min_int(first.y, y)};
            last = (Cell){max_int(last.x, x), y};
        }
    *hinted = (PentaHinted){last.x < 0 ? (Box){0} : box_between(first, last), hinted->count + 1};
}

Framing penta_framing(const PentaPlay *play, const PentaHinted *hinted, const PentaLayout *layout)
{
    const PentaGame *game = penta_play_game(play);
    Framing framing = {.content = layout->board, .cue = hinted->count};
    /* Drawing changes the figure at every stroke, and stays one subject. */
    if (game->select_mode)
        return framing;
    framing.subject = hash_bytes(game->figure, sizeof game->figure);
    framing.hidden = layout->shelf;
    framing.followed = penta_frame_rect(&layout->field, (Cell){hinted->box.x, hinted->box.y});
    framing.followed.width *= hinted->box.width;
    framing.followed.height *= hinted->box.height;
    return framing;
}
