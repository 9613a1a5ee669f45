#include "base/text/outcome.h"

#include <string.h>

#include "base/random.h"
#include "base/text/encoding.h"
#include "blast/formats/level_text.h"
#include "blast/formats/level_text_write.h"
#include "pentamino/formats/figure_text.h"
#include "pentamino/formats/figure_text_write.h"

enum { ROUNDS = 1500 };

#define PICK(random, array) (array)[random_below(random, COUNT_OF(array))]

static void add_awkward_title(Random *random, Buffer *title)
{
    static const char *const PARTS[] = {"a", "Я",  " ",      ",", ";", "\"",
                                        ":", "//", "\u00a0", "1", "#"};
    for (int i = random_below(random, 6); i >= 0; i--)
        buffer_add_text(title, PICK(random, PARTS));
}

static void add_random_level(Random *random, BlastPack *pack)
{
    BlastLevel *level = blast_pack_add(pack);
    BlastMap *map = &level->map;
    level->bombs = 1 + random_below(random, BLAST_MAX_BOMBS);
    map->width = 1 + random_below(random, random_below(random, 2) ? 3 : BLAST_MAX_WIDTH);
    map->height = 1 + random_below(random, random_below(random, 2) ? 3 : BLAST_MAX_HEIGHT);
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            map->cells[y][x] = random_below(random, 2) * random_below(random, BLAST_ELEMENTS);
    map->cells[random_below(random, map->height)][random_below(random, map->width)] = 1;
    if (random_below(random, 2)) {
        Buffer title = {0};
        add_awkward_title(random, &title);
        level->title = buffer_take(&title);
    }
    level->solution_length = random_below(random, 3);
    level->solution = allocate(2, sizeof(Cell));
    for (int i = 0; i < level->solution_length; i++)
        level->solution[i] = (Cell){random_below(random, 37), random_below(random, 19)};
}

static BlastPack random_pack(Random *random)
{
    BlastPack pack = {0};
    for (int i = random_below(random, 3); i >= 0; i--)
        add_random_level(random, &pack);
    return pack;
}

/* Its corners stay marked, so that it is centred like the rectangle that it is cut from. */
static PentaGame random_game(Random *random)
{
    PentaGame game = penta_rectangle(1 + random_below(random, PENTA_WIDTH),
                                     1 + random_below(random, PENTA_HEIGHT));
    Box box = penta_bounds(&game, false);
    for (int i = 0; i < box.width * box.height / 5; i++)
        game.figure[box.y + random_below(random, box.height)]
                   [box.x + random_below(random, box.width)] = false;
    game.figure[box.y][box.x] = game.figure[box.y + box.height - 1][box.x + box.width - 1] = true;
    for (int piece = 0; piece < PENTA_PIECES; piece++) {
        Cell corner = {random_below(random, PENTA_WIDTH), random_below(random, PENTA_HEIGHT)};
        penta_place(&game, piece, random_below(random, penta_position_count(piece)), corner);
        if (penta_standing(&game, piece) != PENTA_ON_FIGURE)
            penta_return_to_tray(&game, piece);
    }
    game.named_shapes = random_below(random, 2) * random_below(random, PENTA_ALL_SHAPES + 1);
    Buffer name = {0};
    add_awkward_title(random, &name);
    memcpy(game.name, name.data, name.length);
    buffer_free(&name);
    return game;
}

/* Returns how to read what it wrote. */
static Reading *write_random_text(Random *random, Buffer *text)
{
    if (random_below(random, 2)) {
        PentaGame game = random_game(random);
        penta_text_write(&game, "test", text, NULL);
        return read_figure;
    }
    BlastPack pack = random_pack(random);
    blast_text_write(&pack, text);
    blast_pack_free(&pack);
    return read_levels;
}

static void a_written_pack_is_read_back(void **unused)
{
    Random random = {1};
    for (int round = 0; round < ROUNDS; round++) {
        BlastPack pack = random_pack(&random);
        BlastPack read = {0};
        Buffer text = {0};
        Findings findings = {0};
        blast_text_write(&pack, &text);
        assert_true(blast_text_read((uint8_t *)text.data, text.length, "test", &read, &findings));
        assert_int_equal(findings.count, 0);
        assert_int_equal(read.count, pack.count);
        for (int i = 0; i < pack.count; i++) {
            const BlastLevel *a = &pack.levels[i];
            const BlastLevel *b = &read.levels[i];
            assert_memory_equal(&a->map, &b->map, sizeof a->map);
            assert_int_equal(a->bombs, b->bombs);
            assert_string_equal(a->title ? a->title : "", b->title ? b->title : "");
            assert_int_equal(a->solution_length, b->solution_length);
            assert_memory_equal(a->solution, b->solution, a->solution_length * sizeof(Cell));
        }
        blast_pack_free(&pack);
        blast_pack_free(&read);
        buffer_free(&text);
    }
}

static void a_written_figure_is_read_back(void **unused)
{
    Random random = {2};
    for (int round = 0; round < ROUNDS; round++) {
        PentaGame game = random_game(&random);
        PentaGame read;
        Buffer text = {0};
        Findings findings = {0};
        penta_text_write(&game, "test", &text, &findings);
        assert_int_equal(findings.count, 0);
        assert_int_equal(penta_text_read((uint8_t *)text.data, text.length, "test", &read, NULL),
                         PENTA_TEXT_READ);
        assert_true(penta_games_equal(&game, &read));
        buffer_free(&text);
    }
}

