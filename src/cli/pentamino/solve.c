#include "cli/pentamino/solve.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/path.h"
#include "base/platform.h"
#include "cli/pentamino/pictures.h"
#include "cli/pentamino/problem.h"
#include "cli/pentamino/rows.h"
#include "cli/search.h"
#include "pentamino/formats/figure_text_write.h"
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
    PentaminoProblem problem;
    CliSearch search;
    bool distinct;
    long long limit;
    long long found;

    const char *path; /* NULL if nothing is to be saved */
    PentaGame first;
    Buffer text;    /* of every solution so far */
    Findings notes; /* on what the text leaves out */
    PentaSolutionList sheet;
} Listing;

static bool stop_at_second(void *seen, const PentaGame *solved)
{
    return ++*(int *)seen < 2;
}

/* Settled before anything is printed, so that wrong usage gives no results. */
static bool path_will_do(const Listing *listing)
{
    Findings findings = {0};
    if (listing->path && !pentamino_check_ending(listing->path, &findings)) {
        cli_usage_error(listing->call, "%s", findings.items[0].message);
        findings_free(&findings);
        return false;
    }
    if (listing->path && !save_path_check(listing->path, &findings)) {
        cli_print_findings(listing->call, &findings);
        findings_free(&findings);
        return false;
    }
    if (!listing->path || !path_has_ending(listing->path, ".pmn"))
        return true;
    int seen = 0;
    if (listing->limit > 1)
        penta_list(&listing->problem.game, listing->distinct, stop_at_second, &seen, &(Control){0});
    if (seen > 1)
        cli_usage_error(
            listing->call,
            _("%s: a .pmn file holds one solution, and there are several. Use .txt or .svg."),
            listing->path);
    return seen <= 1;
}

static void keep_for_file(Listing *listing, const PentaGame *solved)
{
    Findings notes = {0};
    if (listing->found == 0)
        listing->first = *solved;
    if (path_has_ending(listing->path, ".svg")) {
        pentamino_keep_for_sheet(&listing->sheet, solved);
        return;
    }
    if (listing->found > 0)
        buffer_add_char(&listing->text, '\n');
    penta_text_write(solved, listing->path, &listing->text, &notes);
    /* Most solutions leave out the same parked pieces, and once is enough to say so. */
    if (listing->notes.count == 0)
        listing->notes = notes;
    else
        findings_free(&notes);
}

static bool take_solution(void *context, const PentaGame *solved)
{
    Listing *listing = context;
    Box box = listing->problem.box;
    cli_search_hide_progress(&listing->search);
    if (listing->call->json) {
        cli_print_json(json_pack("{so}", "rows", pentamino_json_rows(solved, box)));
    } else {
        if (listing->found > 0)
            putchar('\n');
        pentamino_print_rows(listing->call, solved, box);
    }
    if (listing->path)
        keep_for_file(listing, solved);
    return ++listing->found < listing->limit && !ferror(stdout);
}

static CliExit save(const Listing *listing)
{
    Findings findings = {0};
    bool saved = false;
    if (listing->found == 1)
        saved = pentamino_save(&listing->first, listing->path, &findings);
    else if (listing->sheet.count > 0)
        saved = pentamino_save_sheet(&listing->sheet, listing->found, listing->path, &findings);
    else
        saved = penta_save_bytes(&listing->text, &listing->notes, listing->path, &findings);
    cli_print_findings(listing->call, &findings);
    findings_free(&findings);
    return saved ? CLI_YES : CLI_UNUSABLE;
}

static CliExit report_none(const Listing *listing, PentaObstacle obstacle)
{
    char *reason = pentamino_reason(&listing->problem, obstacle);
    if (listing->call->json)
        cli_print_json(json_pack("{sn so}", "rows", "reason", cli_json_text(reason)));
    else
        cli_print_line(_("There is no solution. %s"), reason);
    free(reason);
    return CLI_NO;
}

static CliExit report_stop(const Listing *listing)
{
    cli_error(listing->call,
              P_("Stopped after %lld solution.", "Stopped after %lld solutions.", listing->found),
              listing->found);
    if (listing->path)
        cli_error(listing->call, _("%s was not saved, since the list is not complete."),
                  listing->path);
    return CLI_UNDECIDED;
}

static CliExit list(Listing *listing)
{
    cli_search_begin(&listing->search, listing->call);
    PentaCount count = penta_list(&listing->problem.game, listing->distinct, take_solution, listing,
                                  &listing->search.control);
    cli_search_end(&listing->search);
    if (!count.complete && listing->found < listing->limit)
        return report_stop(listing);
    if (listing->found == 0)
        return report_none(listing, count.obstacle);
    return listing->path ? save(listing) : CLI_YES;
}

static CliExit solve(const CliCall *call)
{
    Listing listing = {call, .distinct = cli_given(call, &DISTINCT),
                       .path = cli_text(call, &OUTPUT, NULL)};
    bool several = listing.distinct || cli_given(call, &ALL);
    listing.limit = cli_whole(call, &LIMIT, several ? LLONG_MAX : 1);
    uint16_t shapes;
    if (!pentamino_read_pieces(call, &shapes) ||
        !pentamino_open_problem(call, call->operands[0], shapes, &listing.problem) ||
        !path_will_do(&listing))
        return CLI_UNUSABLE;
    listing.sheet = penta_solution_list_new(&listing.problem.game, listing.distinct);
    CliExit result = list(&listing);
    penta_solution_list_free(&listing.sheet);
    buffer_free(&listing.text);
    findings_free(&listing.notes);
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
    .options = {&ALL, &DISTINCT, &LIMIT, &OUTPUT, &PENTAMINO_PIECES_OPTION, &CLI_THREADS_OPTION},
    .run = solve,
};
