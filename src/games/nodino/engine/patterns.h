/* What there is to know about each way to fill a small board, worked out once. */
#ifndef GAMES_NODINO_ENGINE_PATTERNS_H
#define GAMES_NODINO_ENGINE_PATTERNS_H

#include "tavoliere/nodino.h"

enum {
    GRID_ALL = 0777, /* the set of all nine cells, or boards */
    GRID_SETS = GRID_ALL + 1,
    GRID_LINES = 8,

    /*
     * An open board's pattern is a number in base 3, with a digit for each cell: 0, or 1 + side.
     * The marks in a closed board no longer matter, so its pattern is PATTERN_CLOSED + winner.
     */
    PATTERN_CLOSED = 19683,
    PATTERN_COUNT = PATTERN_CLOSED + SIDE_NONE + 1,
};

/* How near a side is to winning a small board. A line is begun with one mark and two gaps. */
enum nearness {
    NEARNESS_SHUT_OUT,
    NEARNESS_NOT_BEGUN,
    NEARNESS_BEGUN_1,
    NEARNESS_BEGUN_2,
    NEARNESS_BEGUN_3,
    NEARNESS_BEGUN_MORE,
    NEARNESS_THREAT,       /* one cell wins it */
    NEARNESS_THREAT_BEGUN, /* and another line is begun */
    NEARNESS_FORK,         /* several cells win it */
    NEARNESS_WON,
    NEARNESS_COUNT,
};

/* The pairs are indexed by side. */
struct pattern {
    uint32_t key; /* the same for patterns that differ only in marks that no longer matter */
    uint16_t empty;
    uint16_t marks[2];
    uint16_t winning[2];     /* the cells that win the board */
    uint16_t threatening[2]; /* those that put a second mark in an open line */
    uint8_t nearness[2];
};

struct patterns {
    struct pattern of[PATTERN_COUNT];
    uint16_t digits[GRID_SETS];     /* the pattern of the first side's marks alone */
    uint16_t completing[GRID_SETS]; /* what would add a line to a set */
    uint8_t size[GRID_SETS];
    bool has_line[GRID_SETS];
};

extern const uint8_t nodino_line_members[GRID_LINES][3];

void nodino_patterns_init(struct patterns *patterns);

#endif
