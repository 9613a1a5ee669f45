#include "scenes/blast/board/art.h"

#define WHITE 0xFFFFFFFF
#define SHADE 0x140A28FF
#define FIRE 0xFFA928FF

/* Pictures are drawn on a square of this side. Tiles smaller than these sizes lose their trim,
 * then their depth, and then their marks and round corners. */
enum { SIDE = 100, LARGE_TILE = 56, FINE_TILE = 18, PLAIN_TILE = 7, SMALL_BOMB = 32 };

/* One coat of paint: a path, or else a rounded box. */
typedef struct {
    Colour colour; /* 0 ends a list */
    Rect box;
    double radius;
    const char *path;
    double stroke;   /* 0 fills */
    double smallest; /* the tile size below which it is left out */
    double largest;  /* and from which it is left out, unless 0 */
} Layer;

/* The colours differ in lightness as well as hue, and each has its own mark. */
static const struct {
    Colour colour;
    int32_t character; /* the mark, in a terminal */
    const char *mark;
    bool is_pale;
} BLOCKS[BLAST_COLOURS] = {
    {0xE5493AFF, u'♥',
     "M50 70C38 61 26 52 26 40C26 25 44 22 50 35C56 22 74 25 74 40C74 52 62 61 50 70Z"},
    {0x38A0F5FF, u'●',
     "M50 25C62 25 71 34 71 46C71 58 62 67 50 67C38 67 29 58 29 46C29 34 38 25 50 25Z"},
    {0xF9BE32FF, u'★', "M50 21L58 37L76 40L63 52L66 70L50 62L34 70L37 52L24 40L42 37Z", true},
    {0x08806AFF, u'▲', "M48 25L52 25L74 63L72 67L28 67L26 63Z"},
    {0x7238BEFF, u'✚', "M42 24L58 24L58 38L72 38L72 54L58 54L58 68L42 68L42 54L28 54L28 38L42 38Z"},
};

static const Layer BOMB[] = {
    {0xC9A56BFF, .path = "M63 27C67 14 75 23 83 15", .stroke = 5, .smallest = PLAIN_TILE},
    {0x8D97ABFF, .path = "M56 18L74 29L66 42L48 31Z"},
    {0x7F8AA3FF, {9, 24, 73, 73}, 36.5},
    {0x1C202CFF, {11.5, 26.5, 68, 68}, 34},
    /* Small, the rim above is under a pixel wide, and a dark field would swallow the ball. */
    {0xC3CCDEFF, {5, 20, 80, 80}, 40, .largest = SMALL_BOMB},
    {0x353C50FF, {16, 31, 58, 58}, 29, .largest = SMALL_BOMB},
    {0x353C50FF, {15, 29, 55, 55}, 27.5, .smallest = SMALL_BOMB},
    {0xFFFFFFD0, .path = "M24 56C25 47 31 40 40 38", .stroke = 6, .smallest = PLAIN_TILE},
    {0xFF7A1AFF, .path = "M85 1L88 9L97 6L93 14L99 20L90 21L88 30L82 22L73 24L78 16L73 8L82 9Z"},
    {0xFFE873FF, {80.5, 10.5, 10, 10}, 5, .smallest = FINE_TILE},
    {0},
};

/* As wide as the cell, so that neighbours join into one span. */
static const Layer BRIDGE[] = {
    {0x8A94A633, {0, 20, 100, 68}},
    {0x6F7B90FF, .path = "M4 84L27 26L50 84L73 26L96 84", .stroke = 8, .smallest = PLAIN_TILE},
    {0x5C677BFF, {0, 79, 100, 14}},
    {0x5C677BFF, {0, 1, 100, 29}},
    {0x98A4B8FF, {0, 1, 100, 22}},
    {0xC9D2E0FF, {0, 1, 100, 5}, .smallest = FINE_TILE},
    {0x4A5466FF, .path = "M27 14.5L27.1 14.5M73 14.5L73.1 14.5", .stroke = 7, FINE_TILE},
    {0xAAB5C7FF, .path = "M50 86L50.1 86", .stroke = 6, .smallest = FINE_TILE},
    {0},
};

static const Layer DETONATOR[] = {
    {0x9AA5B8FF, {45, 12, 10, 32}},
    {0xA82A20FF, {21, 4, 58, 15}, 7.5},
    {0xF0564AFF, {21, 4, 58, 10}, 5, .smallest = PLAIN_TILE},
    {0x667186FF, {35, 32, 30, 12}, 3, .smallest = PLAIN_TILE},
    {0x5E3517FF, {10, 39, 80, 58}, 9},
    {0xA9682FFF, {10, 39, 80, 50}, 9, .smallest = PLAIN_TILE},
    {0xFFD43BFF, {10, 53, 80, 25}},
    {0x23262FFF,
     .path = "M10 78L22 53L34 53L22 78ZM38 78L50 53L62 53L50 78ZM66 78L78 53L90 53L78 78Z",
     .smallest = PLAIN_TILE},
    {0},
};

