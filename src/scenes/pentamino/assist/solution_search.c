#include "scenes/pentamino/assist/solution_search.h"

#include <math.h>
#include <stdlib.h>

#include "pentamino/model/from_game.h"
#include "pentamino/solver/tiling.h"
#include "scenes/pentamino/assist/solution_count.h"

/* With other pieces, there may be more than any machine could list. */
enum { MOST_LISTED = 20000, MOST_PLACES = 8 << 20 };
#define LONGEST_WAIT 0.5

typedef struct {
    PlatformJob *job;
    const PentaSolutionRequest *request;
    TilingProblem problem;
    PentaSolutionList unsent;
    size_t room; /* for more solutions */
    bool cut_short;
    double sent_at;
} Listing;

PentaSolutionList penta_solution_request_list(const PentaSolutionRequest *request)
{
    PentaSolutionList list = penta_solution_list_new(&request->figure, request->distinct);
    if (request->is_solid)
        list.width = penta_solid_solution_width(&request->solid);
    return list;
}

bool penta_solution_request_is_quick(const PentaSolutionRequest *request)
{
    return !request->is_solid && penta_is_classic(&request->figure);
}

static void send(Listing *listing, PentaSolutionBatch batch)
{
    PentaSolutionList *unsent = &listing->unsent;
    Buffer reply = {0};
    batch.count = unsent->count;
    buffer_add(&reply, &batch, sizeof batch);
    if (unsent->count > 0)
        buffer_add(&reply, unsent->places, unsent->count * unsent->width * sizeof *unsent->places);
    job_reply(listing->job, JOB_ANSWER, reply.data, reply.length);
    buffer_free(&reply);
    unsent->count = 0;
    listing->sent_at = platform_now();
}

static void send_if_due(void *context, double unused)
{
    Listing *listing = context;
    size_t count = listing->unsent.count;
    if (count == PENTA_SOLUTION_BATCH ||
        (count > 0 && !penta_solution_request_is_quick(listing->request) &&
         platform_now() > listing->sent_at + LONGEST_WAIT))
        send(listing, (PentaSolutionBatch){0});
}

static bool gather(void *context, const Placements *solution)
{
    Listing *listing = context;
    const PentaSolutionRequest *request = listing->request;
    if (!solution_filter_keeps(request->filter, &listing->problem.figure, solution))
        return true;
    listing->cut_short = listing->room-- == 0;
    if (listing->cut_short)
        return false;
    if (request->is_solid) {
        penta_solution_list_add_solid(&listing->unsent, solution);
    } else {
        PentaGame solved = game_with_solution(&request->figure, &listing->problem, solution);
        PentaSolution places = penta_solution_of(&solved);
        penta_solution_list_add(&listing->unsent, &places, 1);
    }
    send_if_due(listing, 0);
    return true;
}

void penta_solutions_work(PlatformJob *job, const void *bytes, size_t size)
{
    const PentaSolutionRequest *request = bytes;
    Listing *listing = allocate(1, sizeof *listing);
    *listing = (Listing){job,
                         request,
                         request->solid,
                         penta_solution_request_list(request),
                         SIZE_MAX,
                         .sent_at = -INFINITY};
    if (!request->is_solid)
        problem_from_game(&request->figure, &listing->problem);
    if (!penta_solution_request_is_quick(request))
        listing->room = (size_t)min_int(MOST_LISTED, MOST_PLACES / (int)listing->unsent.width);
    Control control = penta_job_control(job);
    control.progress = send_if_due;
    control.context = listing;
    PentaCount count = tiling_list(&listing->problem, request->distinct, gather, listing, &control);
    send(listing, (PentaSolutionBatch){true, listing->cut_short, count.obstacle});
    penta_solution_list_free(&listing->unsent);
    free(listing);
}
