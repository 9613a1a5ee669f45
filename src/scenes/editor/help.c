#include "scenes/editor/help.h"

#include "base/platform.h"
#include "scenes/blast/board/history_rules.h"
#include "scenes/editor/tools/tools_picture.h"

static BlastGrid draw_rows(const Theme *theme, const Canvas *canvas, Rect area, const char *rows)
{
    BlastMap map = {1, 1};
    blast_map_from_rows(rows, &map);
    BlastGrid grid = blast_grid_fit(&map, area, 40);
    blast_draw_map(theme, canvas, &grid, &map);
    return grid;
}

static void draw_elements(const Theme *theme, const Canvas *canvas, Rect area)
{
    draw_rows(theme, canvas, area, "12345/*=!<>");
}

static void draw_selecting(const Theme *theme, const Canvas *canvas, Rect area)
{
    BlastGrid grid = draw_rows(theme, canvas, area, "3.....3/31...13/221*122");
    tools_draw_selection(theme, canvas, &grid, (Box){4, 0, 3, 3});
}

const HelpTopic EDITOR_HELP[] = {
    {N_("Draw a level"),
     N_("Choose a tool and an element above the map, and drag. The right button erases, and the "
        "middle one picks up the element under it. On the keyboard, the digits choose elements, "
        "the arrows move, Enter uses the tool, and Shift with an arrow drags it. The bombs in "
        "hand, the size and the title are set under the map."),
     draw_elements,
     .touch_text = N_("Choose a tool and an element, and drag a finger over the map. Two fingers "
                      "zoom. The panel sets the bombs in hand, the size and the title.")},
    {N_("Select, copy and mirror"),
     N_("Drag a selection to move it, or hold Ctrl and press the arrows. With nothing selected, "
        "Copy and Mirror take the whole level. Copies are plain text, and a whole level that you "
        "paste is added to the pack."),
     draw_selecting,
     .touch_text = N_(
         "Drag a selection to move it. With nothing selected, Copy and Mirror take the whole "
         "level. Copies are plain text, and a whole level that you paste is added to the pack.")},
    {N_("Ask the solver"),
     N_("After every change, the line under the map says whether the level can be passed. Least "
        "Bombs (K) sets the smallest hand that wins, Solution (H) plays the best win known, and "
        "Test (T) lets you play. Esc returns to editing."),
     .touch_text = N_("After every change, the line under the map says whether the level can be "
                      "passed. Least Bombs sets the smallest hand that wins, Solution plays the "
                      "best win known, and Test lets you play.")},
    {N_("Make it a puzzle"),
     N_("Start from one idea, such as two groups that join when a third goes, and set the least "
        "bombs. The words under the map say how hard the level is. In a good one, few first moves "
        "can win, and blasting the largest group loses. The tick (W) marks those first moves, and "
        "Suggest (J) offers small changes that make the level harder or easier."),
     .touch_text =
         N_("Start from one idea, such as two groups that join when a third goes, and set the "
            "least bombs. The words under the map say how hard the level is. In a good one, few "
            "first moves can win, and blasting the largest group loses. The tick marks those first "
            "moves, and Suggest offers small changes that make the level harder or easier.")},
    {N_("The pack"),
     N_("N adds a level, and Page Up and Page Down go through them. Drag a level in the list to "
        "move it. The list shows each level's difficulty, and flags those that are impossible or "
        "repeat another. Undo covers every change to the pack. A name that ends in .blast saves "
        "everything; the classic .LVL has only the maps and their bombs, and no fans. Unsaved work "
        "comes back after a crash."),
     .touch_text = N_(
         "The Pack in the menu adds, moves and deletes levels. The button with four squares lists "
         "them with their difficulty, and flags those that are impossible or repeat another. Undo "
         "covers every change to the pack. A .blast file holds everything; the classic .LVL has "
         "only the maps and their bombs, and no fans. Unsaved work is kept until you come back.")},
    {0},
};
