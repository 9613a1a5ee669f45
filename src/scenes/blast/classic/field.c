#include "scenes/blast/classic/field.h"

#include <math.h>

#include "base/random.h"
#include "scenes/blast/classic/font.h"
#include "scenes/blast/classic/tiles.h"
#include "scenes/blast/pictures/title.h"

/* The tallest map and the gaps around it start at the very top, which leaves no room for the top
 * of its border. */
enum {
    FIELD_HEIGHT = BLAST_MAX_HEIGHT * EGA_PITCH + 1,
    BORDER = 4,
    MARGIN_TOP = FIELD_HEIGHT + BORDER,
    MARGIN_SIDE = 5,
};

Box ega_tiles_box(const BlastMap *map)
{
    int width = map->width * EGA_PITCH - 1;
    int height = map->height * EGA_PITCH - 1;
    return (Box){(EGA_WIDTH - width) / 2, (FIELD_HEIGHT - height) / 2, width, height};
}

static Box cell_box(const BlastMap *map, Cell cell)
{
    Box box = ega_tiles_box(map);
    return (Box){box.x + cell.x * EGA_PITCH, box.y + cell.y * EGA_PITCH, EGA_TILE, EGA_TILE};
}

static void draw_stars(Ega *ega)
{
    static const EgaColour TINTS[] = {EGA_BLUE, EGA_DARK_GREY, EGA_LIGHT_BLUE, EGA_GREY};
    Random random = {9};
    for (int star = 0; star < 140; star++) {
        int x = random_below(&random, EGA_WIDTH);
        ega_fill(ega, (Box){x, random_below(&random, FIELD_HEIGHT), 1, 1}, TINTS[star % 4]);
    }
}

static void draw_border(Ega *ega, Box tiles)
{
    ega_fill(ega, box_grown(tiles, 1 + BORDER, 1 + BORDER), EGA_GREY);
    ega_bevel(ega, box_grown(tiles, 1 + BORDER, 1 + BORDER), EGA_WHITE, EGA_DARK_GREY);
    ega_frame(ega, box_grown(tiles, 2, 2), EGA_DARK_GREY);
    ega_fill(ega, box_grown(tiles, 1, 1), EGA_BLACK);
}

/* Sparks fly apart from a flash, and shrink. */
static void draw_burst(Ega *ega, Box box, int element, double progress)
{
    enum { SPARKS = 8 };
    if (progress < 0.12 && element != BLAST_BOMB)
        ega_fill(ega, box, progress < 0.06 ? EGA_WHITE : EGA_YELLOW);
    int size = (int)ceil(3 * (1 - progress));
    for (int spark = 0; spark < SPARKS; spark++) {
        double angle = TAU * spark / SPARKS + box.x + box.y;
        double reach = ease_out(progress) * (spark % 2 ? 12 : 22);
        ega_fill(ega,
                 (Box){box.x + 7 + (int)(reach * cos(angle)),
                       box.y + 7 + (int)(reach * sin(angle) + 10 * progress * progress), size,
                       size},
                 spark % 2 ? EGA_YELLOW : ega_element_colour(element));
    }
}

static void draw_animation(Ega *ega, const BlastAnimation *animation, double time)
{
    const BlastMap *map = &animation->before;
    Box box = ega_tiles_box(map);
    BlastSprites sprites = {0};
    blast_animation_frame(animation, time, &sprites);
    for (const BlastSprite *sprite = sprites.items; sprite < sprites.items + sprites.count;
         sprite++)
        ega_tile(ega, sprite->element,
                 (Cell){box.x + (int)lround(sprite->at.x * EGA_PITCH),
                        box.y + (int)lround(sprite->at.y * EGA_PITCH)});
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (animation->report.removed.has[y][x])
                draw_burst(ega, cell_box(map, (Cell){x, y}), map->cells[y][x],
                           progress_at(time, 0, BLAST_BURST_TIME));
}

static void frame_cells(Ega *ega, const BlastMap *map, const BlastCellSet *cells, int ring,
                        EgaColour colour)
{
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (cells->has[y][x])
                ega_frame(ega, box_grown(cell_box(map, (Cell){x, y}), ring, ring), colour);
}

