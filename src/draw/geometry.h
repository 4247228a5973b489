/* Places on the screen, in columns and rows from the top left. */
#ifndef DRAW_GEOMETRY_H
#define DRAW_GEOMETRY_H

#include <stdbool.h>

struct point {
    int x, y;
};

struct size {
    int width, height;
};

struct rect {
    int x, y, width, height;
};

static inline int min_of(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_of(int a, int b)
{
    return a > b ? a : b;
}

/* A rectangle of that size in the middle of another. */
static inline struct rect rect_centred(struct rect outer, struct size size)
{
    return (struct rect){outer.x + (outer.width - size.width) / 2,
                         outer.y + (outer.height - size.height) / 2, size.width, size.height};
}

/* The rectangle less a margin at the sides, and another at the top and bottom. */
static inline struct rect rect_inset(struct rect rect, int columns, int rows)
{
    return (struct rect){rect.x + columns, rect.y + rows, rect.width - 2 * columns,
                         rect.height - 2 * rows};
}

static inline bool rect_is_empty(struct rect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

static inline struct rect rect_shared(struct rect a, struct rect b)
{
    const struct point corner = {max_of(a.x, b.x), max_of(a.y, b.y)};

    return (struct rect){corner.x, corner.y, min_of(a.x + a.width, b.x + b.width) - corner.x,
                         min_of(a.y + a.height, b.y + b.height) - corner.y};
}

#endif
