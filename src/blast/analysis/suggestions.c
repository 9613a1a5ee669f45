#include "blast/analysis/suggestions.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "blast/analysis/rating.h"

enum {
    STEPS_FOR_FEWEST = 200000,
    MOST_OF_A_KIND = 400,
    KEPT_OF_A_KIND = 3,
    /* A change that looks the best so far after the first is measured again with the second. */
    QUICK_ROUNDS = 2,
    FULL_ROUNDS = 4,
};
/* A smaller difference in rating may only be the luck of the random games. */
static const double LEAST_GAIN = 0.5;

/* Puts `element` at `cell`. A bomb comes from `from`. For the hand, `element` is what it gains. */
typedef struct {
    Cell cell;
    Cell from;
    int element;
} Change;

/* An even sample of the changes of one kind, in a random order. */
typedef struct {
    Change items[MOST_OF_A_KIND];
    int seen;
} Changes;

enum { HARDER, EASIER, WAYS };

typedef struct {
    BlastInquiry inquiry;
    Random random;
    BlastAnalysis original;
    double rating;
    Changes changes[BLAST_CHANGE_KINDS];
    BlastAnswer answer;
    BlastAnalysis trial;
    BlastSuggestion best[WAYS][BLAST_CHANGE_KINDS]
                        [KEPT_OF_A_KIND]; /* in order; an empty one has rating 0 */
} Adviser;

static void add_change(Adviser *adviser, BlastChangeKind kind, Change change)
{
    Changes *changes = &adviser->changes[kind];
    int place = random_below(&adviser->random, changes->seen + 1);
    if (changes->seen < MOST_OF_A_KIND)
        changes->items[changes->seen] = changes->items[place];
    if (place < MOST_OF_A_KIND)
        changes->items[place] = change;
    changes->seen++;
}

/* To each colour on the map, and to one that is not. */
static void add_recolourings(Adviser *adviser, BlastChangeKind kind, Cell cell)
{
    const BlastMap *map = &adviser->original.start.map;
    int unused = 0;
    for (int colour = 1; colour <= BLAST_COLOURS; colour++)
        if (colour != blast_map_at(map, cell) && (blast_map_count(map, colour) > 0 || !unused++))
            add_change(adviser, kind, (Change){cell, .element = colour});
}

static void add_bomb_moves(Adviser *adviser, Cell bomb)
{
    const BlastMap *map = &adviser->original.start.map;
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (blast_is_block(map->cells[y][x]))
                add_change(adviser, BLAST_MOVE_BOMB, (Change){{x, y}, bomb, BLAST_BOMB});
}

static void list_changes(Adviser *adviser)
{
    BlastGame game = {adviser->original.start.map, .bombs = 1};
    BlastMoves moves;
    blast_list_moves(&game, &moves);
    for (int i = 0; i < moves.count; i++) {
        if (blast_map_at(&game.map, moves.cells[i]) == BLAST_BOMB)
            add_bomb_moves(adviser, moves.cells[i]);
        if (moves.sizes[i] > 0)
            add_recolourings(adviser, BLAST_RECOLOUR_GROUP, moves.cells[i]);
    }
    for (int y = 0; y < game.map.height; y++)
        for (int x = 0; x < game.map.width; x++)
            if (blast_is_block(game.map.cells[y][x]) &&
                blast_count_blasted(&game.map, (Cell){x, y}) > 1)
                add_recolourings(adviser, BLAST_RECOLOUR_BLOCK, (Cell){x, y});
    add_change(adviser, BLAST_CHANGE_HAND, (Change){.element = 1});
    add_change(adviser, BLAST_CHANGE_HAND, (Change){.element = -1});
}

static void change_map(BlastMap *map, BlastChangeKind kind, Change change)
{
    uint8_t *cell = &map->cells[change.cell.y][change.cell.x];
    if (kind == BLAST_MOVE_BOMB)
        map->cells[change.from.y][change.from.x] = *cell;
    if (kind == BLAST_RECOLOUR_GROUP) {
        BlastCellSet group;
        blast_removal(map, change.cell, &group);
        for (int y = 0; y < map->height; y++)
            for (int x = 0; x < map->width; x++)
                if (group.has[y][x])
                    map->cells[y][x] = (uint8_t)change.element;
    }
    *cell = (uint8_t)change.element;
}

