/*
 * Many fonts' blocks stop a pixel short of the bottom of their character, where the paper then
 * shows as a hairline. So wherever there is a choice of glyph, the paper is what lies below.
 */
#include "games/bollox/text/blocks.h"

#include <stdlib.h>

#include "draw/draw.h"

enum {
    EIGHTHS = 8,
};

/* Half-heights in eighths of a row, by column from a cell's side. The first is half a column's. */
static const uint8_t hexagons[][6] = {
    [2] = {8, 9, 11},
    [3] = {8, 9, 10, 12},
    [4] = {0, 10, 12, 14, 16},
    [5] = {0, 12, 14, 16, 18, 20},
};

/* Half-widths in half columns, by half row from the middle. */
static const uint8_t discs[][6] = {
    [2] = {6, 5, 3},
    [3] = {6, 5, 3},
    [4] = {8, 8, 6, 4},
    [5] = {10, 10, 9, 7, 4},
};

static void put(const struct bollox_view *view, int x, int y, uint32_t code, colour_code ink,
                colour_code paper)
{
    canvas_put(view->canvas, (struct point){x, y}, code, 1, style_of(ink, paper, 0));
}

/*
 * Black is solid and White is blank, so that a copy of the screen as text tells them apart. Blanks
 * have the names' ink, so that an empty row goes to the terminal as one run.
 */
static void fill(const struct bollox_view *view, struct rect area, colour_code colour)
{
    if (colour == COLOUR_BLACK)
        canvas_fill(view->canvas, area, U'█', style_of(colour, colour, 0));
    else
        canvas_fill(view->canvas, area, ' ', style_of(view->tones->name, colour, 0));
}

static unsigned mirrored(unsigned quarters)
{
    return (quarters & 5) << 1 | (quarters >> 1 & 5);
}

/* One row of a shape, whose upper and lower halves stop so many half columns short of each end. */
static void draw_row(const struct bollox_view *view, struct rect row, int upper, int lower,
                     struct style style)
{
    const unsigned flip = upper > lower ? 15 : 0;
    int x = min_of(upper, lower) / 2;

    style.emphasis = flip ? EMPHASIS_REVERSE : 0;
    for (; 2 * x < max_of(upper, lower); x++) {
        const unsigned quarters = (unsigned)((2 * x >= upper) | (2 * x + 1 >= upper) << 1 |
                                             (2 * x >= lower) << 2 | (2 * x + 1 >= lower) << 3);

        canvas_put(view->canvas, (struct point){row.x + x, row.y}, draw_quarters(quarters ^ flip),
                   1, style);
        canvas_put(view->canvas, (struct point){row.x + row.width - 1 - x, row.y},
                   draw_quarters(mirrored(quarters) ^ flip), 1, style);
    }
    fill(view, rect_inset(row, x, 0), style.ink);
}

/* The larger boards blunt their corners, to leave a margin along their sides. */
static int slab_inset(const struct bollox_view *view, int half_row)
{
    const int from_middle = abs(2 * half_row + 1 - 2 * view->area.height) / 2;
    const int inset = from_middle * view->pitch.width / (2 * view->pitch.height);

    return view->scale == 1 ? inset + 1 : max_of(inset - 2, 0);
}

void bollox_blocks_slab(const struct bollox_view *view)
{
    const struct rect area = view->area;

    for (int y = 0; y < area.height; y++)
        draw_row(view, (struct rect){area.x, area.y + y, area.width, 1}, slab_inset(view, 2 * y),
                 slab_inset(view, 2 * y + 1), style_ink(view->tones->board, 0));
}

void bollox_blocks_disc(const struct bollox_view *view, struct point place, colour_code colour)
{
    const uint8_t *widths = discs[view->scale];
    const int width = view->pitch.width;

    for (int y = -view->pitch.height / 2; y <= view->pitch.height / 2; y++)
        draw_row(view, (struct rect){place.x, place.y + y, width, 1},
                 width - widths[y > 0 ? 2 * y - 1 : -2 * y],
                 width - widths[y < 0 ? -2 * y - 1 : 2 * y],
                 style_of(colour, view->tones->board, 0));
    if (widths[0] == width) { /* or it would run into its neighbours */
        put(view, place.x, place.y, U'▎', view->tones->board, colour);
        put(view, place.x + width - 1, place.y, U'▊', colour, view->tones->board);
    }
}

static void draw_column(const struct bollox_view *view, int x, int y, int height,
                        colour_code colour)
{
    const int whole = (height - EIGHTHS / 2) / EIGHTHS;
    const uint32_t rest = (uint32_t)(height - EIGHTHS / 2) % EIGHTHS;

    fill(view, (struct rect){x, y - whole, 1, 2 * whole + 1}, colour);
    if (rest) {
        put(view, x, y - whole - 1, U'▁' + rest - 1, colour, view->tones->board);
        put(view, x, y + whole + 1, U'█' - rest, view->tones->board, colour);
    }
}

void bollox_blocks_hexagon(const struct bollox_view *view, struct point place, colour_code colour)
{
    const uint8_t *heights = hexagons[view->scale];
    const int last = view->pitch.width - 1;

    for (int y = 0; y < 3 && heights[0]; y++) {
        put(view, place.x, place.y + y - 1, U"▗▐▝"[y], colour, view -> tones -> board);
        put(view, place.x + last, place.y + y - 1, U"▖▌▘"[y], colour, view -> tones -> board);
    }
    for (int x = 1; x < last; x++)
        draw_column(view, place.x + x, place.y, heights[min_of(x, last - x)], colour);
}

/* Its lower cap is the thinner, since no glyph has ink in just its top quarter. */
void bollox_blocks_bead(const struct bollox_view *view, struct point face, struct bead bead)
{
    for (int x = face.x; x < face.x + 2; x++) {
        put(view, x, face.y - 1, U'▂', bead.rim, bead.ground);
        put(view, x, face.y + 1, U'▔', bead.rim, bead.ground);
    }
    put(view, face.x - 1, face.y, U'▐', bead.rim, bead.ground);
    put(view, face.x + 2, face.y, U'▌', bead.rim, bead.ground);
    fill(view, (struct rect){face.x, face.y, 2, 1}, bead.core);
}
