#include "scenes/pentamino/picture/glyph_layout.h"

#include "pentamino/form.h"
#include "ui/graphics/glyphs.h"

enum {
    SLOT_HEIGHT = 4,
    TRAY_ROWS = 4,
    LARGE_TRAY = 16,
    LARGE_TRAY_ROWS = 5,
    NARROWEST_PAGE = 16,
    GAP = 1,
    POINTS_IN_SQUARE = 20
};

/* The roomiest first. The last alone makes pieces look narrower than they are. */
static const PentaTrayStyle STYLES[] = {{2, 2, 3}, {2, 2, 1}, {2, 1, 1}, {1, 2, 1}};
enum { TIGHTEST_TRUE_STYLE = 2 };

static PentaForm tray_form(const PentaGame *game, int piece)
{
    return penta_kind_form(&game->kinds, game->pieces[piece].shape, 0);
}

/* Fills the slots from the tray's corner, and sets its size. */
static void pack_tray(PentaGlyphLayout *layout, const PentaGame *game, PentaTrayStyle style)
{
    int shown[PENTA_MAX_KINDS];
    int count = 0;
    for (int piece = 0; piece < penta_kinds_count(&game->kinds) && !game->select_mode; piece++)
        if (penta_piece_allowed(game, piece))
            shown[count++] = piece;
    int height = SLOT_HEIGHT;
    for (int i = 0; i < count; i++)
        height = max_int(height, 1 + tray_form(game, shown[i]).height);
    int rows = count > LARGE_TRAY ? LARGE_TRAY_ROWS : TRAY_ROWS;
    int columns = (count + rows - 1) / rows;
    Box *tray = &layout->tray;
    tray->width = tray->height = 0;
    layout->style = style;
    for (int i = 0, x = 0; i < count; i++) {
        int width = style.lead + style.square * tray_form(game, shown[i]).width;
        if (i % columns == 0) {
            x = 0;
            tray->height += height;
        }
        layout->slots[shown[i]] =
            (Box){tray->x + x, tray->y + tray->height - height, width + 1, height};
        tray->width = max_int(tray->width, x + width);
        x += width + style.gap;
    }
}

/* The kind of the held piece, or else the first that is left. */
static int piece_of_interest(const PentaPlay *play)
{
    const PentaGame *game = penta_play_game(play);
    if (penta_is_holding(&play->held))
        return penta_piece_of_shape(game, game->pieces[play->held.piece].shape);
    return max_int(0, penta_held_next_in_tray(&play->held, 1));
}

/* Shows only the page that has the piece of interest, and keeps the last line for its number. */
static void page_tray(PentaGlyphLayout *layout, const PentaPlay *play, Box room)
{
    const PentaGame *game = penta_play_game(play);
    int count = penta_kinds_count(&game->kinds);
    int height = layout->slots[0].height;
    int rows = max_int(1, (room.height - 1) / height);
    int row_of[PENTA_MAX_KINDS] = {0};
    for (int piece = 0, x = 0, row = 0; piece < count; piece++) {
        Box *slot = &layout->slots[piece];
        if (x > 0 && x + slot->width > room.width) {
            x = 0;
            row++;
        }
        row_of[piece] = row;
        *slot = (Box){room.x + x, room.y + row % rows * height, slot->width, height};
        x += slot->width;
    }
    layout->tray = (Box){room.x, room.y, room.width, rows * height + 1};
    layout->page = row_of[piece_of_interest(play)] / rows;
    layout->pages = row_of[count - 1] / rows + 1;
    for (int piece = 0; piece < count; piece++)
        if (row_of[piece] / rows != layout->page)
            layout->slots[piece] = (Box){0};
}

PentaGlyphLayout penta_glyph_layout(const PentaPlay *play, Box sight)
{
    const PentaGame *game = penta_play_game(play);
    Box view = play->view.box;
    PentaGlyphLayout layout = {view, .kinds = &game->kinds};
    int room = sight.width - 2 - GAP;
    pack_tray(&layout, game, STYLES[TIGHTEST_TRUE_STYLE]);
    layout.scale =
        glyphs_scale(view.width, view.height, room - layout.tray.width, sight.height - 2);
    Box field = {0, 0, 2 * layout.scale * view.width, layout.scale * view.height};
    for (size_t i = 0; i < COUNT_OF(STYLES) && (i == 0 || field.width + layout.tray.width > room);
         i++)
        pack_tray(&layout, game, STYLES[i]);
    bool paged = penta_kinds_count(&game->kinds) > PENTA_PIECES && !game->select_mode &&
                 (field.width + layout.tray.width > room || layout.tray.height > sight.height);
    Box page = {field.width + 2 + GAP, sight.y, max_int(room - field.width, NARROWEST_PAGE),
                sight.height};
    if (paged) {
        pack_tray(&layout, game, STYLES[TIGHTEST_TRUE_STYLE]);
        layout.tray = (Box){.width = page.width};
    }
    layout.width = field.width + 2 + GAP + layout.tray.width;
    layout.height = max_int(field.height + 2, layout.tray.height);

    int gap = layout.tray.width ? clamp_int((sight.width - layout.width) / 3, 0, 4) : 0;
    Box all = box_centred((Box){0, 0, sight.width, max_int(sight.height, layout.height)},
                          layout.width + gap, field.height);
    layout.field = (Box){all.x + 1, all.y, field.width, field.height};
    /* The tray stays in sight while the field scrolls, if it fits. */
    layout.tray.y =
        layout.tray.height > sight.height ? 0 : box_centred(sight, 0, layout.tray.height - 1).y;
    layout.tray.x = layout.field.x + field.width + 1 + GAP + gap;
    pack_tray(&layout, game, layout.style);
    if (paged)
        page_tray(&layout, play, page);
    return layout;
}

PentaLayout penta_glyph_layout_in_points(const PentaGlyphLayout *layout)
{
    const double side = POINTS_IN_SQUARE;
    Rect field = {0, 0, side * layout->view.width, side * layout->view.height};
    PentaLayout points = {{layout->view, field, side, layout->kinds},
                          field,
                          {2 * side * PENTA_MAX_SIDE, 0, 5 * side, 5 * side * PENTA_MAX_KINDS}};
    for (int piece = 0; piece < PENTA_MAX_KINDS; piece++)
        if (layout->slots[piece].width > 0)
            points.slots[piece] = (Rect){points.tray.x, 5 * side * piece, 5 * side, 5 * side};
    return points;
}

Point penta_glyph_point(const PentaGlyphLayout *layout, const PentaLayout *points, Cell at)
{
    /* A slot's corner is off its piece, which is then held by its middle. */
    for (int piece = 0; piece < PENTA_MAX_KINDS; piece++)
        if (box_contains(layout->slots[piece], at))
            return (Point){points->slots[piece].x + 1, points->slots[piece].y + 1};
    int x = at.x - layout->field.x;
    int y = at.y - layout->field.y;
    Cell square = {x < 0 ? -1 : min_int(x / (2 * layout->scale), layout->view.width),
                   y < 0 ? -1 : min_int(y / layout->scale, layout->view.height)};
    return (Point){(square.x + 0.5) * POINTS_IN_SQUARE, (square.y + 0.5) * POINTS_IN_SQUARE};
}
