#include "scenes/blast/glyphs.h"

#include <math.h>

#include "scenes/blast/board/history_rules.h"
#include "scenes/blast/parts.h"
#include "scenes/blast/scene.h"
#include "scenes/blast/title.h"

#define BLACK 0x000000ffU
#define WHITE 0xffffffffU
#define CURSOR_YELLOW 0xffff5fffU
#define HINT_GREEN 0x5fff87ffU

typedef struct {
    const Theme *theme;
    const GlyphGrid *grid;
    const BlastMap *map;
    Box board;
    int scale;
} Picture;

static Glyph element_glyph(const Picture *picture, int element)
{
    static const int32_t MARKS[BLAST_COLOURS] = {u'●', u'▲', u'■', u'◆', u'♥'};
    const Theme *theme = picture->theme;
    char twin = blast_element_char(element);
    Glyph glyph = {(unsigned char)twin, twin, {theme->text, theme->surface, true}};
    if (blast_is_block(element)) {
        Colour colour = blast_element_colour(element);
        glyph.pen = (Pen){colour_mix(colour, BLACK, 0.6), colour};
        glyph.character = picture->grid->shaded ? MARKS[element - 1] : glyph.character;
    } else if (element == BLAST_EMPTY) {
        glyph = (Glyph){u'·', '.', {theme->line, theme->surface}};
    } else if (element == BLAST_BRIDGE) {
        glyph = (Glyph){u'═', twin, {0xd7af87ff, 0x585858ff, true}};
    } else if (element == BLAST_DETONATOR) {
        glyph.pen = (Pen){CURSOR_YELLOW, 0x870000ff, true};
    } else if (element == BLAST_BOMB) {
        glyph.pen = (Pen){0xffaf00ff, BLACK, true};
    } else {
        glyph.pen = (Pen){0x87ffffff, 0x005f87ff, true};
    }
    return glyph;
}

static void draw_element(const Picture *picture, Box square, int element, bool doomed)
{
    const GlyphGrid *grid = picture->grid;
    Glyph glyph = element_glyph(picture, element);
    if (doomed && grid->shaded)
        glyph.pen.paper = colour_mix(glyph.pen.paper, WHITE, 0.5);
    glyph.pen.stands_out = doomed;
    bool solid = element == BLAST_BRIDGE || (!grid->shaded && square.height > 1 && element);
    glyphs_fill(grid, square, solid ? glyph : (Glyph){.pen = glyph.pen});
    if (square.height > 1 && element != BLAST_EMPTY) {
        /* Edges, so that large squares of one colour can be counted. */
        Pen edge = {colour_mix(glyph.pen.paper, BLACK, 0.35), glyph.pen.paper};
        Box side = {square.x + square.width - 1, square.y, 1, square.height};
        Box foot = {square.x, square.y + square.height - 1, square.width, 1};
        if (element != BLAST_BRIDGE)
            glyphs_fill(grid, side, (Glyph){grid->shaded ? u'▕' : ' ', ' ', edge});
        if (grid->shaded)
            glyphs_fill(grid, foot, (Glyph){u'▁', '_', edge});
    }
    glyphs_put(grid, glyphs_middle(square), glyph);
}

static void draw_map(const Picture *picture, const BlastMap *map, const BlastCellSet *doomed)
{
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            draw_element(picture, glyphs_square(picture->board, picture->scale, (Cell){x, y}),
                         map->cells[y][x], doomed->has[y][x]);
}

static void draw_motion(const Picture *picture, const BlastAnimation *motion, double time)
{
    BlastMap empty = {picture->map->width, picture->map->height};
    draw_map(picture, &empty, &(BlastCellSet){0});
    BlastSprites sprites = {0};
    blast_animation_frame(motion, time, &sprites);
    for (int i = 0; i < sprites.count; i++) {
        Box square = glyphs_square(picture->board, picture->scale, (Cell){0, 0});
        square.x += (int)lround(sprites.items[i].at.x * square.width);
        square.y += (int)lround(sprites.items[i].at.y * square.height);
        draw_element(picture, square, sprites.items[i].element, false);
    }
}

