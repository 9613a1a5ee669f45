#include "scenes/editor/analysis/advice.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text/utf8.h"
#include "blast/analysis/rating.h"
#include "scenes/blast/board/map_picture.h"
#include "scenes/editor/document/level_edits.h"

enum { SEARCH_SECONDS = 5, PROGRESS_STEPS = 20 };

typedef struct {
    BlastAnalysis known;
    uint64_t seed;
} Request;

typedef struct {
    PlatformJob *job;
    int steps_told;
} Reporter;

void advice_seek(Advice *advice, App *app, const JobKind *job, const BlastAnalysis *known)
{
    *advice = (Advice){job, .start = known->start, .searches = advice->searches + 1};
    Request request = {*known, advice->searches};
    job_start(app, job, &request, sizeof request);
}

static void report_progress(void *context, double fraction)
{
    Reporter *reporter = context;
    if ((int)(fraction * PROGRESS_STEPS) <= reporter->steps_told)
        return;
    reporter->steps_told = (int)(fraction * PROGRESS_STEPS);
    job_reply(reporter->job, JOB_PROGRESS, &fraction, sizeof fraction);
}

void advice_search(PlatformJob *job, const void *request, size_t size)
{
    const Request *asked = request;
    Reporter reporter = {job};
    Control control = {.seconds = SEARCH_SECONDS,
                       .cancel = platform_job_cancel_flag(job),
                       .progress = report_progress,
                       .context = &reporter};
    BlastSuggestions *found = allocate(1, sizeof *found);
    blast_suggest(&asked->known, asked->seed, &control, found);
    job_reply(job, JOB_ANSWER, found, sizeof *found);
    free(found);
}

bool advice_receive(Advice *advice, JobReply reply)
{
    if (reply.tag == JOB_PROGRESS)
        advice->progress = *(const double *)reply.bytes;
    else
        memcpy(&advice->found, reply.bytes, sizeof advice->found);
    return reply.tag == JOB_ANSWER;
}

void advice_stop(Advice *advice, App *app)
{
    if (advice->job)
        job_stop(app, advice->job);
}

bool advice_is_sought(const Advice *advice, const App *app)
{
    return advice->job && job_running(app, advice->job);
}

bool advice_applies(const Advice *advice, const Document *document)
{
    BlastGame start = blast_level_start(document_level(document));
    return blast_games_equal(&advice->start, &start);
}

void advice_describe(const Advice *advice, int index, GalleryItem *item)
{
    static const char *const TITLES[BLAST_CHANGE_KINDS] = {
        [BLAST_RECOLOUR_GROUP] = N_("Recolour a group"),
        [BLAST_RECOLOUR_BLOCK] = N_("Recolour a block"),
        [BLAST_MOVE_BOMB] = N_("Move a bomb"),
        [BLAST_CHANGE_HAND] = N_("Change the bombs"),
    };
    const BlastSuggestion *suggestion = &advice->found.items[index];
    int difficulty = blast_difficulty(suggestion->rating);
    int bombs = suggestion->start.bombs;
    *item = (GalleryItem){0};
    SET_TEXT(item->title, "%s", _(TITLES[suggestion->kind]));
    SET_TEXT(item->section, "%s",
             difficulty > advice->found.difficulty ? _("Harder") : _("Easier"));
    SET_TEXT(item->caption, P_("Difficulty %d, %d bomb", "Difficulty %d, %d bombs", bombs),
             difficulty, bombs);
}

void advice_draw(const Advice *advice, int index, const Theme *theme, const Canvas *canvas,
                 Rect area)
{
    const BlastSuggestion *suggestion = &advice->found.items[index];
    const BlastMap *map = &suggestion->start.map;
    BlastGrid grid = blast_grid_fit(map, rect_inset(area, 1), 32);
    blast_draw_map(theme, canvas, &grid, map);
    if (suggestion->kind == BLAST_CHANGE_HAND)
        return;
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (map->cells[y][x] == advice->start.map.cells[y][x])
                canvas_rect(canvas, blast_grid_cell(&grid, (Cell){x, y}), 0);
    canvas_fill(canvas, colour_faded(blast_field_colour(theme), 0.55));
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (map->cells[y][x] != advice->start.map.cells[y][x])
                canvas_rect(canvas, blast_grid_cell(&grid, (Cell){x, y}), grid.tile * 0.15);
    canvas_stroke(canvas, theme->text, fmax(1.5, grid.tile * 0.08));
}

void advice_take(const Advice *advice, int index, Document *document)
{
    const BlastSuggestion *suggestion = &advice->found.items[index];
    BlastLevel changed = blast_level_copy(document_level(document));
    changed.map = suggestion->start.map;
    changed.bombs = suggestion->start.bombs;
    blast_level_set_solution(&changed, suggestion->win.moves, suggestion->win.move_count);
    level_replace(document, &changed);
    blast_level_free(&changed);
}
