#include "games/nodino/symbols.h"

#include <stdlib.h>

#include "draw/draw.h"

/* A symbol lives in a square from -UNIT to UNIT. */
enum {
    UNIT = 1000,
};

/* Bit 0 is the top-left quarter of a character, then top right, bottom left, bottom right. */
static const uint32_t quarters[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
static const char letters[] = "XO=";

/* Marks of two and three rows have too few pixels for geometry: [charset][rows - 2][symbol]. */
static const char *const sprites[3][2][2][3] = {
    [CHARSET_UNICODE] = {{{"▚▄▞", "▞▀▚"}, {"▞▀▚", "▚▄▞"}},
                         {{"▜▖ ▗▛", " ▐█▌ ", "▟▘ ▝▙"}, {"▗▛▀▜▖", "█   █", "▝▙▄▟▘"}}},
    [CHARSET_CONSOLE] = {{{"▀▄▀", "▄▀▄"}, {"█▀█", "█▄█"}},
                         {{"▀▄ ▄▀", "  █  ", "▄▀ ▀▄"}, {"▄▀▀▀▄", "█   █", "▀▄▄▄▀"}}},
    [CHARSET_ASCII] = {{{"\\ /", "/ \\"}, {"/~\\", "\\_/"}},
                       {{"\\ /", "X", "/ \\"}, {".-.", "|   |", "'-'"}}},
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
    return bits && charset == CHARSET_ASCII ? (uint32_t)letters[symbol] : quarters[bits];
}

void symbol_draw(struct canvas *canvas, struct rect area, struct style style, enum symbol symbol)
{
    const struct size size = {area.width, area.height};

    if (area.height == 1) {
        draw_glyph(canvas, area.x + area.width / 2, area.y, style, (uint32_t)letters[symbol]);
        return;
    }
    for (int y = 0; y < area.height; y++) {
        if (area.height <= 3 && symbol != SYMBOL_EQUALS) {
            draw_centred(canvas, (struct rect){area.x, area.y + y, area.width, 1}, style,
                         sprites[canvas->look.charset][area.height - 2][symbol][y]);
            continue;
        }
        for (int x = 0; x < area.width; x++)
            draw_glyph(canvas, area.x + x, area.y + y, style,
                       glyph_at(canvas->look.charset, symbol, size, x, y));
    }
}
