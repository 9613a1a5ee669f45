#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "blast/formats/lvl.h"
#include "blast/formats/pack_file.h"
#include "blast/positions.h"
#include "unit.h"

static void add_random_level(Random *random, Buffer *file)
{
    int width = 1 + random_below(random, random_below(random, 4) ? 5 : BLAST_MAX_WIDTH);
    int height = 1 + random_below(random, random_below(random, 4) ? 5 : BLAST_MAX_HEIGHT);
    buffer_add(file, (uint8_t[]){random_below(random, 100), width, height}, 3);
    for (int i = 0; i < width * height; i++)
        buffer_add_char(file, (char)random_below(random, 9));
}

static void make_random_file(Random *random, Buffer *file)
{
    for (int levels = 1 + random_below(random, 4); levels > 0; levels--)
        add_random_level(random, file);
}

/* The copy has no spare byte, so that a sanitizer sees any read past the end. */
static void assert_value_or_error(const void *bytes, size_t length)
{
    uint8_t *exact = memcpy(allocate(length ? length : 1, 1), bytes, length);
    BlastPack pack = {0};
    Findings findings = {0};
    blast_pack_read(exact, length, "x", &pack, &findings);
    int playable = blast_pack_count_playable(&pack);
    assert_true(playable > 0 || findings.faults > 0);
    assert_true(findings.faults >= (size_t)(pack.count - playable));
    for (int i = 0; i < pack.count; i++) {
        BlastGame game = blast_level_start(&pack.levels[i]);
        assert_true(pack.levels[i].fault || blast_state(&game) == BLAST_PLAYING);
    }
    for (size_t i = 0; i < findings.count; i++) {
        const Finding *finding = &findings.items[i];
        if (finding->is_fault)
            assert_in_range(finding->place.code, 1, 9);
        if (finding->place.byte)
            assert_int_equal(exact[finding->place.byte - 1], finding->place.value);
    }
    findings_free(&findings);
    blast_pack_free(&pack);
    free(exact);
}

static void any_bytes_give_a_value_or_an_error(void **unused)
{
    Random random = {1};
    for (int round = 0; round < 6000; round++) {
        Buffer file = {0};
        if (round % 2)
            make_random_file(&random, &file);
        else
            buffer_add_text(&file,
                            "title: A\nbombs: 1\n.1*\n2=!\n\nbombs: 0\nsolution: 1,1\n*>1\n");
        for (int flips = random_below(&random, round % 5 ? 4 : 200); flips > 0; flips--)
            file.data[random_below(&random, (int)file.length)] = (char)random_next(&random);
        assert_value_or_error(file.data, file.length);
        assert_value_or_error(file.data, random_below(&random, (int)file.length));
        buffer_free(&file);
    }
}

static void a_file_read_and_written_is_the_same_bytes_less_its_padding(void **unused)
{
    Random random = {2};
    for (int round = 0; round < 2000; round++) {
        Buffer file = {0};
        make_random_file(&random, &file);
        size_t length = file.length;
        for (int padding = random_below(&random, 8); padding > 0; padding--)
            buffer_add_char(&file, "\0\n\r\32"[random_below(&random, 4)]);
        BlastPack pack = {0};
        Buffer written = {0};
        blast_lvl_read((const uint8_t *)file.data, file.length, "x", &pack, NULL);
        assert_true(blast_lvl_write(&pack, "x", &written, NULL));
        assert_int_equal(written.length, length);
        assert_memory_equal(written.data, file.data, length);
        buffer_free(&written);
        buffer_free(&file);
        blast_pack_free(&pack);
    }
}

static BlastGame random_game(Random *random)
{
    BlastGame game = {.bombs = 99};
    game.map.width = 1 + random_below(random, BLAST_MAX_WIDTH);
    game.map.height = 1 + random_below(random, BLAST_MAX_HEIGHT);
    int density = 1 + random_below(random, 4);
    for (int y = 0; y < game.map.height; y++)
        for (int x = 0; x < game.map.width; x++)
            if (random_below(random, 4) < density)
                game.map.cells[y][x] = random_below(random, BLAST_ELEMENTS);
    return game;
}

/* Each shift must be a straight run, never upwards, through empty cells. */
static void apply_shift(BlastMap *map, BlastShift shift)
{
    Cell step = {clamp_int(shift.to.x - shift.from.x, -1, 1), shift.to.y > shift.from.y};
    assert_int_equal(abs(step.x) + step.y, 1);
    assert_int_equal(blast_map_at(map, shift.from), shift.element);
    assert_false(blast_is_fixed(shift.element));
    for (Cell at = shift.from; !cell_equal(at, shift.to);) {
        at = (Cell){at.x + step.x, at.y + step.y};
        assert_true(blast_map_contains(map, at));
        assert_int_equal(blast_map_at(map, at), BLAST_EMPTY);
    }
    map->cells[shift.from.y][shift.from.x] = BLAST_EMPTY;
    map->cells[shift.to.y][shift.to.x] = shift.element;
}

static void apply_report(BlastMap *map, const BlastReport *report)
{
    int removed = 0;
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            removed += report->removed.has[y][x];
            if (report->removed.has[y][x])
                map->cells[y][x] = BLAST_EMPTY;
        }
    }
    assert_int_equal(removed, report->removed.count);
    for (int i = 0, stage = 0; i < report->shift_count; stage = report->shifts[i++].stage) {
        assert_in_range(report->shifts[i].stage, stage, stage + 1);
        apply_shift(map, report->shifts[i]);
    }
}

static void a_report_replayed_on_the_old_map_gives_the_new_map(void **unused)
{
    Random random = {3};
    int gusts = 0;
    for (int round = 0; round < 300; round++) {
        BlastGame game = random_game(&random);
        for (int move = 0; move < 40; move++) {
            BlastMap map = game.map;
            Cell cell = {random_below(&random, map.width), random_below(&random, map.height)};
            BlastReport report;
            if (blast_play(&game, cell, &report) == BLAST_LEGAL) {
                apply_report(&map, &report);
                gusts += report.shift_count && report.shifts[report.shift_count - 1].stage;
            }
            assert_memory_equal(&map, &game.map, sizeof map);
        }
    }
    assert_true(gusts > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_bytes_give_a_value_or_an_error),
        cmocka_unit_test(a_file_read_and_written_is_the_same_bytes_less_its_padding),
        cmocka_unit_test(a_report_replayed_on_the_old_map_gives_the_new_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
