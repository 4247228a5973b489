/* What a stone would make along one line, and what three such lines add up to. */
#ifndef GAMES_BOLLOX_ENGINE_SHAPES_H
#define GAMES_BOLLOX_ENGINE_SHAPES_H

#include <stdbool.h>
#include <stdint.h>

enum {
    LINE_LONGEST = 10,
};

/* One side's view of a line: a bit for each cell. */
struct line {
    unsigned own, enemy, empty;
    int length;
};

/* An open four has two ways to five. An open three can become one, and so on down. */
enum shape {
    SHAPE_NONE,
    SHAPE_TWO,
    SHAPE_OPEN_TWO,
    SHAPE_THREE,
    SHAPE_OPEN_THREE,
    SHAPE_FOUR,
    SHAPE_OPEN_FOUR,
    SHAPE_FIVE,
    SHAPE_COUNT,
};

/* A shape and a capture flag fill four bits. A cell's code holds them for its three lines. */
enum {
    SHAPE_MASK = 7,
    SHAPE_CAPTURES = 8,
    SHAPE_BITS = 4,
    CODE_COUNT = 1 << 3 * SHAPE_BITS,
};

/* A cell's best two shapes. "Plus" is an open two or a closed three along another line. */
enum threat {
    THREAT_NONE,
    THREAT_TWO_TWO,
    THREAT_THREE,
    THREAT_THREE_PLUS,
    THREAT_OPEN_THREE,
    THREAT_OPEN_THREE_PLUS,
    THREAT_THREE_THREE,
    THREAT_FOUR,
    THREAT_FOUR_PLUS,
    THREAT_FOUR_THREE,
    THREAT_OPEN_FOUR, /* or two fours */
    THREAT_FIVE,
    /* Added to any threat but a five if the stone captures, so that all from a four up force. */
    THREAT_CAPTURES,
    THREAT_COUNT = 2 * THREAT_CAPTURES,
};

/* What the evaluation counts along a line, for each side. O is an enemy stone, and . is empty. */
enum term {
    TERM_ROOM, /* five cells with no enemy stone; the next four have one to four of its own */
    TERM_SHAPE = TERM_ROOM + 5,           /* an empty cell; one term for each shape */
    TERM_PAIR = TERM_SHAPE + SHAPE_COUNT, /* XX */
    TERM_TRIPLE,                          /* XXX */
    TERM_OPEN_PAIR,                       /* .XX. */
    TERM_EXPOSED_PAIR,                    /* OXX. */
    TERM_CLOSED_PAIR,                     /* OXXO */
    TERM_TOUCHED,                         /* OX.. */
    TERM_WATCHED,                         /* O.X. */
    TERM_FLANKED,                         /* OX.O */
    TERM_BACKED,                          /* OX.X */
    TERM_BLOCKED_TRIPLE,                  /* OXXX */
    TERM_COUNT,
};

#define TERM_OF_SHAPE(shape) (TERM_SHAPE + (int)(shape))

/* What else a stone does along a line, as a guide to which moves to try first. */
enum move_term {
    MOVE_TERM_AIMS,    /* *OO. threatens a capture */
    MOVE_TERM_EXPOSES, /* O*X. or OX*. offers one */
    MOVE_TERM_PAIRS,   /* .*X. */
    MOVE_TERM_SHIELDS, /* *XXO */
    MOVE_TERM_TOUCHES, /* *O */
    MOVE_TERM_ROOM,    /* for each five cells through it with no enemy stone */
    MOVE_TERM_CROWDS,  /* for each five cells through it with none of its own */
    MOVE_TERM_COUNT,
};

/* The shape, with its capture flag, of a stone in an empty cell. */
unsigned bollox_shape_at(const struct line *line, int at);
int bollox_threat_of(unsigned code);
void bollox_count_terms(const struct line *line, int counts[TERM_COUNT]);
void bollox_count_move_terms(const struct line *line, int at, int counts[MOVE_TERM_COUNT]);

static inline enum shape code_shape(unsigned code, int direction)
{
    return (enum shape)(code >> direction * SHAPE_BITS & SHAPE_MASK);
}

static inline bool threat_captures(int threat)
{
    return threat >= THREAT_CAPTURES;
}

#endif
