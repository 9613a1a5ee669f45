#include "scenes/blast/levels/puzzles.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "blast/formats/level_text.h"
#include "blast/generator/generator.h"

enum { LAST_DATE = 99991231 };

static const char *const KEYS[BLAST_PUZZLE_KINDS] = {"new-puzzle", "daily-puzzle", "shared-level"};

const BlastKeptPuzzle *blast_puzzles_find(const BlastPuzzles *puzzles, BlastPuzzleKind kind)
{
    return puzzles->kept[kind].text ? &puzzles->kept[kind] : NULL;
}

void blast_puzzles_keep(BlastPuzzles *puzzles, BlastKeptPuzzle puzzle)
{
    BlastKeptPuzzle *kept = &puzzles->kept[puzzle.kind];
    free(kept->text);
    *kept = puzzle;
}

int blast_puzzles_last_difficulty(const BlastPuzzles *puzzles)
{
    const BlastKeptPuzzle *last = blast_puzzles_find(puzzles, BLAST_NEW_PUZZLE);
    return last ? last->difficulty_or_date : BLAST_DEFAULT_DIFFICULTY;
}

void blast_puzzles_free(BlastPuzzles *puzzles)
{
    for (int kind = 0; kind < BLAST_PUZZLE_KINDS; kind++)
        free(puzzles->kept[kind].text);
}

void blast_puzzle_save(const BlastKeptPuzzle *puzzle, KeyValues *values)
{
    key_values_add(values, KEYS[puzzle->kind], "%d %s", puzzle->difficulty_or_date, puzzle->text);
}

void blast_puzzles_save(const BlastPuzzles *puzzles, const BlastKeptPuzzle *in_play,
                        KeyValues *values)
{
    for (int kind = 0; kind < BLAST_PUZZLE_KINDS; kind++)
        if (puzzles->kept[kind].text)
            blast_puzzle_save(&puzzles->kept[kind], values);
    if (in_play)
        key_values_add(values, "playing", "%s", KEYS[in_play->kind]);
}

static bool load_puzzle(BlastKeptPuzzle *puzzle, BlastPuzzleKind kind, const char *value)
{
    int highest = kind == BLAST_NEW_PUZZLE ? BLAST_HARDEST : LAST_DATE;
    if (!scan_int(&value, 1, highest, &puzzle->difficulty_or_date))
        return false;
    puzzle->kind = kind;
    puzzle->text = copy_string(value);
    BlastPack pack = {0};
    bool plays = blast_read_puzzle(puzzle->text, &pack);
    blast_pack_free(&pack);
    return plays;
}

static BlastPuzzleKind kind_of(const KeyValue *line)
{
    BlastPuzzleKind kind = 0;
    while (kind < BLAST_PUZZLE_KINDS && strcmp(line->key, KEYS[kind]) != 0)
        kind++;
    return kind;
}

bool blast_is_puzzle_line(const KeyValue *line)
{
    return kind_of(line) < BLAST_PUZZLE_KINDS;
}

bool blast_puzzle_load(BlastKeptPuzzle *puzzle, const KeyValue *line)
{
    return blast_is_puzzle_line(line) && load_puzzle(puzzle, kind_of(line), line->value);
}

bool blast_puzzles_load(BlastPuzzles *puzzles, const KeyValues *values,
                        const BlastKeptPuzzle **in_play)
{
    const char *playing = key_values_find(values, "playing");
    for (BlastPuzzleKind kind = 0; kind < BLAST_PUZZLE_KINDS; kind++) {
        const char *value = key_values_find(values, KEYS[kind]);
        if (!value)
            continue;
        if (!load_puzzle(&puzzles->kept[kind], kind, value))
            return false;
        if (playing && strcmp(playing, KEYS[kind]) == 0)
            *in_play = &puzzles->kept[kind];
    }
    return true;
}

bool blast_read_puzzle(const char *text, BlastPack *pack)
{
    Findings findings = {0};
    blast_text_read((const uint8_t *)text, strlen(text), "", pack, &findings);
    findings_free(&findings);
    return pack->count == 1 && blast_pack_count_playable(pack) == 1;
}

const char *blast_puzzle_name(BlastPuzzleKind kind)
{
    static const char *const NAMES[BLAST_PUZZLE_KINDS] = {N_("New Puzzle"), N_("Daily Puzzle"),
                                                          N_("Shared Level")};
    return _(NAMES[kind]);
}

/* Each puzzle has its own file, written once, since the editor may have saved work in it. */
void blast_edit_puzzle(const BlastKeptPuzzle *puzzle, const BlastLevel *level, App *app)
{
    char name[SHORT_TEXT];
    SET_TEXT(name, "puzzle-%016" PRIx64 ".blast", blast_level_key(level));
    char *path = NULL;
    int error = platform_state_path(name, &path);
    if (!error && platform_file_time(path) < 0)
        error = platform_write_file(path, puzzle->text, strlen(puzzle->text));
    if (error)
        app_toast(app, _("The puzzle could not be copied for the editor: %s."),
                  platform_error_text(error));
    else
        app_start_program(app, "blast-editor", path);
    free(path);
}
