/* Boards as people keep them for other programs. */
#include <string.h>

#include "base/text/outcome.h"

#define P_SHAPE "###\n##.\n"
#define MAP "bombs: 1\n122\n113\n"

static void lists_give_their_rows(void **unused)
{
    assert_figure("[[1,1,1],[1,1,0]]", P_SHAPE, "from a list");
    assert_figure("[1, 1, 1],\n[1, 1, 0],\n", P_SHAPE, "from a list");
    assert_figure("[[1 1 1]\n [1 1 0]]", P_SHAPE, "from a list");
    assert_figure("[1 1 1; 1 1 0]", P_SHAPE, "from a list");
    assert_figure("[###]\n[## ]", P_SHAPE, "from a list");
    assert_figure("(('x', 'x', 'x'),\n ('x', 'x', ' '))", P_SHAPE, "from a list");
    assert_figure("[[True, True, True], [True, True, False]]", P_SHAPE, "from a list");
    assert_figure("'###',\n'##.'", P_SHAPE, "from a list");
    assert_figure("[\n [\n  1,\n  1,\n  1\n ],\n [\n  1,\n  1,\n  null\n ]\n]\n", P_SHAPE, "list");
    assert_levels("bombs: 1\n[[-1, 2], [1, None]]", "bombs: 1\n.2\n1.\n", "from a list");
}

static void code_around_a_list_is_skipped(void **unused)
{
    assert_figure("{\"name\": \"P\", \"rows\": [\"###\", \"##.\"]}", P_SHAPE, "code around");
    assert_levels("bombs: 1\nboard = np.array([\n  [1, 2, 2],  # top\n  [1, 1, 3],\n], dtype=int)",
                  MAP, "code around");
    assert_levels("bombs: 1\nint b[2][3] = {\n {1,2,2},\n {1,1,3}\n};", MAP, "code around");
    assert_levels("bombs: 1\nb = [1, 2, 2,\n     1, 1, 3]", MAP, "code around");
}

static void what_is_not_one_list_is_a_fault(void **unused)
{
    assert_figure("##(#)#\n####", "fault 1:3", NULL);
    assert_figure("[#][#]\n[#][ ]", "fault 1:1", NULL);
    assert_figure("[#]\n###", "fault 1:1", NULL);
    assert_levels("bombs: 1\n[[[1,2]],\n [[2,1]]]", "error 6 2:1\n", NULL);
    assert_levels("bombs: 1\na = [[1,2]]\nb = [[2,1]]", "error 6 2:1\n", NULL);
    assert_levels("bombs: 1\n[[\n1,\n9]]", "error 6 4:1\n", "from a list");
}

static void check_fault_says(Reading *read, const char *text, const char *words)
{
    Outcome outcome = read(text, strlen(text));
    assert_true(outcome.findings.count > 0);
    const Finding *last = &outcome.findings.items[outcome.findings.count - 1];
    if (!last->is_fault || !strstr(last->message, words))
        fail_msg("reading\n%s\ngave\n%s", text, last->message);
    outcome_free(&outcome);
}

static void no_row_is_lost_in_code(void **unused)
{
    assert_figure("let b = vec![\n vec![1,1,1],\n vec![1,1,0],\n];", P_SHAPE, "code around");
    assert_figure("val b = listOf(listOf(1,1,1), listOf(1,1,0))", P_SHAPE, "code around");
    assert_figure("int b[2][3] = {\n {1,1,1}, /* top */\n {1,1,0} // end\n};", P_SHAPE, "code");
    assert_figure("[[1 1 1] [1 1 0]]", P_SHAPE, "from a list");
    assert_figure("b = [[1,1,1], [1,1,0]]\nprint(b[0])", P_SHAPE, "code around");
    static const char *const SEVERAL[] = {
        "top = [1,1,1]\nend = [1,1,0]",
        "rows.add([1,1,1])\nrows.add([1,1,0])",
        "a = [\"###\", \"##.\"]\nb = [\"#.#\", \"###\"]",
        "b = [\n[1,1,1], #1\n[1,1,0], #2\n]",
        "{\"layers\": [[\"##\", \"##\"], [\"##\", \"#.\"]]}",
    };
    for (size_t i = 0; i < COUNT_OF(SEVERAL); i++)
        check_fault_says(read_figure, SEVERAL[i], "several lists");
}

