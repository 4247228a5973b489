/* Repeatable random numbers, for variety. */
#ifndef COACH_NODINO_DICE_H
#define COACH_NODINO_DICE_H

#include <stdint.h>

/* A number from 0 to below `sides`, by SplitMix64. */
static inline int dice_roll(uint64_t *seed, int sides)
{
    uint64_t bits = *seed += 0x9E3779B97F4A7C15;

    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return (int)((bits ^ bits >> 31) % (uint64_t)sides);
}

#endif
