#include "scenes/pentamino/choose/choice_art.h"

#include <math.h>

#include "base/text/utf8.h"
#include "scenes/pentamino/picture/field_art.h"

enum { MARGIN = 8, PADDING = 5, TIGHT_MARGIN = 3, LARGEST_SLOT = 120 };
/* In a terminal, a slot has a line for its name, and room for any built-in piece. */
enum { GLYPH_COLUMNS = 6, GLYPH_WIDTH = 13, GLYPH_HEIGHT = 6 };

typedef struct {
    Point corner;
    int columns;
    int rows;
    double width, height; /* of a slot */
} Slots;

static int rows_of(const PentaPieceChoice *choice, int columns)
{
    return (choice->offered.count + columns - 1) / columns;
}

static Slots glyph_slots(const PentaPieceChoice *choice)
{
    return (Slots){
        {1, 0}, GLYPH_COLUMNS, rows_of(choice, GLYPH_COLUMNS), GLYPH_WIDTH, GLYPH_HEIGHT};
}

static Slots slots_filling(const PentaPieceChoice *choice, Rect room)
{
    Slots best = {.columns = 1, .rows = choice->offered.count, .width = 1, .height = 1};
    for (int columns = 1; columns <= choice->offered.count; columns++) {
        int rows = rows_of(choice, columns);
        double width = floor(fmin(LARGEST_SLOT, room.width / columns));
        double height = floor(fmin(LARGEST_SLOT, room.height / rows));
        if (fmin(width, height) > fmin(best.width, best.height))
            best = (Slots){.columns = columns, .rows = rows, .width = width, .height = height};
    }
    Point centre = rect_centre(room);
    best.corner = (Point){round(centre.x - best.width * best.columns / 2),
                          round(centre.y - best.height * best.rows / 2)};
    return best;
}

static bool fit_a_finger(Slots slots)
{
    return fmin(slots.width, slots.height) >= FINGER_TARGET;
}

static Slots slots_in(const PentaPieceChoice *choice, Rect area)
{
    Slots roomy = slots_filling(choice, rect_inset(area, MARGIN + PADDING));
    return fit_a_finger(roomy) ? roomy : slots_filling(choice, rect_inset(area, TIGHT_MARGIN));
}

bool penta_choice_is_cramped(const PentaPieceChoice *choice, const App *app)
{
    return !fit_a_finger(slots_in(choice, app->area));
}

static Rect slot_rect(const Slots *slots, int index)
{
    int row = index / slots->columns;
    return (Rect){slots->corner.x + index % slots->columns * slots->width,
                  slots->corner.y + row * slots->height, slots->width, slots->height};
}

int penta_choice_slot_at(const PentaPieceChoice *choice, const App *app, Point at)
{
    Slots slots = app_is_in_glyphs(app) ? glyph_slots(choice) : slots_in(choice, app->area);
    for (int index = choice->offered.count - 1; index >= 0; index--)
        if (rect_contains(slot_rect(&slots, index), at))
            return index;
    return -1;
}

int penta_choice_columns(const PentaPieceChoice *choice, const App *app)
{
    return app_is_in_glyphs(app) ? GLYPH_COLUMNS : slots_in(choice, app->area).columns;
}

void penta_write_copies(int copies, char text[SHORT_TEXT])
{
    utf8_format(text, SHORT_TEXT, copies == PIECE_ANY_NUMBER ? "∞" : "%d", copies);
}

/* The sprite borrows `kinds`, which then holds that piece alone. */
static PieceSprite sprite_of(const PentaPieceChoice *choice, int index, PentaKinds *kinds,
                             Rect area, double largest_cell)
{
    const PieceKind *kind = &choice->offered.kinds[index];
    Cell cells[PENTA_MAX_CELLS] = {0};
    for (int i = 0; i < kind->shape.count; i++)
        cells[i] = (Cell){kind->shape.cells[i].x, kind->shape.cells[i].y};
    PentaForm form = penta_form_of(cells, kind->shape.count);
    *kinds = (PentaKinds){0};
    penta_kinds_add(kinds, kind->name, &form, 1, true);
    return penta_kind_sprite_in(kinds, 0, 0, area, largest_cell);
}

