/* The processor's own instructions, with plain C in their place where a compiler lacks them. */
#ifndef BASE_PROCESSOR_H
#define BASE_PROCESSOR_H

#include <stdbool.h>
#include <stdint.h>

/*
 * Vector instructions are chosen at run time. Plain loops are compiled twice, once inside a
 * function marked PROCESSOR_WIDE, which may be called only if processor_is_wide(). What that calls
 * is marked PROCESSOR_EITHER, and takes the instructions of its caller.
 */
#if defined(__GNUC__) && defined(__x86_64__) && !defined(TAVOLIERE_NO_BUILTINS)

#define PROCESSOR_AVX2
#define PROCESSOR_WIDE __attribute__((target("avx2")))
#define PROCESSOR_EITHER inline __attribute__((always_inline))

static inline bool processor_is_wide(void)
{
    return __builtin_cpu_supports("avx2");
}

#else

#define PROCESSOR_WIDE
#define PROCESSOR_EITHER inline

static inline bool processor_is_wide(void)
{
    return false;
}

#endif

/* Before a loop of a few vectors. gcc would not unroll it unasked; clang, if asked, makes none. */
#if defined(__GNUC__) && __GNUC__ >= 8 && !defined(__clang__) && !defined(TAVOLIERE_NO_BUILTINS)
#define PROCESSOR_UNROLL _Pragma("GCC unroll 8")
#else
#define PROCESSOR_UNROLL
#endif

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

/* A hint that the memory will soon be read. */
static inline void processor_prefetch(const void *memory)
{
#if defined(__GNUC__) && !defined(TAVOLIERE_NO_BUILTINS)
    __builtin_prefetch(memory);
#else
    (void)memory;
#endif
}

#endif
