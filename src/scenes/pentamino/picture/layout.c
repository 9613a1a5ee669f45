#include "scenes/pentamino/picture/layout.h"

#include <math.h>
#include <stdlib.h>

#include "pentamino/form.h"
#include "scenes/pentamino/picture/arrangement.h"

enum { SMALLEST_MARKABLE_CELL = 14 };

static double crisp(double cell)
{
    return cell >= 8 ? floor(cell) : cell;
}

static void place_field(PentaLayout *layout, const PentaPlay *play, double padding, double cell)
{
    layout->field = penta_game_frame_in(penta_play_game(play), play->view.box,
                                        rect_inset(layout->board, padding), crisp(cell));
}

/* The panels are as long as each other, and centred together. */
static void place_panels(PentaLayout *layout, const PentaSpace *space, PentaArrangement plan)
{
    double edges = 2 * space->padding;
    double cell = crisp(plan.cell);
    Rect board = {0, 0, cell * space->view.width + edges, cell * space->view.height + edges};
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

/* The board grows, and the tray keeps its size and its place on the screen. */
static void zoom_panels(PentaLayout *layout, const App *app, double gap, bool beside)
{
    Rect sight = app_sight(app);
    Rect board = layout->board;
    Point edge = {beside ? layout->tray.x - gap / 2 : 0, beside ? 0 : layout->tray.y - gap / 2};
    layout->board = (Rect){board.x * app->zoom, board.y * app->zoom, board.width * app->zoom,
                           board.height * app->zoom};
    layout->shelf =
        (Rect){sight.x + edge.x, sight.y + edge.y, sight.width - edge.x, sight.height - edge.y};
    layout->tray.x += round(sight.x);
    layout->tray.y += round(sight.y);
}

static Rect slot_in(Rect area, PentaArrangement plan, int slot)
{
    double width = area.width / plan.columns;
    double height = area.height / plan.rows;
    int row = slot / plan.columns;
    return (Rect){area.x + slot % plan.columns * width, area.y + row * height, width, height};
}

/* The pieces that get a slot, in order. Returns how many. */
static int list_tray(const PentaGame *game, int pieces[PENTA_MAX_KINDS])
{
    int count = 0;
    for (int piece = 0; piece < penta_kinds_count(&game->kinds); piece++)
        if (penta_piece_allowed(game, piece))
            pieces[count++] = piece;
    return count;
}

static void place_slots(PentaLayout *layout, const PentaPlay *play, Rect area,
                        PentaArrangement plan)
{
    int pieces[PENTA_MAX_KINDS] = {0};
    int count = list_tray(penta_play_game(play), pieces);
    int pieces_a_page = plan.columns * plan.rows - (plan.pages > 1);
    layout->pages = plan.pages;
    for (int i = 0; i < count; i++)
        if (pieces[i] == play->view.tray_piece)
            layout->page = i / pieces_a_page;
    int first = layout->page * pieces_a_page;
    int end = min_int(first + pieces_a_page, count);
    for (int i = first; i < end; i++)
        layout->slots[pieces[i]] = slot_in(area, plan, i - first);
    if (plan.pages > 1) {
        layout->page_turner = slot_in(area, plan, pieces_a_page);
        layout->next_page_piece = pieces[end < count ? end : 0];
    }
}

static PentaSpace space_for(const PentaPlay *play, const App *app)
{
    const PentaGame *game = penta_play_game(play);
    int pieces[PENTA_MAX_KINDS];
    /* The tray is of no use in Draw mode, so there it need not stay in sight, nor fit a finger. */
    Rect sight = game->select_mode ? app->area : app_sight(app);
    double gap = round(fmax(8, fmin(fmin(sight.width, sight.height) * 0.03, 24)));
    return (PentaSpace){
        .room = rect_inset((Rect){0, 0, sight.width, sight.height}, gap),
        .gap = gap,
        .padding = round(gap * 0.6),
        .view = play->view.box,
        .pieces = max_int(list_tray(game, pieces), 1),
        .least_slot = app->touch && !game->select_mode ? FINGER_TARGET : 0,
        .is_drawing = game->select_mode,
    };
}

PentaLayout penta_layout(const PentaPlay *play, const App *app)
{
    PentaSpace space = space_for(play, app);
    PentaArrangement plan = penta_best_arrangement(&space);
    PentaLayout layout = {.board = space.room};
    if (space.is_drawing && plan.cell < SMALLEST_MARKABLE_CELL) {
        /* A small window needs the tray's room. */
        place_field(&layout, play, space.padding, PENTA_LARGEST_CELL);
        return layout;
    }
    place_panels(&layout, &space, plan);
    double zoom = space.is_drawing ? 1 : app->zoom;
    if (zoom > 1)
        zoom_panels(&layout, app, space.gap, plan.beside);
    place_field(&layout, play, space.padding * zoom, plan.cell * zoom);
    place_slots(&layout, play, rect_inset(layout.tray, space.padding), plan);
    return layout;
}

bool penta_layout_is_on_board(const PentaLayout *layout, Point point)
{
    return rect_contains(layout->board, point) && !rect_contains(layout->shelf, point);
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
    if (slot.width <= 0)
        slot = layout->page_turner;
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
