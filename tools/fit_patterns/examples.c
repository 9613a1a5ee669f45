#include "examples.h"

#include <stdlib.h>
#include <string.h>

enum { MOVES_AHEAD = 12, RIVAL_ONE_IN = 2, WHOLE_ONE_IN = 7, STRAY_ONE_IN = 12 };

/* Of a look ahead, this share of the trust goes on to the next move. */
static const float TRUST_PASSED_ON = 0.9F;

static int sometimes_up_to(Random *random, int one_in, int most)
{
    return random_below(random, one_in) ? 0 : 1 + random_below(random, most);
}

static BlastGame random_game(Random *random)
{
    BlastGame game = {.bombs = BLAST_MAX_CELLS};
    /* On a wide map, a look ahead would spend its moves far from where two rivals differ. */
    game.map.width = (uint8_t)(4 + random_below(random, 6));
    game.map.height = (uint8_t)(8 + random_below(random, BLAST_MAX_HEIGHT - 7));
    int colours = 3 + random_below(random, PALETTES);
    /* In per cent of the cells. The maps that people draw have clumps of one colour, and gaps. */
    int clumps = sometimes_up_to(random, 5, 80);
    int bridges = sometimes_up_to(random, clumps ? 2 : 4, 10);
    int detonators = bridges + sometimes_up_to(random, 4, 3);
    int bombs = detonators + sometimes_up_to(random, clumps ? 2 : 12, 5);
    int gaps = bombs + sometimes_up_to(random, clumps ? 2 : 12, 30);
    for (int y = 0; y < game.map.height; y++) {
        for (int x = 0; x < game.map.width; x++) {
            int roll = random_below(random, 100);
            int element = roll < bridges      ? BLAST_BRIDGE
                          : roll < detonators ? BLAST_DETONATOR
                          : roll < bombs      ? BLAST_BOMB
                          : roll < gaps       ? BLAST_EMPTY
                                              : 1 + random_below(random, colours);
            if (x > 0 && y > 0 && random_below(random, 100) < clumps)
                element =
                    random_below(random, 2) ? game.map.cells[y][x - 1] : game.map.cells[y - 1][x];
            game.map.cells[y][x] = (uint8_t)element;
        }
    }
    return game;
}

typedef struct {
    Board board;
    Patterns *patterns;
} Table;

static int list_moves(const Table *table, const Position *position, int most, Child *children)
{
    int64_t steps = 0;
    return likely_moves(table->patterns, &table->board, position->columns,
                        (Turn){.hand = 1, .most = most}, children, &steps);
}

static Position after(const Table *table, const Position *position, Child child)
{
    Position next = {0};
    board_play(&table->board, position->columns, child.move, next.columns);
    return next;
}

static float guessed_blasts(Child child)
{
    return child.bound ? (float)((int)child.guess - LIKELY_ZERO) / LIKELY_PER_BLAST : 0;
}

/* A better guess for `position`, which the child leads to: a weighted mean of the guesses that come
 * of playing on. */
static float look_ahead(const Table *table, Position position, Child child)
{
    float blasts = 0;
    float mean = 0;
    float trust = 1;
    for (int moves = 0; moves < MOVES_AHEAD && child.bound; moves++) {
        list_moves(table, &position, 1, &child);
        position = after(table, &position, child);
        blasts += (float)child.cost;
        mean += trust * (1 - TRUST_PASSED_ON) * (blasts + guessed_blasts(child));
        trust *= TRUST_PASSED_ON;
    }
    return mean + trust * (blasts + guessed_blasts(child));
}

/* Compares the best child with some of its rivals. Returns the end of the examples. */
static Example *compare_children(Random *random, const Table *table, const Position *position,
                                 const Child *children, int count, Example *examples)
{
    const Board *board = &table->board;
    Example example = {board->width, network_palette(board->start, board->width)};
    memcpy(example.fixed, board->fixed, sizeof example.fixed);
    example.positions[0] = after(table, position, children[0]);
    float best = look_ahead(table, example.positions[0], children[0]);
    if (random_below(random, WHOLE_ONE_IN) == 0) {
        *examples = example;
        examples->is_whole = true;
        examples++->difference = best;
    }
    for (int i = 1; i < count; i++) {
        if (random_below(random, RIVAL_ONE_IN))
            continue;
        example.positions[1] = after(table, position, children[i]);
        example.difference = best - look_ahead(table, example.positions[1], children[i]);
        *examples++ = example;
    }
    return examples;
}

int examples_from_game(Random *random, const NetworkWeights *weights, Example *examples)
{
    BlastGame game = random_game(random);
    Table table;
    board_from_game(&table.board, &game);
    table.patterns = patterns_open(&table.board, weights);
    Position now;
    memcpy(now.columns, table.board.start, sizeof now.columns);
    Example *end = examples;
    Child children[MOST_LIKELY_MOVES];
    for (int count; (count = list_moves(&table, &now, MOST_LIKELY_MOVES, children)) > 0;) {
        end = compare_children(random, &table, &now, children, count, end);
        Child chosen =
            children[random_below(random, STRAY_ONE_IN) ? 0 : random_below(random, count)];
        if (chosen.bound == 0)
            break;
        now = after(&table, &now, chosen);
    }
    free(table.patterns);
    return (int)(end - examples);
}
