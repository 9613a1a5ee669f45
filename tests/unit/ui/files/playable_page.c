#include <string.h>

#include "base/platform.h"
#include "scenes/editor/editor_app.h"
#include "ui/harness.h"
#include "unit.h"

static void a_page_carries_the_pack_as_text(void **unused)
{
    static const char PACK[] = "title: </pre>&lt\nbombs: 1\n1<\n";
    Harness harness;
    harness_open(&harness, &EDITOR_APP);
    harness_act(&harness, "save-page", harness_path(&harness, "empty"));
    assert_string_equal(harness.screen.view.card.heading, "The page was not saved");
    assert_true(platform_file_time(harness_path(&harness, "empty.html")) < 0);

    assert_int_equal(platform_write_file(harness_path(&harness, "<a>\n.blast"), PACK, strlen(PACK)),
                     0);
    harness_act(&harness, "open", harness_path(&harness, "<a>\n.blast"));
    harness_act(&harness, "save-page", harness_path(&harness, "out"));
    Buffer page = {0};
    assert_int_equal(platform_read_file(harness_path(&harness, "out.html"), 1000, &page), 0);
    assert_string_equal(page.data, "<pre>blast\n&lt;a>\xef\xbf\xbd.blast\n"
                                   "title: &lt;/pre>&amp;lt\nbombs: 1\n1&lt;\n</pre>\n");
    buffer_free(&page);
    harness_close(&harness);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_page_carries_the_pack_as_text)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
