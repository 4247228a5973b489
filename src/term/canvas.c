#include "term/canvas.h"

#include <stdlib.h>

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
    *canvas = (struct canvas){.look = canvas->look};
}

void canvas_clear(struct canvas *canvas)
{
    static const struct glyph blank = {.code = ' '};
    const int count = canvas->size.width * canvas->size.height;

    for (int i = 0; i < count; i++)
        canvas->glyphs[i] = blank;
    canvas->spilled = false;
}

struct glyph *canvas_at(const struct canvas *canvas, int x, int y)
{
    if (x < 0 || y < 0 || x >= canvas->size.width || y >= canvas->size.height)
        return NULL;
    return &canvas->glyphs[y * canvas->size.width + x];
}

void canvas_put(struct canvas *canvas, struct point at, uint32_t code, int width,
                struct style style)
{
    struct glyph *first = canvas_at(canvas, at.x, at.y);

    if (!first || at.x + width > canvas->size.width) {
        canvas->spilled = true;
        return;
    }
    /* A wide glyph that loses one half loses the other too. */
    if (first->code == 0)
        first[-1].code = ' ';
    if (at.x + width < canvas->size.width && first[width].code == 0)
        first[width].code = ' ';
    for (int i = 0; i < width; i++)
        first[i] = (struct glyph){i == 0 ? code : 0, 0, style, first[i].target};
}

void canvas_set_target(struct canvas *canvas, struct rect area, enum target_kind kind, int value)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) {
            struct glyph *glyph = canvas_at(canvas, x, y);
            if (glyph)
                glyph->target = (struct target){(uint8_t)kind, (uint8_t)value};
        }
}
