#include "scenes/pentamino/picture/layout.h"

#include <math.h>
#include <stdlib.h>

#include "pentamino/form.h"

enum {
    LARGEST_CELL = 120,
    LARGEST_SLOT = 170,
    MOST_LINES = 4,
    SLOTS_PER_LINE = 5,
    SMALLEST_MARKABLE_CELL = 14
};

/* The most of the window's width or height that the tray may take. */
#define TRAY_SHARE 0.34
#define LARGE_TRAY_SHARE 0.45 /* with more than twelve slots */

typedef struct {
    bool beside;
    int columns;
    int rows;
    double slot;
    double cell;
} Arrangement;

typedef struct {
    Rect room; /* for both panels */
    double gap;
    double padding;
    Box view;
    const PentaGame *game;
} Space;

static double cell_within(const Space *space, double width, double height)
{
    double cell = fmin((width - 2 * space->padding) / space->view.width,
                       (height - 2 * space->padding) / space->view.height);
    return fmax(1, fmin(cell, LARGEST_CELL));
}

static Arrangement arrange(const Space *space, int count, bool beside, int lines)
{
    int along = (count + lines - 1) / lines;
    double length = beside ? space->room.height : space->room.width;
    double depth = beside ? space->room.width : space->room.height;
    double share = count > PENTA_PIECES ? LARGE_TRAY_SHARE : TRAY_SHARE;
    double slot = fmin((length - 2 * space->padding) / along, depth * share / max_int(lines, 2));
    slot = fmax(1, floor(fmin(slot, LARGEST_SLOT)));
    double rest = depth - slot * lines - 2 * space->padding - space->gap;
    if (beside)
        return (Arrangement){true, lines, along, slot, cell_within(space, rest, length)};
    return (Arrangement){false, along, lines, slot, cell_within(space, length, rest)};
}

static double merit(const Space *space, Arrangement arrangement)
{
    return pow(arrangement.cell, space->game->select_mode ? 3 : 1) * arrangement.slot;
}

static Arrangement best_arrangement(const Space *space, int count)
{
    Arrangement best = arrange(space, count, false, 1);
    int most_lines = max_int(min_int(count, MOST_LINES), count / SLOTS_PER_LINE);
    for (int lines = 1; lines <= most_lines; lines++)
        for (int beside = 0; beside <= 1; beside++) {
            Arrangement other = arrange(space, count, beside, lines);
            if (merit(space, other) > merit(space, best))
                best = other;
        }
    return best;
}

static void place_field(PentaLayout *layout, const Space *space, double cell)
{
    layout->field = penta_game_frame_in(space->game, space->view,
                                        rect_inset(layout->board, space->padding), cell);
}

/* The panels are as long as each other, and centred together. */
static void place_panels(PentaLayout *layout, const Space *space, Arrangement plan)
{
    double edges = 2 * space->padding;
    Rect board = {0, 0, plan.cell * space->view.width + edges,
                  plan.cell * space->view.height + edges};
    Rect tray = {0, 0, plan.slot * plan.columns + edges, plan.slot * plan.rows + edges};
    Point centre = rect_centre(space->room);
    if (plan.beside) {
        board.height = tray.height = fmax(board.height, tray.height);
        board.x = round(centre.x - (board.width + space->gap + tray.width) / 2);
        board.y = tray.y = round(centre.y - board.height / 2);
        tray.x = round(board.x + board.width + space->gap);
    } else {
        board.width = tray.width = fmax(board.width, tray.width);
        board.x = tray.x = round(centre.x - board.width / 2);
        board.y = round(centre.y - (board.height + space->gap + tray.height) / 2);
        tray.y = round(board.y + board.height + space->gap);
    }
    layout->board = board;
    layout->tray = tray;
}

static void place_slots(PentaLayout *layout, const PentaGame *game, Rect area, Arrangement plan)
{
    double width = area.width / plan.columns;
    double height = area.height / plan.rows;
    int slot = 0;
    for (int piece = 0; piece < penta_kinds_count(&game->kinds); piece++) {
        if (!penta_piece_allowed(game, piece))
            continue;
        int row = slot / plan.columns;
        int column = slot++ % plan.columns;
        layout->slots[piece] =
            (Rect){area.x + column * width, area.y + row * height, width, height};
    }
}

PentaLayout penta_layout(const PentaPlay *play, Rect area)
{
    const PentaGame *game = penta_play_game(play);
    double gap = round(fmax(8, fmin(fmin(area.width, area.height) * 0.03, 24)));
    Space space = {rect_inset(area, gap), gap, round(gap * 0.6), play->view.box, game};
    int count = 0;
    for (int piece = 0; piece < penta_kinds_count(&game->kinds); piece++)
        count += penta_piece_allowed(game, piece);
    Arrangement plan = best_arrangement(&space, max_int(count, 1));

    PentaLayout layout = {.board = space.room};
    if (game->select_mode && plan.cell < SMALLEST_MARKABLE_CELL) {
        /* The tray is of no use in Draw mode, and a small window needs its room. */
        place_field(&layout, &space, LARGEST_CELL);
        return layout;
    }
    plan.cell = plan.cell >= 8 ? floor(plan.cell) : plan.cell;
    place_panels(&layout, &space, plan);
    place_field(&layout, &space, plan.cell);
    place_slots(&layout, game, rect_inset(layout.tray, space.padding), plan);
    return layout;
}

int penta_layout_slot_at(const PentaLayout *layout, Point point)
{
    for (int piece = 0; piece < PENTA_MAX_KINDS; piece++)
        if (layout->slots[piece].width > 0 && rect_contains(layout->slots[piece], point))
            return piece;
    return PENTA_NO_PIECE;
}

PieceSprite penta_layout_tray_sprite(const PentaLayout *layout, const PentaPlay *play, int piece)
{
    const PentaGame *game = penta_play_game(play);
    const PentaPiece *lying = &game->pieces[piece];
    Rect slot = layout->slots[penta_piece_of_shape(game, lying->shape)];
    double side = fmin(slot.width, slot.height);
    int position = piece == play->held.piece && !lying->on_field ? play->held.position : 0;
    return penta_kind_sprite_in(&game->kinds, lying->shape, position, rect_inset(slot, side * 0.06),
                                side / 4.7);
}

PieceSprite penta_layout_held_sprite(const PentaLayout *layout, const PentaPlay *play)
{
    PentaPiece piece = play->held.lifted ? penta_held_over(&play->held, play->view.cursor)
                                         : penta_play_game(play)->pieces[play->held.piece];
    return piece.on_field ? penta_frame_sprite(&layout->field, &piece)
                          : penta_layout_tray_sprite(layout, play, play->held.piece);
}

Rect penta_layout_held_reach(const PentaLayout *layout, const PentaPlay *play)
{
    const PentaHeldPiece *held = &play->held;
    const PentaPiece *piece = &penta_play_game(play)->pieces[held->piece];
    if (!held->lifted && !piece->on_field)
        return layout->slots[held->piece];
    PentaForm form = penta_held_form(held);
    int reach = 0;
    for (int i = 0; i < form.count; i++)
        reach = max_int(reach, max_int(abs(form.cells[i].x - held->grip.x),
                                       abs(form.cells[i].y - held->grip.y)));
    /* Held by one end, it sweeps too much of the field to keep clear of. */
    if (reach > PENTA_CELLS / 2)
        return penta_sprite_box(penta_layout_held_sprite(layout, play));
    return rect_inset(penta_frame_rect(&layout->field, play->view.cursor),
                      -reach * layout->field.cell);
}
