#include "cli/blast/check.h"

#include "base/path.h"
#include "base/platform.h"
#include "blast/formats/faults.h"
#include "blast/formats/pack_file.h"
#include "cli/blast/pack_files.h"

static json_t *unless_zero(int number)
{
    return cli_json_number_or_null(number != 0, number);
}

static json_t *json_error(const Finding *fault)
{
    const Place *place = &fault->place;
    return json_pack("{s:o, s:o, s:o, s:o, s:o, s:o, s:o}", "code", unless_zero(place->code),
                     "level", unless_zero(place->level), "byte", unless_zero(place->byte), "value",
                     cli_json_number_or_null(place->byte && place->has_value, place->value), "line",
                     unless_zero(place->line), "column", unless_zero(place->column), "message",
                     cli_json_text(fault->message));
}

static void print_json(int playable, const Findings *findings)
{
    json_t *errors = json_array();
    for (size_t i = 0; i < findings->count; i++)
        if (findings->items[i].is_fault)
            json_array_append_new(errors, json_error(&findings->items[i]));
    cli_print_json(json_pack("{s:i, s:o}", "levels", playable, "errors", errors));
}

static void print_summary(const char *name, int playable, const Findings *findings)
{
    cli_print_line(findings->faults
                       ? P_("%s: %d level can still be played.",
                            "%s: %d levels can still be played.", playable)
                       : P_("%s: %d level, no faults.", "%s: %d levels, no faults.", playable),
                   name, playable);
}

static CliExit exit_status(const Findings *findings)
{
    for (size_t i = 0; i < findings->count; i++) {
        int code = findings->items[i].place.code;
        if (code == BLAST_ERROR_EMPTY_FILE || code == BLAST_ERROR_SYSTEM)
            return CLI_UNUSABLE;
    }
    return findings->faults ? CLI_NO : CLI_YES;
}

static CliExit check(const CliCall *call)
{
    BlastOpening how = {0};
    if (!blast_cli_read_options(call, &how.text))
        return CLI_UNUSABLE;
    BlastPack pack = {0};
    Findings findings = {0};
    blast_pack_open_with(call->operands[0], how, &pack, &findings);
    int playable = blast_pack_count_playable(&pack);
    CliExit status = exit_status(&findings);
    if (status == CLI_UNUSABLE)
        cli_print_findings(call, &findings);
    else
        cli_print_check(call, &findings);
    if (call->json)
        print_json(playable, &findings);
    else if (status != CLI_UNUSABLE)
        print_summary(path_for_messages(call->operands[0]), playable, &findings);
    findings_free(&findings);
    blast_pack_free(&pack);
    return status;
}

const CliCommand BLAST_CHECK_COMMAND = {
    .name = "check",
    .operands = N_("PACK"),
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = N_("Look for faults in a pack."),
    .details = N_("The exit status is 0 for a sound pack, 1 for errors 2-8, and 2 for errors 1\n"
                  "and 9. Whether a level can be won is not checked."),
    .options = {&BLAST_BOMBS_OPTION, &BLAST_COLOURS_OPTION},
    .run = check,
};
