#include "scenes/blast/pictures/glyphs.h"

#include <math.h>

#include "scenes/blast/pictures/title.h"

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
    const Theme *theme = picture->theme;
    char twin = blast_element_char(element);
    Glyph glyph = {(unsigned char)twin, twin, {theme->text, theme->surface, true}};
    if (blast_is_block(element)) {
        Colour colour = blast_element_colour(element);
        glyph.pen = (Pen){colour_mix(colour, BLACK, 0.6), colour};
        glyph.character = picture->grid->shaded ? blast_block_character(element) : glyph.character;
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

static void draw_animation(const Picture *picture, const BlastAnimation *animation, double time)
{
    BlastMap empty = {picture->map->width, picture->map->height};
    draw_map(picture, &empty, &(BlastCellSet){0});
    BlastSprites sprites = {0};
    blast_animation_frame(animation, time, &sprites);
    for (int i = 0; i < sprites.count; i++) {
        Box square = glyphs_square(picture->board, picture->scale, (Cell){0, 0});
        square.x += (int)lround(sprites.items[i].at.x * square.width);
        square.y += (int)lround(sprites.items[i].at.y * square.height);
        draw_element(picture, square, sprites.items[i].element, false);
    }
}

/* The frame's top and bottom are left out rather than make the map scroll. */
static Picture lay_out(const BlastMap *map, const App *app, const GlyphGrid *grid)
{
    Box room = {2, 0, grid->sight.width - 4, grid->sight.height};
    int scale = glyphs_scale(map->width, map->height, room.width, room.height - 2);
    return (Picture){app->theme, grid, map,
                     box_centred(room, 2 * scale * map->width, scale * map->height), scale};
}

static void draw_level(const BlastPictureContent *content, const App *app, GlyphGrid *grid)
{
    const BlastCurrentLevel *current = content->current;
    const BlastPlayback *playback = &current->playback;
    const BlastGame *game = blast_current_game(current);
    Picture picture = lay_out(&game->map, app, grid);
    Box board = picture.board;
    glyphs_begin(grid, board.width + 4, board.height);
    glyphs_frame(grid, box_grown(board, 1, 0), (Pen){app->theme->dim_text});
    glyphs_fill(grid, box_grown(board, 1, 0), (Glyph){.pen.paper = app->theme->surface});
    bool playing = blast_state(game) == BLAST_PLAYING;
    BlastCellSet doomed = {0};
    if (content->nudge)
        doomed = *content->nudge;
    else if (playing && blast_current_group_size(current) > 0)
        blast_removal(picture.map, current->cursor, &doomed);
    if (!blast_playback_is_at_rest(playback, app->now))
        draw_animation(&picture, &playback->animation, app->now - playback->moved_at);
    else
        draw_map(&picture, picture.map, &doomed);
    if (blast_state(game) == BLAST_LOST)
        grid->card_area = (Box){grid->sight.x, grid->sight.y, grid->sight.width, 1};
    if (!playing)
        return;
    Box cursor = glyphs_square(board, picture.scale, current->cursor);
    glyphs_bracket(grid, cursor, "[]", (Pen){BLACK, CURSOR_YELLOW, true});
    if (content->hint)
        glyphs_bracket(grid, glyphs_square(board, picture.scale, *content->hint), "()",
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

void blast_glyphs_draw(const BlastPictureContent *content, const App *app, GlyphGrid *grid)
{
    if (content->current)
        draw_level(content, app, grid);
    else
        draw_title(app, grid);
}

bool blast_glyphs_find_cell(const BlastMap *map, const App *app, const GlyphGrid *grid, Point at,
                            Cell *cell)
{
    Picture picture = lay_out(map, app, grid);
    Cell glyph = {(int)at.x, (int)at.y};
    if (!box_contains(picture.board, glyph))
        return false;
    *cell = (Cell){(glyph.x - picture.board.x) / (2 * picture.scale),
                   (glyph.y - picture.board.y) / picture.scale};
    return true;
}

static Glyph thumbnail_square(const void *subject, Cell at)
{
    const Picture *picture = subject;
    return element_glyph(picture, blast_map_at(picture->map, at));
}

void blast_glyphs_draw_thumbnail(const BlastMap *map, const Theme *theme, GlyphGrid *grid)
{
    Picture picture = {theme, grid, map};
    glyphs_thumbnail(grid, map->width, map->height, thumbnail_square, &picture);
}
