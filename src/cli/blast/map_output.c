#include "cli/blast/map_output.h"

#include <stdio.h>

#include "base/buffer.h"
#include "base/names.h"
#include "base/platform.h"
#include "blast/codes.h"

#define FAINT "2"

/* Blocks are red, blue, yellow, green and violet, as in the window. */
static const char *const STYLES[BLAST_ELEMENTS] = {
    [BLAST_EMPTY] = FAINT,
    [1] = "30;101",
    [2] = "30;104",
    [3] = "30;103",
    [4] = "30;102",
    [5] = "30;105",
    [BLAST_BOMB] = "1",
    [BLAST_DETONATOR] = "1;31",
    [BLAST_FAN_LEFT] = "1;36",
    [BLAST_FAN_RIGHT] = "1;36",
};

json_t *blast_cli_json_rows(const BlastMap *map)
{
    json_t *rows = json_array();
    for (int y = 0; y < map->height; y++) {
        char row[BLAST_MAX_WIDTH + 1];
        blast_map_row(map, y, row);
        json_array_append_new(rows, json_string(row));
    }
    return rows;
}

/* Prints one digit of each column's number: the tens for a `unit` of 10. */
static void print_ruler(const CliCall *call, int width, int unit)
{
    Buffer ruler = {0};
    buffer_add_text(&ruler, "    ");
    for (int x = 1; x <= width; x++)
        buffer_printf(&ruler, " %c", x < unit ? ' ' : '0' + x / unit % 10);
    cli_print_styled(call, FAINT, ruler.data);
    putchar('\n');
    buffer_free(&ruler);
}

void blast_cli_print_map(const CliCall *call, const BlastMap *map)
{
    if (map->width >= 10)
        print_ruler(call, map->width, 10);
    print_ruler(call, map->width, 1);
    for (int y = 0; y < map->height; y++) {
        char label[16];
        snprintf(label, sizeof label, "%2d |", y + 1);
        cli_print_styled(call, FAINT, label);
        for (int x = 0; x < map->width; x++) {
            int element = map->cells[y][x];
            const char cell[] = {' ', blast_element_char(element), '\0'};
            cli_print_styled(call, STYLES[element], cell);
        }
        putchar('\n');
    }
}

json_t *blast_cli_json_moves(const Cell *moves, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, json_sprintf("%d,%d", moves[i].x + 1, moves[i].y + 1));
    return list;
}

void blast_cli_print_moves(const Cell *moves, int count)
{
    putchar(' ');
    for (int i = 0; i < count; i++)
        printf(" %d,%d", moves[i].x + 1, moves[i].y + 1);
    putchar('\n');
}

json_t *blast_cli_json_level(const BlastLevel *level, int number)
{
    char code[16];
    snprintf(code, sizeof code, "%d", blast_level_code(number));
    return json_pack("{s:i, s:s, s:o, s:i, s:o}", "level", number, "code", code, "title",
                     cli_json_text(level->title), "bombs", level->bombs, "rows",
                     blast_cli_json_rows(&level->map));
}

void blast_cli_print_level(const CliCall *call, const BlastLevel *level, int number)
{
    if (level->title)
        cli_print_line(_("Level %d: %s"), number, name_translated(level->title));
    else
        cli_print_line(_("Level %d"), number);
    cli_print_line(P_("Code %d, %d bomb in hand", "Code %d, %d bombs in hand", level->bombs),
                   blast_level_code(number), level->bombs);
    blast_cli_print_map(call, &level->map);
}
