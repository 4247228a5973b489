/* Bit tricks, with the compiler's instruction where there is one. */
#ifndef BASE_BITS_H
#define BASE_BITS_H

#include <stdint.h>

/* The index of the lowest set bit. There must be one. */
static inline int bits_lowest(uint64_t bits)
{
#if defined(__GNUC__) && !defined(TAVOLIERE_NO_BUILTINS)
    return __builtin_ctzll(bits);
#else
    int index = 0;
    for (; !(bits & 1); bits >>= 1)
        index++;
    return index;
#endif
}

#endif
