#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "base/text/utf8.h"
#include "pentamino/formats/game_file.h"
#include "pentamino/pictures.h"

enum { ROUNDS = 1000 };

static void shuffle_numbers(PentaGame *game, Random *random)
{
    for (int piece = 1; piece < PENTA_PIECES; piece++) {
        int other = random_below(random, piece + 1);
        game->pieces[piece].shape = game->pieces[other].shape;
        game->pieces[other].shape = piece;
    }
}

static PentaGame random_game(Random *random)
{
    static const char *const NAMES[] = {"", "Ёлка", "Boat", " x", "Łódź", "twenty-one characters"};
    PentaGame game = penta_rectangle(random_below(random, 20), random_below(random, 12));
    if (random_below(random, 8) == 0)
        shuffle_numbers(&game, random);
    for (int tries = random_below(random, 16); tries > 0; tries--) {
        int piece = random_below(random, PENTA_PIECES);
        int position = random_below(random, PENTA_MAX_POSITIONS);
        int x = random_below(random, PENTA_WIDTH);
        penta_place(&game, piece, position, (Cell){x, random_below(random, PENTA_HEIGHT)});
    }
    if (random_below(random, 8) == 0)
        game.named_shapes = random_below(random, PENTA_ALL_SHAPES);
    game.select_mode = random_below(random, 2);
    SET_TEXT(game.name, "%s", NAMES[random_below(random, COUNT_OF(NAMES))]);
    return game;
}

static void scribble(uint8_t *bytes, size_t length, Random *random)
{
    for (size_t i = 0; i < length; i++)
        bytes[i] = random_below(random, 256);
}

/* Uses every freedom that the format leaves. */
static Saved random_valid_file(Random *random)
{
    PentaGame game = random_game(random);
    Saved saved = save(&game, NULL);
    for (int piece = 0; piece < PENTA_PIECES; piece++) {
        uint8_t *record = record_of(&saved, piece);
        uint8_t *other = &record[4 * (size_t)random_below(random, PENTA_CELLS)];
        uint8_t first[4];
        memcpy(first, record, sizeof first);
        memmove(record, other, sizeof first);
        memcpy(other, first, sizeof first);
        scribble(record + 20, 1, random);
        if (!game.pieces[piece].on_field)
            scribble(record, 20, random);
    }
    scribble(saved.bytes + 912, random_below(random, PMN_TAIL_SIZE + 1), random);
    return saved;
}

/* Returns whether the bytes were a game. A copy of the exact size lets ASan see any overrun. */
static bool assert_value_or_fault(const uint8_t *bytes, size_t length)
{
    uint8_t *copy = allocate(length, 1);
    memcpy(copy, bytes, length);
    PentaGame game;
    PentaFormat format;
    Findings findings = {0};
    static PentaFigure figure;
    bool read = penta_read_figure(copy, length, "a.pmn", NULL, &figure, &format, &findings) &&
                penta_figure_to_game(&figure, "a.pmn", &game, &findings);
    assert_int_equal(read, findings.faults == 0);
    if (read && format == PENTA_FORMAT_PMN) {
        Findings notes = {0};
        Saved again = save(&game, &notes);
        assert_memory_equal(again.bytes, bytes, PMN_SIZE);
        assert_int_equal(notes.count, 0);
    }
    for (size_t i = 0; i < findings.count; i++) {
        Place place = findings.items[i].place;
        if (place.has_value) {
            assert_in_range(place.byte, 1, length);
            assert_int_equal(place.value, bytes[place.byte - 1]);
        }
    }
    findings_free(&findings);
    free(copy);
    return read;
}

static void any_bytes_give_a_game_or_a_fault(void **unused)
{
    Random random = {1};
    for (int round = 0; round < ROUNDS; round++) {
        uint8_t bytes[2 * PMN_SIZE];
        size_t length = random_below(&random, round % 2 ? sizeof bytes : 12);
        scribble(bytes, length, &random);
        assert_value_or_fault(bytes, length);
    }
}

static void a_damaged_file_gives_a_game_or_a_fault(void **unused)
{
    Random random = {2};
    int accepted = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Saved saved = random_valid_file(&random);
        for (int changes = 1 + random_below(&random, 3); changes > 0; changes--) {
            int offset = PMN_SIZE - 1 - random_below(&random, round % 2 ? PMN_SIZE : 286);
            saved.bytes[offset] = random_below(&random, round % 3 ? 14 : 256);
        }
        accepted += assert_value_or_fault(saved.bytes, PMN_SIZE);
    }
    assert_in_range(accepted, ROUNDS / 10, ROUNDS * 9 / 10);
}

static void a_valid_file_read_and_written_is_the_same_bytes(void **unused)
{
    Random random = {3};
    for (int round = 0; round < ROUNDS; round++) {
        Saved saved = random_valid_file(&random);
        assert_true(assert_value_or_fault(saved.bytes, PMN_SIZE));
    }
}

static void saving_gives_a_note_exactly_when_the_game_does_not_survive(void **unused)
{
    Random random = {4};
    int survivors = 0;
    for (int round = 0; round < ROUNDS; round++) {
        PentaGame game = random_game(&random);
        Findings notes = {0};
        Saved saved = save(&game, &notes);
        PentaGame loaded = load(&saved, NULL);
        assert_int_equal(penta_games_equal(&loaded, &game), notes.count == 0);
        for (int shape = 0; shape < PENTA_PIECES; shape++)
            assert_int_not_equal(penta_piece_of_shape(&loaded, shape), PENTA_NO_PIECE);
        survivors += notes.count == 0;
        findings_free(&notes);
    }
    assert_in_range(survivors, ROUNDS / 10, ROUNDS * 9 / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_bytes_give_a_game_or_a_fault),
        cmocka_unit_test(a_damaged_file_gives_a_game_or_a_fault),
        cmocka_unit_test(a_valid_file_read_and_written_is_the_same_bytes),
        cmocka_unit_test(saving_gives_a_note_exactly_when_the_game_does_not_survive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
