#include "cli/pentamino/solve.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/path.h"
#include "base/platform.h"
#include "cli/pentamino/pictures.h"
#include "cli/pentamino/rows.h"
#include "cli/pentamino/searching.h"
#include "pentamino/formats/game_file.h"
#include "pentamino/model/from_game.h"
#include "ui/files/save_path.h"

static const CliOption ALL = {.name = "all", .help = N_("list every solution")};
static const CliOption DISTINCT = {
    .name = "distinct",
    .help = N_("list them without their turns and reflections"),
};
static const CliOption LIMIT = {
    .name = "limit",
    .kind = CLI_WHOLE,
    .value_name = N_("N"),
    .help = N_("list at most N solutions"),
    .lowest = 1,
    .highest = LLONG_MAX,
};
static const CliOption OUTPUT = {
    .name = "output",
    .letter = 'o',
    .kind = CLI_TEXT,
    .value_name = N_("OUT"),
    .help = N_("also save to a .pmn, .txt or .svg file"),
};

typedef struct {
    const CliCall *call;
    PentaminoSearch search;
    bool distinct;
    long long limit;
    long long found;
    PentaFigure solved;
    PentaminoFile file; /* its path is NULL if nothing is to be saved */
} Listing;

static bool stop_at_second(void *seen, const Placements *solution)
{
    return ++*(int *)seen < 2;
}

/* Settled before anything is printed, so that wrong usage gives no results. */
static bool path_will_do(Listing *listing)
{
    const char *path = listing->file.path;
    const PentaFigure *figure = &listing->search.problem->figure;
    Findings findings = {0};
    if (!pentamino_check_ending(path, &findings)) {
        cli_usage_error(listing->call, "%s", findings.items[0].message);
        findings_free(&findings);
        return false;
    }
    if (!save_path_check(path, &findings) || !penta_format_holds(figure, path, &findings)) {
        cli_print_findings(listing->call, &findings);
        findings_free(&findings);
        return false;
    }
    int seen = 0;
    if (path_has_ending(path, ".pmn") && listing->limit > 1)
        pentamino_list(&listing->search, listing->distinct, stop_at_second, &seen);
    if (seen > 1)
        cli_usage_error(
            listing->call,
            _("%s: a .pmn file holds one solution, and there are several. Use .txt or .svg."),
            path);
    return seen <= 1;
}

/* Laying the pieces in a game takes longer than finding them, so that is done only if need be. */
static void fill(Listing *listing, const Placements *solution)
{
    const PentaFigure *figure = &listing->search.problem->figure;
    listing->solved.problem.placed = *solution;
    if (figure->is_classic && (listing->file.path || pentamino_has_stray_piece(figure)))
        listing->solved.game = game_with_solution(&figure->game, &figure->problem, solution);
}

static bool take_solution(void *context, const Placements *solution)
{
    Listing *listing = context;
    const PentaFigure *solved = &listing->solved;
    Box box = listing->search.problem->box;
    fill(listing, solution);
    cli_search_hide_progress(&listing->search.cli);
    if (listing->call->json) {
        json_t *object = json_object();
        pentamino_json_add_drawing(object, solved, box);
        json_object_set_new(object, "placements", pentamino_json_placements(&solved->problem, box));
        cli_print_json(object);
    } else {
        if (listing->found > 0)
            putchar('\n');
        pentamino_print_drawing(listing->call, solved, box);
    }
    if (listing->file.path)
        pentamino_file_add(&listing->file, solved);
    return ++listing->found < listing->limit && !ferror(stdout);
}

static CliExit save(const Listing *listing)
{
    Findings findings = {0};
    bool saved = pentamino_file_save(&listing->file, &findings);
    cli_print_findings(listing->call, &findings);
    findings_free(&findings);
    return saved ? CLI_YES : CLI_UNUSABLE;
}

static CliExit report_none(const Listing *listing, PentaObstacle obstacle)
{
    const PentaminoProblem *problem = listing->search.problem;
    char *reason = pentamino_reason(problem, obstacle);
    if (listing->call->json) {
        json_t *object = json_pack("{sn so}", "rows", "reason", cli_json_text(reason));
        if (figure_is_solid(&problem->figure.problem.figure))
            json_object_set_new(object, "layers", json_null());
        cli_print_json(object);
    } else {
        cli_print_line(_("There is no solution. %s"), reason);
    }
    free(reason);
    return CLI_NO;
}

static CliExit report_stop(const Listing *listing)
{
    cli_error(listing->call,
              P_("Stopped after %lld solution.", "Stopped after %lld solutions.", listing->found),
              listing->found);
    if (listing->file.path)
        cli_error(listing->call, _("%s was not saved, since the list is not complete."),
                  listing->file.path);
    return CLI_UNDECIDED;
}

static CliExit list(Listing *listing)
{
    if (listing->file.path && !path_will_do(listing))
        return CLI_UNUSABLE;
    PentaCount count = pentamino_list(&listing->search, listing->distinct, take_solution, listing);
    cli_search_hide_progress(&listing->search.cli);
    if (!count.complete && listing->found < listing->limit)
        return report_stop(listing);
    if (listing->found == 0)
        return report_none(listing, count.obstacle);
    return listing->file.path ? save(listing) : CLI_YES;
}

static CliExit solve(const CliCall *call)
{
    PentaminoProblem *problem = pentamino_open_to_fill(call, call->operands[0]);
    if (!problem)
        return CLI_UNUSABLE;
    Listing *listing = allocate(1, sizeof *listing);
    listing->call = call;
    listing->solved = problem->figure;
    listing->distinct = cli_given(call, &DISTINCT);
    bool several = listing->distinct || cli_given(call, &ALL);
    listing->limit = cli_whole(call, &LIMIT, several ? LLONG_MAX : 1);
    listing->file.path = cli_text(call, &OUTPUT, NULL);
    listing->file.distinct = listing->distinct;
    pentamino_search_begin(&listing->search, call, problem);
    CliExit result = list(listing);
    cli_search_end(&listing->search.cli);
    pentamino_file_free(&listing->file);
    free(listing);
    free(problem);
    return result;
}

const CliCommand PENTAMINO_SOLVE_COMMAND = {
    .name = "solve",
    .operands = N_("FIGURE"),
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = N_("Fill a figure, or say why that cannot be done."),
    .details = N_("Pieces that lie on the figure stay. It prints one solution unless an option\n"
                  "asks for more, and exits with 1 if there is none."),
    .options = {&ALL, &DISTINCT, &LIMIT, &OUTPUT, PENTAMINO_SEARCH_OPTIONS},
    .run = solve,
};
