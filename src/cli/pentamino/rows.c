#include "cli/pentamino/rows.h"

#include <stdio.h>

#include "base/text/utf8.h"
#include "pentamino/formats/problem_text_write.h"
#include "pentamino/model/marks.h"

enum { NO_COLOUR = -1 };

/* Only a game can hold stray pieces. Without one, the problem is drawn. */
typedef struct {
    const PentaGame *game;
    const TilingProblem *problem;
    PieceMarks marks;
} Drawing;

typedef struct {
    char character;
    int colour;
} Mark;

bool pentamino_has_stray_piece(const PentaFigure *figure)
{
    return penta_count_on_field(&figure->game) > figure->problem.placed.count;
}

Box pentamino_figure_box(const PentaFigure *figure)
{
    Cube extent = figure_extent(&figure->problem.figure);
    return figure->is_classic ? penta_bounds(&figure->game, true) : (Box){0, 0, extent.x, extent.y};
}

/* Returns how many layers it has. */
static int start_drawing(Drawing *drawing, const PentaFigure *figure)
{
    drawing->game = pentamino_has_stray_piece(figure) ? &figure->game : NULL;
    drawing->problem = &figure->problem;
    if (!drawing->game)
        piece_marks_choose(&figure->problem, &figure->problem.placed, &drawing->marks);
    return max_int(figure_extent(&figure->problem.figure).z, 1);
}

static Mark mark_at(const Drawing *drawing, int x, int y, int z)
{
    if (drawing->game) {
        char character = penta_cell_char(drawing->game, (Cell){x, y});
        return (Mark){character, penta_shape_from_letter(character)};
    }
    int index = figure_index(&drawing->problem->figure, x, y, z);
    int piece = index < 0 ? -1 : drawing->problem->placed.cover[index] - 1;
    if (piece < 0)
        return (Mark){index < 0 ? '.' : '#', NO_COLOUR};
    return (Mark){drawing->marks.character[piece], drawing->marks.colour[piece]};
}

static json_t *json_layer(const Drawing *drawing, Box box, int z)
{
    json_t *rows = json_array();
    for (int y = 0; y < box.height; y++) {
        char row[FIGURE_MAX_SIDE + 1] = {0};
        for (int x = 0; x < box.width; x++)
            row[x] = mark_at(drawing, box.x + x, box.y + y, z).character;
        json_array_append_new(rows, json_string(row));
    }
    return rows;
}

json_t *pentamino_json_rows(const PentaGame *game, Box box)
{
    return json_layer(&(Drawing){game}, box, 0);
}

void pentamino_json_add_drawing(json_t *object, const PentaFigure *figure, Box box)
{
    Drawing drawing;
    int depth = start_drawing(&drawing, figure);
    if (depth == 1) {
        json_object_set_new(object, "rows", json_layer(&drawing, box, 0));
        return;
    }
    json_t *layers = json_array();
    for (int z = 0; z < depth; z++)
        json_array_append_new(layers, json_layer(&drawing, box, z));
    json_object_set_new(object, "layers", layers);
}

json_t *pentamino_json_placements(const TilingProblem *problem, Box box)
{
    const Placements *placed = &problem->placed;
    const char *format = figure_is_solid(&problem->figure) ? "[iii]" : "[ii]";
    json_t *list = json_array();
    for (int piece = 0; piece < placed->count; piece++) {
        Cube cells[POLYFORM_MAX_CELLS];
        int count = placement_cells(&problem->figure, placed, piece, cells);
        json_t *places = json_array();
        for (const Cube *cell = cells; cell < cells + count; cell++)
            json_array_append_new(
                places, json_pack(format, cell->x - box.x + 1, cell->y - box.y + 1, cell->z + 1));
        const char *name = problem->pieces.kinds[placed->kind[piece]].name;
        json_array_append_new(list,
                              json_pack("{so so}", "piece", cli_json_text(name), "cells", places));
    }
    return list;
}

void pentamino_json_add_rules(json_t *object, const TilingProblem *problem, Box box)
{
    Buffer pieces = {0};
    penta_problem_write_pieces(problem, &pieces);
    json_object_update_new(object,
                           json_pack("{so si sb so}", "pieces", cli_json_text(buffer_text(&pieces)),
                                     "holes", problem->holes, "flip", !problem->one_sided,
                                     "placements", pentamino_json_placements(problem, box)));
    buffer_free(&pieces);
}

/* Two columns make a cell about square. The letter stays, for those who cannot tell colours. */
static void print_coloured(const CliCall *call, Mark mark)
{
    /* From the terminal's 256 colours; all are light enough for a black letter. */
    static const int BACKGROUNDS[MARK_COLOURS] = {203, 75, 214, 141, 218, 77,
                                                  227, 44, 180, 170, 155, 153};
    char style[32];
    if (mark.colour >= 0)
        SET_TEXT(style, "38;5;16;48;5;%d", BACKGROUNDS[mark.colour]);
    else
        SET_TEXT(style, "%s", mark.character == '#' ? "38;5;250;48;5;240" : "2");
    cli_print_styled(call, style, (char[]){mark.character, ' ', '\0'});
}

void pentamino_print_drawing(const CliCall *call, const PentaFigure *figure, Box box)
{
    Drawing drawing;
    int depth = start_drawing(&drawing, figure);
    for (int row = 0; row < depth * box.height; row++) {
        if (row > 0 && row % box.height == 0)
            puts("--");
        for (int x = 0; x < box.width; x++) {
            Mark mark = mark_at(&drawing, box.x + x, box.y + row % box.height, row / box.height);
            if (call->colour)
                print_coloured(call, mark);
            else
                putchar(mark.character);
        }
        putchar('\n');
    }
}
