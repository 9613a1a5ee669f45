/* What the maker of a pack has in front of them, and the steps that every part of the editor
 * shares. Levels count from 0. */
#pragma once

#include "scenes/editor/analysis/play_test.h"
#include "scenes/editor/analysis/solvability.h"
#include "scenes/editor/document/level.h"
#include "scenes/editor/document/recovery.h"
#include "scenes/editor/tools/map_edits.h"

typedef enum { TOOL_PENCIL, TOOL_RECTANGLE, TOOL_FILL, TOOL_ERASER, TOOL_SELECT } Tool;

typedef enum {
    GESTURE_NONE,
    GESTURE_LINE,
    GESTURE_RECTANGLE,
    GESTURE_FILL,
    GESTURE_SELECT,
    GESTURE_MOVE,
} GestureKind;

/* A stroke under way. It becomes one step when it ends. */
typedef struct {
    GestureKind kind;
    PointerButton button; /* BUTTON_NONE if a key began it */
    Cell anchor;
    int element;
    Box start;    /* the selection when it began */
    BlastMap map; /* as it would be if the stroke ended now */
} Gesture;

/* A selection that was moved or pasted, so that moving it on uncovers what it hid. */
typedef struct {
    unsigned revision; /* of the document; at any other, nothing is lifted */
    BlastMap patch;
    BlastMap under;
} Lifted;

typedef enum {
    QUESTION_NONE,
    QUESTION_TITLE,
    QUESTION_CHAPTER,
    QUESTION_BOMBS,
    QUESTION_SIZE,
    QUESTION_GO_TO,
    QUESTION_MOVE_TO,
    QUESTION_DIFFICULTY,
    QUESTION_DROP_CHANGES,
    QUESTION_OVERWRITE,
} Question;

/* What waits for the changes to be saved or dropped. */
typedef enum { LEAVE_NOT, LEAVE_TO_QUIT, LEAVE_TO_NEW, LEAVE_TO_OPEN } Leaving;

typedef struct {
    char *source;     /* a path, a built-in pack, or NULL */
    double time;      /* of the file when it was read or written */
    bool damaged;     /* it holds more than could be read */
    bool dropped;     /* the changes are not to be recovered */
    unsigned resumed; /* the revision that was recovered, or 0 */
    Leaving leaving;
    char *next;       /* for LEAVE_TO_OPEN */
    char *target;     /* for QUESTION_OVERWRITE... */
    const char *risk; /* ...and why it is asked */
} PackFile;

typedef struct {
    Document document;
    Recovery recovery;
    PackFile file;
    int level;

    Tool tool;
    int element;
    Cell cursor;
    bool cursor_hidden; /* the pointer has left the map */
    Box selection;
    Gesture gesture;
    Lifted lifted;

    Question question;
    bool refused; /* the last answer to it */

    Verdict verdict;
    unsigned judged_revision;
    int judged_level;
    double search_at;
    bool fit_wanted;  /* Least Bombs waits for the solver */
    double generated; /* how far the generator has got */

    Trial trial;
} Editor;

const Editor *editor_of(const App *app);
const BlastLevel *editor_level(const App *app);
/* With the stroke under way, or as far as it has been played. */
const BlastMap *editor_shown_map(const App *app);

/* Ends the stroke, the selection and the play-test. */
void editor_let_go(App *app);
/* Takes the pack, which may be empty, in place of the present one. */
void editor_start_pack(App *app, BlastPack pack);
/* Stays inside the pack. */
void editor_show_level(App *app, int index);

/* One step, unless nothing differs. `draft` is copied, without its solution if that loses. */
void editor_change_level(App *app, const BlastLevel *draft);
void editor_change_map(App *app, const BlastMap *map);
/* Moves the solution along with the map. */
void editor_mirror_level(App *app);
/* Stays inside the limits. */
void editor_resize(App *app, int width, int height);
void editor_set_bombs(App *app, int bombs);
/* Keeps a win if it is better than the stored one. */
void editor_offer_solution(App *app, const Cell *moves, int count);
