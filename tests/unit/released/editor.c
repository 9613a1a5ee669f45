#include <inttypes.h>
#include <string.h>

#include "base/platform.h"
#include "base/random.h"
#include "released/release.h"
#include "scenes/editor/editor_app.h"

static void save_pack(Harness *harness, Buffer *text)
{
    act(harness, "save-as", harness_path(harness, "seen.blast"));
    assert_int_equal(platform_read_file(harness_path(harness, "seen.blast"), 1 << 20, text), 0);
}

static void observe_pack(Harness *harness, Buffer *seen)
{
    Buffer text = {0};
    save_pack(harness, &text);
    buffer_add_text(seen, buffer_text(&text));
    buffer_free(&text);
}

static void observe_large_pack(Harness *harness, Buffer *seen)
{
    Buffer text = {0};
    save_pack(harness, &text);
    buffer_printf(seen, "%d levels, hash %016" PRIx64 "\n",
                  harness->screen.view.side_list.gallery->count(harness->app),
                  hash_bytes(text.data, text.length));
    buffer_free(&text);
}

/* The level on show has its best solution already, so the solver changes nothing. */
static void recover(Harness *harness, const char *folder, const char *title, int level)
{
    open_released(harness, &EDITOR_APP, folder);
    assert_non_null(strstr(buffer_text(&harness->toasts), "were recovered"));
    assert_string_equal(harness->screen.view.title, title);
    assert_int_equal(harness->screen.view.side_list.selected + 1, level);
}

static void a_small_pack_is_recovered_with_its_undo_list(void **state)
{
    Harness harness;
    Buffer seen = {0};
    recover(&harness, "editor-small", "• Мои уровни.blast", 2);
    observe_undo_list(&harness, observe_pack, &seen);
    assert_as_released(&seen, "editor-small");
    close_released(&harness);
}

static void undo_goes_back_to_the_step_that_was_saved(void **state)
{
    Harness harness;
    recover(&harness, "editor-small", "• Мои уровни.blast", 2);
    int steps = 0;
    for (; strstr(harness.screen.view.title, "•"); steps++)
        act(&harness, "undo", NULL);
    assert_int_equal(steps, 5);
    close_released(&harness);
}

static void a_large_pack_is_recovered_from_its_base_and_journal(void **state)
{
    Harness harness;
    Buffer seen = {0};
    recover(&harness, "editor-large", "• large.blast", 9);
    observe_undo_list(&harness, observe_large_pack, &seen);
    assert_as_released(&seen, "editor-large");
    close_released(&harness);
}

static void settings_are_kept(void **state)
{
    Harness harness;
    open_released(&harness, &EDITOR_APP, "editor-small");
    assert_true(is_switched_on(&harness, "dark"));
    assert_true(harness_act(&harness, "generate", NULL));
    assert_string_equal(harness.screen.view.card.entry_text, "2");
    close_released(&harness);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_pack_is_recovered_with_its_undo_list),
        cmocka_unit_test(undo_goes_back_to_the_step_that_was_saved),
        cmocka_unit_test(a_large_pack_is_recovered_from_its_base_and_journal),
        cmocka_unit_test(settings_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
