/* Distances in the plane, with no need of libm. Those to an edge are negative inside it. */
#ifndef DRAW_DISTANCE_H
#define DRAW_DISTANCE_H

#include <string.h>

#include "draw/picture.h"

#define HALF_ROOT_3 0.8660254F

static inline float lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float greater(float a, float b)
{
    return a > b ? a : b;
}

static inline float clamped(float value, float least, float most)
{
    return lesser(greater(value, least), most);
}

static inline float magnitude(float value)
{
    return greater(value, -value);
}

static inline int rounded_down(float value)
{
    return (int)value - (value < (float)(int)value);
}

static inline float rounded(float value)
{
    return (float)rounded_down(value + 0.5F);
}

/* Halving the exponent guesses the inverse root, and two of Newton's steps give it five digits. */
static inline float square_root(float square)
{
    uint32_t bits = 0;
    float inverse = 0;

    memcpy(&bits, &square, sizeof bits);
    bits = 0x5F3759DF - (bits >> 1);
    memcpy(&inverse, &bits, sizeof inverse);
    inverse *= 1.5F - 0.5F * square * inverse * inverse;
    inverse *= 1.5F - 0.5F * square * inverse * inverse;
    return square * inverse;
}

static inline float length_of(float x, float y)
{
    return square_root(x * x + y * y);
}

/* To the segment from -reach to reach. */
static inline float squared_distance_to_segment(struct vector point, struct vector reach)
{
    const float square = reach.x * reach.x + reach.y * reach.y;
    const float along =
        square > 0 ? clamped((point.x * reach.x + point.y * reach.y) / square, -1, 1) : 0;
    const float x = point.x - along * reach.x;
    const float y = point.y - along * reach.y;

    return x * x + y * y;
}

/* To the line of its nearest side, so that an outline keeps sharp corners. */
static inline float distance_to_hexagon(struct vector point, float radius)
{
    const float x = magnitude(point.x);

    return greater(x, 0.5F * x + HALF_ROOT_3 * magnitude(point.y)) - HALF_ROOT_3 * radius;
}

static inline float distance_to_box(struct vector point, struct vector reach, float rounding)
{
    const float x = magnitude(point.x) - reach.x + rounding;
    const float y = magnitude(point.y) - reach.y + rounding;

    return (x > 0 && y > 0 ? length_of(x, y) : greater(x, y)) - rounding;
}

#endif
