#include <math.h>

#include "base/random.h"
#include "scenes/blast/board/history_rules.h"
#include "scenes/blast/board/map_picture.h"
#include "scenes/blast/help.h"
#include "scenes/blast/player.h"

static void assert_frame_shows(const BlastAnimation *animation, double time, const BlastMap *map)
{
    BlastSprites sprites = {0};
    blast_animation_frame(animation, time, &sprites);
    BlastMap shown = {map->width, map->height};
    for (int i = 0; i < sprites.count; i++) {
        BlastSprite sprite = sprites.items[i];
        assert_true(sprite.at.x == floor(sprite.at.x) && sprite.at.y == floor(sprite.at.y));
        shown.cells[(int)sprite.at.y][(int)sprite.at.x] = sprite.element;
    }
    assert_memory_equal(&shown, map, sizeof shown);
}

static void an_animation_loses_nothing_on_the_way_and_ends_where_the_rules_say(void **unused)
{
    Random random = {1};
    BlastAnimation animation;
    for (int round = 0; round < 300; round++) {
        BlastGame game = {{9, 7}, .bombs = 1};
        for (int i = 0; i < 40; i++)
            game.map.cells[random_below(&random, 7)][random_below(&random, 9)] =
                random_below(&random, BLAST_ELEMENTS);
        Cell cell = {random_below(&random, 9), 6};
        game.map.cells[cell.y][cell.x] = 1;
        blast_animation_plan(&animation, &game, cell);
        blast_play(&game, cell, NULL);
        for (int step = 0; step < 20; step++) {
            BlastSprites sprites = {0};
            blast_animation_frame(&animation, animation.settled * step / 20, &sprites);
            assert_int_equal(sprites.count, 9 * 7 - blast_map_count(&game.map, BLAST_EMPTY));
        }
        assert_frame_shows(&animation, animation.settled + 1e-6, &game.map);
    }
}

static void a_fan_blows_only_after_the_fall(void **unused)
{
    BlastGame game = {.bombs = 1};
    assert_true(blast_map_from_rows("..1../..2.</=====", &game.map));
    BlastAnimation animation;
    blast_animation_plan(&animation, &game, (Cell){2, 1});
    BlastSprites sprites = {0};
    assert_false(blast_animation_frame(&animation, 0.2, &sprites).blowing);
    BlastGust gust = blast_animation_frame(&animation, animation.settled - 0.1, &sprites);
    assert_true(gust.blowing && gust.at.y == 1 && gust.at.x > 0 && gust.at.x < 2);
}

static void the_middle_of_each_cell_finds_that_cell(void **unused)
{
    BlastMap map = {BLAST_MAX_WIDTH, BLAST_MAX_HEIGHT};
    BlastGrid grid = blast_grid_fit(&map, (Rect){5, 5, 350, 300}, 64);
    Cell found;
    for (int i = 0; i < BLAST_MAX_CELLS; i++) {
        Cell cell = {i % BLAST_MAX_WIDTH, i / BLAST_MAX_WIDTH};
        assert_true(blast_grid_find(&grid, rect_centre(blast_grid_cell(&grid, cell)), &found));
        assert_true(cell_equal(found, cell));
    }
    assert_false(blast_grid_find(&grid, (Point){grid.cells.x - 1, grid.cells.y}, &found));
}

static void skip_stamp(void *fills, Stamp stamp, Point corner)
{
}

static void the_largest_map_is_stamped_rather_than_filled_tile_by_tile(void **unused)
{
    Harness game;
    open_with_file(&game, SAMPLE("largest.lvl"));
    harness_keys(&game, "Enter");
    const double sides[] = {360, 961, 4000};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        int fills = 0;
        Canvas canvas = harness_canvas(&fills);
        CanvasOps ops = *canvas.ops;
        ops.stamp = skip_stamp;
        canvas.ops = &ops;
        shell_resize(game.app, sides[i], sides[i]);
        shell_draw(game.app, &canvas);
        assert_in_range(fills, 1, 10);
    }
    harness_close(&game);
}

static void a_window_of_no_size_is_still_drawn_with_numbers(void **unused)
{
    Harness game;
    open_with_levels(&game, ORDER_LEVEL);
    shell_resize(game.app, 0, 0);
    assert_true(harness_draw(&game) > 0);
    harness_keys(&game, "Enter Right Enter");
    assert_true(harness_draw(&game) > 0);
    harness_close(&game);
}

static void every_help_picture_shows_two_maps(void **unused)
{
    for (const HelpTopic *topic = BLAST_HELP; topic->heading; topic++) {
        int fills = 0;
        Canvas canvas = harness_canvas(&fills);
        if (topic->draw) {
            topic->draw(theme_for(true), &canvas, (Rect){0, 0, 320, 120});
            assert_true(fills > 10);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_animation_loses_nothing_on_the_way_and_ends_where_the_rules_say),
        cmocka_unit_test(a_fan_blows_only_after_the_fall),
        cmocka_unit_test(the_middle_of_each_cell_finds_that_cell),
        cmocka_unit_test(the_largest_map_is_stamped_rather_than_filled_tile_by_tile),
        cmocka_unit_test(a_window_of_no_size_is_still_drawn_with_numbers),
        cmocka_unit_test(every_help_picture_shows_two_maps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