typedef struct {
    const char *indent;
    const char *separator;
    const char *quote;
    const char *line_end;
} Dress;

static void dress_line(const char *line, size_t length, Dress dress, Buffer *out)
{
    buffer_add_text(out, dress.indent);
    if (memchr(line, ':', length)) {
        buffer_add(out, line, length);
        buffer_add_text(out, dress.separator);
    } else {
        for (size_t i = 0; i < length; i++)
            buffer_printf(out, "%s%s%c%s", i ? dress.separator : "", dress.quote, line[i],
                          dress.quote);
    }
    buffer_add_text(out, dress.line_end);
}

static Buffer dress_text(Random *random, const char *text)
{
    static const char *const INDENTS[] = {"", "   ", "\t", "\u00a0"};
    static const char *const SEPARATORS[] = {"", " ", ",", ";", "\t", ", "};
    static const char *const LINE_ENDS[] = {"\n", "\r\n", "\r", "  \n"};
    static const char *const ENCODINGS[] = {ENCODING_UTF8, ENCODING_UTF16_LE, ENCODING_UTF16_BE};
    Dress dress = {PICK(random, INDENTS), PICK(random, SEPARATORS), "", PICK(random, LINE_ENDS)};
    if (strpbrk(dress.separator, ",;\t") && random_below(random, 2))
        dress.quote = "\"";

    Buffer dressed = {0};
    buffer_add_text(&dressed, "\ufeff");
    add_repeated(&dressed, dress.line_end, random_below(random, 3));
    for (const char *end; (end = strchr(text, '\n')); text = end + 1)
        dress_line(text, end - text, dress, &dressed);
    add_repeated(&dressed, dress.line_end, random_below(random, 3));

    Buffer encoded = {0};
    assert_true(encoding_convert(ENCODING_UTF8, PICK(random, ENCODINGS), dressed.data,
                                 dressed.length, &encoded));
    add_repeated(&encoded, "\x1a", random_below(random, 3));
    buffer_free(&dressed);
    return encoded;
}

static void everyday_variations_give_the_same_value(void **unused)
{
    Random random = {3};
    for (int round = 0; round < ROUNDS; round++) {
        Buffer text = {0};
        Reading *read = write_random_text(&random, &text);
        Buffer dressed = dress_text(&random, text.data);
        Outcome outcome = read(dressed.data, dressed.length);
        assert_string_equal(buffer_text(&outcome.value), text.data);
        outcome_free(&outcome);
        buffer_free(&dressed);
        buffer_free(&text);
    }
}

/* A value must also survive being written and read again. */
static void check_value_or_error(Reading *read, const Buffer *bytes)
{
    Outcome first = read(bytes->data, bytes->length);
    assert_true(first.value.length > 0);
    if (first.findings.faults == 0 && strcmp(first.value.data, "not text") != 0) {
        Outcome second = read(first.value.data, first.value.length);
        assert_string_equal(second.value.data, first.value.data);
        outcome_free(&second);
    }
    outcome_free(&first);
}

static void any_bytes_give_a_value_or_an_error(void **unused)
{
    static const char *const PARTS[] = {
        "\n",    "\n",      "\r",        " ",   "\t", ";",      ",",      "\"",      ":",
        "#",     "X",       "1",         ".",   "//", "sep=",   "a",      "bombs:",  "title:",
        "name:", "pieces:", "solution:", "1,1", "█",  "\u00a0", "\ufeff", "\xff\xfe"};
    Random random = {4};
    for (int round = 0; round < 10 * ROUNDS; round++) {
        Buffer bytes = {0};
        for (int i = random_below(&random, 24); i > 0; i--) {
            if (random_below(&random, round % 8 ? 60 : 1) == 0)
                buffer_add_char(&bytes, (char)random_below(&random, 256));
            else
                buffer_add_text(&bytes, PICK(&random, PARTS));
        }
        check_value_or_error(read_levels, &bytes);
        check_value_or_error(read_figure, &bytes);
        buffer_free(&bytes);
    }
}

static void a_damaged_text_gives_a_value_or_an_error(void **unused)
{
    static const char SLIPS[] = "\n\r\t ,;:\"#.019xL/\xd0\xff";
    Random random = {5};
    for (int round = 0; round < ROUNDS; round++) {
        Buffer text = {0};
        Reading *read = write_random_text(&random, &text);
        for (int i = random_below(&random, 3); i >= 0; i--)
            text.data[random_below(&random, text.length)] = PICK(&random, SLIPS);
        if (random_below(&random, 4) == 0)
            text.length = random_below(&random, text.length);
        check_value_or_error(read, &text);
        buffer_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_written_pack_is_read_back),
        cmocka_unit_test(a_written_figure_is_read_back),
        cmocka_unit_test(everyday_variations_give_the_same_value),
        cmocka_unit_test(any_bytes_give_a_value_or_an_error),
        cmocka_unit_test(a_damaged_text_gives_a_value_or_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
