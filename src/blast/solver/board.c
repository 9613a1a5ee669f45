#include "blast/solver/board.h"

#include <string.h>

void board_from_game(Board *board, const BlastGame *game)
{
    const BlastMap *map = &game->map;
    *board = (Board){.width = map->width, .height = map->height, .hand = game->bombs};
    for (int y = 0; y < map->height; y++) {
        for (int x = 1; x <= map->width; x++) {
            int element = map->cells[y][x - 1];
            Move place = {(uint8_t)x, (uint8_t)((map->height - 1 - y) * CELL_BITS)};
            if (blast_is_fan(element))
                board->fans[board->fan_count++] = (Fan){place, element == BLAST_FAN_LEFT ? -1 : 1};
            if (blast_is_fixed(element)) {
                board->fixed[x] |= bit(place.shift);
            } else if (element != BLAST_EMPTY) {
                int packed = element == BLAST_DETONATOR ? PACKED_DETONATOR
                             : element == BLAST_BOMB    ? PACKED_BOMB
                                                        : element;
                board->start[x] |= (Column)packed << place.shift;
                board->most_moves++;
            }
        }
    }
    board->bombs = blast_map_count(map, BLAST_BOMB);
    board->most_blasts = min_int(game->bombs, board->most_moves) + board->bombs;
    board->most_blasts = min_int(board->most_blasts, board->most_moves - board->bombs);
}

Cell board_cell_of(const Board *board, Move move)
{
    return (Cell){move.x - 1, board->height - 1 - move.shift / CELL_BITS};
}

void board_find_joins(const Board *board, const Column *position, Joins *joins)
{
    for (int x = 0; x <= board->width; x++) {
        joins->up[x] = cells_joined_up(position[x]);
        joins->right[x] = cells_matching(position[x], position[x + 1]);
    }
}

Span board_detonate(const Column *position, const Joins *joins, Move move, Cells *removed)
{
    Cells cell = bit(move.shift);
    uint64_t columns = bit(move.x);
    for (int x = move.x - 1; x <= move.x + 1; x++) {
        removed[x] = (cell | cell << CELL_BITS | cell >> CELL_BITS) & cells_of_blocks(position[x]);
        columns |= removed[x] ? bit(x) : 0;
    }
    removed[move.x] |= cell;
    return board_flood(joins, removed, columns);
}

static Cells solid(const Board *board, const Column *position, int x)
{
    return cells_occupied(position[x]) | board->fixed[x];
}

static bool is_free(const Board *board, const Column *position, int x, Cells cell)
{
    return x >= 1 && x <= board->width && !(solid(board, position, x) & cell);
}

Span board_blow(const Board *board, Column *position, Span changed)
{
    for (const Fan *fan = board->fans; fan < board->fans + board->fan_count; fan++) {
        int shift = fan->place.shift;
        Cells cell = bit(shift);
        int from = fan->place.x + fan->step;
        while (is_free(board, position, from, cell))
            from += fan->step;
        if (!(cells_of_blocks(position[from]) & cell) ||
            solid(board, position, from) & cell << CELL_BITS)
            continue;
        int to = from;
        int rest = shift;
        while (rest == shift && is_free(board, position, to + fan->step, cell)) {
            to += fan->step;
            rest = resting_place(cell, solid(board, position, to));
        }
        Column block = position[from] >> shift & CELL_MASK;
        position[from] ^= block << shift;
        position[to] |= block << rest;
        if (to != from)
            changed = (Span){min_int(changed.first, min_int(from, to)),
                             max_int(changed.last, max_int(from, to))};
    }
    return changed;
}

bool board_find_free_bomb(const Board *board, const Column *position, Move *move)
{
    for (int x = 1; x <= board->width && !board->fan_count; x++) {
        for (Cells bombs = cells_of_bombs(position[x]); bombs; bombs &= bombs - 1) {
            if (!(position[x] & segment_from((bombs & -bombs) << CELL_BITS, board->fixed[x]))) {
                *move = (Move){(uint8_t)x, (uint8_t)lowest_bit(bombs)};
                return true;
            }
        }
    }
    return false;
}

void board_play(const Board *board, const Column *from, Move move, Column *to)
{
    Joins joins;
    Cells removed[POSITION_WORDS];
    board_find_joins(board, from, &joins);
    memset(removed, 0, board_position_size(board));
    Span span = board_select(from, &joins, move, removed);
    memcpy(to, from, board_position_size(board));
    for (int x = span.first; x <= span.last; x++)
        to[x] = column_without(from[x], removed[x], board->fixed[x]);
    board_blow(board, to, span);
}
