#include "blast/analysis/suggestions.h"

#include "blast/analysis/rating.h"
#include "blast/positions.h"
#include "blast/solver/exhaustive.h"
#include "unit.h"

static BlastAnalysis analysis;
static BlastSuggestions found;

static double rating_of(const BlastGame *game)
{
    blast_analysis_start(&analysis, &(BlastLevel){game->map, game->bombs});
    blast_analyse(&analysis, &(BlastAnalysisPlan){.scope = BLAST_RATING_ONLY});
    return blast_rating(&analysis);
}

static int count_changed_cells(const BlastMap *one, const BlastMap *other)
{
    int count = 0;
    for (int y = 0; y < one->height; y++)
        for (int x = 0; x < one->width; x++)
            count += one->cells[y][x] != other->cells[y][x];
    return count;
}

/* Returns how many are harder. */
static int suggest_and_check(BlastGame game)
{
    static const int MOST_CHANGED[BLAST_CHANGE_KINDS] = {4, 1, 2, 0};
    int difficulty = blast_difficulty(rating_of(&game));
    blast_suggest(&analysis, 1, &(Control){0}, &found);
    assert_int_equal(found.difficulty, difficulty);
    int harder = 0;
    for (int i = 0; i < found.count; i++) {
        const BlastSuggestion *item = &found.items[i];
        assert_wins(&item->start, &item->win);
        assert_true(rating_of(&item->start) == item->rating);
        assert_false(blast_analysis_cannot_be_lost(&analysis));
        assert_int_not_equal(blast_difficulty(item->rating), difficulty);
        assert_true(count_changed_cells(&game.map, &item->start.map) <= MOST_CHANGED[item->kind]);
        if (blast_difficulty(item->rating) > difficulty)
            assert_int_equal(harder++, i);
    }
    return harder;
}

static void suggestions_are_small_can_be_won_and_have_the_rating_that_they_claim(void **unused)
{
    int harder = suggest_and_check(game_from_rows(4, "312\n2*3\n132\n123\n"));
    assert_in_range(harder, 1, found.count - 1);
}

static void stripes_can_only_get_harder(void **unused)
{
    int harder = suggest_and_check(game_from_rows(4, "1231\n1231\n1231\n"));
    assert_true(harder > 1 && harder == found.count);
}

static void an_impossible_level_is_offered_the_bomb_that_it_lacks(void **unused)
{
    suggest_and_check(game_from_rows(1, "1\n2\n1\n"));
    assert_int_equal(found.items[found.count - 1].kind, BLAST_CHANGE_HAND);
    assert_int_equal(found.items[found.count - 1].start.bombs, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(suggestions_are_small_can_be_won_and_have_the_rating_that_they_claim),
        cmocka_unit_test(stripes_can_only_get_harder),
        cmocka_unit_test(an_impossible_level_is_offered_the_bomb_that_it_lacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
