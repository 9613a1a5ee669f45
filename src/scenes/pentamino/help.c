#include "scenes/pentamino/help.h"

#include <string.h>

#include "base/platform.h"
#include "pentamino/formats/figure_text.h"
#include "scenes/pentamino/picture/field_art.h"
#include "scenes/pentamino/picture/hint_marks.h"
#include "ui/graphics/icons.h"

enum { LARGEST_CELL = 30 };

static PentaGame game_from(const char *text)
{
    PentaGame game = penta_new_game();
    penta_text_read((const uint8_t *)text, strlen(text), "", &game, NULL);
    return game;
}

static FieldFrame draw_figure(const Theme *theme, const Canvas *canvas, Rect area, const char *text)
{
    PentaGame game = game_from(text);
    FieldFrame frame = penta_frame_in(penta_bounds(&game, true), area, LARGEST_CELL);
    penta_draw_cells(canvas, theme, &frame, &game);
    penta_draw_pieces(canvas, &frame, &game, PENTA_NO_PIECE);
    return frame;
}

static void draw_goal(const Theme *theme, const Canvas *canvas, Rect area)
{
    draw_figure(theme, canvas, area, "UUXPPP##\nUXXXPP##\nUUX#####\n");
}

static void draw_dragging(const Theme *theme, const Canvas *canvas, Rect area)
{
    FieldFrame frame = draw_figure(theme, canvas, area, "UU#####\nU######\nUU#####\nIIIII##\n");
    int shape = penta_shape_from_letter('X');
    PieceSprite sprite = penta_frame_sprite(
        &frame, &(PentaPiece){(uint8_t)shape, true, .corner = {frame.view.x + 1, frame.view.y}});
    penta_draw_preview(canvas, sprite, penta_shape_colour(shape));
    sprite.corner.x += frame.cell * 0.45;
    sprite.corner.y += frame.cell * 0.3;
    penta_draw_lifted_piece(canvas, sprite);
}

static void draw_turning(const Theme *theme, const Canvas *canvas, Rect area)
{
    int shape = penta_shape_from_letter('F');
    Rect row = rect_fit_grid(area, 9, 3, LARGEST_CELL);
    double cell = row.height / 3;
    penta_draw_piece(canvas, (PieceSprite){shape, 0, {row.x, row.y}, cell});
    icon_draw(canvas, ICON_TURN_RIGHT,
              (Rect){row.x + 3.8 * cell, row.y + 0.8 * cell, 1.4 * cell, 1.4 * cell},
              theme->dim_text);
    int turned = penta_position_after(shape, 0, PENTA_TURN_RIGHT);
    penta_draw_piece(canvas, (PieceSprite){shape, turned, {row.x + 6 * cell, row.y}, cell});
}

static void draw_pieces(const Theme *theme, const Canvas *canvas, Rect area)
{
    Rect grid = rect_fit_grid(area, 4, 3, 4 * LARGEST_CELL);
    double side = grid.width / 4;
    for (int shape = 0; shape < PENTA_PIECES; shape++) {
        int row = shape / 4;
        Rect slot = {grid.x + shape % 4 * side, grid.y + row * side, side, side};
        penta_draw_piece(canvas, penta_sprite_in(shape, 0, rect_inset(slot, 1), side / 4));
    }
}

static void draw_area(const Theme *theme, const Canvas *canvas, Rect area, const char *number)
{
    penta_draw_panel(canvas, theme, area);
    canvas_text(canvas, number, (Point){area.x + 14, area.y + 14},
                (TextStyle){16, theme->accent, ALIGN_CENTRE, true});
}