/* Blowing to the right. */
static const Layer FAN[] = {
    {0x5C677BFF, .path = "M31 70L45 70L47 87L60 90L60 97L16 97L16 90L29 87Z"},
    {0x7F8CA3FF, {2, 7, 72, 72}, 36},
    {0x243044FF, {8, 13, 60, 60}, 30, .smallest = PLAIN_TILE},
    {0x7FE0F0FF,
     .path = "M38 43C22 28 30 15 42 16C54 18 48 32 38 43ZM38 43C59 37 66 50 59 60"
             "C52 69 43 57 38 43ZM38 43C33 64 18 64 13 53C9 42 24 40 38 43Z",
     .smallest = PLAIN_TILE},
    {WHITE, {32, 37, 12, 12}, 6, .smallest = FINE_TILE},
    {0x1FAECBFF, .path = "M81 25L95 43L81 61", .stroke = 8},
    {0},
};

void blast_sprites_add(BlastSprites *sprites, Point at, int element)
{
    if (element != BLAST_EMPTY && sprites->count < BLAST_MAX_CELLS)
        sprites->items[sprites->count++] = (BlastSprite){at, element};
}

void blast_sprites_add_map(BlastSprites *sprites, const BlastMap *map)
{
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            blast_sprites_add(sprites, (Point){x, y}, map->cells[y][x]);
}

Colour blast_element_colour(int element)
{
    return blast_is_block(element) ? BLOCKS[element - 1].colour : FIRE;
}

static void paint_layers(const Canvas *canvas, const Layer *layers, double tile)
{
    for (const Layer *layer = layers; layer->colour; layer++) {
        if (tile < layer->smallest || (layer->largest > 0 && tile >= layer->largest))
            continue;
        if (layer->path)
            canvas_path(canvas, layer->path);
        else
            canvas_rect(canvas, layer->box, layer->radius);
        if (layer->stroke > 0)
            canvas_stroke(canvas, layer->colour, layer->stroke);
        else
            canvas_fill(canvas, layer->colour);
    }
}

static void paint_block(const Canvas *canvas, int element, double tile)
{
    Colour colour = BLOCKS[element - 1].colour;
    const char *mark = BLOCKS[element - 1].mark;
    Colour ink = BLOCKS[element - 1].is_pale ? colour_mix(colour, 0x6B3200FF, 0.72)
                                             : colour_mix(colour, WHITE, 0.86);
    const Layer flat[] = {
        {colour, {4, 4, 92, 92}, tile < PLAIN_TILE ? 0 : 14},
        {ink, .path = mark, .smallest = PLAIN_TILE},
        {0},
    };
    const Layer raised[] = {
        {colour_mix(colour, SHADE, 0.36), {3, 50, 94, 47}, 15},
        {colour_mix(colour, WHITE, 0.42), {3, 3, 94, 40}, 15},
        {colour, {3, 8, 94, 78}, 15},
        {colour_mix(colour, SHADE, 0.1), {16, 16, 68, 62}, 13, .smallest = LARGE_TILE},
        {ink, .path = mark},
        {0},
    };
    paint_layers(canvas, tile < FINE_TILE ? flat : raised, tile);
}

static void paint_element(const Canvas *canvas, int element, double tile)
{
    static const Layer *const PICTURES[BLAST_ELEMENTS] = {
        [BLAST_BOMB] = BOMB,    [BLAST_BRIDGE] = BRIDGE, [BLAST_DETONATOR] = DETONATOR,
        [BLAST_FAN_LEFT] = FAN, [BLAST_FAN_RIGHT] = FAN,
    };
    bool mirrored = element == BLAST_FAN_LEFT;
    Canvas square = canvas_moved(canvas, (Point){mirrored ? tile : 0, 0});
    square = canvas_scaled(&square, (mirrored ? -tile : tile) / SIDE, tile / SIDE);
    if (blast_is_block(element))
        paint_block(&square, element, tile);
    else
        paint_layers(&square, PICTURES[element], tile);
}

void blast_draw_sprites(const Canvas *canvas, const BlastSprites *sprites, Point origin,
                        double tile)
{
    for (int i = 0; i < sprites->count; i++) {
        BlastSprite sprite = sprites->items[i];
        canvas_stamp(canvas, (Stamp){paint_element, sprite.element, tile},
                     (Point){origin.x + sprite.at.x * tile, origin.y + sprite.at.y * tile});
    }
}

int32_t blast_block_character(int block)
{
    return BLOCKS[block - 1].character;
}
