#include "pentamino/solver/setup/site.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"

/* Moves the figure's cells into a box at 0,0,0, and returns its size. */
static Cube move_figure(const TilingFigure *figure, int motion, Cube *cells)
{
    for (int i = 0; i < figure->count; i++)
        cells[i] = cube_moved(figure->cells[i], motion);
    Cube corner = cubes_corner(cells, figure->count);
    for (int i = 0; i < figure->count; i++)
        cells[i] = cube_at(cells[i].x - corner.x, cells[i].y - corner.y, cells[i].z - corner.z);
    return cubes_extent(cells, figure->count);
}

static int place_in_box(Cube cell, Cube size)
{
    return (cell.z * size.y + cell.y) * size.x + cell.x;
}

/* Lower is better: thin layers first, and thin rows within them. A hash of the cells breaks ties.
 */
static uint64_t numbering_cost(const TilingProblem *problem, const Cube *cells, Cube size)
{
    int layers[FIGURE_MAX_SIDE] = {0};
    int rows[FIGURE_MAX_SIDE] = {0};
    uint64_t thickness = 0;
    uint64_t width = 0;
    uint64_t hash = 0;
    for (int i = 0; i < problem->figure.count; i++) {
        if (problem->placed.cover[i])
            continue;
        thickness += (uint64_t)layers[cells[i].z]++;
        width += (uint64_t)rows[cells[i].y]++;
        hash += scrambled((uint64_t)place_in_box(cells[i], size) + 1);
    }
    return thickness << 40 | width << 16 | hash >> 48;
}

static bool is_allowed(const Supply *supply, int motion)
{
    return supply->turning == TURN_IN_SPACE || motion_is_flat(motion);
}

static void number_cells(Site *site, const TilingProblem *problem, const Supply *supply,
                         Cube *moved)
{
    const TilingFigure *figure = &problem->figure;
    uint64_t best = UINT64_MAX;
    for (int motion = 0; motion < MOTIONS; motion++) {
        if (!is_allowed(supply, motion))
            continue;
        uint64_t cost = numbering_cost(problem, moved, move_figure(figure, motion, moved));
        if (cost < best) {
            best = cost;
            site->motion = motion;
        }
    }
    site->size = move_figure(figure, site->motion, moved);
    int places = site->size.x * site->size.y * site->size.z;
    site->grid = allocate((size_t)places, sizeof *site->grid);
    memset(site->grid, NO_CELL, (size_t)places * sizeof *site->grid);
    for (int i = 0; i < figure->count; i++)
        if (!problem->placed.cover[i])
            site->grid[place_in_box(moved[i], site->size)] = (int16_t)i;
    for (int place = 0; place < places; place++) {
        if (site->grid[place] == NO_CELL)
            continue;
        site->in_figure[site->count] = site->grid[place];
        site->cells[site->count] = moved[site->grid[place]];
        site->grid[place] = (int16_t)site->count++;
    }
}

static void find_neighbours(Site *site)
{
    for (int i = 0; i < site->count * CUBE_SIDES; i++) {
        Cube next = cube_beside(site->cells[i / CUBE_SIDES], i % CUBE_SIDES);
        site->neighbours[i] = (int16_t)site_cell_at(site, next.x, next.y, next.z);
    }
}

/* Whether `moved` lies on the figure, with each placed piece on a placed piece. If so, `onto` gets
 * the index that each cell lands on. */
static bool lands_on_itself(const TilingProblem *problem, const Cube *moved, int16_t *onto)
{
    const TilingFigure *figure = &problem->figure;
    const uint16_t *cover = problem->placed.cover;
    Cube corner = cubes_corner(figure->cells, figure->count);
    uint16_t *becomes = allocate((size_t)problem->placed.count + 1, sizeof *becomes);
    bool lands = true;
    for (int i = 0; i < figure->count && lands; i++) {
        onto[i] = (int16_t)figure_index(figure, corner.x + moved[i].x, corner.y + moved[i].y,
                                        corner.z + moved[i].z);
        lands = onto[i] >= 0 && !cover[i] == !cover[onto[i]] &&
                (!becomes[cover[i]] || becomes[cover[i]] == cover[onto[i]]);
        if (lands)
            becomes[cover[i]] = cover[onto[i]];
    }
    free(becomes);
    return lands;
}

static void add_symmetry(Site *site, const int16_t *onto, const int16_t *in_site, bool mirrors)
{
    int16_t *image = allocate((size_t)site->count, sizeof *image);
    for (int cell = 0; cell < site->count; cell++)
        image[cell] = in_site[onto[site->in_figure[cell]]];
    for (int i = 0; i < site->symmetry_count; i++) {
        if (memcmp(site->symmetries[i].image, image, (size_t)site->count * sizeof *image) == 0) {
            free(image);
            return;
        }
    }
    site->symmetries[site->symmetry_count++] = (SiteSymmetry){image, mirrors};
}

static void find_symmetries(Site *site, const TilingProblem *problem, const Supply *supply,
                            Cube *moved)
{
    int16_t *onto = allocate((size_t)problem->figure.count, sizeof *onto);
    int16_t *in_site = allocate((size_t)problem->figure.count, sizeof *in_site);
    for (int cell = 0; cell < site->count; cell++)
        in_site[site->in_figure[cell]] = (int16_t)cell;
    for (int motion = 0; motion < MOTIONS; motion++) {
        if (!is_allowed(supply, motion) || (motion_reflects(motion) && !supply->mirrors))
            continue;
        move_figure(&problem->figure, motion, moved);
        if (lands_on_itself(problem, moved, onto))
            add_symmetry(site, onto, in_site, motion_reflects(motion));
    }
    free(onto);
    free(in_site);
}

void site_build(Site *site, const TilingProblem *problem, const Supply *supply)
{
    size_t count = (size_t)problem->figure.count;
    *site = (Site){.cells = allocate(count, sizeof *site->cells),
                   .in_figure = allocate(count, sizeof *site->in_figure),
                   .neighbours = allocate(count * CUBE_SIDES, sizeof *site->neighbours)};
    Cube *moved = allocate(count, sizeof *moved);
    number_cells(site, problem, supply, moved);
    find_neighbours(site);
    find_symmetries(site, problem, supply, moved);
    free(moved);
}

void site_free(Site *site)
{
    for (int i = 0; i < site->symmetry_count; i++)
        free(site->symmetries[i].image);
    free(site->cells);
    free(site->in_figure);
    free(site->grid);
    free(site->neighbours);
}
