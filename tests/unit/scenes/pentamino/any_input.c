#include <string.h>

#include "base/random.h"
#include "pentamino/keys.h"
#include "scenes/pentamino/actions.h"
#include "scenes/pentamino/help.h"
#include "scenes/pentamino/table.h"

static void act_at_random(Harness *table, Random *random)
{
    int count = 0;
    while (PENTA_ACTIONS[count].name)
        count++;
    const char *name = PENTA_ACTIONS[random_below(random, count)].name;
    const char *argument = NULL;
    if (strcmp(name, "open") == 0 || strcmp(name, "save-as") == 0)
        argument = harness_path(table, random_below(random, 2) ? "game" : "game.pmn");
    harness_act(table, name, argument);
    /* Every time, so that the run does not depend on how fast the answers come. */
    if (strcmp(name, "hint") == 0 || strcmp(name, "solve") == 0 || strcmp(name, "solutions") == 0)
        harness_finish_jobs(table);
    if (table->screen.page == PAGE_GALLERY)
        shell_choose(table->app, random_below(random, table->screen.gallery->count(table->app)));
    else if (table->screen.view.card.kind != CARD_NONE)
        shell_press_card_button(table->app, random_below(random, 2), "Typed");
}

static void point_at_random(Harness *table, Random *random)
{
    static const PointerKind KINDS[] = {POINTER_MOVE,  POINTER_MOVE,    POINTER_PRESS,
                                        POINTER_PRESS, POINTER_RELEASE, POINTER_RELEASE,
                                        POINTER_WHEEL, POINTER_LEAVE,   POINTER_CANCEL};
    Rect area = rect_inset(table->app->area, -20);
    harness_pointer(table, (PointerEvent){
                               KINDS[random_below(random, COUNT_OF(KINDS))],
                               {area.x + random_fraction(random) * area.width,
                                area.y + random_fraction(random) * area.height},
                               random_below(random, 3) ? BUTTON_LEFT : 2 + random_below(random, 2),
                               random_below(random, 2) ? 1 : -1,
                           });
}

static void play_at_random(Harness *table, Random *random)
{
    int choice = random_below(random, 100);
    if (choice < 25)
        act_at_random(table, random);
    else if (choice < 35)
        harness_keys(table, "Enter");
    else if (choice < 37)
        harness_wait(table, random_fraction(random));
    else if (choice < 38)
        shell_resize(table->app, random_below(random, 1500), random_below(random, 1000));
    else if (choice < 40 && game_of(table)->select_mode)
        harness_keys(table, "Escape");
    else
        point_at_random(table, random);
    harness_look(table);
}

static void any_input_is_safe_and_can_all_be_undone_and_redone(void **state)
{
    Harness *table = *state;
    PentaGame start = *game_of(table);
    Random random = {2};
    for (int round = 0; round < 4; round++) {
        for (int step = 0; step < 1000; step++) {
            play_at_random(table, &random);
            assert_true(penta_field_contains(penta_play(table->app)->view.cursor));
            if (step % 4 == 0)
                assert_true(harness_draw(table) > 0);
        }
        PentaGame end = *game_of(table);
        harness_restart(table);
        int steps = 0;
        while (harness_act(table, "undo", NULL))
            steps++;
        assert_true(steps > 20);
        assert_true(penta_games_equal(&start, game_of(table)));
        while (steps-- > 0)
            assert_true(harness_act(table, "redo", NULL));
        assert_true(penta_games_equal(&end, game_of(table)));
    }
}

static void press_one_of(Harness *table, Random *random, const char *const *keys, int count)
{
    harness_keys(table, keys[random_below(random, count)]);
}

static void no_turn_or_move_loses_a_cell_or_a_piece_amid_any_drawing(void **state)
{
    static const char *const DRAWING[] = {"1",      "2",      "3",        "4",           "Enter",
                                          "Left",   "Down",   "Shift+Up", "Shift+Right", "Ctrl+Z",
                                          "Ctrl+Y", "Ctrl+C", "Ctrl+V"};
    static const char *const MOVING[] = {"R",         "E",          "F",
                                         "V",         "Ctrl+Up",    "Ctrl+Down",
                                         "Ctrl+Left", "Ctrl+Right", "4 Enter Up Left Left Enter"};
    Harness *table = *state;
    Random random = {3};
    for (int step = 0; step < 600; step++) {
        if (step % 30 == 0) {
            open_text(table, "UUX###\nUXXX##\nUUX###\n");
            harness_keys(table, "S Ctrl+C");
        }
        press_one_of(table, &random, DRAWING, COUNT_OF(DRAWING));
        if (!game_of(table)->select_mode)
            harness_keys(table, "S");
        point_at_random(table, &random);
        PentaGame before = *game_of(table);
        press_one_of(table, &random, MOVING, COUNT_OF(MOVING));
        assert_int_equal(penta_solution_key(game_of(table)), penta_solution_key(&before));
        for (int piece = 0; piece < PENTA_PIECES; piece++)
            assert_int_equal(penta_standing(game_of(table), piece), penta_standing(&before, piece));
    }
}

static void every_help_picture_and_thumbnail_shows_something(void **state)
{
    Harness *table = *state;
    Rect area = {0, 0, 240, 150};
    for (const HelpTopic *topic = PENTA_HELP; topic->heading; topic++) {
        int fills = 0;
        Canvas canvas = harness_canvas(&fills);
        if (topic->draw)
            topic->draw(table->app->theme, &canvas, area);
        assert_int_equal(fills > 0, topic->draw != NULL);
    }
    for (int index = 0; index < PENTA_FIGURES.count(table->app); index++) {
        int fills = 0;
        Canvas canvas = harness_canvas(&fills);
        PENTA_FIGURES.draw(table->app, index, &canvas, area);
        assert_true(fills > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(any_input_is_safe_and_can_all_be_undone_and_redone),
        TABLE_TEST(no_turn_or_move_loses_a_cell_or_a_piece_amid_any_drawing),
        TABLE_TEST(every_help_picture_and_thumbnail_shows_something),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
