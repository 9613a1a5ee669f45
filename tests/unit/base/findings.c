#include "unit.h"

#include "base/findings.h"

static void findings_keep_their_order_and_only_faults_count(void **unused)
{
    Findings findings = {0};
    findings_note(&findings, "read as %s", "UTF-16");
    for (int line = 1; line <= 20; line++)
        findings_fault(&findings, (Place){.line = line}, "line %d", line);
    assert_int_equal(findings.count, 21);
    assert_int_equal(findings.faults, 20);
    assert_false(findings.items[0].is_fault);
    assert_string_equal(findings.items[0].message, "read as UTF-16");
    assert_int_equal(findings.items[20].place.line, 20);
    assert_string_equal(findings.items[20].message, "line 20");
    findings_free(&findings);
    assert_int_equal(findings.count + findings.faults, 0);
}

static void a_message_is_one_printable_line_whatever_the_file_is_called(void **unused)
{
    Findings findings = {0};
    findings_fault(&findings, (Place){0}, "%s: too short", "ж\n\x1b[2J\xff");
    assert_string_equal(findings.items[0].message, "ж\uFFFD\uFFFD[2J\uFFFD: too short");
    findings_free(&findings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(findings_keep_their_order_and_only_faults_count),
        cmocka_unit_test(a_message_is_one_printable_line_whatever_the_file_is_called),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
