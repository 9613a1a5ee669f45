/* What every command that searches shares: --threads, progress on a terminal, and Ctrl-C. */
#pragma once

#include "base/control.h"
#include "cli/command.h"

extern const CliOption CLI_THREADS_OPTION;

typedef struct {
    Control control; /* for the solver; the command may set its `seconds` */
    char news[128];  /* a sentence that the command may keep in the line of progress */
    int item;        /* the number of what is being searched, for the command's callbacks */
    bool estimates;  /* the line tells how long is left */
    double start;
    bool showing;
    double next_showing;
    bool catches_interrupt;
} CliSearch;

/* Until the end, Ctrl-C cancels the search instead of ending the program; a second one ends it.
 * `search` must not move meanwhile. */
void cli_search_begin(CliSearch *search, const CliCall *call);
/* Call this before printing anything in the middle of a search. */
void cli_search_hide_progress(CliSearch *search);
void cli_search_end(CliSearch *search);
/* Whether Ctrl-C was pressed during any search so far. */
bool cli_interrupted(void);
