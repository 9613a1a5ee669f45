/* Figure text with other pieces, holes and layers. */
#include "base/text/outcome.h"

#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "pentamino/formats/game_file.h"
#include "pentamino/formats/problem_text_write.h"

#define assert_problem(text, value, note)                                                          \
    check_reading(read_problem, "" text, sizeof(text) - 1, value, note)
#define assert_plain(text, note) assert_problem(text, "classic", note)

static void check_it_reads_back(const PentaFigure *figure, const Buffer *text)
{
    PentaFigure *again = allocate(1, sizeof *again);
    Findings findings = {0};
    assert_true(penta_read_figure((const uint8_t *)text->data, text->length, "again", NULL, again,
                                  NULL, &findings));
    assert_int_equal(findings.count, 0);
    Buffer second = {0};
    penta_problem_write(&again->problem, again->game.name, &second);
    assert_string_equal(second.data, text->data);
    assert_memory_equal(&again->problem.figure, &figure->problem.figure, sizeof(TilingFigure));
    assert_memory_equal(&again->problem.placed, &figure->problem.placed, sizeof(Placements));
    buffer_free(&second);
    free(again);
}

/* "classic", a fault's place, or the problem as it is written. */
static Outcome describe(bool read, PentaFigure *figure, Findings findings)
{
    Outcome outcome = {.findings = findings};
    for (const Finding *item = findings.items; item < findings.items + findings.count; item++) {
        if (item->is_fault)
            buffer_printf(&outcome.value, "fault %d:%d", item->place.line, item->place.column);
        buffer_printf(&outcome.notes, "%s\n", item->message);
    }
    if (read && figure->is_classic) {
        buffer_add_text(&outcome.value, "classic");
    } else if (read) {
        penta_problem_write(&figure->problem, figure->game.name, &outcome.value);
        check_it_reads_back(figure, &outcome.value);
    }
    free(figure);
    return outcome;
}

static Outcome read_problem(const void *bytes, size_t length)
{
    PentaFigure *figure = allocate(1, sizeof *figure);
    Findings findings = {0};
    bool read = penta_read_figure(bytes, length, "test", NULL, figure, NULL, &findings);
    return describe(read, figure, findings);
}

static void check_source(const char *source, PentaOverrides overrides, const char *start)
{
    PentaFigure *figure = allocate(1, sizeof *figure);
    Findings findings = {0};
    bool read = penta_open_figure(source, &overrides, figure, NULL, &findings);
    Outcome outcome = describe(read, figure, findings);
    if (strncmp(buffer_text(&outcome.value), start, strlen(start)) != 0)
        fail_msg("%s gave\n%s\ninstead of\n%s", source, outcome.value.data, start);
    outcome_free(&outcome);
}

static void pieces_are_names_sets_and_copies(void **unused)
{
    assert_problem("pieces: TETROMINOES y*25, l3* p P\n##",
                   "pieces: tetrominoes Y*25 L3* P*2\n\n##\n", NULL);
    assert_problem("pieces: flIP i2 soma*2\n##", "pieces: F L I P I2 soma*2\n\n##\n", NULL);
    assert_problem("pieces: ff'L\nflip: NO\n##", "pieces: F F' L\nflip: no\n\n##\n", NULL);
    assert_problem("pieces: L Q4\n##", "fault 1:11", "found “Q4”");
    assert_problem("pieces: Y*0\n##", "fault 1:9", "found “Y*0”");
    assert_problem("pieces: LP*2\n##", "fault 1:9", "found “LP*2”");
}

static void a_file_may_define_pieces(void **unused)
{
    assert_problem("piece: Ab ##/#.|../#.\npiece: b .../.#.\n##",
                   "piece: Ab ##/#.|../#.\npiece: b #\npieces: Ab b\n\n##\n", NULL);
    assert_problem("pieces: a' PL\npiece: A ## / #.\npiece: P ##\n##",
                   "piece: A ##/#.\npiece: P ##\npieces: A' P L\n\n##\n", NULL);
    assert_problem("piece: I3 #\npieces: trominoes I3\n##",
                   "piece: I3v2 #/#/#\npiece: I3 #\npieces: I3v2 L3 I3\n\n##\n", "called I3v2");
    assert_problem("piece: A #\npiece: a ##\n##", "piece: A #\npieces: A\n\n##\n", "already");
}