static void values_are_cells_however_they_are_separated(void **unused)
{
    assert_figure("[[1. 1. 1.]\n [1. 1. 0.]]", P_SHAPE, "“1.” as “1”");
    assert_figure("[[ True  True  True]\n [ True  True False]]", P_SHAPE, "“True” as “1”");
    assert_figure("TRUE,TRUE,TRUE\nTRUE,TRUE,FALSE", P_SHAPE, "Values");
    assert_levels("bombs: 1\n1.0;2.0;2.0\n1.0;1.0;3.0", MAP, "Values");
    assert_levels("bombs: 1\n1.00e+00 2.00e+00", "bombs: 1\n12\n", "Values");
    assert_levels("bombs: 1\n-1  2\n 1  2", "bombs: 1\n.2\n12\n", "“-1” as “.”");
    assert_levels("bombs: 1\n-1 2\n0 2", "bombs: 1\n.2\n.2\n", "“0” was read as empty too");
    assert_levels("bombs: 1\ncolours: 01\n-1 1\n0 1", "bombs: 1\n.2\n12\n", "Values");
    assert_levels("bombs: 1\n1. 2.", "bombs: 1\n1..2.\n", NULL);
    assert_levels("bombs: 1\n1.5,2", "error 6 2:1\n", NULL);
}

static void drawings_that_may_mean_something_else_get_a_note(void **unused)
{
    assert_levels("bombs: 1\n  1  2\n  2  1", "bombs: 1\n1..2\n2..1\n", "Every space");
    assert_figure("pieces: I\n██████████", "pieces: I\n\n##########\n", "twice the cells");
    assert_figure("##\n---\n##", "##\n..\n##\n", "start a layer");
}

static void words_among_rows_are_told_how_to_stay(void **unused)
{
    check_fault_says(read_figure, "# my board\n###\n##", "If this line is a comment");
    check_fault_says(read_figure, "Well, try this\n###\n##", "If this line is a comment");
    check_fault_says(read_levels, "bombs: 1\nLevel 1\n122", "If this line is a comment");
}

static void tables_lose_their_bars_and_rules(void **unused)
{
    assert_figure("| | | |\n|:-:|:-:|:-:|\n| x | x | x |\n| x | x | |", P_SHAPE, "from a table");
    assert_figure("# | # | #\n--|--|--\n# | # | -", P_SHAPE, "from a table");
    assert_figure("+-+-+-+\n|#|#|#|\n+-+-+-+\n|#|#| |\n+-+-+-+", P_SHAPE, "from a table");
    assert_figure("+---+\n|###|\n|## |\n+---+", P_SHAPE, "from a table");
    assert_figure("|||\n|.|", "###\n#.#\n", "“|” was read as a cell");
    assert_levels("bombs: 1\n| | |\n|-|-|\n|1|2|\n| | |\n|2| |", "bombs: 1\n12\n..\n2.\n", "table");
}

static void fences_and_the_words_around_them_are_skipped(void **unused)
{
    assert_figure("Try this one!\n```text\n###\n##\n```\nAny ideas?", P_SHAPE, "line 6: The words");
    assert_figure("BOARD = \"\"\"\n###\n##\n\"\"\"", P_SHAPE, "fences");
    assert_levels("bombs: 1\n```\n122\n113\n```", MAP, "fences");
    assert_figure("```\n\n###\n##", "name: ```\n\n" P_SHAPE, "title");
}

static void any_one_mark_is_the_figure(void **unused)
{
    assert_figure("ххХ\nхх-", P_SHAPE, "(U+0445) was read as a cell");
    assert_figure("⬛\ufe0f⬛\ufe0f⬛\ufe0f\n⬛\ufe0f⬛\ufe0f⬜\ufe0f", P_SHAPE, "as an empty cell");
    assert_figure("\xf5\xf5\xf5\n\xf5\xf5", P_SHAPE, "Windows-1251");
    assert_figure("---\n-.-", "fault 1:1", NULL);
    assert_figure("bombs: 1\n22", "fault 1:1", NULL);
    assert_figure("bombs: 1\n11", "##\n", "unknown");
}

