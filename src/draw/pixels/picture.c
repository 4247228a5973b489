#include "draw/pixels/picture.h"

#include <stdlib.h>

enum {
    FIRST_CAPACITY = 256,
};

void picture_begin(struct picture *picture, struct vector size)
{
    picture->size = size;
    picture->count = 0;
}

void picture_add(struct picture *picture, struct shape shape)
{
    if (picture->count == picture->capacity) {
        const size_t capacity = picture->capacity ? 2 * picture->capacity : FIRST_CAPACITY;
        struct shape *shapes = realloc(picture->shapes, capacity * sizeof *shapes);

        if (!shapes)
            return;
        picture->shapes = shapes;
        picture->capacity = capacity;
    }
    picture->shapes[picture->count++] = shape;
}

struct fit picture_fit(const struct picture *picture, struct vector space)
{
    const struct vector size = picture->size;
    const float scale = space.x * size.y < space.y * size.x ? space.x / size.x : space.y / size.y;

    return (struct fit){scale, {(space.x - scale * size.x) / 2, (space.y - scale * size.y) / 2}};
}

void picture_free(struct picture *picture)
{
    free(picture->shapes);
    *picture = (struct picture){.shapes = NULL};
}
