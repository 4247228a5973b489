#include "draw/text/canvas.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

bool canvas_resize(struct canvas *canvas, struct size size)
{
    canvas_free(canvas);
    if (size.width <= 0 || size.height <= 0)
        return true;
    canvas->glyphs = calloc((size_t)size.width * (size_t)size.height, sizeof *canvas->glyphs);
    if (!canvas->glyphs)
        return false;
    canvas->size = size;
    canvas_clear(canvas);
    return true;
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->glyphs);
    for (int i = 0; i < MOST_PICTURES; i++)
        picture_free(&canvas->pictures[i].picture);
    *canvas = (struct canvas){.look = canvas->look};
}

void canvas_clear(struct canvas *canvas)
{
    const int width = canvas->size.width;

    for (int x = 0; x < width; x++)
        canvas->glyphs[x] = (struct glyph){.code = ' '};
    for (int y = 1; y < canvas->size.height; y++)
        memcpy(canvas_at(canvas, 0, y), canvas->glyphs, (size_t)width * sizeof *canvas->glyphs);
    canvas->picture_count = 0;
    canvas->spilled = false;
}

struct glyph *canvas_at(const struct canvas *canvas, int x, int y)
{
    if (x < 0 || y < 0 || x >= canvas->size.width || y >= canvas->size.height)
        return NULL;
    return &canvas->glyphs[y * canvas->size.width + x];
}

/* A wide glyph that loses one half loses the other too. */
static void put_run(struct canvas *canvas, struct point at, int width, uint32_t code,
                    struct style style)
{
    struct glyph *first = canvas_at(canvas, at.x, at.y);

    if (!first || at.x + width > canvas->size.width) {
        canvas->spilled = true;
        return;
    }
    if (first->code == 0)
        first[-1].code = ' ';
    if (at.x + width < canvas->size.width && first[width].code == 0)
        first[width].code = ' ';
    for (struct glyph *glyph = first; glyph < first + width; glyph++) {
        glyph->code = code;
        glyph->accent = 0;
        glyph->style = style;
    }
}

void canvas_put(struct canvas *canvas, struct point at, uint32_t code, int width,
                struct style style)
{
    put_run(canvas, at, width, code, style);
    if (width == 2 && at.x >= 0 && canvas_at(canvas, at.x + 1, at.y))
        canvas_at(canvas, at.x + 1, at.y)->code = 0;
}

void canvas_fill(struct canvas *canvas, struct rect area, uint32_t code, struct style style)
{
    for (int y = area.y; y < area.y + area.height && area.width > 0; y++)
        put_run(canvas, (struct point){area.x, y}, area.width, code, style);
}

struct picture *canvas_add_picture(struct canvas *canvas, struct rect area)
{
    assert(canvas->picture_count < MOST_PICTURES);
    canvas->pictures[canvas->picture_count].area = area;
    return &canvas->pictures[canvas->picture_count++].picture;
}

void canvas_set_target(struct canvas *canvas, struct rect area, enum target_kind kind, int value)
{
    const int right = min_of(area.x + area.width, canvas->size.width);
    const int bottom = min_of(area.y + area.height, canvas->size.height);

    for (int y = max_of(area.y, 0); y < bottom; y++)
        for (int x = max_of(area.x, 0); x < right; x++)
            canvas->glyphs[y * canvas->size.width + x].target =
                (struct target){(uint16_t)kind, (uint16_t)value};
}

/* The glyphs along one axis whose middles lie within reach of a point, all in glyphs. */
static struct point glyphs_within(float middle, float reach)
{
    return (struct point){(int)(middle - reach + 0.5F), (int)(middle + reach + 0.5F)};
}

/* A hexagon is taken for the brick that it fills in a honeycomb. */
void canvas_target_picture(struct canvas *canvas)
{
    const struct placed_picture *placed = &canvas->pictures[canvas->picture_count - 1];
    const struct picture *picture = &placed->picture;
    const struct vector cell = {(float)canvas->look.cell.width, (float)canvas->look.cell.height};
    const struct fit fit =
        picture_fit(picture, (struct vector){cell.x * (float)placed->area.width,
                                             cell.y * (float)placed->area.height});

    for (const struct shape *shape = picture->shapes; shape < picture->shapes + picture->count;
         shape++) {
        const struct vector reach =
            shape->kind == SHAPE_HEXAGON
                ? (struct vector){0.8661F * shape->radius, 0.7501F * shape->radius}
                : shape->reach;
        const struct point across = glyphs_within((fit.origin.x + fit.scale * shape->at.x) / cell.x,
                                                  fit.scale * reach.x / cell.x);
        const struct point down = glyphs_within((fit.origin.y + fit.scale * shape->at.y) / cell.y,
                                                fit.scale * reach.y / cell.y);

        if (shape->target)
            canvas_set_target(canvas,
                              (struct rect){placed->area.x + across.x, placed->area.y + down.x,
                                            across.y - across.x, down.y - down.x},
                              TARGET_CELL, shape->target - 1);
    }
}
