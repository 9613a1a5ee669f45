/* Results go to standard output, with stdio or these; messages go to standard error. */
#pragma once

#include <jansson.h>

#include "base/findings.h"
#include "cli/command.h"

/* One line on standard error, after the program's name. Both return CLI_UNUSABLE. */
CliExit cli_error(const CliCall *call, const char *format, ...) PRINTF_LIKE(2, 3);
/* Also points to --help. */
CliExit cli_usage_error(const CliCall *call, const char *format, ...) PRINTF_LIKE(2, 3);

/* Faults and notes, on standard error. A fault with no error number is printed as by cli_error. */
void cli_print_findings(const CliCall *call, const Findings *findings);
/* For a `check`: the notes on standard error, and unless it prints JSON, the faults as results. */
void cli_print_check(const CliCall *call, const Findings *findings);

/* One line of results that is safe to show, whatever file names or titles it holds. */
void cli_print_line(const char *format, ...) PRINTF_LIKE(1, 2);
/* `style` is ANSI parameters, such as "1;31". It is left out where colour is not allowed. */
void cli_print_styled(const CliCall *call, const char *style, const char *text);

/* Bytes that are not UTF-8 become U+FFFD, and NULL becomes null. */
json_t *cli_json_text(const char *text);
json_t *cli_json_number_or_null(bool applies, long long number);
/* Prints one line at once, and releases `object`. */
void cli_print_json(json_t *object);

/* cli_main calls these. The second is false, with a message, if any result failed to be written. */
bool cli_colour_allowed(void);
bool cli_finish_output(const CliCall *call);
