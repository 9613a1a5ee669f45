#include "blast/generator/forms.h"

#include "base/memory.h"

enum { AIR = BLAST_EMPTY, STONE = 1, NOUNS = 3 };

/* A cell as an outline sees it. Outlines that ignore `x` are symmetric. */
typedef struct {
    int width;
    int height;
    int x;
    int inward; /* columns from the nearer side */
    int middle; /* the greatest `inward` */
    int up;     /* rows from the floor */
    int twist;  /* 0 to 2, the same for the whole map: varies its proportions */
} Spot;

static int stone_if(bool filled)
{
    return filled ? STONE : AIR;
}

/* A height that rises from `lowest` to the top of the map as `step` goes from 0 to `steps`. */
static int slope(Spot spot, int lowest, int step, int steps)
{
    return steps == 0 ? spot.height : lowest + (spot.height - lowest) * step / steps;
}

static bool in_dome(Spot spot, int floor)
{
    int across = 2 * spot.inward + 1 - spot.width;
    int rise = spot.up - floor;
    int span = spot.height - floor;
    return across * across * span * span + rise * rise * spot.width * spot.width <
           span * span * spot.width * spot.width;
}

static int pyramid(Spot spot)
{
    return stone_if(spot.up <
                    slope(spot, 1 + spot.height * spot.twist / 6, spot.inward, spot.middle));
}

static int valley(Spot spot)
{
    int lowest = 1 + spot.height * spot.twist / 6;
    return stone_if(spot.up < slope(spot, lowest, spot.middle - spot.inward, spot.middle));
}

static int dome(Spot spot)
{
    return stone_if(in_dome(spot, 0));
}

static int stairs(Spot spot)
{
    int tread = 1 + spot.width / 12 + spot.twist % 2;
    int step = (spot.twist == 2 ? spot.width - 1 - spot.x : spot.x) / tread;
    return stone_if(spot.up < slope(spot, 1 + spot.height / 6, step, (spot.width - 1) / tread));
}

static int towers(Spot spot)
{
    int band = (spot.middle - spot.inward + 1) / (2 + spot.width / 20);
    bool tall = band % 2 == spot.twist % 2;
    return stone_if(spot.up < (tall ? spot.height - band / 2 : spot.height * (2 + spot.twist) / 8));
}

static int castle(Spot spot)
{
    int turret = 1 + spot.width / 9;
    if (spot.inward < turret)
        return stone_if(spot.up < spot.height - spot.twist);
    if (spot.twist > 0 && spot.middle - spot.inward < turret)
        return stone_if(spot.up < spot.height - spot.inward % 2);
    return stone_if(spot.up < spot.height / 2 + (spot.inward - turret) % 2);
}

static int gate(Spot spot)
{
    int lintel = spot.height * (2 + spot.twist) / 8;
    if (spot.up > lintel)
        return stone_if(in_dome(spot, lintel));
    if (spot.inward <= spot.middle / 2)
        return STONE;
    return spot.up == lintel ? BLAST_BRIDGE : AIR;
}

static int viaduct(Spot spot)
{
    int deck = spot.height / 3 + spot.twist % 2;
    int pier = 1 + spot.width / 10;
    if (spot.up > deck)
        return stone_if(spot.up < spot.height - 1 || (spot.inward + spot.twist) % 2 == 0);
    if (spot.inward % (2 * pier + 1) < pier)
        return STONE;
    return spot.up == deck ? BLAST_BRIDGE : AIR;
}

static int shelves(Spot spot)
{
    int storey = spot.height / (2 + spot.height / 14);
    int floor = (spot.up + 1) / storey;
    bool unfinished = (spot.inward > (spot.middle + spot.twist - 1) / 2) == (floor % 2 == 1);
    if (floor > 0 && spot.up < spot.height - 1 && (spot.up + 1) % storey == 0 && unfinished)
        return BLAST_BRIDGE;
    return stone_if(spot.up < spot.height - 1 || spot.inward > spot.twist);
}

static int tree(Spot spot)
{
    int boughs = spot.height / 5 + spot.twist % 2;
    if (spot.up > boughs)
        return stone_if(spot.up <
                        slope(spot, boughs + 2 + spot.twist / 2, spot.inward, spot.middle));
    if (spot.middle - spot.inward <= spot.width / 8)
        return STONE;
    return spot.up == boughs ? BLAST_BRIDGE : AIR;
}

/* Its sides hang in mid-air until something under them goes. */
static int diamond(Spot spot)
{
    int from_edge = min_int(spot.up, spot.height - 1 - spot.up);
    int half = (spot.height - 1) / 2;
    return stone_if(spot.inward * half + from_edge * spot.middle >=
                    half * spot.middle * (3 + spot.twist) / 6);
}

static const struct {
    int (*element)(Spot spot);
    int least_difficulty;
    int least_side;
    const char *nouns[NOUNS];
} OUTLINES[] = {
    {pyramid, 1, 1, {"Pyramid", "Peak", "Cairn"}},
    {valley, 1, 1, {"Valley", "Gorge", "Basin"}},
    {dome, 1, 1, {"Dome", "Hill", "Beehive"}},
    {stairs, 1, 1, {"Stairs", "Terraces", "Slope"}},
    {towers, 1, 4, {"Towers", "Skyline", "Chimneys"}},
    {castle, 1, 5, {"Castle", "Fort", "Ramparts"}},
    {gate, 3, 5, {"Gate", "Arch", "Tunnel"}},
    {viaduct, 3, 5, {"Viaduct", "Pier", "Arcade"}},
    {shelves, 4, 4, {"Shelves", "Larder", "Cabinet"}},
    {tree, 4, 5, {"Tree", "Toadstool", "Parasol"}},
    {diamond, 6, 5, {"Diamond", "Kite", "Lantern"}},
};

BlastForm blast_pick_form(const BlastRecipe *recipe, Random *random)
{
    int index;
    do {
        index = random_below(random, (int)COUNT_OF(OUTLINES));
    } while (OUTLINES[index].least_difficulty > recipe->difficulty ||
             OUTLINES[index].least_side > min_int(recipe->width, recipe->height));

    BlastForm form = {{(uint8_t)recipe->width, (uint8_t)recipe->height},
                      .symmetric = OUTLINES[index].element != stairs};
    form.noun = OUTLINES[index].nouns[random_below(random, NOUNS)];
    Spot spot = {recipe->width, recipe->height, .middle = (recipe->width - 1) / 2};
    spot.twist = random_below(random, 3);
    for (int y = 0; y < spot.height; y++) {
        for (spot.x = 0; spot.x < spot.width; spot.x++) {
            spot.inward = min_int(spot.x, spot.width - 1 - spot.x);
            spot.up = spot.height - 1 - y;
            form.outline.cells[y][spot.x] = (uint8_t)OUTLINES[index].element(spot);
        }
    }
    return form;
}
