#include "cli/pentamino/rows.h"

#include <stdio.h>

#include "base/text/utf8.h"

Box pentamino_shown_box(const PentaGame *game, PentaFormat format)
{
    if (format == PENTA_FORMAT_PMN)
        return (Box){0, 0, PENTA_WIDTH, PENTA_HEIGHT};
    return penta_bounds(game, true);
}

json_t *pentamino_json_rows(const PentaGame *game, Box box)
{
    json_t *rows = json_array();
    for (int y = 0; y < box.height; y++) {
        char row[PENTA_MAX_SIDE + 1] = {0};
        for (int x = 0; x < box.width; x++)
            row[x] = penta_cell_char(game, (Cell){box.x + x, box.y + y});
        json_array_append_new(rows, json_string(row));
    }
    return rows;
}

/* Two columns make a cell about square. The letter stays, for those who cannot tell colours. */
static void print_coloured(const CliCall *call, char mark)
{
    /* From the terminal's 256 colours; all are light enough for a black letter. */
    static const int BACKGROUNDS[PENTA_PIECES] = {203, 75, 214, 141, 218, 77,
                                                  227, 44, 180, 170, 155, 153};
    int shape = penta_shape_from_letter(mark);
    char style[32];
    if (shape >= 0)
        SET_TEXT(style, "38;5;16;48;5;%d", BACKGROUNDS[shape]);
    else
        SET_TEXT(style, "%s", mark == '#' ? "38;5;250;48;5;240" : "2");
    cli_print_styled(call, style, (char[]){mark, ' ', '\0'});
}

void pentamino_print_rows(const CliCall *call, const PentaGame *game, Box box)
{
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            char mark = penta_cell_char(game, (Cell){box.x + x, box.y + y});
            if (call->colour)
                print_coloured(call, mark);
            else
                putchar(mark);
        }
        putchar('\n');
    }
}