static void draw_hint(Ega *ega, const BlastMap *map, Cell hint)
{
    BlastCellSet removed;
    blast_removal(map, hint, &removed);
    frame_cells(ega, map, &removed, 1, EGA_WHITE);
    for (int ring = -1; ring <= 1; ring++)
        ega_frame(ega, box_grown(cell_box(map, hint), ring, ring), EGA_LIGHT_CYAN);
}

static EgaPen pen_for(Tone tone, EgaColour plain)
{
    return (EgaPen){tone == TONE_PLAIN  ? plain
                    : tone == TONE_GOOD ? EGA_LIGHT_GREEN
                                        : EGA_LIGHT_RED,
                    1};
}

static void draw_margin(Ega *ega, const View *view)
{
    ega_fill(ega, (Box){0, MARGIN_TOP, EGA_WIDTH, EGA_HEIGHT - MARGIN_TOP}, EGA_BLUE);
    Cell at = {MARGIN_SIDE, MARGIN_TOP + 3};
    for (const Stat *stat = view->stats; stat->label; stat++) {
        at.x = ega_text(ega, stat->label, at, (EgaPen){EGA_LIGHT_CYAN, 1}) + EGA_LETTER_WIDTH;
        at.x = ega_text(ega, stat->value, at, pen_for(stat->tone, EGA_WHITE));
        at.x += 3 * EGA_LETTER_WIDTH;
    }
    const char *name = view->stats[0].label ? view->name : view->subtitle;
    at.x = max_int(at.x, EGA_WIDTH - MARGIN_SIDE - ega_text_width(name, 1));
    ega_text(ega, name, at, (EgaPen){EGA_GREY, 1});
    ega_text(ega, view->status, (Cell){MARGIN_SIDE, MARGIN_TOP + 13},
             pen_for(view->status_tone, EGA_GREY));
}

void ega_draw_field(Ega *ega, const BlastPictureContent *content, double now, const View *view)
{
    const BlastCurrentLevel *current = content->current;
    const BlastPlayback *playback = &current->playback;
    const BlastMap *map = &blast_current_game(current)->map;
    Box box = ega_tiles_box(map);
    draw_stars(ega);
    draw_border(ega, box);
    if (playback->animating)
        draw_animation(ega, &playback->animation, now - playback->moved_at);
    else
        ega_tiles(ega, map, (Cell){box.x, box.y});
    if (content->hint && blast_playback_is_at_rest(playback, now))
        draw_hint(ega, map, *content->hint);
    if (content->nudge && blast_playback_is_at_rest(playback, now))
        for (int ring = 0; ring <= 1; ring++)
            frame_cells(ega, map, content->nudge, ring, EGA_LIGHT_CYAN);
    if (content->shows_cursor && blast_state(blast_current_game(current)) == BLAST_PLAYING)
        ega_frame(ega, box_grown(cell_box(map, current->cursor), 1, 1), EGA_YELLOW);
    draw_margin(ega, view);
}

void ega_draw_title(Ega *ega, const View *view)
{
    BlastMap logo;
    BlastMap skyline;
    draw_stars(ega);
    if (blast_title_logo(&logo) && blast_title_skyline(&skyline)) {
        ega_tiles(ega, &logo, (Cell){ega_tiles_box(&logo).x, 22});
        ega_tiles(ega, &skyline,
                  (Cell){ega_tiles_box(&skyline).x, MARGIN_TOP - skyline.height * EGA_PITCH});
    }
    draw_margin(ega, view);
}

void ega_draw_confetti(Ega *ega, double progress)
{
    Random random = {5};
    for (int scrap = 0; scrap < 160; scrap++) {
        double x = random_below(&random, EGA_WIDTH) + 6 * sin(scrap + 14 * progress);
        double y = EGA_HEIGHT * (progress * 2.1 - random_fraction(&random));
        ega_fill(ega, (Box){(int)x, (int)y, 3, 2}, (EgaColour)(EGA_LIGHT_BLUE + scrap % 7));
    }
}
