#include "pentamino/pictures.h"

#include <ctype.h>
#include <string.h>

#include "base/buffer.h"

PentaGame game_from_picture(const char *picture)
{
    PentaGame game = penta_new_game();
    Cell cells[PENTA_PIECES][PENTA_CELLS];
    int counts[PENTA_PIECES] = {0};
    for (Cell cell = {0}; *picture; picture++) {
        int shape = penta_shape_from_letter(*picture);
        if (shape >= 0) {
            assert_true(counts[shape] < PENTA_CELLS);
            cells[shape][counts[shape]++] = cell;
        }
        if (*picture == '#' || isupper(*picture))
            game.figure[cell.y][cell.x] = true;
        cell = *picture == '\n' ? (Cell){0, cell.y + 1} : (Cell){cell.x + 1, cell.y};
    }
    for (int piece = 0; piece < PENTA_PIECES; piece++) {
        if (counts[piece] == 0)
            continue;
        assert_int_equal(counts[piece], PENTA_CELLS);
        assert_true(penta_place_on(&game, piece, cells[piece], PENTA_CELLS));
    }
    return game;
}

void assert_picture(const PentaGame *game, const char *picture)
{
    Box box = penta_bounds(game, true);
    Buffer text = {0};
    for (int y = 0; y < box.y + box.height; y++) {
        for (int x = 0; x < box.x + box.width; x++) {
            char mark = penta_cell_char(game, (Cell){x, y});
            buffer_add_char(&text, (char)(game->figure[y][x] ? mark : tolower(mark)));
        }
        buffer_add_char(&text, '\n');
    }
    assert_string_equal(buffer_text(&text), picture);
    buffer_free(&text);
}

Saved save(const PentaGame *game, Findings *findings)
{
    Saved saved;
    pmn_write(game, "a.pmn", saved.bytes, findings);
    return saved;
}

PentaGame load(const Saved *saved, Findings *findings)
{
    PentaGame game;
    assert_true(pmn_read(saved->bytes, PMN_SIZE, "a.pmn", &game, findings));
    return game;
}

uint8_t *record_of(Saved *saved, int piece)
{
    return &saved->bytes[648 + 22 * piece];
}

void assert_one_finding(Findings *findings, const char *words)
{
    assert_int_equal(findings->count, 1);
    const char *message = findings->items[0].message;
    if (!strstr(message, words) || !strstr(message, "a.pmn"))
        fail_msg("expected the file's name and \"%s\" in \"%s\"", words, message);
    findings_free(findings);
}
