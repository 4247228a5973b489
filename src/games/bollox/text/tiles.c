/*
 * One solid board with round stones, out of block elements. A character has only two colours, so
 * each shape keeps to characters of its own, and each mark to its cell.
 *
 * Many fonts' blocks stop a pixel short of the bottom of their character, where the paper then
 * shows as a hairline. So wherever there is a choice of glyph, the paper is what lies below.
 */
#include <stdlib.h>

#include "draw/text/draw.h"
#include "games/bollox/text/board.h"

/* The smallest disc. Its rim may differ from its core. */
struct bead {
    colour_code core, rim, ground;
};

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

/* The whole board, blank. */
static void blocks_slab(const struct bollox_view *view)
{
    const struct rect area = view->area;

    for (int y = 0; y < area.height; y++)
        draw_row(view, (struct rect){area.x, area.y + y, area.width, 1}, slab_inset(view, 2 * y),
                 slab_inset(view, 2 * y + 1), style_ink(view->tones->board, 0));
}

static void blocks_disc(const struct bollox_view *view, struct point place, colour_code colour)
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

/* From scale 2: a cell's hexagon, and a disc that takes its place. */
static void blocks_hexagon(const struct bollox_view *view, struct point place, colour_code colour)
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
/* Its core is two characters, of which `face` is the left. */
static void blocks_bead(const struct bollox_view *view, struct point face, struct bead bead)
{
    for (int x = face.x; x < face.x + 2; x++) {
        put(view, x, face.y - 1, U'▂', bead.rim, bead.ground);
        put(view, x, face.y + 1, U'▔', bead.rim, bead.ground);
    }
    put(view, face.x - 1, face.y, U'▐', bead.rim, bead.ground);
    put(view, face.x + 2, face.y, U'▌', bead.rim, bead.ground);
    fill(view, (struct rect){face.x, face.y, 2, 1}, bead.core);
}

/* The left of the two characters in the middle of a cell. */
static struct point face_of(const struct bollox_view *view, const struct spot *spot)
{
    return (struct point){spot->place.x + view->pitch.width / 2 - 1, spot->place.y};
}

static struct style on_tint(const struct bollox_view *view, const struct spot *spot)
{
    return style_of(view->tones->on_tint, spot_tint(view, spot), EMPHASIS_BOLD);
}

/* Returns its length. A third letter goes right of the face. */
static int write_name(const struct bollox_view *view, const struct spot *spot, struct style style)
{
    const struct point face = face_of(view, spot);

    return draw_text(view->canvas, face.x, face.y, style, spot_label(spot).text) - face.x;
}

/* The signs that stand on either side of a face, or of a name that long. */
static void write_flanks(const struct bollox_view *view, const struct spot *spot, int length)
{
    static const uint32_t *const flanks[SPOT_STATES] = {
        [SPOT_BANNED] = U"××", [SPOT_HINT] = U"▶◀", [SPOT_DOOMED] = U"××", [SPOT_MISTAKE] = U"??"};
    const uint32_t *pair = spot->selected ? U"[]" : flanks[spot->state];
    const struct point face = face_of(view, spot);

    if (pair) {
        draw_glyph(view->canvas, face.x - 1, face.y, on_tint(view, spot), pair[0]);
        draw_glyph(view->canvas, face.x + length, face.y, on_tint(view, spot), pair[1]);
    }
}

static void draw_bead(const struct bollox_view *view, const struct spot *spot, colour_code core,
                      colour_code rim, colour_code ground)
{
    blocks_bead(view, face_of(view, spot), (struct bead){core, rim, ground});
}

static void draw_disc(const struct bollox_view *view, const struct spot *spot, colour_code colour)
{
    if (view->scale == 1)
        draw_bead(view, spot, colour, colour, view->tones->board);
    else
        blocks_disc(view, spot->place, colour);
}

/* At 80×24 there is no room for hexagons: a name goes on the slab, which has its style already. */
static void draw_empty(const struct bollox_view *view, const struct spot *spot)
{
    struct glyph *glyph = canvas_at(view->canvas, face_of(view, spot).x, spot->place.y);
    const struct spot_name name = spot_name(spot);

    if (view->scale > 1) {
        blocks_hexagon(view, spot->place, view->tones->hollow);
        write_name(view, spot, style_of(view->tones->name, view->tones->hollow, 0));
    } else if (!view->canvas->spilled) {
        for (const char *letter = name.text; *letter; letter++)
            glyph++->code = (uint8_t)*letter;
    }
}

static void draw_marked_empty(const struct bollox_view *view, const struct spot *spot)
{
    const colour_code tint = spot_tint(view, spot);

    if (view->scale > 1)
        blocks_hexagon(view, spot->place, tint);
    else if (!spot->selected) /* the cursor keeps to one row, so that its step is short to send */
        draw_disc(view, spot, tint);
    write_flanks(view, spot, write_name(view, spot, on_tint(view, spot)));
    if (spot->selected && spot->state == SPOT_BANNED)
        draw_text(view->canvas, face_of(view, spot).x, spot->place.y, on_tint(view, spot), "××");
}

