#include "scenes/blast/controls/taps.h"

#include "base/platform.h"
#include "ui/shell/speech.h"

static bool can_play_cursor(const BlastCurrentLevel *current)
{
    return blast_legality(blast_current_game(current), current->cursor) == BLAST_LEGAL;
}

/* Whether an earlier tap or a hint had chosen the group that the finger is on. */
static bool was_chosen(const BlastTaps *taps, const BlastCurrentLevel *current)
{
    const BlastMap *map = &blast_current_game(current)->map;
    Cell earlier = taps->earlier_cursor;
    if (!taps->was_aimed || cell_equal(earlier, current->cursor))
        return taps->was_aimed;
    if (!blast_is_block(blast_map_at(map, earlier)))
        return false;
    BlastCellSet group;
    blast_removal(map, earlier, &group);
    return group.has[current->cursor.y][current->cursor.x];
}

static bool press(BlastTaps *taps, BlastCurrentLevel *current, PointerEvent event, const Cell *cell)
{
    if (event.repeats && taps->has_played)
        return false;
    *taps = (BlastTaps){.has_played = cell && !event.by_finger,
                        .is_held = cell && event.by_finger,
                        .earlier_cursor = current->cursor,
                        .was_aimed = current->is_aimed};
    if (cell)
        blast_current_move_cursor(current, *cell);
    else
        blast_current_drop_aim(current);
    return taps->has_played;
}

static void take_back_hold(BlastTaps *taps, BlastCurrentLevel *current)
{
    taps->is_held = false;
    blast_current_move_cursor(current, taps->earlier_cursor);
    if (!taps->was_aimed)
        blast_current_drop_aim(current);
}

bool blast_taps_point(BlastTaps *taps, BlastCurrentLevel *current, PointerEvent event,
                      const Cell *cell, bool needs_two_taps)
{
    bool is_on_cursor = cell && cell_equal(*cell, current->cursor);
    if (event.kind == POINTER_PRESS && event.button == BUTTON_LEFT)
        return press(taps, current, event, cell);
    if (taps->is_held && event.kind == POINTER_RELEASE) {
        taps->is_held = false;
        taps->has_played =
            !needs_two_taps || !can_play_cursor(current) || was_chosen(taps, current);
        return taps->has_played;
    }
    if (taps->is_held && (event.kind == POINTER_CANCEL || !is_on_cursor))
        take_back_hold(taps, current);
    else if (event.kind == POINTER_MOVE && !event.by_finger && cell && !is_on_cursor)
        blast_current_move_cursor(current, *cell);
    return false;
}

void blast_taps_describe(const BlastTaps *taps, const BlastCurrentLevel *current, View *view)
{
    if (!current->is_aimed || taps->is_held || taps->has_played ||
        view->status_tone != TONE_PLAIN || !can_play_cursor(current))
        return;
    speech_add(view->status, "· %s", _("Tap again to play it"));
}
