/*
 * The board's 31 lines, and what each arrangement of stones along one is worth. An arrangement is
 * a number in base 3: a digit for each cell, under a leading 1 that marks the length. Each is read
 * when first met, so a new atlas costs almost nothing.
 */
#ifndef COACH_BOLLOX_ATLAS_H
#define COACH_BOLLOX_ATLAS_H

#include "coach/bollox/shapes.h"
#include "core/bollox/grid.h"

enum {
    LINE_COUNT = 31,
    ARRANGEMENT_COUNT = 2 * 59049, /* 3 to the power of LINE_LONGEST */
};

struct pattern {
    uint64_t shapes[2];             /* by side: SHAPE_BITS for each cell */
    int16_t worth[2];               /* to the side to move, by who that is */
    int8_t appeal[2][LINE_LONGEST]; /* by side to move and cell */
    int8_t stake[2][LINE_LONGEST];  /* by its owner's role and a stone's cell */
    bool is_read;
};

struct track {
    int first, step, length;
    int empty; /* its arrangement with no stones */
};

/* Where a cell lies along one of its lines. */
struct crossing {
    uint8_t line, at;
    uint16_t digit; /* 3 to the power of `at` */
};

struct atlas {
    struct track tracks[LINE_COUNT];
    struct crossing crossings[GAME_CELL_LIMIT][GRID_DIRECTIONS];
    uint8_t threats[CODE_COUNT];
    struct pattern patterns[ARRANGEMENT_COUNT];
};

/* The atlas must be all zero bytes. */
void bollox_atlas_init(struct atlas *atlas);
void bollox_atlas_read(struct atlas *atlas, int arrangement);

static inline const struct pattern *atlas_pattern(struct atlas *atlas, int arrangement)
{
    if (!atlas->patterns[arrangement].is_read)
        bollox_atlas_read(atlas, arrangement);
    return &atlas->patterns[arrangement];
}

#endif
