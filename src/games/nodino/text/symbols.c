#include "games/nodino/text/symbols.h"

#include <stdlib.h>

#include "draw/text/draw.h"

/* A symbol lives in a square from -UNIT to UNIT. */
enum {
    UNIT = 1000,
};

static const char letters[] = "XO=";

/*
 * Marks of two and three rows have too few pixels for geometry: [charset][rows - 2][symbol].
 * So has an equals sign, but only in ASCII.
 */
static const uint32_t *const sprites[3][2][3][3] = {
    [CHARSET_UNICODE] = {{{U"▝▜▄▛▘", U"▗▟▀▙▖"}, {U"▗▛▀▜▖", U"▝▙▄▟▘"}},
                         {{U"▝▜▄ ▄▛▘", U"  ▐█▌  ", U"▗▟▀ ▀▙▖"},
                          {U" ▄▛▀▜▄ ", U"▐█   █▌", U" ▀▙▄▟▀ "}}},
    [CHARSET_CONSOLE] = {{{U" ▀▄▀ ", U" ▄▀▄ "}, {U" █▀█ ", U" █▄█ "}},
                         {{U" ▀▄ ▄▀ ", U"   █   ", U" ▄▀ ▀▄ "},
                          {U" ▄▀▀▀▄ ", U" █   █ ", U" ▀▄▄▄▀ "}}},
    [CHARSET_ASCII] = {{{U" \\ / ", U" / \\ "}, {U" /~\\ ", U" \\_/ "}, {U" === ", U" === "}},
                       {{U"  \\ /  ", U"   X   ", U"  / \\  "},
                        {U"  .-.  ", U" |   | ", U"  '-'  "},
                        {U" ===== ", U"       ", U" ===== "}}},
};

static bool covers(enum symbol symbol, int x, int y, int stroke)
{
    const int hole = UNIT - stroke * 3 / 2;

    switch (symbol) {
    case SYMBOL_CROSS: return abs(abs(x) - abs(y)) < stroke;
    case SYMBOL_RING: return x * x + y * y < UNIT * UNIT * 11 / 10 && x * x + y * y > hole * hole;
    case SYMBOL_EQUALS: break;
    }
    return abs(abs(y) - UNIT * 2 / 5) < UNIT / 5 + 1;
}

/* The middle of one of `count` equal slices of the square. */
static int slice_centre(int index, int count)
{
    return (2 * index + 1 - count) * UNIT / count;
}

static uint32_t glyph_at(enum charset charset, enum symbol symbol, struct size size, int x, int y)
{
    const int across = charset == CHARSET_UNICODE ? 2 : 1;
    const int down = charset == CHARSET_ASCII ? 1 : 2;
    const int stroke = max_of(UNIT / 4, UNIT * 11 / (10 * down * size.height));
    unsigned bits = 0;

    for (int quarter = 0; quarter < 4; quarter++) {
        const int u = slice_centre(x * across + quarter % 2 % across, size.width * across);
        const int v = slice_centre(y * down + quarter / 2 % down, size.height * down);
        bits |= (unsigned)covers(symbol, u, v, stroke) << quarter;
    }
    return bits && charset == CHARSET_ASCII ? (uint32_t)letters[symbol] : draw_quarters(bits);
}

/* The quarters that a glyph fills: none, unless it is a block. */
static unsigned quarters_of(uint32_t code)
{
    unsigned quarters = code >= U'▀' && code <= U'▟' ? 15 : 0;

    while (quarters && draw_quarters(quarters) != code)
        quarters--;
    return quarters;
}

/* It joins any block that is there, so that a stroke runs on through a mark. */
static void put_block(struct canvas *canvas, int x, int y, struct style style, uint32_t code)
{
    const struct glyph *under = canvas_at(canvas, x, y);

    if (under && quarters_of(under->code) && quarters_of(code))
        code = draw_quarters(quarters_of(under->code) | quarters_of(code));
    /* Many fonts' full block stops a pixel short, which would show the paper as a hairline. */
    if (code == U'█' && canvas->look.depth >= DEPTH_256 && !(style.emphasis & EMPHASIS_REVERSE))
        style.paper = style.ink;
    draw_glyph(canvas, x, y, style, code);
}

void symbol_draw(struct canvas *canvas, struct rect area, struct style style, enum symbol symbol)
{
    const enum charset charset = canvas->look.charset;
    const bool is_sprite =
        area.height <= 3 && (symbol != SYMBOL_EQUALS || charset == CHARSET_ASCII);

    if (area.height == 1) {
        draw_glyph(canvas, area.x + area.width / 2, area.y, style, (uint32_t)letters[symbol]);
        return;
    }
    if (is_sprite)
        area = rect_centred(area, (struct size){2 * area.height + 1, area.height});
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++) {
            const struct size size = {area.width, area.height};
            const uint32_t code = is_sprite ? sprites[charset][area.height - 2][symbol][y][x]
                                            : glyph_at(charset, symbol, size, x, y);
            if (code != ' ')
                put_block(canvas, area.x + x, area.y + y, style, code);
        }
}

void symbol_shade(struct canvas *canvas, struct rect area, struct style style, enum symbol symbol)
{
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            if (covers(symbol, slice_centre(x, area.width), slice_centre(y, area.height), UNIT / 4))
                draw_glyph(canvas, area.x + x, area.y + y, style, U'▒');
}

/* Cells are twice as far apart across as down, so a diagonal goes two columns to the row. */
static void strike_down(struct canvas *canvas, struct rect from, int rows, int slant,
                        struct style style)
{
    const bool is_ascii = canvas->look.charset == CHARSET_ASCII;

    for (int y = 0; y < rows; y++) {
        const int x = from.x + from.width / 2 + slant * (2 * y + 1 - from.height);

        draw_glyph(canvas, x, from.y + y, style, is_ascii ? U"/|\\"[slant + 1] : U'█');
        if (slant && !is_ascii) {
            draw_glyph(canvas, x - slant, from.y + y, style, U'▀');
            draw_glyph(canvas, x + slant, from.y + y, style, U'▄');
        }
    }
}

void symbol_strike(struct canvas *canvas, struct rect from, struct rect to, int part, int whole,
                   struct style style)
{
    const int columns = (to.x + to.width - from.x) * part / whole;
    const int rows = (to.y + to.height - from.y) * part / whole;

    if (from.y == to.y)
        draw_fill(canvas, (struct rect){from.x, from.y + (from.height - 1) / 2, columns, 1}, style,
                  from.height == 1 ? U'━' : U'▄');
    else
        strike_down(canvas, from, rows, (to.x > from.x) - (to.x < from.x), style);
}
