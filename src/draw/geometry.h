/* Places on the screen, in columns and rows from the top left. */
#ifndef DRAW_GEOMETRY_H
#define DRAW_GEOMETRY_H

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

#endif
