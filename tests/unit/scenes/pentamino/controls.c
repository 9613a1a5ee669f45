/* The keys, which every feature adds to. */
#include <string.h>

#include "base/text/utf8.h"
#include "scenes/pentamino/table.h"

static void assert_each_key_does_one_thing(const Harness *table)
{
    Buffer taken = {0};
    const Action *action = NULL;
    for (int i = 0; (action = shell_action_at(table->app, i)); i++) {
        if (!shell_action_enabled(table->app, action))
            continue;
        for (const char *key = action->keys; key && *key; key += strspn(key, " ")) {
            int length = (int)strcspn(key, " ");
            char word[SHORT_TEXT];
            SET_TEXT(word, " %.*s ", length, key);
            if (strstr(buffer_text(&taken), word))
                fail_msg("%s shares the key%s", action->name, word);
            buffer_add_text(&taken, word);
            key += length;
        }
    }
    buffer_free(&taken);
}

static void no_key_does_two_things_at_once(void **state)
{
    Harness *table = *state;
    const char *const STEPS[] = {"1", "Enter", "S", "2 Enter Right", "Escape Ctrl+Z"};
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        harness_keys(table, STEPS[i]);
        assert_each_key_does_one_thing(table);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLE_TEST(no_key_does_two_things_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
