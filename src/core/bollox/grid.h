/*
 * The Bollox board as a 121-bit set. The hexagon is sheared into a rectangle, 11 bits a row:
 *
 *          1  2  3  4  5  6  7  8  9 10 pad
 *      a   0  1  2  3  4  .  .  .  .  .  .       same letter:  +1
 *      b  11 12 13 14 15 16  .  .  .  .  .       same number:  +11
 *      c  22 23 24 25 26 27 28  .  .  .  .       both rising:  +12
 *      :
 *      f  55 56 57 58 59 60 61 62 63 64  .
 *      g   . 67 68 69 70 71 72 73 74 75  .
 *      :
 *      k   .  .  .  .  . 115   ...   119  .
 *
 * A shift is a step along a line. Every step off the board lands on a dot, where no stone ever
 * is, so no line wraps round an edge.
 */
#ifndef CORE_BOLLOX_GRID_H
#define CORE_BOLLOX_GRID_H

#include "tavoliere/bollox.h"

#include "base/processor.h"

enum {
    GRID_STRIDE = BOLLOX_NUMBERS + 1,
    GRID_DIRECTIONS = 3,
};

static const int grid_steps[GRID_DIRECTIONS] = {1, GRID_STRIDE, GRID_STRIDE + 1};

/* The 80 cells. */
static const struct bollox_set grid_cells = {0xFF9FF1FE1FC1F81F, 0x00F81F83F87F8FF9};

/* False for any index that is out of range, so that callers may step off the board. */
static inline bool set_has(struct bollox_set set, int cell)
{
    if (cell < 0 || cell >= GAME_CELL_LIMIT)
        return false;
    return (cell < 64 ? set.low >> cell : set.high >> (cell - 64)) & 1;
}

static inline struct bollox_set set_of(int cell)
{
    const uint64_t bit = UINT64_C(1) << (cell & 63);
    return cell < 64 ? (struct bollox_set){bit, 0} : (struct bollox_set){0, bit};
}

static inline struct bollox_set set_or(struct bollox_set a, struct bollox_set b)
{
    return (struct bollox_set){a.low | b.low, a.high | b.high};
}

static inline struct bollox_set set_and(struct bollox_set a, struct bollox_set b)
{
    return (struct bollox_set){a.low & b.low, a.high & b.high};
}

static inline struct bollox_set set_minus(struct bollox_set a, struct bollox_set b)
{
    return (struct bollox_set){a.low & ~b.low, a.high & ~b.high};
}

static inline bool set_is_empty(struct bollox_set set)
{
    return !(set.low | set.high);
}

static inline bool set_equal(struct bollox_set a, struct bollox_set b)
{
    return a.low == b.low && a.high == b.high;
}

/* Moves every member by 1 to 63 places, up or down. */
static inline struct bollox_set set_shift(struct bollox_set set, int by)
{
    if (by > 0)
        return (struct bollox_set){set.low << by, set.high << by | set.low >> (64 - by)};
    return (struct bollox_set){set.low >> -by | set.high << (64 + by), set.high >> -by};
}

/* Removes the lowest member and returns it. There must be one. */
static inline int set_pop(struct bollox_set *set)
{
    uint64_t *word = set->low ? &set->low : &set->high;
    const int cell = bits_lowest(*word) + (set->low ? 0 : 64);

    *word &= *word - 1;
    return cell;
}

#endif
