#include "blast/analysis/level_analysis.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "blast/analysis/analysis_text.h"
#include "blast/analysis/rating.h"
#include "blast/positions.h"
#include "blast/solver/exhaustive.h"
#include "blast/solver/random_levels.h"
#include "unit.h"

/* Of one position, worked out from those of the positions after it. */
typedef struct {
    uint64_t shortest_wins;
    double random_wins;
    int winning, losing;
} Figures;

/* A group counts once, at its first cell. */
static bool names_a_move(const BlastGame *game, Cell cell)
{
    if (blast_legality(game, cell) != BLAST_LEGAL)
        return false;
    if (!blast_is_block(blast_map_at(&game->map, cell)))
        return true;
    BlastCellSet group;
    blast_removal(&game->map, cell, &group);
    return memchr(group.has, true, sizeof group.has) == &group.has[cell.y][cell.x];
}

static Figures figures_of(const Exhaustive *all, const Figures *earlier, int index)
{
    const Reached *here = &all->positions[index];
    if (blast_state(&here->game) == BLAST_WON)
        return (Figures){1, 1};
    Figures sum = {0};
    for (int i = 0; i < here->game.map.width * here->game.map.height; i++) {
        Cell cell = {i % here->game.map.width, i / here->game.map.width};
        if (!names_a_move(&here->game, cell))
            continue;
        BlastGame next = here->game;
        blast_play(&next, cell, NULL);
        int found = index - 1;
        while (!blast_games_equal(&all->positions[found].game, &next))
            found--;
        int fewest = all->positions[found].fewest;
        *(fewest < NO_WIN ? &sum.winning : &sum.losing) += 1;
        if (fewest + next.blasts - here->game.blasts == here->fewest)
            sum.shortest_wins += earlier[found].shortest_wins;
        sum.random_wins += earlier[found].random_wins;
    }
    sum.random_wins /= max_int(1, sum.winning + sum.losing);
    return sum;
}

static Figures search_everything(const BlastGame *game, int *fewest)
{
    Exhaustive all = {0};
    *fewest = exhaustive_search(&all, game);
    Figures *figures = allocate(all.count, sizeof *figures);
    for (int i = 0; i < all.count; i++)
        figures[i] = figures_of(&all, figures, i);
    Figures start = figures[all.count - 1];
    free(figures);
    exhaustive_free(&all);
    return start;
}

static const BlastAnalysis *analysed(BlastGame game, int rounds)
{
    static BlastAnalysis analysis;
    blast_analysis_start(&analysis, &(BlastLevel){game.map, game.bombs});
    blast_analyse(&analysis, &(BlastAnalysisPlan){.rounds = rounds});
    return &analysis;
}

static uint64_t count_of(const BlastAnalysis *analysis)
{
    Buffer digits = {0};
    blast_count_write(&analysis->shortest_wins, &digits);
    uint64_t count = strtoull(digits.data, NULL, 10);
    buffer_free(&digits);
    return count;
}

static void assert_uses(const BlastGame *game, const BlastAnalysis *analysis, int fewest, int *seen)
{
    for (int y = 0; y < game->map.height; y++) {
        for (int x = 0; x < game->map.width; x++) {
            BlastUse use = BLAST_NO_DEVICE;
            if (strchr("!=<>", blast_element_char(game->map.cells[y][x]))) {
                BlastGame without = *game;
                without.map.cells[y][x] = BLAST_EMPTY;
                use = fewest_blasts(&without) == fewest ? BLAST_IDLE : BLAST_MATTERS;
            }
            assert_for(game, analysis->uses[y][x] == use);
            seen[use]++;
        }
    }
}

static void every_figure_agrees_with_an_exhaustive_search(void **unused)
{
    Random random = {17};
    int uses[BLAST_MATTERS + 1] = {0};
    int impossible = 0;
    int with_a_wrong_move = 0;
    for (int i = 0; i < 400; i++) {
        BlastGame game = small_level(&random, 10);
        if (blast_state(&game) == BLAST_WON)
            continue;
        /* Most levels get few bombs to spare, as a real one has. */
        if (i % 4 > 0 && fewest_blasts(&game) < NO_WIN)
            game.bombs = max_int(0, fewest_blasts(&game) - random_below(&random, 2));
        int fewest = 0;
        Figures truth = search_everything(&game, &fewest);
        const BlastAnalysis *found = analysed(game, 0);
        assert_for(&game, blast_analysis_is_complete(found));
        assert_decided(&game, &found->best, fewest);
        assert_for(&game, count_of(found) == truth.shortest_wins);
        assert_for(&game, blast_analysis_count_first_moves(found, BLAST_SOLVED) == truth.winning);
        assert_for(&game,
                   blast_analysis_count_first_moves(found, BLAST_UNSOLVABLE) == truth.losing);
        assert_for(&game, fabs(found->random_wins - truth.random_wins) <
                              (found->random_is_exact ? 1e-9 : 0.02));
        assert_uses(&game, found, fewest, uses);
        impossible += fewest == NO_WIN;
        with_a_wrong_move += truth.winning > 0 && truth.losing > 0;
    }
    assert_true(impossible > 30 && with_a_wrong_move > 30);
    assert_true(uses[BLAST_IDLE] > 30 && uses[BLAST_MATTERS] > 30);
}

static void long_counts_are_exact(void **unused)
{
    BlastCount count = {{999999999, 0, 51}};
    Buffer digits = {0};
    blast_count_write(&count, &digits);
    assert_string_equal(digits.data, "51000000000999999999");
    buffer_free(&digits);
    /* Thirteen groups in any order: 13!, which needs a carry. */
    assert_true(count_of(analysed(game_from_rows(13, "1212121212121\n"), 0)) == 6227020800);
}

static void a_search_cut_short_claims_only_what_it_proved(void **unused)
{
    Random random = {3};
    const BlastAnalysis *analysis = analysed(full_level(&random, 14, 10, 4), 1);
    assert_false(blast_analysis_is_complete(analysis) || analysis->best.optimal);
    assert_int_equal(analysis->counting, BLAST_COUNTING);
    assert_int_equal(blast_analysis_count_first_moves(analysis, BLAST_UNSOLVABLE), 0);
    assert_in_range(analysis->random_games, 1, BLAST_RANDOM_GAMES - 1);
}

static void assert_tells(void (*tell)(const BlastAnalysis *, Buffer *),
                         const BlastAnalysis *analysis, const char *sentence)
{
    Buffer text = {0};
    tell(analysis, &text);
    assert_string_equal(text.data, sentence);
    buffer_free(&text);
}

static void stripes_that_cannot_be_lost_are_no_puzzle(void **unused)
{
    const BlastAnalysis *stripes = analysed(game_from_rows(6, "123451\n123451\n"), 0);
    assert_true(blast_rating(stripes) == 1);
    assert_tells(blast_tell_difficulty, stripes, "It cannot be lost, so it is not yet a puzzle.");
    assert_tells(blast_tell_first_moves, stripes, "No first move is wrong.");

    const BlastAnalysis *tower = analysed(game_from_rows(2, "1\n1\n2\n1\n"), 0);
    assert_true(blast_rating(tower) > 1);
    assert_tells(blast_tell_first_moves, tower, "First moves that can win: 1 of 3.");
    assert_tells(blast_tell_random_play, tower, "Random play wins 33% of games.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_figure_agrees_with_an_exhaustive_search),
        cmocka_unit_test(long_counts_are_exact),
        cmocka_unit_test(a_search_cut_short_claims_only_what_it_proved),
        cmocka_unit_test(stripes_that_cannot_be_lost_are_no_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
