#include "pentamino/catalogue/course.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "pentamino/catalogue/built_in.h"
#include "pentamino/catalogue/ladder.h"
#include "pentamino/catalogue/tries.h"
#include "pentamino/formats/figure_text.h"
#include "pentamino/keys.h"
#include "pentamino/solver/solver.h"
#include "unit.h"

static PentaGame game_of(const char *id)
{
    PentaGame game;
    assert_true(penta_built_in_game(id, &game));
    return game;
}

static double tries_of(const char *text)
{
    PentaGame game;
    assert_int_equal(penta_text_read((const uint8_t *)text, strlen(text), "", &game, NULL),
                     PENTA_TEXT_READ);
    return expected_tries(&game);
}

static void the_measure_counts_wrong_moves_by_how_likely_they_are(void **unused)
{
    assert_true(tries_of("#####\n") == 1);
    assert_true(isinf(tries_of("pieces: I X\n#####\n#####\n")));
    /* Two moves fill the pole's foot. L is right; V is wrong, and comes first half of the time. */
    assert_true(tries_of("pieces: L P\n####\n####\n#...\n#...\n") == 2);
    assert_true(tries_of("pieces: L V\n####\n####\n#...\n#...\n") == 2.5);
}

/* The message is the line to store, which is how a new challenge gets its numbers. */
static void challenges_are_numbered_in_the_order_of_their_measured_tries(void **unused)
{
    int number = 0;
    double before = 0;
    unsigned sizes = 0;
    bool as_stored = true;
    for (PentaEntry step = {0}; penta_course_next(&step);) {
        PentaGame game = penta_course_game(&step);
        PentaCount count = penta_count(&game, &(Control){0});
        double tries = expected_tries(&game);
        char heading[128];
        int length =
            snprintf(heading, sizeof heading, "@course-%d distinct=%lld total=%lld tries=%.1f",
                     ++number, (long long)count.distinct, (long long)count.total, tries);
        if (count.total == 0 || memcmp(step.text - length - 1, heading, length) != 0) {
            print_error("Expected: %s\n", heading);
            as_stored = false;
        }
        if (tries < before - 1e-9)
            fail_msg("@%s is easier than the one before.", step.id);
        before = tries;
        int pieces = __builtin_popcount(game.named_shapes ? game.named_shapes : PENTA_ALL_SHAPES);
        assert_int_equal(penta_count_figure(&game), pieces * PENTA_CELLS);
        sizes |= 1U << pieces;
    }
    assert_true(as_stored);
    assert_true(number >= 60);
    assert_int_equal(sizes, (1U << 13) - (1U << 2));
}

/* Whether `rest`, less the smaller figure where it lies that way, can be filled. */
static bool fills_around(const PentaGame *small, int transform, Cell corner, PentaGame rest)
{
    Box box = penta_bounds(small, false);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            if (!small->figure[y][x])
                continue;
            Cell cell = box_image_of(box, (Cell){x, y}, transform);
            cell = (Cell){cell.x - box.x + corner.x, cell.y - box.y + corner.y};
            if (!penta_is_marked(&rest, cell))
                return false;
            rest.figure[cell.y][cell.x] = false;
        }
    }
    PentaGame solved;
    return penta_count_figure(&rest) == 0 || penta_solve(&rest, &solved, &(Control){0}).total > 0;
}

/* Whether a solution of the one, however it is turned, is part of a solution of the other. */
static bool is_part_of(const PentaGame *small, const PentaGame *large)
{
    unsigned small_shapes = small->named_shapes ? small->named_shapes : PENTA_ALL_SHAPES;
    unsigned large_shapes = large->named_shapes ? large->named_shapes : PENTA_ALL_SHAPES;
    if (small_shapes & ~large_shapes)
        return false;
    PentaGame rest = *large;
    rest.named_shapes = large_shapes & ~small_shapes;
    Box box = penta_bounds(large, false);
    for (int transform = 0; transform < TRANSFORMS; transform++) {
        Box image = box_transformed(penta_bounds(small, false), transform);
        for (int y = box.y; y + image.height <= box.y + box.height; y++)
            for (int x = box.x; x + image.width <= box.x + box.width; x++)
                if (fills_around(small, transform, (Cell){x, y}, rest))
                    return true;
    }
    return false;
}

