#include "blast/positions.h"

#include <string.h>

#include "unit.h"

BlastGame game_from_rows(int bombs, const char *rows)
{
    BlastGame game = {.bombs = bombs, .map.width = strcspn(rows, "\n")};
    for (; *rows; rows += game.map.width + 1, game.map.height++) {
        assert_int_equal(strcspn(rows, "\n"), game.map.width);
        for (int x = 0; x < game.map.width; x++) {
            int element = blast_element_from_char(rows[x]);
            assert_true(element >= 0);
            game.map.cells[game.map.height][x] = element;
        }
    }
    return game;
}

Cell cell_at(const char *move)
{
    Cell cell;
    assert_true(blast_parse_move(move, &cell));
    return cell;
}

void play(BlastGame *game, const char *move)
{
    assert_int_equal(blast_play(game, cell_at(move), NULL), BLAST_LEGAL);
}

void assert_map(const BlastMap *map, const char *rows)
{
    Buffer text = {0};
    for (int y = 0; y < map->height; y++) {
        char row[BLAST_MAX_WIDTH + 1];
        blast_map_row(map, y, row);
        buffer_printf(&text, "%s\n", row);
    }
    assert_string_equal(buffer_text(&text), rows);
    buffer_free(&text);
}
