/* Reads figures as people type them. `file` is only a name for messages. */
#pragma once

#include "base/findings.h"
#include "pentamino/game.h"
#include "pentamino/model/problem.h"

typedef enum { PENTA_NOT_TEXT, PENTA_TEXT_FAULTY, PENTA_TEXT_READ } PentaTextResult;

/* What replaces a text's keys, and acts as they would. All zero replaces none. */
typedef struct {
    const char *pieces; /* as the value of `pieces:`, or NULL */
    bool has_holes;
    int holes;
    bool no_flip;
} PentaOverrides;

/* Any figure, with its pieces and rules. It is large, so keep it off the stack. */
typedef struct {
    /* A classic figure is flat, fits the field and takes pentominoes, once each, with no holes and
     * either side up. `game` then holds it, and `problem` is what problem_from_game() makes of
     * that. Otherwise `problem` starts at 0,0,0, and `game` holds nothing but the name. */
    bool is_classic;
    PentaGame game;
    TilingProblem problem;
} PentaFigure;

/* `overrides` may be NULL. `figure` means nothing unless the text was read. */
PentaTextResult penta_text_read_figure(const uint8_t *bytes, size_t length, const char *file,
                                       const PentaOverrides *overrides, PentaFigure *figure,
                                       Findings *findings);
/* Only a figure that can be played, centred on the field. `game` is untouched unless the text was
 * read. */
PentaTextResult penta_text_read(const uint8_t *bytes, size_t length, const char *file,
                                PentaGame *game, Findings *findings);
/* As text_note_extras(). */
bool penta_text_note_extras(const uint8_t *bytes, size_t length, const char *file, Findings *notes);
/* A figure that cannot be played is a fault. */
bool penta_figure_to_game(const PentaFigure *figure, const char *file, PentaGame *game,
                          Findings *findings);