static void without_flipping_a_set_is_its_one_sided_pieces(void **unused)
{
    const char text[] = "flip: no\n##";
    PentaFigure *figure = allocate(1, sizeof *figure);
    assert_true(
        penta_read_figure((const uint8_t *)text, sizeof text - 1, "", NULL, figure, NULL, NULL));
    assert_int_equal(figure->problem.pieces.count, 18);
    free(figure);
    assert_problem("flip: no\n#\n--\n#", "pieces: pentominoes\n\n#\n--\n#\n", "ignored");
}

static void layers_share_their_margins(void **unused)
{
    assert_problem("  .##\n  .#\n\n  --\n\n  ..#\n--\n--\n  .#\n--\n",
                   "pieces: pentominoes\n\n##\n#.\n--\n.#\n..\n--\n..\n..\n--\n#.\n..\n", NULL);
    assert_problem("#;#\n--;\n;\n;#", "pieces: pentominoes\n\n##\n--\n.#\n", "line 3: This line");
}

static void pieces_are_placed_by_key_or_by_letter(void **unused)
{
    assert_problem("pieces: L3*2\nplaced: l3 1,1,2 2,1,1, 1,1,1\n##\n--\n##",
                   "pieces: L3*2\nplaced: L3 1,1,1 2,1,1 1,1,2\n\n##\n--\n##\n", NULL);
    assert_problem("flip: no\nLLLL\n...L",
                   "pieces: pentominoes\nflip: no\nplaced: L' 1,1 2,1 3,1 4,1 4,2\n\n####\n...#\n",
                   NULL);
    assert_problem("pieces: I2\nplaced: I2 1,1 2,1\n.##", "pieces: I2\nplaced: I2 1,1 2,1\n\n##\n",
                   "without the margin");
    assert_problem("pieces: I2\n#IIIII", "fault 2:2", "no such piece left");
    assert_problem("flip: no\npieces: P*2\nPPP##\nPP###", "fault 3:1", "turned over");
    assert_problem("flip: no\npieces: P\nplaced: P 1,1 2,1 3,1 1,2 2,2\n###\n##",
                   "pieces: P\nflip: no\n\n###\n##.\n", "turned over");
    assert_problem("placed: I 1,1 2,1 3,1 4,1 5,1\n#IIIII", "fault 2:2", "on another");
}

static void an_unusable_value_is_ignored_as_the_first_release_did(void **unused)
{
    assert_plain("holes: many\n##", "“holes” was ignored");
    assert_plain("holes: 3\n##", "from 0 to 2");
    assert_plain("holes: 0\nholes: 1\n##", "Line 1 has it too");
    assert_plain("flip: maybe\n##", "“flip” was ignored");
    assert_plain("piece: of cake\n##", "“piece” was ignored");
    assert_plain("placed: first\n##", "“placed” was ignored");
    assert_plain("placed: L 1,1 2,1 3,1 4,1 5,1\n#####", "do not form");
    assert_plain("placed: I 0,1 2,1 3,1 4,1 5,1\n#####", "outside");
}

static void what_the_field_can_hold_is_classic(void **unused)
{
    assert_plain("pieces: pentominoes\nflip: yes\nholes: 0\n##", NULL);
    assert_figure("pieces: I*1 L\nplaced: I 1,1 2,1 3,1 4,1 5,1\n######", "pieces: I L\n\nIIIII#\n",
                  NULL);
    assert_figure("##\n--\n##", "fault 0:0", NULL);
}

static void check_repeated(const char *start, const char *text, int times, const char *value,
                           const char *note)
{
    Buffer all = {0};
    buffer_add_text(&all, start);
    add_repeated(&all, text, times);
    Outcome outcome = read_problem(all.data, all.length);
    assert_memory_equal(outcome.value.data, value, strlen(value));
    assert_non_null(strstr(buffer_text(&outcome.notes), note));
    outcome_free(&outcome);
    buffer_free(&all);
}

