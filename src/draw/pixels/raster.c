/*
 * How much of a pixel a shape covers follows from the distance to its edge. That distance also
 * tells how many of the next pixels must be the same, so only those near an edge are worked out.
 */
#include "draw/pixels/raster.h"

#include "draw/pixels/distance.h"
#include "draw/pixels/font.h"

enum {
    OPAQUE = 256,
    FEWEST_SHADES = 6,
};

/* A shape in pixels. */
struct figure {
    struct shape shape;
    float fade;   /* the width of its soft edge */
    float fringe; /* further than this from the edge, a pixel is covered wholly or not at all */
    float shades; /* of cover: enough to look smooth, since each costs a sixel a colour */
    float opacity;
};

static struct figure figure_of(const struct shape *shape, struct fit fit)
{
    struct shape scaled = *shape;

    scaled.at = (struct vector){fit.origin.x + fit.scale * shape->at.x,
                                fit.origin.y + fit.scale * shape->at.y};
    scaled.reach = (struct vector){fit.scale * shape->reach.x, fit.scale * shape->reach.y};
    scaled.radius *= fit.scale;
    scaled.outline *= fit.scale;
    if (shape->kind == SHAPE_BOX)
        scaled.radius = lesser(scaled.radius, lesser(scaled.reach.x, scaled.reach.y));

    const float fade = 1 + fit.scale * shape->blur;
    return (struct figure){scaled, fade, (fade + scaled.outline) / 2 + 0.05F,
                           greater(rounded(fade), FEWEST_SHADES),
                           (float)OPAQUE * (1 - (float)shape->transparency / 255)};
}

static struct rect rect_round(struct vector least, struct vector most, float margin)
{
    const int left = (int)floorf(least.x - margin);
    const int top = (int)floorf(least.y - margin);

    return (struct rect){left, top, (int)floorf(most.x + margin) + 1 - left,
                         (int)floorf(most.y + margin) + 1 - top};
}

static struct vector reach_of(const struct figure *figure)
{
    const struct shape *shape = &figure->shape;

    switch (shape->kind) {
    case SHAPE_HEXAGON:
        return (struct vector){HALF_ROOT_3 * shape->radius, shape->radius + figure->fringe / 6};
    case SHAPE_BOX: return shape->reach;
    case SHAPE_STROKE:
        return (struct vector){fabsf(shape->reach.x) + shape->radius,
                               fabsf(shape->reach.y) + shape->radius};
    case SHAPE_LABEL: return font_reach(shape);
    case SHAPE_DISC: break;
    }
    return (struct vector){shape->radius, shape->radius};
}

static struct rect bounds_of(const struct figure *figure)
{
    const struct vector at = figure->shape.at;
    const struct vector reach = reach_of(figure);

    return rect_round((struct vector){at.x - reach.x, at.y - reach.y},
                      (struct vector){at.x + reach.x, at.y + reach.y}, figure->fringe);
}

/* The point is measured from the shape's centre. */
static inline float distance_to(const struct shape *shape, struct vector point)
{
    switch (shape->kind) {
    case SHAPE_HEXAGON: return distance_to_hexagon(point, shape->radius);
    case SHAPE_BOX: return distance_to_box(point, shape->reach, shape->radius);
    case SHAPE_STROKE:
        return sqrtf(squared_distance_to_segment(point, shape->reach)) - shape->radius;
    default: return length_of(point.x, point.y) - shape->radius;
    }
}

/* How much of a pixel lies inside an edge. A blur eases in and out. */
static inline float inside(const struct figure *figure, float distance)
{
    if (figure->fade <= 1)
        return clamped(0.5F - distance, 0, 1);

    const float share = clamped(0.5F - distance / figure->fade, 0, 1);
    return share * share * (3 - 2 * share);
}

/* A line has two edges, and one thinner than its fade is the fainter for it. */
static inline float cover_at(const struct figure *figure, float distance)
{
    const struct shape *shape = &figure->shape;

    if (shape->outline > 0)
        return inside(figure, distance - shape->outline / 2) -
               inside(figure, distance + shape->outline / 2);
    if (shape->kind == SHAPE_STROKE)
        return inside(figure, distance) - inside(figure, distance + 2 * shape->radius);
    return inside(figure, distance);
}

static inline uint32_t share_of(const struct figure *figure, float cover)
{
    const int shade = (int)(cover * figure->shades + 0.5F);

    return (uint32_t)(figure->opacity * (float)shade / figure->shades + 0.5F);
}

/* The share is out of OPAQUE. Red and blue are far enough apart to be multiplied together. */
static inline uint32_t mixed(uint32_t under, uint32_t over, uint32_t share)
{
    const uint32_t rest = OPAQUE - share;
    const uint32_t red_blue = (under & 0xFF00FF) * rest + (over & 0xFF00FF) * share + 0x800080;
    const uint32_t green = (under & 0xFF00) * rest + (over & 0xFF00) * share + 0x8000;

    return (red_blue >> 8 & 0xFF00FF) | (green >> 8 & 0xFF00);
}

/* A dark stone is polished, with a small gleam. A pale one is bright nearly to its far side. */
static uint32_t lit_colour(const struct shape *disc, struct vector point)
{
    const float x = point.x / disc->radius + 0.34F;
    const float y = point.y / disc->radius + 0.40F;
    const float away = lesser((x * x + y * y) / 2.4F, 1);
    const float matt = 1 - away;
    const float gloss = matt / (1 + 20 * away);
    const float paleness = clamped((float)(disc->colour >> 8 & 0xFF) / 128 - 0.3F, 0, 1);

    return mixed(disc->colour, disc->light,
                 (uint32_t)((float)OPAQUE * (gloss + paleness * (matt - gloss))));
}

