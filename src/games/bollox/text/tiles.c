/* One solid board with round stones. A mark keeps within its cell, so no two run together. */
#include "draw/draw.h"
#include "games/bollox/text/blocks.h"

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
    bollox_blocks_bead(view, face_of(view, spot), (struct bead){core, rim, ground});
}

static void draw_disc(const struct bollox_view *view, const struct spot *spot, colour_code colour)
{
    if (view->scale == 1)
        draw_bead(view, spot, colour, colour, view->tones->board);
    else
        bollox_blocks_disc(view, spot->place, colour);
}

/* At 80×24 there is no room for hexagons: a name goes on the slab, which has its style already. */
static void draw_empty(const struct bollox_view *view, const struct spot *spot)
{
    struct glyph *glyph = canvas_at(view->canvas, face_of(view, spot).x, spot->place.y);
    const struct spot_name name = spot_name(spot);

    if (view->scale > 1) {
        bollox_blocks_hexagon(view, spot->place, view->tones->hollow);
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
        bollox_blocks_hexagon(view, spot->place, tint);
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

    bollox_blocks_disc(view, spot->place, stone);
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
        bollox_blocks_hexagon(view, spot->place, ground);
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
        bollox_blocks_hexagon(view, spot->place, wash);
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
    bollox_blocks_slab(view);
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
