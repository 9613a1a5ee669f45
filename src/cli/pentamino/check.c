#include "cli/pentamino/check.h"

#include <stdlib.h>

#include "base/path.h"
#include "base/platform.h"
#include "cli/output.h"
#include "cli/pentamino/problem.h"
#include "pentamino/formats/pmn_read.h"

static json_t *json_fault(const Finding *fault)
{
    Place place = fault->place;
    return json_pack("{so so so so so}", "byte", cli_json_number_or_null(place.byte, place.byte),
                     "value", cli_json_number_or_null(place.has_value, place.value), "line",
                     cli_json_number_or_null(place.line, place.line), "column",
                     cli_json_number_or_null(place.column, place.column), "message",
                     cli_json_text(fault->message));
}

static void print_json(const char *path, const Findings *findings)
{
    json_t *errors = json_array();
    for (size_t i = 0; i < findings->count; i++)
        if (findings->items[i].is_fault)
            json_array_append_new(errors, json_fault(&findings->items[i]));
    cli_print_json(json_pack("{so so}", "file", cli_json_text(path), "errors", errors));
}

static CliExit inspect(const CliCall *call, const char *path, Findings *findings)
{
    const char *name = path_for_messages(path);
    Buffer contents = {0};
    PentaOverrides overrides = pentamino_overrides(call);
    PentaFigure *figure = allocate(1, sizeof *figure);
    CliExit result = CLI_YES;
    if (!penta_fetch(path, &contents, findings))
        result = CLI_UNUSABLE;
    else if (!penta_read_figure((uint8_t *)contents.data, contents.length, name, &overrides, figure,
                                NULL, findings))
        result = CLI_NO;
    else if (figure->is_classic)
        pmn_note_odd_positions(&figure->game, name, findings);
    free(figure);
    buffer_free(&contents);
    return result;
}

static CliExit check_file(const CliCall *call, const char *path)
{
    Findings findings = {0};
    CliExit result = inspect(call, path, &findings);
    if (result == CLI_UNUSABLE)
        cli_print_findings(call, &findings);
    else
        cli_print_check(call, &findings);
    if (call->json)
        print_json(path, &findings);
    else if (result == CLI_YES)
        cli_print_line(_("%s: no faults."), path_for_messages(path));
    findings_free(&findings);
    return result;
}

static CliExit check(const CliCall *call)
{
    CliExit worst = CLI_YES;
    for (int i = 0; i < call->operand_count; i++) {
        CliExit result = check_file(call, call->operands[i]);
        worst = result > worst ? result : worst;
    }
    return worst;
}

const CliCommand PENTAMINO_CHECK_COMMAND = {
    .name = "check",
    .operands = N_("FILE..."),
    .fewest_operands = 1,
    .most_operands = CLI_ANY_NUMBER,
    .summary = N_("Look for faults in saved games and figures."),
    .details = N_("Each FILE is a .pmn file, a figure drawn as text, or - for standard input.\n"
                  "Exits with 2 if any cannot be read, else with 1 if any has a fault."),
    .options = {PENTAMINO_RULE_OPTIONS},
    .run = check,
};