static void draw_slot(const PentaPieceChoice *choice, int index, const Theme *theme,
                      const Canvas *canvas, Rect slot)
{
    int copies = choice->offered.kinds[index].copies;
    double side = fmin(slot.width, slot.height);
    PentaKinds kinds;
    PieceSprite sprite = sprite_of(choice, index, &kinds, rect_inset(slot, side * 0.1), side / 5);
    if (copies == 0) {
        penta_trace_piece(canvas, sprite, 0.03);
        canvas_fill(canvas, colour_faded(theme->text, theme->high_contrast ? 0.5 : 0.24));
        return;
    }
    canvas_fill_rect(canvas, rect_inset(slot, 1.5), 8, colour_faded(theme->accent, 0.14));
    penta_draw_piece(canvas, sprite);
    char number[SHORT_TEXT];
    char text[SHORT_TEXT];
    penta_write_copies(copies, number);
    SET_TEXT(text, "×%s", number);
    double size = fmax(11, side * 0.18);
    if (copies > 1)
        canvas_text(canvas, text,
                    (Point){slot.x + slot.width - 4, slot.y + slot.height - 3 - size / 2},
                    (TextStyle){size, theme->text, ALIGN_RIGHT, true});
}

void penta_choice_draw(const PentaPieceChoice *choice, int selected, const App *app,
                       const Canvas *canvas)
{
    Slots slots = slots_in(choice, app->area);
    Rect all = {slots.corner.x, slots.corner.y, slots.width * slots.columns,
                slots.height * slots.rows};
    penta_draw_panel(canvas, app->theme, rect_inset(all, -PADDING));
    for (int index = 0; index < choice->offered.count; index++)
        draw_slot(choice, index, app->theme, canvas, slot_rect(&slots, index));
    canvas_rect(canvas, rect_inset(slot_rect(&slots, selected), 1.5), 8);
    canvas_stroke(canvas, app->theme->accent, 2);
}

static void draw_glyph_slot(const PentaPieceChoice *choice, int index, const Theme *theme,
                            const GlyphGrid *grid, Box slot, bool selected)
{
    const PieceKind *kind = &choice->offered.kinds[index];
    char label[SHORT_TEXT];
    if (kind->copies <= 1)
        SET_TEXT(label, "[%c] %.8s", kind->copies ? 'x' : ' ', kind->name);
    else
        SET_TEXT(label, kind->copies == PIECE_ANY_NUMBER ? "[x] %.3s x*" : "[x] %.3s x%d",
                 kind->name, kind->copies);
    glyphs_write(grid, (Cell){slot.x, slot.y}, label,
                 selected ? (Pen){theme->background, theme->accent, true, true}
                          : (Pen){kind->copies ? 0 : theme->dim_text, .bold = kind->copies > 0});
    PentaKinds kinds;
    PieceSprite sprite = sprite_of(choice, index, &kinds, (Rect){0}, 1);
    Glyph glyph = {.pen.paper = kind->copies ? penta_sprite_colour(sprite) : theme->line};
    if (!grid->shaded)
        glyph = kind->copies ? (Glyph){'#', '#'} : (Glyph){':', ':'};
    PentaForm form = penta_sprite_form(sprite);
    for (int i = 0; i < form.count; i++) {
        Box square = {slot.x + 2 * form.cells[i].x, slot.y + 1 + form.cells[i].y, 2, 1};
        if (box_contains(slot, (Cell){square.x + 1, square.y}))
            glyphs_fill(grid, square, glyph);
    }
}

void penta_choice_draw_glyphs(const PentaPieceChoice *choice, int selected, const App *app,
                              GlyphGrid *grid)
{
    Slots slots = glyph_slots(choice);
    glyphs_begin(grid, 1 + slots.columns * GLYPH_WIDTH, slots.rows * GLYPH_HEIGHT);
    for (int index = 0; index < choice->offered.count; index++) {
        Rect place = slot_rect(&slots, index);
        Box slot = {(int)place.x, (int)place.y, GLYPH_WIDTH, GLYPH_HEIGHT};
        draw_glyph_slot(choice, index, app->theme, grid, slot, index == selected);
        if (index == selected)
            grid->cursor = slot;
    }
}
