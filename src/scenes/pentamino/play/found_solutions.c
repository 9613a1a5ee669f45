#include "scenes/pentamino/play/found_solutions.h"

#include <inttypes.h>
#include <string.h>

#include "base/random.h"
#include "base/text/utf8.h"
#include "pentamino/hint.h"
#include "scenes/pentamino/scene.h"
#include "ui/shell/job.h"

enum { SYMMETRIES = 8, PROGRESS_KEY_SIZE = 48 };

/* Hashes `head` and the figure's rows, read from each corner in each direction; the lowest wins. */
static uint64_t lowest_hash(const PentaGame *game, const char *head)
{
    Box box = penta_bounds(game, false);
    uint64_t lowest = UINT64_MAX;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        bool swapped = symmetry & 4;
        Buffer text = {0};
        buffer_add_text(&text, head);
        for (int row = 0; row < (swapped ? box.width : box.height); row++) {
            for (int column = 0; column < (swapped ? box.height : box.width); column++) {
                Cell at = swapped ? (Cell){row, column} : (Cell){column, row};
                at.x = box.x + (symmetry & 1 ? box.width - 1 - at.x : at.x);
                at.y = box.y + (symmetry & 2 ? box.height - 1 - at.y : at.y);
                buffer_add_char(&text,
                                (char)(game->figure[at.y][at.x] ? penta_cell_char(game, at) : '.'));
            }
            buffer_add_char(&text, '\n');
        }
        uint64_t hash = hash_bytes(buffer_text(&text), text.length);
        lowest = hash < lowest ? hash : lowest;
        buffer_free(&text);
    }
    return lowest;
}

uint64_t penta_figure_key(const PentaGame *game)
{
    PentaGame bare = penta_without(game, PENTA_ALL_SHAPES);
    char pieces[8];
    SET_TEXT(pieces, "%03x\n", game->named_shapes ? game->named_shapes : PENTA_ALL_SHAPES);
    return lowest_hash(&bare, pieces);
}

uint64_t penta_solution_key(const PentaGame *solved)
{
    return lowest_hash(solved, "");
}

/* The stored keys for one figure all start with this. */
static void name_figure(const PentaGame *game, char key[PROGRESS_KEY_SIZE])
{
    utf8_format(key, PROGRESS_KEY_SIZE, "found-%016" PRIx64 "-", penta_figure_key(game));
}

static void name_solution(const PentaGame *solved, char key[PROGRESS_KEY_SIZE])
{
    name_figure(solved, key);
    size_t length = strlen(key);
    utf8_format(key + length, PROGRESS_KEY_SIZE - length, "%016" PRIx64,
                penta_solution_key(solved));
}

int penta_found_count(const App *app, const PentaGame *game)
{
    char start[PROGRESS_KEY_SIZE];
    name_figure(game, start);
    return number_store_count(app->progress, start);
}

bool penta_found_includes(const App *app, const PentaGame *solved)
{
    char key[PROGRESS_KEY_SIZE];
    name_solution(solved, key);
    return number_store_get(app->progress, key, 0) != 0;
}

static void receive(App *app, JobReply reply)
{
    penta_scene(app)->found.distinct = ((const PentaCount *)reply.bytes)->distinct;
}

static const JobKind TOTAL_JOB = {penta_ways_count, receive};

void penta_found_credit(App *app)
{
    const PentaGame *game = penta_game(app);
    if (!penta_play_is_own_work(penta_play(app)))
        return;
    char key[PROGRESS_KEY_SIZE];
    name_solution(game, key);
    penta_scene(app)->found =
        (PentaFound){true, !penta_found_includes(app, game), penta_solution_key(game)};
    number_store_put(app->progress, key, 1, MERGE_KEEP_HIGHEST);
    PentaGame bare = penta_without(game, PENTA_ALL_SHAPES);
    job_start(app, &TOTAL_JOB, &bare, sizeof bare);
}

void penta_found_follow(App *app)
{
    PentaScene *scene = penta_scene(app);
    if (!scene->found.credited ||
        (!penta_game(app)->select_mode && penta_play_is_own_work(&scene->play) &&
         scene->found.solution == penta_solution_key(penta_game(app)) &&
         penta_found_includes(app, penta_game(app))))
        return;
    job_stop(app, &TOTAL_JOB);
    scene->found = (PentaFound){0};
}

static void add_score(const App *app, Buffer *text)
{
    const PentaFound *found = &penta_scene(app)->found;
    int count = penta_found_count(app, penta_game(app));
    long long distinct = found->distinct;
    if (distinct == 0)
        buffer_add_text(text, found->is_new ? _("This solution is new.")
                                            : _("You have found this solution before."));
    else if (distinct == 1)
        buffer_add_text(text, _("This is its only solution."));
    else if (found->is_new)
        buffer_printf(text, _("Solutions found: %d of %lld, and this one is new."), count,
                      distinct);
    else
        buffer_printf(text, _("Solutions found: %d of %lld. You had this one already."), count,
                      distinct);
}

void penta_found_describe(const App *app, View *view)
{
    if (!penta_scene(app)->found.credited)
        return;
    bool on_banner = view->card.kind == CARD_BANNER && *view->card.body;
    Buffer text = {0};
    if (on_banner)
        buffer_printf(&text, "%s\n", view->card.body);
    add_score(app, &text);
    if (on_banner)
        SET_TEXT(view->card.body, "%s", buffer_text(&text));
    else
        SET_TEXT(view->note, "%s", buffer_text(&text));
    buffer_free(&text);
}
