/*
 * The board's 31 lines, and what each arrangement of stones along one means. An arrangement is a
 * number in base 3: a digit for each cell, under a leading 1 that marks the length. Each is read
 * when first met, so a new cache costs almost nothing.
 */
#ifndef GAMES_BOLLOX_ENGINE_CACHE_H
#define GAMES_BOLLOX_ENGINE_CACHE_H

#include "core/bollox/grid.h"
#include "games/bollox/engine/weights.h"

enum {
    LINE_COUNT = 31,
    ARRANGEMENT_COUNT = 2 * 59049, /* 3 to the power of LINE_LONGEST */
    THREAT_BITS = 16,
};

/* What a stone in an empty cell would do along a line. */
enum threat {
    THREAT_FIVE,
    THREAT_OPEN_FOUR,
    THREAT_FOUR, /* open or not */
    THREAT_CAPTURE,
    THREAT_COUNT,
};

/* Pairs are indexed by side. */
struct pattern {
    uint64_t threats[2]; /* THREAT_BITS for each threat: a bit for each cell */
    uint16_t looks[2][LINE_LONGEST];
    bool is_read;
};

struct line_layout {
    int first, direction, length;
    int empty; /* its arrangement with no stones */
};

/* Where a cell lies along one of its lines. */
struct crossing {
    uint8_t line, at;
    uint16_t digit; /* 3 to the power of `at` */
};

struct pattern_cache {
    const struct bollox_weights *weights;
    struct line_layout layouts[LINE_COUNT];
    struct crossing crossings[GAME_CELL_LIMIT][GRID_DIRECTIONS];
    uint64_t stone_keys[2][GAME_CELL_LIMIT];
    uint64_t turn_keys[2][GAME_CELL_LIMIT]; /* by side to move, and the banned cell plus one */
    struct pattern patterns[ARRANGEMENT_COUNT];
    _Alignas(16) int16_t channels[LOOK_COUNT][CHANNELS]; /* a look's two rows of weights, added */
};

/* The cache must be all zeros. The weights must outlast it, and be set again if they change. */
void bollox_cache_init(struct pattern_cache *cache, const struct bollox_weights *weights);
void bollox_cache_set_weights(struct pattern_cache *cache, const struct bollox_weights *weights);
void bollox_cache_fill(struct pattern_cache *cache, int arrangement);

static inline const struct pattern *cache_pattern(struct pattern_cache *cache, int arrangement)
{
    if (!cache->patterns[arrangement].is_read)
        bollox_cache_fill(cache, arrangement);
    return &cache->patterns[arrangement];
}

#endif