/* A mark can hide the blocks that tell stones apart as text, so White's sides are turned about. */
static void turn_sides(const struct bollox_view *view, const struct spot *spot, colour_code rim,
                       colour_code ground)
{
    const struct point face = face_of(view, spot);

    if (spot->stone == SIDE_SECOND) {
        draw_glyph(view->canvas, face.x - 1, face.y, style_of(ground, rim, 0), U'▌');
        draw_glyph(view->canvas, face.x + 2, face.y, style_of(ground, rim, 0), U'▐');
    }
}

/* A small stone wears its mark as a rim. */
static void draw_ringed_stone(const struct bollox_view *view, const struct spot *spot)
{
    const colour_code stone = bollox_tones_stone(spot->stone);
    const colour_code tint = spot_tint(view, spot);
    const colour_code ink = bollox_tones_stone(side_opponent(spot->stone));
    int length = 2;

    draw_bead(view, spot, stone, tint, view->tones->board);
    turn_sides(view, spot, tint, view->tones->board);
    if (spot->state == SPOT_WINNING)
        draw_text(view->canvas, spot->place.x + 1, spot->place.y, style_of(tint, stone, 0), "◀▶");
    else if (spot->state != SPOT_PLAIN && spot->state != SPOT_LAST)
        length = write_name(view, spot, style_of(ink, stone, EMPHASIS_BOLD));
    write_flanks(view, spot, length);
}

/* A large one wears it as a bead in its middle. */
static void draw_jewelled_stone(const struct bollox_view *view, const struct spot *spot)
{
    const colour_code stone = bollox_tones_stone(spot->stone);

    blocks_disc(view, spot->place, stone);
    draw_bead(view, spot, spot_tint(view, spot), spot_tint(view, spot), stone);
    turn_sides(view, spot, spot_tint(view, spot), stone);
    if (spot->state != SPOT_WINNING)
        write_flanks(view, spot, write_name(view, spot, on_tint(view, spot)));
}

static void draw_stone(const struct bollox_view *view, const struct spot *spot)
{
    const colour_code stone = bollox_tones_stone(spot->stone);

    if (spot->selected || (spot->state != SPOT_PLAIN && spot->state != SPOT_LAST)) {
        (view->scale == 1 ? draw_ringed_stone : draw_jewelled_stone)(view, spot);
        return;
    }
    draw_disc(view, spot, stone);
    if (spot->state == SPOT_LAST) {
        if (view->scale == 1)
            turn_sides(view, spot, stone, view->tones->board);
        write_name(view, spot,
                   style_of(bollox_tones_stone(side_opponent(spot->stone)), stone, EMPHASIS_BOLD));
    }
}

/* A ghost is smaller than a stone, and the board shows through it. */
static void draw_ghost(const struct bollox_view *view, const struct spot *spot)
{
    const struct point face = face_of(view, spot);
    const colour_code ground = view->scale > 1 ? view->tones->hollow : view->tones->board;
    const colour_code body = colour_mix(bollox_tones_stone(spot->stone), ground, 1, 4);
    const struct spot beneath = spot_beneath(spot);

    if (view->scale > 1) {
        blocks_hexagon(view, spot->place, ground);
        draw_bead(view, spot, body, body, ground);
    } else {
        draw_glyph(view->canvas, face.x - 1, face.y, style_of(body, ground, 0), U'▐');
        draw_glyph(view->canvas, face.x + 2, face.y, style_of(body, ground, 0), U'▌');
    }
    write_name(view, spot,
               style_of(bollox_tones_stone(side_opponent(spot->stone)), body, EMPHASIS_BOLD));
    write_flanks(view, &beneath, 2);
}

/* A wash of the hint's colour, and the name underlined. */
static void draw_in_area(const struct bollox_view *view, const struct spot *spot)
{
    const colour_code tint = spot_tint(view, spot);
    const colour_code wash = colour_mix(view->tones->board, tint, 1, 4);

    if (view->scale > 1)
        blocks_hexagon(view, spot->place, wash);
    else
        draw_fill(view->canvas, (struct rect){spot->place.x, spot->place.y, view->pitch.width, 1},
                  style_of(tint, wash, 0), ' ');
    write_name(view, spot, style_of(tint, wash, EMPHASIS_BOLD | EMPHASIS_UNDERLINE));
}

/* A stone that is taken melts into the colour of the ban. */
static colour_code fading(const struct bollox_view *view, const struct spot *spot)
{
    return colour_mix(bollox_tones_stone(spot->stone), view->tones->states[SPOT_BANNED],
                      MOMENT_FRAMES - view->moment, MOMENT_FRAMES);
}

void bollox_tiles_draw(const struct bollox_view *view)
{
    blocks_slab(view);
    for (const struct spot *spot = view->spots; spot < view->spots + SPOTS; spot++) {
        if (spot->flashes)
            draw_disc(view, spot, view->tones->states[SPOT_WINNING]);
        else if (spot->state == SPOT_BANNED && view->moment && !spot->selected)
            draw_disc(view, spot, fading(view, spot));
        else if (spot->state == SPOT_GHOST && !spot->selected)
            draw_ghost(view, spot);
        else if (spot->state == SPOT_AREA && !spot->selected)
            draw_in_area(view, spot);
        else if (spot_has_stone(spot))
            draw_stone(view, spot);
        else if (spot_is_marked(spot))
            draw_marked_empty(view, spot);
        else
            draw_empty(view, spot);
    }
}