static void paint_run(uint32_t *pixels, int count, uint32_t colour, uint32_t share)
{
    if (share == OPAQUE)
        for (int i = 0; i < count; i++)
            pixels[i] = colour;
    else if (share > 0)
        for (int i = 0; i < count; i++)
            pixels[i] = mixed(pixels[i], colour, share);
}

/* How far to each side of its middle a row of a box keeps one distance from the edge. */
static float level_reach(const struct shape *shape, float y)
{
    if (shape->kind != SHAPE_BOX)
        return 0;
    return shape->reach.x - shape->radius - 1 +
           lesser(fabsf(y) - shape->reach.y + shape->radius, 0);
}

static void draw_row(struct raster raster, const struct figure *figure, int y, int left, int right)
{
    const struct shape *shape = &figure->shape;
    const bool is_lit = shape->kind == SHAPE_DISC && shape->light && shape->radius > 0;
    const float down = (float)y + 0.5F - shape->at.y;
    const float level = level_reach(shape, down);

    for (int x = left, run = 0; x < right; x += run) {
        const struct vector point = {(float)x + 0.5F - shape->at.x, down};
        const float distance = distance_to(shape, point);
        const uint32_t share = share_of(figure, cover_at(figure, distance));
        const float clearance = is_lit ? 0 : greater(fabsf(distance) - figure->fringe, 0);
        const float level_run = fabsf(point.x) < level ? level - point.x : 0;

        run = min_of(1 + (int)greater(clearance, level_run), right - x);
        paint_run(raster_at(raster, x, y), run, is_lit ? lit_colour(shape, point) : shape->colour,
                  share);
    }
}

static void draw_letter_row(struct raster raster, const struct figure *figure,
                            const struct letter *letter, struct rect row)
{
    const float half_pen = font_pen(&figure->shape) / 2;
    const float range = half_pen + figure->fade / 2;
    const float y = (float)row.y + 0.5F;
    struct segment near[MOST_SEGMENTS];
    int count = 0;

    for (int i = 0; i < letter->count; i++)
        if (fabsf(y - letter->segments[i].at.y) < fabsf(letter->segments[i].reach.y) + range)
            near[count++] = letter->segments[i];
    for (int x = row.x; x < row.x + row.width; x++) {
        float nearest = range * range;

        for (int i = 0; i < count; i++) {
            const struct vector point = {(float)x + 0.5F - near[i].at.x, y - near[i].at.y};

            if (fabsf(point.x) < fabsf(near[i].reach.x) + range)
                nearest = lesser(nearest, squared_distance_to_segment(point, near[i].reach));
        }
        if (nearest < range * range)
            paint_run(raster_at(raster, x, row.y), 1, figure->shape.colour,
                      share_of(figure, inside(figure, sqrtf(nearest) - half_pen)));
    }
}

static void draw_label(struct raster raster, const struct figure *figure, struct rect part)
{
    const struct shape *label = &figure->shape;
    struct letter letter;

    for (int i = 0; i < LABEL_SIZE && label->label[i]; i++) {
        font_trace(label, i, &letter);

        const float margin = (font_pen(label) + figure->fade) / 2;
        const struct rect area = rect_shared(rect_round(letter.least, letter.most, margin), part);
        for (int y = area.y; y < area.y + area.height; y++)
            draw_letter_row(raster, figure, &letter, (struct rect){area.x, y, area.width, 1});
    }
}

struct rect raster_bounds(const struct shape *shape, struct fit fit)
{
    const struct figure figure = figure_of(shape, fit);

    return bounds_of(&figure);
}

/* A round corner comes 0.293 of its radius further in than the sides. */
struct rect raster_hollow(const struct shape *shape, struct fit fit)
{
    if (shape->kind != SHAPE_BOX || shape->outline <= 0)
        return (struct rect){0, 0, 0, 0};

    const struct figure figure = figure_of(shape, fit);
    const struct vector at = figure.shape.at;
    const struct vector reach = figure.shape.reach;
    return rect_round((struct vector){at.x - reach.x, at.y - reach.y},
                      (struct vector){at.x + reach.x, at.y + reach.y},
                      -(figure.fringe + 0.3F * figure.shape.radius + 1));
}

void raster_draw_part(struct raster raster, struct rect part, const struct picture *picture,
                      struct fit fit, uint32_t background)
{
    for (int y = part.y; y < part.y + part.height; y++)
        paint_run(raster_at(raster, part.x, y), part.width, background, OPAQUE);
    for (size_t i = 0; i < picture->count; i++) {
        const struct figure figure = figure_of(&picture->shapes[i], fit);
        const struct rect area = rect_shared(bounds_of(&figure), part);

        if (rect_is_empty(area) || figure.opacity == 0)
            continue;
        if (figure.shape.kind == SHAPE_LABEL)
            draw_label(raster, &figure, area);
        else
            for (int y = area.y; y < area.y + area.height; y++)
                draw_row(raster, &figure, y, area.x, area.x + area.width);
    }
}

void raster_draw(struct raster raster, const struct picture *picture, struct fit fit,
                 uint32_t background)
{
    raster_draw_part(raster, raster.area, picture, fit, background);
}
