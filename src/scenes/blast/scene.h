/* What a player of Blast has in front of them, and the steps that involve several of its parts.
 * Only the files in this folder know the scene; each part is changed only by its own module. Levels
 * count from 1. */
#pragma once

#include "scenes/blast/assist/hints.h"
#include "scenes/blast/classic/card_input.h"
#include "scenes/blast/controls/taps.h"
#include "scenes/blast/levels/game_list.h"
#include "scenes/blast/levels/open_pack.h"
#include "scenes/blast/levels/own_packs.h"
#include "scenes/blast/levels/puzzle_maker.h"
#include "scenes/blast/levels/unfinished_games.h"
#include "scenes/blast/play/current_level.h"

typedef enum {
    BLAST_SCREEN_MENU,
    BLAST_SCREEN_CODE,
    BLAST_SCREEN_ABOUT,
    BLAST_SCREEN_MAP,
    BLAST_SCREEN_END,
    BLAST_SCREEN_DIFFICULTY,
    BLAST_SCREEN_MAKING,
    BLAST_SCREEN_LISTED_GAME, /* resume it or discard it? */
} BlastScreen;

typedef struct {
    BlastScreen screen;
    BlastScreen behind_dialog;       /* the menu or the map, whichever was shown last */
    char entry_error[2 * LINE_TEXT]; /* why a typed code or difficulty did nothing, or "" */
    char refused_text[SHORT_TEXT];   /* what was typed then */
    BlastCardInput card_input;       /* on the classic screen */

    BlastOpenPack open;
    BlastOwnPacks own_packs; /* as they were when their gallery opened */
    BlastPuzzles puzzles;
    BlastPuzzleMaker puzzle_maker;
    BlastUnfinishedGames games;
    BlastGameList game_list; /* as they were when their gallery opened */
    int listed_game;         /* the one that is being asked about */
    BlastCurrentLevel current;
    BlastTaps taps;
    unsigned seen_revision; /* `current`'s, at the last update */
    BlastHints hints;
} BlastScene;

/* As in AppKind. */
bool blast_scene_start(BlastScene *scene, App *app, const KeyValues *session);
void blast_scene_save(const BlastScene *scene, KeyValues *session);
void blast_scene_free(BlastScene *scene);
void blast_scene_update(BlastScene *scene, App *app);

/* True if the map is shown and its game is in that state. */
bool blast_scene_is(const BlastScene *scene, BlastState state);
void blast_scene_show(BlastScene *scene, BlastScreen screen);
/* Moves the cursor there and selects it. While a solution is being shown, this only stops that. */
void blast_scene_select(BlastScene *scene, App *app, Cell cell);
/* False for a newcomer, who has no game, result or place to carry on from. */
bool blast_scene_can_continue(const BlastScene *scene, const App *app);
/* Whether a lost game is told unasked at this level. */
bool blast_scene_warns(const BlastScene *scene, const App *app);

/* The level of the source's pack that is in play, or that waits behind a puzzle. 0 if it has none.
 */
int blast_scene_place(const BlastScene *scene, App *app);
/* Shows a playable level of the source's pack, with its unfinished game if there is one. */
void blast_scene_enter_level(BlastScene *scene, App *app, int number);
/* Enters the code's level, or sets the entry error. */
void blast_scene_enter_code(BlastScene *scene, App *app, const char *typed);
/* After a win: on to the next level, a new puzzle, or the end of the game. */
void blast_scene_leave_won_level(BlastScene *scene, App *app);
/* Enters the level that was last played in it, unless none of its levels can be played. */
void blast_scene_open_pack(BlastScene *scene, App *app, const char *source);
/* Carries on with that very game, in its pack or as its puzzle. */
void blast_scene_resume_game(BlastScene *scene, App *app, const BlastListedGame *game);
void blast_scene_ask_about_game(BlastScene *scene, int index);
/* If that game is in play, its level starts afresh. */
void blast_scene_discard_game(BlastScene *scene, App *app, const BlastListedGame *game);

/* Plays the puzzle of that kind, which is kept, in place of the pack. */
void blast_scene_enter_puzzle(BlastScene *scene, App *app, BlastPuzzleKind kind);
/* Has a puzzle of that difficulty made, or of the last one for "". Or sets the entry error. */
void blast_scene_make_puzzle(BlastScene *scene, App *app, const char *typed);
void blast_scene_enter_daily_puzzle(BlastScene *scene, App *app, int date);
void blast_scene_open_link(BlastScene *scene, App *app, const char *link);