static void draw_window(const Theme *theme, const Canvas *canvas, Rect area)
{
    Rect whole = rect_fit_grid(area, 16, 8, LARGEST_CELL);
    double unit = whole.width / 16;
    Rect field = {whole.x, whole.y, 10 * unit, 6 * unit};
    Rect tray = {whole.x + 10.4 * unit, whole.y, 5.6 * unit, 6 * unit};
    Rect panel = {whole.x, whole.y + 6.4 * unit, whole.width, 1.6 * unit};
    draw_area(theme, canvas, field, "1");
    draw_area(theme, canvas, tray, "2");
    draw_area(theme, canvas, panel, "3");
    draw_figure(theme, canvas, rect_inset(field, 1.4 * unit), "UU####\nU#####\nUU####\n");
    tray.y += 0.6 * unit;
    draw_pieces(theme, canvas, rect_inset(tray, 0.4 * unit));
    canvas_text(canvas, _("Unnamed"), rect_centre(panel),
                (TextStyle){0.7 * unit, theme->text, ALIGN_CENTRE, true});
}

static void draw_selecting(const Theme *theme, const Canvas *canvas, Rect area)
{
    draw_figure(theme, canvas, area, ".##.##.\n#######\n.#####.\n..###..\n...#...\n");
}

static void draw_hint(const Theme *theme, const Canvas *canvas, Rect area)
{
    static const char STUCK[] = "UUX###T##\nUXXX##T#.\nUUX##TTT.\n";
    PentaGame game = game_from(STUCK);
    FieldFrame frame = draw_figure(theme, canvas, area, STUCK);
    bool unwanted[PENTA_PIECES] = {0};
    unwanted[penta_piece_of_shape(&game, penta_shape_from_letter('T'))] = true;
    penta_draw_unwanted(canvas, theme, &frame, &game, unwanted);
}

static void draw_solutions(const Theme *theme, const Canvas *canvas, Rect area)
{
    area.width /= 2;
    draw_figure(theme, canvas, rect_inset(area, 6), "LLLLV\nPPPLV\nPPVVV\n");
    area.x += area.width;
    draw_figure(theme, canvas, rect_inset(area, 6), "LLLLV\nLNNNV\nNNVVV\n");
}

