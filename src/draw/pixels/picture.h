/* A picture is a list of shapes, later over earlier, in its own units. y grows downwards. */
#ifndef DRAW_PIXELS_PICTURE_H
#define DRAW_PIXELS_PICTURE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    LABEL_SIZE = 4,
};

struct vector {
    float x, y;
};

enum shape_kind {
    SHAPE_HEXAGON, /* corner up; `radius` reaches its corners */
    SHAPE_DISC,
    SHAPE_BOX,    /* `reach` is half its width and height, and `radius` rounds its corners */
    SHAPE_STROKE, /* from at - reach to at + reach, with round ends; `radius` is half its width */
    SHAPE_LABEL,  /* of 0-9 a-k XO!?=; `radius` is half a digit's height, `outline` its pen */
};

struct shape {
    enum shape_kind kind;
    struct vector at; /* the centre */
    struct vector reach;
    float radius;
    float outline;   /* the width of a line along the edge, as in a ring; 0 fills the shape */
    float blur;      /* the edge fades out over this distance, as in a shadow or a glow */
    uint32_t colour; /* 0xRRGGBB */
    uint32_t light;  /* of a highlight at a disc's upper left, which makes it round; 0 for none */
    uint8_t transparency; /* 0 is opaque, and 255 cannot be seen */
    uint8_t target;       /* of a box or a hexagon that takes clicks: a cell's index plus one */
    char label[LABEL_SIZE];
};

struct picture {
    struct vector size;
    struct shape *shapes;
    size_t count, capacity;
};

/* Empties a picture, which may be zeroed, and keeps its memory. */
void picture_begin(struct picture *picture, struct vector size);

/* Without memory, the shape is left out. */
void picture_add(struct picture *picture, struct shape shape);

/* Where a picture lands in a space: as large as fits, and in the middle. */
struct fit {
    float scale;
    struct vector origin;
};

struct fit picture_fit(const struct picture *picture, struct vector space);

void picture_free(struct picture *picture);

#endif
