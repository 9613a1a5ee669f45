/* Many questions to the solver under one limit of time. */
#pragma once

#include "blast/solver/solver.h"

typedef struct {
    const Control *control;
    double deadline;
} BlastInquiry;

typedef enum { BLAST_ASK_ANY_WIN, BLAST_ASK_FEWEST } BlastQuestion;

/* The time runs from now. */
BlastInquiry blast_inquiry_begin(const Control *control);
/* Also reports progress, as the share of the time that has gone. */
bool blast_inquiry_is_over(const BlastInquiry *inquiry);
/* As Control.seconds: 0 if there is no limit, and otherwise more than 0. */
double blast_inquiry_seconds_left(const BlastInquiry *inquiry);
void blast_inquiry_ask(const BlastInquiry *inquiry, const BlastGame *game, BlastQuestion question,
                       int64_t steps, BlastAnswer *answer);
/* Proved: the fewest blasts, or that nothing wins. */
bool blast_answer_is_final(const BlastAnswer *answer);
