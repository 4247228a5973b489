/* A set of cells, of any game. */
#ifndef SEARCH_CELLS_H
#define SEARCH_CELLS_H

#include "tavoliere/types.h"

struct cells {
    uint64_t words[GAME_CELL_LIMIT / 64];
};

static inline bool cells_have(struct cells cells, int cell)
{
    return cells.words[cell / 64] >> cell % 64 & 1;
}

static inline void cells_add(struct cells *cells, int cell)
{
    cells->words[cell / 64] |= UINT64_C(1) << cell % 64;
}

static inline struct cells cells_or(struct cells a, struct cells b)
{
    return (struct cells){{a.words[0] | b.words[0], a.words[1] | b.words[1]}};
}

static inline int cells_count(struct cells cells)
{
    int count = 0;

    for (int cell = 0; cell < GAME_CELL_LIMIT; cell++)
        count += cells_have(cells, cell);
    return count;
}

#endif