/* The frame's top and bottom are left out rather than make the map scroll. */
static Picture lay_out(const App *app, const GlyphGrid *grid)
{
    const BlastMap *map = &blast_scene_game(app->scene)->map;
    Box room = {2, 0, grid->sight.width - 4, grid->sight.height};
    int scale = glyphs_scale(map->width, map->height, room.width, room.height - 2);
    return (Picture){app->theme, grid, map,
                     box_centred(room, 2 * scale * map->width, scale * map->height), scale};
}

static void draw_play(const App *app, GlyphGrid *grid)
{
    const BlastScene *scene = app->scene;
    Picture picture = lay_out(app, grid);
    Box board = picture.board;
    glyphs_begin(grid, board.width + 4, board.height);
    glyphs_frame(grid, box_grown(board, 1, 0), (Pen){app->theme->dim_text});
    glyphs_fill(grid, box_grown(board, 1, 0), (Glyph){.pen.paper = app->theme->surface});
    bool playing = blast_scene_is(scene, BLAST_PLAYING);
    BlastCellSet doomed = {0};
    if (playing && blast_scene_group_size(scene) > 0)
        blast_removal(picture.map, scene->cursor, &doomed);
    if (scene->moving && app->now - scene->moved_at < scene->motion.settled)
        draw_motion(&picture, &scene->motion, app->now - scene->moved_at);
    else
        draw_map(&picture, picture.map, &doomed);
    if (blast_scene_is(scene, BLAST_LOST))
        grid->card_area = (Box){grid->sight.x, grid->sight.y, grid->sight.width, 1};
    if (!playing)
        return;
    Box cursor = glyphs_square(board, picture.scale, scene->cursor);
    glyphs_bracket(grid, cursor, "[]", (Pen){BLACK, CURSOR_YELLOW, true});
    if (scene->aid.hinting)
        glyphs_bracket(grid, glyphs_square(board, picture.scale, scene->aid.hint), "()",
                       (Pen){BLACK, HINT_GREEN, true});
    grid->cursor = box_grown(cursor, 2, 1);
}

static void draw_title(const App *app, GlyphGrid *grid)
{
    enum { MENU_HEIGHT = 8 };
    BlastMap logo;
    glyphs_begin(grid, 0, 0);
    if (!blast_title_logo(&logo) || grid->width < 2 * logo.width ||
        grid->height < logo.height + 1 + MENU_HEIGHT)
        return;
    int scale = glyphs_scale(logo.width, logo.height, grid->width, grid->height / 3);
    Box both = box_centred((Box){0, 0, grid->width, grid->height}, 2 * scale * logo.width,
                           scale * logo.height + 1 + MENU_HEIGHT);
    Picture picture = {app->theme, grid, &logo, both, scale};
    for (int y = 0; y < logo.height; y++)
        for (int x = 0; x < logo.width; x++)
            if (logo.cells[y][x] != BLAST_EMPTY)
                draw_element(&picture, glyphs_square(both, scale, (Cell){x, y}), logo.cells[y][x],
                             false);
    grid->card_area = (Box){0, both.y + both.height - MENU_HEIGHT, grid->width, MENU_HEIGHT};
}

void blast_draw_glyphs(const App *app, GlyphGrid *grid)
{
    const BlastScene *scene = app->scene;
    if (scene->screen == BLAST_SCREEN_MAP)
        draw_play(app, grid);
    else
        draw_title(app, grid);
}

bool blast_glyph_pointer(App *app, const GlyphGrid *grid, PointerEvent event)
{
    if (!blast_scene_is(app->scene, BLAST_PLAYING))
        return false;
    Picture picture = lay_out(app, grid);
    Cell at = {(int)event.at.x, (int)event.at.y};
    return box_contains(picture.board, at) &&
           blast_point_at(app, event,
                          (Cell){(at.x - picture.board.x) / (2 * picture.scale),
                                 (at.y - picture.board.y) / picture.scale});
}

static Glyph preview_square(const void *subject, Cell at)
{
    const Picture *picture = subject;
    return element_glyph(picture, blast_map_at(picture->map, at));
}

void blast_preview_level(const App *app, int index, GlyphGrid *grid)
{
    const BlastScene *scene = app->scene;
    const BlastLevel *level = &scene->pack.levels[index];
    Picture picture = {app->theme, grid, &level->map};
    if (!level->fault)
        glyphs_thumbnail(grid, level->map.width, level->map.height, preview_square, &picture);
}
