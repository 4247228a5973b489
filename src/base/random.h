/* Repeatable random numbers, by SplitMix64. Any seed will do, and so will seeds that count up. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

#define RANDOM_STEP UINT64_C(0x9E3779B97F4A7C15) /* 2^64 / golden ratio */

/* The first number from a seed, which also serves to hash it. */
static inline uint64_t random_hash(uint64_t seed)
{
    uint64_t bits = seed + RANDOM_STEP;

    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

/* The next number, which moves the seed on. */
static inline uint64_t random_next(uint64_t *seed)
{
    const uint64_t bits = random_hash(*seed);

    *seed += RANDOM_STEP;
    return bits;
}

/* The same, from 0 to below a limit of at least 1. */
static inline int random_below(uint64_t *seed, int limit)
{
    return (int)(random_next(seed) % (uint64_t)limit);
}

#endif