static void limits_are_refused_where_they_are_passed(void **unused)
{
    check_repeated("holes: 1\n", "#", 64, "pieces:", "");
    check_repeated("holes: 1\n", "#", 65, "fault 2:65", "64 on a side");
    check_repeated("holes: 0\npieces: L\n", "#\n", 28, "pieces: L*1\n\n#\n#\n", "");
    check_repeated("", "#\n--\n", 65, "fault 129:1", "64 on a side");
    check_repeated("",
                   "#############\n#############\n#############\n#############\n"
                   "#############\n--\n",
                   64, "fault 379:2", "4096 cells");
    check_repeated("#\npiece: A ", "#", 32, "piece: A", "");
    check_repeated("#\npiece: A ", "#", 33, "fault 2:8", "32 cells");
    check_repeated("#\npieces: ", "L", 5000, "fault 2:9", "4096 pieces");
    Buffer text = {0};
    for (int i = 0; i <= PIECE_SET_MAX_KINDS; i++)
        buffer_printf(&text, "piece: A%d #\n", i);
    check_repeated(text.data, "#", 1, "fault 257:8", "256 kinds");
    buffer_free(&text);
}

static void overrides_act_as_the_keys_do_on_any_source(void **unused)
{
    check_source("2x1x3", (PentaOverrides){0}, "classic");
    check_source("2×3x2", (PentaOverrides){0},
                 "name: 2x2x3\npieces: pentominoes\n\n###\n###\n--\n###\n###\n");
    check_source("30x3", (PentaOverrides){.no_flip = true},
                 "name: 3x30\npieces: pentominoes\nflip: no\n\n##############################\n");
    check_source("3x30", (PentaOverrides){.pieces = "LP"}, "fault 0:0");
    check_source("17x17x17", (PentaOverrides){0}, "fault 0:0");
    check_source("3x5", (PentaOverrides){.pieces = "lp,u"}, "classic");
    check_source("3x5", (PentaOverrides){.pieces = "Q"}, "fault 0:0");
    check_source("1x2", (PentaOverrides){.has_holes = true, .holes = 3}, "fault 0:0");
    check_source("@6x10", (PentaOverrides){"Y*", true, 5},
                 "name: Rectangle 6x10\npieces: Y*\nholes: 5\n");
}

static void every_reference_problem_reads_and_reads_back(void **unused)
{
    const char *folder = platform_variable("PENTABLAST_SHARED");
    if (!folder)
        skip();
    Buffer path = {0};
    Buffer table = {0};
    buffer_printf(&path, "%s/tilings/problems.tsv", folder);
    assert_true(penta_fetch(path.data, &table, NULL));
    int count = 0;
    for (const char *end = strchr(table.data, '\n'); end && end[1]; end = strchr(end + 1, '\n')) {
        buffer_clear(&path);
        buffer_printf(&path, "%s/tilings/%.*s.txt", folder, (int)strcspn(end + 1, "\t"), end + 1);
        check_source(path.data, (PentaOverrides){0}, "piece");
        count++;
    }
    assert_true(count > 0);
    buffer_free(&path);
    buffer_free(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_are_names_sets_and_copies),
        cmocka_unit_test(a_file_may_define_pieces),
        cmocka_unit_test(without_flipping_a_set_is_its_one_sided_pieces),
        cmocka_unit_test(layers_share_their_margins),
        cmocka_unit_test(pieces_are_placed_by_key_or_by_letter),
        cmocka_unit_test(an_unusable_value_is_ignored_as_the_first_release_did),
        cmocka_unit_test(what_the_field_can_hold_is_classic),
        cmocka_unit_test(limits_are_refused_where_they_are_passed),
        cmocka_unit_test(overrides_act_as_the_keys_do_on_any_source),
        cmocka_unit_test(every_reference_problem_reads_and_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