static void no_challenge_follows_from_the_one_before(void **unused)
{
    PentaEntry step = {0};
    penta_course_next(&step);
    for (PentaGame before = penta_course_game(&step); penta_course_next(&step);) {
        PentaGame game = penta_course_game(&step);
        if (is_part_of(&before, &game) || is_part_of(&game, &before))
            fail_msg("@%s follows from the one before.", step.id);
        before = game;
    }
}

static void the_ladder_knows_which_of_its_steps_follow(void **unused)
{
    int given_away = 0;
    PentaChallenge step = {0};
    penta_ladder_next(&step);
    for (PentaGame before = penta_ladder_game(&step); penta_ladder_next(&step);) {
        PentaGame game = penta_ladder_game(&step);
        assert_int_equal(step.given_away, is_part_of(&before, &game));
        given_away += step.given_away;
        before = game;
    }
    assert_int_equal(given_away, 54);
}

static void no_picture_is_in_the_course_twice_or_in_the_library(void **unused)
{
    uint64_t keys[400];
    size_t count = 0;
    for (PentaEntry entry = {0}; penta_library_next(&entry) && count < COUNT_OF(keys) / 2;) {
        PentaGame game = penta_library_game(&entry);
        keys[count++] = penta_figure_key(&game);
    }
    for (PentaEntry step = {0}; penta_course_next(&step); count++) {
        PentaGame game = penta_course_game(&step);
        game.named_shapes = 0;
        keys[count] = penta_figure_key(&game);
        for (size_t i = 0; i < count; i++)
            assert_true(keys[i] != keys[count]);
    }
}

typedef enum { ONLY_MOVING, TURNING, FLIPPING } Skill;

static bool note_skill(void *least, const PentaGame *solved)
{
    Skill needed = ONLY_MOVING;
    for (int piece = 0; piece < PENTA_PIECES; piece++) {
        PentaPiece lying = solved->pieces[piece];
        Skill skill = lying.position == 0 ? ONLY_MOVING : FLIPPING;
        int position = 0;
        for (int turn = 0; turn < 3; turn++) {
            position = penta_position_after(lying.shape, position, PENTA_TURN_RIGHT);
            skill = skill == FLIPPING && position == lying.position ? TURNING : skill;
        }
        needed = skill > needed ? skill : needed;
    }
    *(Skill *)least = needed < *(Skill *)least ? needed : *(Skill *)least;
    return true;
}

static void the_first_three_need_just_what_they_teach(void **unused)
{
    PentaEntry step = {0};
    for (Skill taught = ONLY_MOVING; taught <= FLIPPING && penta_course_next(&step); taught++) {
        PentaGame game = penta_course_game(&step);
        Skill least = FLIPPING;
        penta_list(&game, false, note_skill, &least, &(Control){0});
        assert_int_equal(least, taught);
        assert_true(*penta_course_lesson(&step, false) && *penta_course_lesson(&step, true));
    }
}

static void a_challenge_is_known_by_its_name_figure_and_pieces(void **unused)
{
    PentaEntry step = {0};
    PentaGame game = game_of("Course-2");
    assert_string_equal(penta_shown_name(&game).text, "Course 2: Chair");
    assert_true(penta_course_recognise(&game, &step));
    assert_string_equal(step.id, "course-2");
    game.named_shapes = 0;
    assert_false(penta_course_recognise(&game, &step));
    assert_false(penta_built_in_game("course-0", &game));
    assert_false(penta_built_in_game("course-999", &game));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_measure_counts_wrong_moves_by_how_likely_they_are),
        cmocka_unit_test(challenges_are_numbered_in_the_order_of_their_measured_tries),
        cmocka_unit_test(no_challenge_follows_from_the_one_before),
        cmocka_unit_test(the_ladder_knows_which_of_its_steps_follow),
        cmocka_unit_test(no_picture_is_in_the_course_twice_or_in_the_library),
        cmocka_unit_test(the_first_three_need_just_what_they_teach),
        cmocka_unit_test(a_challenge_is_known_by_its_name_figure_and_pieces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
