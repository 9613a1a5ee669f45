#include "ui/store/game_store.h"

#include <unistd.h>

#include "base/platform.h"
#include "ui/harness.h"
#include "unit.h"

static void collect_nothing(GameStore *store, const KeyValues *session)
{
}

static GameStore *open_store(const char *window)
{
    return game_store_open("test", window, collect_nothing);
}

static const KeptGame *find_game(const GameStore *store, uint64_t key)
{
    for (size_t i = 0; i < game_store_games(store)->count; i++)
        if (game_store_games(store)->items[i].key == key)
            return &game_store_games(store)->items[i];
    return NULL;
}

/* A game whose position is its key, after that many moves of 100 bytes. Returns the faults. */
static int leave(GameStore *store, int key, int moves)
{
    KeyValues lines = {0};
    key_values_add(&lines, "history", "%d %d", moves + 1, moves);
    key_values_add(&lines, "snapshot", "start");
    for (int i = 0; i < moves; i++)
        key_values_add(&lines, "move", "%0100d", i);
    key_values_add(&lines, "position", "%d", key);
    Findings findings = {0};
    game_store_leave(store, game_store_ticket(store, NULL), (uint64_t)key, &lines, &findings);
    int faults = (int)findings.faults;
    findings_free(&findings);
    key_values_free(&lines);
    return faults;
}

static void no_window_undoes_anothers_change(void **state)
{
    Harness folder;
    harness_prepare(&folder, NULL);
    GameStore *first = open_store("1");
    GameStore *second = open_store("2");
    leave(first, 1, 1);
    leave(second, 2, 1);
    game_store_discard(first, find_game(first, 1)->version, NULL);
    leave(second, 3, 1);
    assert_null(find_game(second, 1));
    assert_int_equal(game_store_games(second)->count, 2);
    game_store_close(first);
    game_store_close(second);
    harness_close(&folder);
}

static void old_undo_lists_go_before_any_game(void **state)
{
    Harness folder;
    harness_prepare(&folder, NULL);
    GameStore *store = open_store("1");
    for (int key = 1; key <= 3; key++)
        assert_int_equal(leave(store, key, 4000), 0);
    const KeyValues *oldest = &find_game(store, 1)->lines;
    assert_string_equal(key_values_find(oldest, "history"), "2 1");
    assert_string_equal(oldest->lines[1].value, "start");
    assert_string_equal(oldest->lines[2].value, "1");
    assert_string_equal(key_values_find(&find_game(store, 2)->lines, "history"), "4001 4000");
    game_store_close(store);
    harness_close(&folder);
}

static void a_full_store_says_what_it_drops(void **state)
{
    Harness folder;
    harness_prepare(&folder, NULL);
    GameStore *store = open_store("1");
    KeyValues values = {0};
    for (int key = KEPT_GAMES_MOST; key > 0; key--)
        key_values_add(&values, "unfinished", "%016x %016x %016x 1 20240229 0", key, key, key);
    Buffer text = {0};
    key_values_encode(&values, &text);
    platform_write_file(harness_path(&folder, "pentablast/test-unfinished"), text.data,
                        text.length);
    assert_int_equal(leave(store, 5000, 1), 1);
    assert_null(find_game(store, 1));
    assert_non_null(find_game(store, 2));
    buffer_free(&text);
    key_values_free(&values);
    game_store_close(store);
    harness_close(&folder);
}

static void a_game_outlasts_a_failed_write_and_a_damaged_file(void **state)
{
    Harness folder;
    harness_prepare(&folder, NULL);
    GameStore *store = open_store("1");
    assert_int_equal(rmdir(harness_path(&folder, "pentablast")), 0);
    platform_write_file(harness_path(&folder, "pentablast"), "in the way", 1);
    assert_int_equal(leave(store, 1, 1), 1);
    assert_int_equal(unlink(harness_path(&folder, "pentablast")), 0);
    assert_int_equal(leave(store, 2, 1), 0);
    platform_write_file(harness_path(&folder, "pentablast/test-unfinished"), "?", 1);
    game_store_refresh(store, NULL);
    game_store_close(store);
    store = open_store("2");
    game_store_refresh(store, NULL);
    assert_int_equal(game_store_games(store)->count, 2);
    game_store_close(store);
    harness_close(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_window_undoes_anothers_change),
        cmocka_unit_test(old_undo_lists_go_before_any_game),
        cmocka_unit_test(a_full_store_says_what_it_drops),
        cmocka_unit_test(a_game_outlasts_a_failed_write_and_a_damaged_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
