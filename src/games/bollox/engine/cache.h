/*
 * The board's 31 lines, and what each arrangement of stones along one is worth. An arrangement is
 * a number in base 3: a digit for each cell, under a leading 1 that marks the length. Each is read
 * when first met, so a new cache costs almost nothing.
 */
#ifndef GAMES_BOLLOX_ENGINE_CACHE_H
#define GAMES_BOLLOX_ENGINE_CACHE_H

#include "core/bollox/grid.h"
#include "games/bollox/engine/shapes.h"

enum {
    LINE_COUNT = 31,
    ARRANGEMENT_COUNT = 2 * 59049, /* 3 to the power of LINE_LONGEST */
};

struct pattern {
    uint64_t shapes[2];            /* by side: SHAPE_BITS for each cell */
    int16_t worth[2];              /* to the side to move, by who that is */
    int8_t prior[2][LINE_LONGEST]; /* by side to move and cell */
    int8_t stake[2][LINE_LONGEST]; /* by its owner's role and a stone's cell */
    bool is_read;
};

struct line_layout {
    int first, step, length;
    int empty; /* its arrangement with no stones */
};

/* Where a cell lies along one of its lines. */
struct crossing {
    uint8_t line, at;
    uint16_t digit; /* 3 to the power of `at` */
};

struct pattern_cache {
    struct line_layout layouts[LINE_COUNT];
    struct crossing crossings[GAME_CELL_LIMIT][GRID_DIRECTIONS];
    uint8_t threats[CODE_COUNT];
    struct pattern patterns[ARRANGEMENT_COUNT];
};

/* The cache must be all zero bytes. */
void bollox_cache_init(struct pattern_cache *cache);
void bollox_cache_fill(struct pattern_cache *cache, int arrangement);

static inline const struct pattern *cache_pattern(struct pattern_cache *cache, int arrangement)
{
    if (!cache->patterns[arrangement].is_read)
        bollox_cache_fill(cache, arrangement);
    return &cache->patterns[arrangement];
}

#endif
