#include "pentamino/formats/figure_text_write.h"

#include <stdlib.h>

#include "base/platform.h"
#include "base/text/keys.h"
#include "pentamino/formats/problem_text_write.h"
#include "pentamino/model/from_game.h"

/* A letter in the text is a cell of the figure, so any other piece would change the figure. */
static void leave_out_stray_pieces(PentaGame *game, const char *file, Findings *findings)
{
    const PentaGame before = *game;
    for (int piece = 0; piece < before.piece_count; piece++) {
        PentaStanding standing = penta_standing(&before, piece);
        PentaPieceName name = penta_piece_name(&before, piece);
        if (standing == PENTA_PARKED)
            findings_note(findings, _("%s: The parked piece %s is left out."), file, name.text);
        else if (standing == PENTA_STICKS_OUT)
            findings_note(findings,
                          _("%s: The piece %s sticks out of the figure, so it is left out."), file,
                          name.text);
        else
            continue;
        penta_return_to_tray(game, piece);
    }
}

static void write_keys(const PentaGame *game, Buffer *out)
{
    if (game->name[0])
        text_write_key(out, "name", game->name);
    if (game->named_shapes) {
        buffer_add_text(out, "pieces:");
        for (int shape = 0; shape < PENTA_PIECES; shape++)
            if (game->named_shapes >> shape & 1)
                buffer_printf(out, " %c", PENTA_LETTERS[shape]);
        buffer_add_char(out, '\n');
    }
    if (game->name[0] || game->named_shapes)
        buffer_add_char(out, '\n');
}

void penta_text_write(const PentaGame *game, const char *file, Buffer *out, Findings *findings)
{
    PentaGame kept = *game;
    leave_out_stray_pieces(&kept, file, findings);
    if (!penta_is_classic(game)) {
        TilingProblem *problem = allocate(1, sizeof *problem);
        problem_from_game(&kept, problem);
        penta_problem_write(problem, game->name, out);
        free(problem);
        return;
    }
    write_keys(&kept, out);
    Box box = penta_bounds(&kept, false);
    if (box.width == 0)
        buffer_add_text(out, ".\n");
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++)
            buffer_add_char(out, penta_cell_char(&kept, (Cell){x, y}));
        buffer_add_char(out, '\n');
    }
}