static void a_key_names_the_mark(void **unused)
{
    assert_figure("cell: .\n...#\n..*#", P_SHAPE, NULL);
    assert_figure("cell: \"0\"\n[[0, 0, 0], [0, 0, 1]]", P_SHAPE, "from a list");
    assert_figure("cell: big\n###\n##", P_SHAPE, "“cell” was ignored");
    assert_figure("cell: ~\n###\n##", P_SHAPE, "“cell” was ignored");
    assert_figure("000\n001", "#\n", "cell: 0");
}

static void cells_are_wide_only_if_that_forms_the_pieces(void **unused)
{
    assert_figure("UUUUUU##\nUU  UU##", "UUU#\nU.U#\n", "two characters wide");
    assert_figure("  X\nX X X\n  X", ".X.\nXXX\n.X.\n", "two characters wide");
    assert_figure("  XX\nXXXXXX\n  XX", "..##..\n######\n..##..\n", NULL);
    assert_figure("L L L\nL   L", "#.#.#\n#...#\n", "does not form");
}

static void letters_and_squares_are_colours(void **unused)
{
    assert_levels("bombs: 1\nRgG\nrrB", MAP, "R = 1, g = 2, B = 3");
    assert_levels("bombs: 1\n🟥⬜\n🟦🟥", "bombs: 1\n1.\n21\n", "numbered");
    assert_levels("bombs: 1\n-A*\nB=A", "bombs: 1\n.1*\n2=1\n", "numbered");
    assert_levels("bombs: 1\nAB\n1A", "error 6 2:1\n", NULL);
    assert_levels("bombs: 1\nABC\nDEF", "error 6 3:3\n", NULL);
}

static void a_key_names_the_colours(void **unused)
{
    assert_levels("colours: 0, 1, 2\nbombs: 1\n011\n002", MAP, NULL);
    assert_levels("bombs: 1\nrgg\nrrb\ncolours: RGBY", MAP, NULL);
    assert_levels("bombs: 1\ncolours: 3\n33", "bombs: 1\n33\n", "“colours” was ignored");
    assert_levels("bombs: 1\ncolours: red\n122\n113", MAP, "“colours” was ignored");
    assert_levels("colours: a\nbombs: 1\ncolours: b\n122\n113", MAP, "Line 1 has it too");
    assert_levels(MAP "\ncolours: RGB", MAP, "No level follows");
}

static void a_size_line_is_skipped_only_where_it_could_not_be_a_row(void **unused)
{
    assert_figure("2 3\n###\n##.", P_SHAPE, "size, and was skipped");
    assert_levels("bombs: 1\n3x2\nABB\nAAC", MAP, "size, and was skipped");
    assert_levels("bombs: 1\ncolours: 012\n3 2\n0 1 1\n0 0 2", MAP, "size, and was skipped");
    assert_levels("bombs: 1\ncolours: 3\n3 2\n122\n113", "bombs: 1\n3.2\n122\n113\n", "as a row");
}

static void headings_are_named_beside_the_fault_that_they_cause(void **unused)
{
    assert_levels("bombs: 1\n,A,B,C\n1,1,1,2\n2,3,2,2", "error 6 2:2\n", "headings");
    assert_figure(" 123\n1###\n2###\n3###", "fault 1:3", "headings");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_give_their_rows),
        cmocka_unit_test(code_around_a_list_is_skipped),
        cmocka_unit_test(what_is_not_one_list_is_a_fault),
        cmocka_unit_test(no_row_is_lost_in_code),
        cmocka_unit_test(values_are_cells_however_they_are_separated),
        cmocka_unit_test(drawings_that_may_mean_something_else_get_a_note),
        cmocka_unit_test(words_among_rows_are_told_how_to_stay),
        cmocka_unit_test(tables_lose_their_bars_and_rules),
        cmocka_unit_test(fences_and_the_words_around_them_are_skipped),
        cmocka_unit_test(any_one_mark_is_the_figure),
        cmocka_unit_test(a_key_names_the_mark),
        cmocka_unit_test(cells_are_wide_only_if_that_forms_the_pieces),
        cmocka_unit_test(letters_and_squares_are_colours),
        cmocka_unit_test(a_key_names_the_colours),
        cmocka_unit_test(a_size_line_is_skipped_only_where_it_could_not_be_a_row),
        cmocka_unit_test(headings_are_named_beside_the_fault_that_they_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
