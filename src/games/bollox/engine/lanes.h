/*
 * Eight 16-bit numbers at a time. Every x86-64 processor has SSE2, so there is nothing to choose
 * at run time. Elsewhere the plain loops give the same answers, and compilers vectorise them.
 */
#ifndef GAMES_BOLLOX_ENGINE_LANES_H
#define GAMES_BOLLOX_ENGINE_LANES_H

#include <stdint.h>
#include <string.h>

enum {
    LANES = 8,
};

#if defined(__SSE2__) && !defined(TAVOLIERE_NO_BUILTINS)
#include <emmintrin.h>

typedef __m128i lanes;

static inline lanes lanes_add(lanes a, lanes b)
{
    return _mm_add_epi16(a, b);
}

static inline lanes lanes_clamp(lanes a, int16_t most)
{
    return _mm_min_epi16(_mm_max_epi16(a, _mm_setzero_si128()), _mm_set1_epi16(most));
}

/* The sum of the products of `count` numbers, which must be a multiple of LANES. */
static inline int32_t lanes_dot(const int16_t *a, const int16_t *b, int count)
{
    __m128i sum = _mm_setzero_si128();

#pragma GCC unroll 4
    for (int i = 0; i < count; i += LANES)
        sum = _mm_add_epi32(sum, _mm_madd_epi16(_mm_loadu_si128((const void *)&a[i]),
                                                _mm_loadu_si128((const void *)&b[i])));
    sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, _MM_SHUFFLE(1, 0, 3, 2)));
    return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32(sum, _MM_SHUFFLE(2, 3, 0, 1))));
}

#else

typedef struct {
#if defined(__clang__) && !defined(TAVOLIERE_NO_BUILTINS)
    int16_t of __attribute__((vector_size(2 * LANES))); /* it would take an array apart */
#else
    int16_t of[LANES];
#endif
} lanes;

static inline lanes lanes_add(lanes a, lanes b)
{
    for (int i = 0; i < LANES; i++)
        a.of[i] = (int16_t)(a.of[i] + b.of[i]);
    return a;
}

static inline lanes lanes_clamp(lanes a, int16_t most)
{
    for (int i = 0; i < LANES; i++) {
        const int16_t positive = (int16_t)(a.of[i] > 0 ? a.of[i] : 0);

        a.of[i] = (int16_t)(positive < most ? positive : most);
    }
    return a;
}

static inline int32_t lanes_dot(const int16_t *a, const int16_t *b, int count)
{
    int32_t sum = 0;

    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

#endif

static inline lanes lanes_load(const int16_t *from)
{
    lanes loaded;

    memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

static inline void lanes_store(int16_t *to, lanes stored)
{
    memcpy(to, &stored, sizeof stored);
}

#endif
