#include "ui/shell/speech.h"

#include "base/text/utf8.h"
#include "unit.h"

static void only_what_changed_is_said(void **unused)
{
    Speech speech = {0};
    View view = {.spoken = {.position = "Two left.", .cursor = "Here."}};
    assert_true(speech_follow(&speech, &view));
    assert_string_equal(speech.text, "Two left.\nHere.");
    assert_false(speech_follow(&speech, &view));
    SET_TEXT(view.spoken.cursor, "%s", "There.");
    assert_true(speech_follow(&speech, &view));
    assert_string_equal(speech.text, "There.");
}

static void a_toast_is_said_once_and_a_card_when_it_opens(void **unused)
{
    Speech speech = {.news = "Saved."};
    View view = {.card = {.heading = "Solved!", .body = "Well done."}};
    assert_true(speech_follow(&speech, &view));
    assert_string_equal(speech.text, "Saved.\nSolved!\nWell done.");
    view.card = (Card){0};
    assert_false(speech_follow(&speech, &view));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_changed_is_said),
        cmocka_unit_test(a_toast_is_said_once_and_a_card_when_it_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
