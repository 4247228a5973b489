/* Distances in the plane. Those to an edge are negative inside it. */
#ifndef DRAW_PIXELS_DISTANCE_H
#define DRAW_PIXELS_DISTANCE_H

#include <math.h>

#include "draw/pixels/picture.h"

#define HALF_ROOT_3 0.8660254F

/* Unlike fminf and fmaxf, which must care for NaN, these two are one instruction. */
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

/* Unlike roundf it needs no call, and treats both sides of zero alike. */
static inline float rounded(float value)
{
    return floorf(value + 0.5F);
}

static inline float length_of(float x, float y)
{
    return sqrtf(x * x + y * y);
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
    const float x = fabsf(point.x);

    return greater(x, 0.5F * x + HALF_ROOT_3 * fabsf(point.y)) - HALF_ROOT_3 * radius;
}

static inline float distance_to_box(struct vector point, struct vector reach, float rounding)
{
    const float x = fabsf(point.x) - reach.x + rounding;
    const float y = fabsf(point.y) - reach.y + rounding;

    return (x > 0 && y > 0 ? length_of(x, y) : greater(x, y)) - rounding;
}

#endif
