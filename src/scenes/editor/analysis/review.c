#include "scenes/editor/analysis/review.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text/utf8.h"
#include "blast/analysis/analysis_text.h"
#include "blast/analysis/rating.h"
#include "scenes/editor/icons.h"

enum { SEARCH_SECONDS = 10, MOST_PLACES = 4, EASIEST_PUZZLE = 3 };
/* So that paging through levels starts no search for each. */
static const double PAUSE = 0.08;

void review_start(Review *review, const JobKind *job)
{
    *review = (Review){.job = job, .search_at = INFINITY};
}

static void reply_with(void *job, const BlastAnalysis *analysis)
{
    job_reply(job, JOB_ANSWER, analysis, sizeof *analysis);
}

void review_search(PlatformJob *job, const void *request, size_t size)
{
    BlastAnalysis *analysis = memcpy(allocate(1, size), request, size);
    BlastAnalysisPlan plan = {
        {.seconds = SEARCH_SECONDS, .cancel = platform_job_cancel_flag(job), .context = job},
        .scope = BLAST_ALL_BUT_THE_COUNT,
        .report = reply_with};
    blast_analyse(analysis, &plan);
    free(analysis);
}

void review_receive(Review *review, JobReply reply)
{
    memcpy(&review->analysis, reply.bytes, sizeof review->analysis);
}

static bool has_missed_a_win(const Review *review, const App *app, const BlastLevel *level)
{
    return review->analysis.best.result == BLAST_UNKNOWN && !job_running(app, review->job) &&
           blast_level_solution_blasts(level) > 0;
}

void review_update(Review *review, App *app, const BlastLevel *level)
{
    uint64_t key = blast_level_key(level);
    if (key != review->level_key || has_missed_a_win(review, app, level)) {
        review->level_key = key;
        job_stop(app, review->job);
        blast_analysis_start(&review->analysis, level);
        review->search_at = review->analysis.first_moves.count > 0 ? app->now + PAUSE : INFINITY;
    }
    if (app->now >= review->search_at) {
        review->search_at = INFINITY;
        job_start(app, review->job, &review->analysis, sizeof review->analysis);
    }
    app_wake_at(app, review->search_at);
}

bool review_is_ready(const Review *review)
{
    return review->analysis.rounds > 0 && review->analysis.best.result == BLAST_SOLVED;
}

bool review_finds_a_puzzle(const Review *review)
{
    return review_is_ready(review) &&
           blast_difficulty(blast_rating(&review->analysis)) >= EASIEST_PUZZLE;
}

void review_toggle_marks(Review *review)
{
    review->shows_marks = !review->shows_marks;
}

static void tell_idle(const BlastAnalysis *analysis, Buffer *text)
{
    blast_tell_idle(analysis, MOST_PLACES, text);
}

static void tell_what_to_do(const BlastAnalysis *analysis, Buffer *text)
{
    buffer_add_text(text, _("Make the order of the moves matter, or try Suggest."));
}

typedef void (*Teller)(const BlastAnalysis *analysis, Buffer *text);

void review_describe(const Review *review, View *view)
{
    static const Teller PUZZLE[] = {blast_tell_difficulty,
                                    blast_tell_first_moves,
                                    blast_tell_greedy_play,
                                    blast_tell_random_play,
                                    tell_idle,
                                    NULL};
    static const Teller NO_PUZZLE[] = {blast_tell_difficulty, tell_what_to_do, tell_idle, NULL};
    const BlastAnalysis *analysis = &review->analysis;
    if (!review_is_ready(review))
        return;
    Buffer text = {0};
    for (const Teller *tell = blast_analysis_cannot_be_lost(analysis) ? NO_PUZZLE : PUZZLE; *tell;
         tell++) {
        (*tell)(analysis, &text);
        buffer_add_char(&text, ' ');
    }
    while (text.data[text.length - 1] == ' ')
        text.length--;
    SET_TEXT(view->details, "%.*s", (int)text.length, text.data);
    buffer_free(&text);
}

static void mark_winning_cells(const BlastAnalysis *analysis, BlastCellSet *winning)
{
    const BlastMap *map = &analysis->start.map;
    for (int i = 0; i < analysis->first_moves.count; i++) {
        if (analysis->after_first_move[i] != BLAST_SOLVED)
            continue;
        Cell cell = analysis->first_moves.cells[i];
        BlastCellSet group = {0};
        if (blast_is_block(blast_map_at(map, cell)))
            blast_removal(map, cell, &group);
        group.has[cell.y][cell.x] = true;
        for (int y = 0; y < map->height; y++)
            for (int x = 0; x < map->width; x++)
                winning->has[y][x] |= group.has[y][x];
    }
}

static void draw_verdict(const Canvas *canvas, const BlastGrid *grid, Cell cell, bool wins)
{
    Rect square = blast_grid_cell(grid, cell);
    double radius = fmax(0.26 * square.width, fmin(7, 0.5 * square.width));
    Point centre = {square.x + radius, square.y + radius};
    canvas_circle(canvas, centre, radius + 1.5);
    canvas_fill(canvas, 0xFFFFFFFF);
    canvas_circle(canvas, centre, radius);
    canvas_fill(canvas, wins ? 0x0E8A4CFF : BLAST_INK);
    icon_draw(canvas, wins ? ICON_TICK : ICON_HELP,
              rect_inset((Rect){square.x, square.y, 2 * radius, 2 * radius}, 0.2 * radius),
              0xFFFFFFFF);
}

/* Winning groups often touch, and rings around them would run together. So the rest fades. */
void review_draw(const Review *review, const Theme *theme, const Canvas *canvas,
                 const BlastGrid *grid)
{
    const BlastAnalysis *analysis = &review->analysis;
    if (!review->shows_marks || !review_is_ready(review))
        return;
    const BlastMap *map = &analysis->start.map;
    BlastCellSet winning = {0};
    mark_winning_cells(analysis, &winning);
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            int element = map->cells[y][x];
            bool works = blast_is_fixed(element) && analysis->uses[y][x] != BLAST_IDLE;
            if (element != BLAST_EMPTY && !winning.has[y][x] && !works)
                canvas_rect(canvas, blast_grid_cell(grid, (Cell){x, y}), 0);
        }
    }
    canvas_fill(canvas, colour_faded(blast_field_colour(theme), 0.7));
    for (int i = 0; i < analysis->first_moves.count; i++)
        if (analysis->after_first_move[i] != BLAST_UNSOLVABLE)
            draw_verdict(canvas, grid, analysis->first_moves.cells[i],
                         analysis->after_first_move[i] == BLAST_SOLVED);
}