/* Leaves the changed level in `trial`. False if it has too many bombs or too few. */
static bool start_trial(Adviser *adviser, BlastChangeKind kind, Change change)
{
    BlastAnswer *win = &adviser->answer;
    *win = adviser->original.best;
    BlastLevel level = {adviser->original.start.map, adviser->original.start.bombs};
    if (kind == BLAST_CHANGE_HAND)
        level.bombs += change.element;
    else
        change_map(&level.map, kind, change);
    if (kind != BLAST_CHANGE_HAND && win->result == BLAST_SOLVED) {
        blast_inquiry_ask(&adviser->inquiry, &(BlastGame){level.map, BLAST_MAX_BOMBS},
                          BLAST_ASK_FEWEST, STEPS_FOR_FEWEST, win);
        if (win->result != BLAST_SOLVED)
            return false;
        level.bombs += win->blasts - adviser->original.best.blasts;
    }
    level.solution = win->moves;
    level.solution_length = win->move_count;
    blast_analysis_start(&adviser->trial, &level);
    return level.bombs >= 0 && level.bombs <= BLAST_MAX_BOMBS;
}

/* Takes at most that share of the time that is left. */
static void measure(const Adviser *adviser, BlastAnalysis *analysis, int rounds, double share)
{
    BlastAnalysisPlan plan = {
        {.cancel = adviser->inquiry.control->cancel}, rounds, BLAST_RATING_ONLY};
    plan.control.seconds = share * blast_inquiry_seconds_left(&adviser->inquiry);
    blast_analyse(analysis, &plan);
}

static double gain_of(const Adviser *adviser, double rating)
{
    return rating > 0 ? fabs(rating - adviser->rating) : 0;
}

/* The list of the best in which the trial deserves a place, or NULL. */
static BlastSuggestion *list_for_trial(Adviser *adviser, BlastChangeKind kind)
{
    const BlastAnalysis *trial = &adviser->trial;
    double rating = blast_rating(trial);
    int way = rating > adviser->rating ? HARDER : EASIER;
    BlastSuggestion *list = adviser->best[way][kind];
    double gain = gain_of(adviser, rating);
    bool deserves = trial->best.result == BLAST_SOLVED && trial->random_wins < 1 &&
                    gain >= LEAST_GAIN &&
                    gain > gain_of(adviser, list[KEPT_OF_A_KIND - 1].rating) &&
                    blast_difficulty(rating) != blast_difficulty(adviser->rating);
    return deserves ? list : NULL;
}

static void try_change(Adviser *adviser, BlastChangeKind kind, Change change)
{
    BlastAnalysis *trial = &adviser->trial;
    if (!start_trial(adviser, kind, change))
        return;
    measure(adviser, trial, QUICK_ROUNDS, 1);
    if (!list_for_trial(adviser, kind))
        return;
    measure(adviser, trial, FULL_ROUNDS, 0.5);
    BlastSuggestion *list = list_for_trial(adviser, kind);
    double rating = blast_rating(trial);
    /* An undecided first move counts as wrong, which must not pass for difficulty. */
    if (!list ||
        (rating > adviser->rating && blast_analysis_count_first_moves(trial, BLAST_UNKNOWN) > 0))
        return;
    int place = KEPT_OF_A_KIND - 1;
    for (; place > 0 && gain_of(adviser, list[place - 1].rating) < gain_of(adviser, rating);
         place--)
        list[place] = list[place - 1];
    list[place] = (BlastSuggestion){kind, trial->start, trial->best, rating};
}

static void hand_over(const Adviser *adviser, int way, BlastSuggestions *suggestions)
{
    int end = suggestions->count + BLAST_SUGGESTIONS_EACH_WAY;
    for (int place = 0; place < KEPT_OF_A_KIND; place++)
        for (int kind = 0; kind < BLAST_CHANGE_KINDS; kind++)
            if (adviser->best[way][kind][place].rating > 0 && suggestions->count < end)
                suggestions->items[suggestions->count++] = adviser->best[way][kind][place];
}

void blast_suggest(const BlastAnalysis *known, uint64_t seed, const Control *control,
                   BlastSuggestions *suggestions)
{
    Adviser *adviser = allocate(1, sizeof *adviser);
    adviser->random = (Random){seed};
    adviser->original = *known;
    adviser->inquiry = blast_inquiry_begin(control);
    measure(adviser, &adviser->original, FULL_ROUNDS, 0.3);
    adviser->rating = blast_rating(&adviser->original);
    list_changes(adviser);
    for (int i = 0; i < MOST_OF_A_KIND; i++)
        for (BlastChangeKind kind = BLAST_CHANGE_KINDS; kind-- > 0;)
            if (i < adviser->changes[kind].seen && !blast_inquiry_is_over(&adviser->inquiry))
                try_change(adviser, kind, adviser->changes[kind].items[i]);

    suggestions->difficulty = blast_difficulty(adviser->rating);
    suggestions->count = 0;
    hand_over(adviser, HARDER, suggestions);
    hand_over(adviser, EASIER, suggestions);
    free(adviser);
}