const HelpTopic PENTA_HELP[] = {
    {N_("Fill the Figure"),
     N_("Cover every dark grey square with pieces. They may be turned and flipped, but may not "
        "overlap or stick out, and each can be used once. A figure of fewer than 60 squares leaves "
        "some pieces over."),
     draw_goal},
    {N_("The Window"),
     N_("The field (1) has 27 by 24 squares; W shows them all. The tray (2) holds the pieces that "
        "are not on the field. The panel (3) counts the squares and shows the field’s name, which "
        "you can click to change."),
     draw_window,
     .touch_text =
         N_("The field (1) has 27 by 24 squares; the button with four corners shows them all, and "
            "two fingers zoom. The tray (2) holds the pieces that are not on the field. The panel "
            "(3) counts the squares and shows the field’s name, which you can tap to change.")},
    {N_("The Twelve Pieces"),
     N_("These are all the shapes that five squares can make. Each has a letter, and a number in "
        "the tray."),
     draw_pieces,
     .touch_text = N_("These are all the shapes that five squares can make. Each has a letter.")},
    {N_("Start with the Course"),
     N_("Twelve pieces are hard, so the course starts with two. Next Challenge goes on with it. "
        "New also offers a ladder of rectangles, a library of figures, and a figure and a calendar "
        "for each day.")},
    {N_("Move a Piece"),
     N_("Drag a piece from the tray, and an outline shows where it will land. Or click the piece "
        "and then the field. Drag it off the field to return it to the tray."),
     draw_dragging,
     .touch_text =
         N_("Drag a piece from the tray, and an outline shows where it will land. Or tap the piece "
            "and then the field. Drag it off the field to return it to the tray.")},
    {N_("Turn and Flip"),
     N_("Click a piece and use the buttons beside it. The wheel or R turns it, and a right click "
        "or F flips it, even while you drag."),
     draw_turning,
     .touch_text = N_("Tap a piece, then turn or flip it with the row of five buttons. The last of "
                      "them returns it to the tray.")},
    {N_("Play by Keyboard"),
     N_("Press a piece’s number (0, - and = for 10 to 12), or N for the next one. Move it with the "
        "arrow keys and put it down with Enter. Enter also picks up the piece under the cursor, "
        "and Delete returns it."),
     .touch_text = ""},
    {N_("When You Are Stuck"),
     N_("Hint (H) places one piece, or puts a cross on what must go back. Solve (Shift+H) fills "
        "the rest around "
        "your pieces. Undo takes either back, but the game counts as solved with help until you "
        "restart it."),
     draw_hint,
     .touch_text = N_("Hint places one piece, or puts a cross on what must go back. Solve fills "
                      "the rest around your pieces. Undo takes either back, but the game counts as "
                      "solved with help until you restart it.")},
    {N_("Count the Ways"),
     N_("Press C to see after each move how many ways are left to finish. A "
        "solution and its mirror image count as two."),
     .touch_text = N_("Tap # to see after each move how many ways are left to finish. A solution "
                      "and its mirror image count as two.")},
    {N_("See Every Solution"),
     N_("Press B to browse the solutions, and choose one to put it on the field. That counts as "
        "help. Those that you found on your own, starting with no piece on the field, are "
        "remembered and ticked."),
     draw_solutions,
     .touch_text = N_("Tap the button with four squares to browse the solutions, and choose one to "
                      "put it on the field. That counts as help. Those that you found on your own, "
                      "starting with no piece on the field, are remembered and ticked.")},
    {N_("Draw Your Own Figure"),
     N_("Switch on Draw (S) and drag over the field to mark squares. Start on a marked square to "
        "erase. The panel says whether the figure can be filled. Switch Draw off to play it."),
     draw_selecting,
     .touch_text = N_("Switch on Draw and drag a finger over the field to mark squares. Start on a "
                      "marked square to erase. The panel says whether the figure can be filled. "
                      "Switch Draw off to play it.")},
    {N_("Drawing Tools"),
     N_("Keys 1 to 4 choose the pencil, rectangle, fill and move tools. Drag, or press Enter, use "
        "the arrows and press Enter again. R turns the whole figure and F mirrors it. Ctrl+C and "
        "Ctrl+V copy and paste it as text, and Ctrl+K keeps it in My Figures."),
     .touch_text = N_("The buttons choose the pencil, rectangle, fill and move tools, and turn or "
                      "mirror the whole figure. In the menu, This Figure copies and pastes it as "
                      "text, and keeps it in My Figures.")},
    {N_("Other Pieces"),
     N_("Pieces… (Shift+S) shows every piece. Pick a set, or switch single pieces on and off. "
        "There you can also set copies, leave some cells free, forbid flipping, and draw a piece "
        "of your own. New has a tab of classic puzzles for such pieces."),
     .touch_text =
         N_("While you draw, Pieces… shows every piece. Pick a set, or switch single pieces on and "
            "off. There you can also set copies, leave some cells free, forbid flipping, and draw "
            "a piece of your own. New has a tab of classic puzzles for such pieces.")},
    {N_("Every Day"),
     N_("The daily figure and the calendar are the same for everyone. On the calendar, cover all "
        "but today’s month and day. Past Days has the earlier ones and your streak, and shares "
        "your result without the solution.")},
    {N_("Make a Puzzle"),
     N_("Make a Puzzle, in the menu, puts down a few pieces, after which there is exactly one way "
        "to finish. Save it or share it like any game.")},
    {N_("Play on Paper"),
     N_("The menu exports the field as a picture, or as a worksheet with the figure and pieces to "
        "cut out. The page of solutions exports them as a sheet.")},
    {N_("Games and Files"),
     N_("Your game is kept when you close the window, and Undo takes back any step. Save writes a "
        ".pmn file, as the original game did: the figure, the pieces, Draw mode and a name of up "
        "to 20 characters. End the file’s name with .txt for figure text instead. Open reads "
        "both.")},
    {0},
};
