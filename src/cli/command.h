/* A command-line program is a table of commands. Parsing, help and usage errors all come from it.
 */
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

typedef enum { CLI_YES = 0, CLI_NO = 1, CLI_UNUSABLE = 2, CLI_UNDECIDED = 3 } CliExit;

enum { CLI_MAX_OPTIONS = 12, CLI_ANY_NUMBER = INT_MAX };

typedef enum { CLI_FLAG, CLI_TEXT, CLI_WHOLE, CLI_FRACTION } CliKind;

/* Mark the texts in these tables with N_(). */
typedef struct {
    const char *name; /* without its dashes */
    char letter;      /* of the short form, or 0 */
    CliKind kind;
    const char *value_name; /* such as "N"; NULL for a flag */
    const char *help;
    long long lowest; /* a number outside these is a usage error */
    long long highest;
} CliOption;

typedef struct CliCall CliCall;

typedef struct {
    const char *name;
    const char *operands; /* as help shows them */
    int fewest_operands;
    int most_operands;
    const char *summary;
    const char *details; /* lines for `COMMAND --help`, or NULL */
    bool interactive;    /* it prints no results, so help leaves out --json */
    /* Every command also takes --json and --help. */
    const CliOption *options[CLI_MAX_OPTIONS];
    CliExit (*run)(const CliCall *call);
} CliCommand;

typedef struct {
    const char *name;
    const char *summary;
    const char *details; /* lines for the end of `--help`, or NULL */
    const CliCommand *const *commands;
    size_t command_count;
} CliProgram;

typedef struct {
    const char *text; /* NULL if the option was not given */
    long long whole;
    double fraction;
} CliValue;

/* What the user asked for, already checked against the table. */
struct CliCall {
    const CliProgram *program;
    const CliCommand *command;
    const char **operands;
    int operand_count;
    bool json;
    bool colour; /* whether standard output may have any */
    CliValue values[CLI_MAX_OPTIONS];
};

/* All of main(). */
int cli_main(const CliProgram *program, int argc, char **argv);

/* `option` is the same object as in the command's table. The last of a repeated option wins. */
bool cli_given(const CliCall *call, const CliOption *option);
const char *cli_text(const CliCall *call, const CliOption *option, const char *otherwise);
long long cli_whole(const CliCall *call, const CliOption *option, long long otherwise);
double cli_fraction(const CliCall *call, const CliOption *option, double otherwise);
