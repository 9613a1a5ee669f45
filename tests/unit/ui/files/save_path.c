#include "ui/files/save_path.h"

#include <stdlib.h>

#include "base/path.h"
#include "base/platform.h"
#include "ui/counter.h"
#include "ui/harness.h"
#include "unit.h"

static const SaveEndings GAME = {"pmn txt", ".pmn"};

static void assert_choice(SavePath chosen, const char *name, SaveClash clash)
{
    assert_string_equal(path_name(chosen.path), name);
    assert_int_equal(chosen.clash, clash);
    free(chosen.path);
}

static void a_name_gets_the_usual_ending_unless_it_is_whole(void **unused)
{
    const SaveEndings any = {.usual = ".png"};
    assert_choice(save_path_choose("no.folder/a", GAME, NULL), "a.pmn", CLASH_NONE);
    assert_choice(save_path_choose("no.folder/a.2", GAME, NULL), "a.2.pmn", CLASH_NONE);
    assert_choice(save_path_choose("no.folder/a.TXT", GAME, NULL), "a.TXT", CLASH_NONE);
    assert_choice(save_path_choose("no.folder/a", any, NULL), "a.png", CLASH_NONE);
    assert_choice(save_path_choose("no.folder/a.2", any, NULL), "a.2", CLASH_NONE);
    assert_choice(save_path_choose("no.folder/a", (SaveEndings){0}, NULL), "a", CLASH_NONE);
    assert_false(save_path_is_whole(NULL, GAME));
}

static void what_a_save_would_replace_is_told_apart(void **unused)
{
    Harness game;
    harness_open(&game, &COUNTER_APP);
    assert_int_equal(platform_write_file(harness_path(&game, "a.pmn"), "?", 1), 0);
    char *path = platform_absolute_path(harness_path(&game, "a.pmn"));
    const char *bare = harness_path(&game, "a");
    assert_choice(save_path_choose(path, GAME, NULL), "a.pmn", CLASH_NONE);
    assert_choice(save_path_choose(bare, GAME, NULL), "a.pmn", CLASH_OTHER_FILE);
    assert_choice(save_path_choose(bare, GAME, path), "a.pmn", CLASH_HOME);
    free(path);
    harness_close(&game);
}

static void a_suggestion_names_no_folder(void **unused)
{
    char *name = save_path_suggest("1/2/3", ".pmn");
    assert_string_equal(name, "1-2-3.pmn");
    free(name);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_gets_the_usual_ending_unless_it_is_whole),
        cmocka_unit_test(what_a_save_would_replace_is_told_apart),
        cmocka_unit_test(a_suggestion_names_no_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
