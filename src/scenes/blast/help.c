#include "scenes/blast/help.h"

#include <math.h>

#include "base/platform.h"
#include "scenes/blast/board/history_rules.h"
#include "scenes/blast/board/map_picture.h"

#define ARROW_ROOM 44.0
#define LARGEST_TILE 40.0

/* A map before and after one move, as the rules really play it. */
static void draw_example(const Theme *theme, const Canvas *canvas, Rect area, const char *rows,
                         Cell move)
{
    BlastGame game = {.bombs = 1};
    if (!blast_map_from_rows(rows, &game.map))
        return;
    Point centre = rect_centre(area);
    Rect half = rect_inset(area, 4);
    half.width = (half.width - ARROW_ROOM) / 2;
    BlastGrid grid = blast_grid_fit(&game.map, half, LARGEST_TILE);

    grid.cells.x = round(centre.x - ARROW_ROOM / 2 - grid.cells.width - grid.tile / 4);
    blast_draw_map(theme, canvas, &grid, &game.map);
    blast_draw_removal(theme, canvas, &grid, &game.map, move);
    blast_draw_cursor(canvas, &grid, move);

    Canvas arrow = canvas_moved(canvas, centre);
    canvas_path(&arrow, "M-10 0L10 0M3 -7L10 0L3 7");
    canvas_stroke(&arrow, theme->dim_text, 2.5);

    blast_play(&game, move, NULL);
    grid.cells.x = round(centre.x + ARROW_ROOM / 2 + grid.tile / 4);
    blast_draw_map(theme, canvas, &grid, &game.map);
}

static void draw_groups(const Theme *theme, const Canvas *canvas, Rect area)
{
    draw_example(theme, canvas, area, "11..4/211.4/22315", (Cell){1, 0});
}

static void draw_falling(const Theme *theme, const Canvas *canvas, Rect area)
{
    draw_example(theme, canvas, area, ".23../.55../25533", (Cell){1, 1});
}

static void draw_hanging(const Theme *theme, const Canvas *canvas, Rect area)
{
    draw_example(theme, canvas, area, ".2.4./...../.15..", (Cell){1, 2});
}

static void draw_bombs(const Theme *theme, const Canvas *canvas, Rect area)
{
    draw_example(theme, canvas, area, "..4../..*.1/*4411", (Cell){2, 1});
}

static void draw_bridges(const Theme *theme, const Canvas *canvas, Rect area)
{
    draw_example(theme, canvas, area, ".335./.==2./.222.", (Cell){2, 2});
}

static void draw_detonator(const Theme *theme, const Canvas *canvas, Rect area)
{
    draw_example(theme, canvas, area, "5...4/11!24/3*222", (Cell){2, 1});
}

static void draw_fan(const Theme *theme, const Canvas *canvas, Rect area)
{
    draw_example(theme, canvas, area, ".1.../>3.../===.3", (Cell){1, 0});
}

const HelpTopic BLAST_HELP[] = {
    {N_("Clear the map"),
     N_("Remove every block before your bombs run out. Selecting a block spends one bomb and "
        "removes its whole group: the blocks of that colour that touch along their sides, or that "
        "block alone. Click, or move the cursor with the arrow keys and press Enter."),
     draw_groups,
     .touch_text =
         N_("Remove every block before your bombs run out. Tapping a block spends one bomb and "
            "removes its whole group: the blocks of that colour that touch along their sides, or "
            "that block alone. Hold a block to see its group, and slide off to leave it. Where the "
            "blocks are small, the first tap only selects, and two fingers zoom.")},
    {N_("Things fall"),
     N_("Blocks, bombs and detonators above a removed thing drop straight down. Use that to join "
        "small groups into large ones. Columns never close up sideways."),
     draw_falling},
    {N_("In mid-air"),
     N_("A thing that starts in mid-air hangs there until something below it goes."), draw_hanging},
    {N_("Bombs"),
     N_("Select a bomb on the map to add it to your hand. That is free, but what stood on it "
        "falls, so choose your moment. You lose when blocks remain and no bomb is left, in hand or "
        "on the map."),
     draw_bombs},
    {N_("Bridges"), N_("A bridge cannot be removed, never falls, and holds up whatever is on it."),
     draw_bridges},
    {N_("Detonators"),
     N_("For one bomb, a detonator removes every group that has a block in the eight cells around "
        "it. It leaves bombs, bridges and other detonators alone."),
     draw_detonator},
    {N_("Fans"),
     N_("A fan stays put like a bridge. After every move, it blows at the first thing in its way. "
        "If that is a block with nothing on top, it slides until it meets something or drops off a "
        "ledge."),
     draw_fan},
    {N_("When you are stuck"),
     N_("Hint (H) first marks what to join or where to look; a second Hint rings the move. Show "
        "Solution (Shift+H) plays on to the end until Esc stops it. A asks whether you can still "
        "win, and if not, B undoes to the last position that is known to be winnable. In the first "
        "two chapters you are told without asking; W turns that off and on."),
     .touch_text =
         N_("Hint first marks what to join or where to look; a second Hint rings the move. Show "
            "Solution plays on to the end until a tap stops it. The question mark asks whether you "
            "can still win, and if not, turns into a button that undoes to the last position that "
            "is known to be winnable. In the first two chapters you are told without asking.")},
    {N_("Stars"),
     N_("A level gives one star for passing it, a second for passing without help, and a third for "
        "matching the best known result. Following a hint is help, and so are a shown solution and "
        "a bomb that you borrow when yours run out. Undo is not.")},
    {N_("Codes and results"),
     N_("Every level shows a five-digit code; press C and type it to go straight there. Your "
        "result is the number of blasts, the moves that spent a bomb, and fewer is better. U "
        "undoes and R restarts, both for free. The game is saved as you play."),
     .touch_text =
         N_("Every level shows a five-digit code, and Enter a Code in the menu goes straight "
            "there. Your result is the number of blasts, the moves that spent a bomb, and fewer is "
            "better. Undoing and restarting are free. The game is saved as you play.")},
    {N_("More levels"),
     N_("L chooses a level, N makes a new puzzle and D opens today’s. The menu has levels with "
        "fans and 40 miniatures, and opens other packs, such as the original’s BLAST.LVL."),
     .touch_text = N_(
         "The menu chooses a level, makes a new puzzle and opens today’s. Level Packs has levels "
         "with fans and 40 miniatures, and opens other packs, such as the original’s BLAST.LVL.")},
    {0},
};

void blast_write_about(bool touch, Buffer *text)
{
    buffer_printf(
        text, "%s\n\n%s\n\n%s",
        _("Blast is a puzzle game: clear every block from the map before your bombs run out. One "
          "bomb removes a whole group of one colour, and whatever stood on it falls."),
        touch ? _("Tap a block to blast its group. How to Play explains the rules.")
              : _("Move with the arrow keys and select with Enter, or use the mouse. Esc goes "
                  "back, and F1 explains the rules."),
        _("This remake of the DOS game reads the original's BLAST.LVL files. It is part of "
          "Pentablast, free software under the MIT licence."));
}
