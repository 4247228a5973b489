/* Turns a picture's shapes into pixels, with smooth edges. */
#ifndef DRAW_PIXELS_RASTER_H
#define DRAW_PIXELS_RASTER_H

#include "draw/geometry.h"
#include "draw/pixels/picture.h"

/* A rectangle of pixels. */
struct raster {
    struct rect area;
    uint32_t *pixels; /* 0xRRGGBB, row after row of the area */
};

static inline uint32_t *raster_at(struct raster raster, int x, int y)
{
    return &raster.pixels[(y - raster.area.y) * raster.area.width + x - raster.area.x];
}

/*
 * Fills a raster with its part of a picture, over a background. A pixel's colour does not depend on
 * the area that it is drawn with. Outlines and blurs lie half on each side of a shape's edge.
 */
void raster_draw(struct raster raster, const struct picture *picture, struct fit fit,
                 uint32_t background);

/* The same for a part of the raster alone. */
void raster_draw_part(struct raster raster, struct rect part, const struct picture *picture,
                      struct fit fit, uint32_t background);

/* The pixels outside which a shape colours none. */
struct rect raster_bounds(const struct shape *shape, struct fit fit);

/* Pixels inside those that it leaves alone too, as in a frame. It may be empty. */
struct rect raster_hollow(const struct shape *shape, struct fit fit);

#endif
