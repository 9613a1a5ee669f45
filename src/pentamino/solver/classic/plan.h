/* Splits a puzzle into tasks by where its most awkward piece goes, and picks each task's sweep. */
#pragma once

#include "base/control.h"
#include "pentamino/solver/classic/search.h"
#include "pentamino/solver/classic/symmetry.h"

enum { MOST_TASKS = PUZZLE_MAX_CELLS * PENTA_MAX_POSITIONS + 1 };

typedef struct {
    CellBits pivot;      /* in the puzzle's numbering; 0 for the tilings that leave it out */
    Symmetries unbroken; /* those that keep the pivot in place */
} Task;

typedef struct {
    Puzzle puzzle;
    Fits fits;
    Sweep sweeps[TRANSFORMS];
    const SearchKernel *kernel;
    int pivot_shape;
    /* A shape with no symmetry, or -1. A task that has symmetries left lets it take just one form
     * of each class, so a tiling that uses it is found once. */
    int marker_shape;
    int task_count;
    Task tasks[MOST_TASKS];
} Plan;

typedef struct {
    const Sweep *sweep;
    Node root; /* with nothing untried if the pivot fills the figure, or nothing else fits */
} Route;

/* A count may plan less. The route of a list sets the order of solutions, which is released. */
typedef enum { TO_LIST, TO_COUNT, TO_COUNT_IN_LANES } Purpose;

/* `plan` must be zeroed. Anything but PENTA_NO_OBSTACLE leaves it unusable. */
PentaObstacle plan_build(Plan *plan, const TilingProblem *problem, const Control *control);
/* Always the same for one task and purpose. */
Route plan_route(const Plan *plan, const Task *task, Purpose purpose);
