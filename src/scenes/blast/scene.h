/* What a player of Blast has in front of them, and the steps that change it. Nothing here knows
 * about pixels. Levels count from 1. */
#pragma once

#include "scenes/blast/assist/hint_search.h"
#include "scenes/blast/board/animation.h"
#include "scenes/blast/board/move_sounds.h"
#include "scenes/blast/classic/classic.h"
#include "scenes/blast/levels/puzzles.h"
#include "scenes/blast/levels/unfinished_games.h"
#include "ui/shell/app.h"

#define BLAST_CHEER_TIME 2.2

typedef enum {
    BLAST_SCREEN_MENU,
    BLAST_SCREEN_CODE,
    BLAST_SCREEN_ABOUT,
    BLAST_SCREEN_MAP,
    BLAST_SCREEN_END,
    BLAST_SCREEN_DIFFICULTY,
    BLAST_SCREEN_MAKING,
} BlastScreen;

typedef struct {
    BlastScreen screen;
    BlastPack pack;
    Findings faults;   /* the pack's */
    char *source;      /* where the pack came from; during a puzzle, the pack to go back to */
    char *chosen_pack; /* the pack that the player last opened, or NULL */
    int level;         /* 0 when no level of the pack can be played */
    BlastShelf shelf;  /* its first game is the level's */
    Cell cursor;
    char refusal[2 * LINE_TEXT]; /* why the last selection or code did nothing, or "" */
    int removed;                 /* how many blocks the latest step blasted */
    int best_before;             /* the level's best result before the latest move */

    bool moving; /* `motion` leads to the present position and is still being shown */
    double moved_at;
    BlastAnimation motion;
    BlastMoveSounds cues;
    bool cheering; /* a win is being celebrated */
    double cheered_at;

    BlastClassic classic;
    BlastPuzzles puzzles;
    BlastAid aid;
    BlastOutlooks outlooks;
} BlastScene;

/* True if the map is shown and its game is in that state. */
bool blast_scene_is(const BlastScene *scene, BlastState state);
/* These three need a level. */
const BlastLevel *blast_scene_level(const BlastScene *scene);
const History *blast_scene_history(const BlastScene *scene);
const BlastGame *blast_scene_game(const BlastScene *scene);
/* How many blocks selecting the cursor's cell would remove. */
int blast_scene_group_size(const BlastScene *scene);

void blast_show_screen(App *app, BlastScreen screen);
/* Makes a playable level the present one, with its unfinished game if there is one. */
void blast_set_level(App *app, int number);
/* The same, and shows it. */
void blast_enter_level(App *app, int number);
/* Enters the code's level, or sets the refusal. */
void blast_enter_code(App *app, const char *text);
/* After a win: on to the next level, a new puzzle, or the end of the game. */
void blast_leave_won_level(App *app);

/* Stays inside the map. */
void blast_move_cursor(App *app, Cell cell);
/* While a solution is being shown, this only stops it. */
void blast_select(App *app);
/* Selects on behalf of Show Solution. */
void blast_play_shown_move(App *app);
void blast_undo(App *app);
void blast_redo(App *app);
void blast_restart(App *app);
/* Ends the motion and the cheering once their time is up, and keeps the aid in step. */
void blast_update(App *app);
