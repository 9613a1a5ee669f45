"""The counting of tests, and the check on layers."""

import pytest

import check_layers
from run_tests import Outcome, cmocka_cases, junit_cases, summarise, with_exit_status

pytestmark = pytest.mark.tooling
SKIPPED, PASSED, FAILED = Outcome


def test_cmocka_cases_are_counted_one_by_one_even_after_a_crash():
    output = ("[ RUN      ] a\n[       OK ] a\n[ RUN      ] b\n[  FAILED  ] b\n"
              "[ RUN      ] c\n[  SKIPPED ] c\n[ RUN      ] d\n")
    assert list(cmocka_cases("p", output)) == [
        ("p: a", PASSED), ("p: b", FAILED), ("p: c", SKIPPED), ("p: d", FAILED)]


def test_an_error_in_a_fixture_is_a_failure():
    report = """<testsuite><testcase classname="m" name="a"/>
        <testcase classname="m" name="b"><error/></testcase>
        <testcase classname="m" name="c"><skipped/></testcase></testsuite>"""
    assert [outcome for _, outcome in junit_cases(report)] == [PASSED, FAILED, SKIPPED]


def test_a_leak_or_an_empty_run_is_a_failure():
    assert with_exit_status("p", [("a", PASSED)], 1) == [("a", PASSED), ("p", FAILED)]
    assert with_exit_status("p", [], 0) == [("p", FAILED)]
    assert with_exit_status("p", [("a", FAILED)], 1) == [("a", FAILED)]


def test_a_case_counts_once_and_must_pass_in_both_builds(capsys):
    cases = [("a", PASSED), ("b", FAILED), ("c", SKIPPED), ("a", PASSED), ("b", PASSED)]
    assert summarise(cases) == 1
    assert capsys.readouterr().out == "\nFAILED b\n1 passed, 1 failed, 1 skipped\n"


@pytest.mark.parametrize("folder, text, status", [
    ("blast", '#include "base/a.h"', 0),
    ("scenes/blast", '#include "ui/a.h"', 0),
    ("gtk", '#include "scenes/blast/a.h"', 0),
    ("blast", '#include "pentamino/a.h"', 1),
    ("blast", '#include "../ui/a.h"', 1),
    ("base/posix", '#include "blast/a.h"', 1),
    ("ui", '#include "blast/a.h"', 1),
    ("scenes/pentamino", "#include <scenes/blast/a.h>", 1),
    ("ui", '#include "gtk/a.h"', 1),
    ("cli", '#include "gtk/a.h"', 1),
    ("ui", 'printf("a");', 1),
    ("ui", 'snprintf(a, 9, "exit(1)"); /* not exit(1) */', 0),
    ("cli", "exit(1);", 0),
])
def test_layers_depend_only_on_those_below(tmp_path, folder, text, status):
    for layer in (*check_layers.BELOW, "base/posix", "gtk", "cli"):
        (tmp_path / layer).mkdir(parents=True, exist_ok=True)
        (tmp_path / layer / "a.h").touch()
    (tmp_path / folder / "a.c").write_text(text)
    assert check_layers.main(tmp_path) == status


def function(name, body=""):
    return f"void {name}(void)\n{{\n    {body}\n}}\n"


@pytest.mark.parametrize("folder, last, status", [
    ("ui", function("c"), 0),
    ("ui", function("c", "a();"), 1),
    ("ui", "const Job JOB = {a};\n" + function("c"), 1),
    ("ui", function("c", 'puzzle->a = thing.a; /* a() */'), 0),
    ("ui", "static " + function("a") + function("c", "a();"), 0),
    ("gtk", function("c", "a();"), 0),
])
def test_files_below_the_front_ends_call_each_other_in_no_circle(tmp_path, folder, last, status):
    (tmp_path / folder).mkdir()
    for name, text in {"a": function("a", "b();"), "b": function("b", "c();"), "c": last}.items():
        (tmp_path / folder / f"{name}.h").write_text(f"void {name}(void);\n")
        (tmp_path / folder / f"{name}.c").write_text(text)
    assert check_layers.main(tmp_path) == status


@pytest.mark.parametrize("names, status", [
    (["a.c", "a.h", "main.c"], 0),
    (["a.c", "parts.h"], 1),
    ([f"{number}.h" for number in range(check_layers.MOST_FILES_IN_FOLDER + 1)], 1),
])
def test_each_file_has_a_header_and_no_folder_is_crowded(tmp_path, names, status):
    (tmp_path / "cli").mkdir()
    for name in names:
        (tmp_path / "cli" / name).touch()
    assert check_layers.main(tmp_path) == status
