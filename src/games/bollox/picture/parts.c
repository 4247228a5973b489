/* The slab and the stones of Bollox's picture. */
#include "games/bollox/picture/picture.h"

enum {
    MARGIN = 36,   /* from the outermost centres to the edge */
    THICKNESS = 7, /* of the slab, which is seen a little from the front */
};

static const float row_height = (float)CELL_PITCH * 0.866025F;

struct vector painter_centre(int cell)
{
    return (struct vector){(float)MARGIN + (float)bollox_board_column(cell) * (float)CELL_PITCH / 2,
                           (float)MARGIN + (float)bollox_cell_row(cell) * row_height};
}

void painter_add(const struct painter *painter, struct shape shape, float opacity)
{
    shape.transparency = (uint8_t)(255 * (1 - opacity));
    if (opacity > 0 && !(shape.blur > 0 && painter->colours.is_flat))
        picture_add(painter->picture, shape);
}

/* Strokes from corner cell to corner cell make a hexagon with round corners. */
static void paint_frame(const struct painter *painter, float drop, float radius, uint32_t colour)
{
    const int corners[] = {bollox_cell(0, 1),   bollox_cell(0, 5),  bollox_cell(5, 10),
                           bollox_cell(10, 10), bollox_cell(10, 6), bollox_cell(5, 1)};

    for (int i = 0; i < 6; i++) {
        struct shape side = stroke(painter_centre(corners[i]), painter_centre(corners[(i + 1) % 6]),
                                   radius, colour);

        side.at.y += drop;
        painter_add(painter, side, 1);
    }
}

static void paint_slab(const struct painter *painter)
{
    const struct bollox_colours *colours = &painter->colours;
    const struct vector middle =
        towards(painter_centre(bollox_cell(5, 5)), painter_centre(bollox_cell(5, 6)), 0.5F);

    if (!colours->is_flat)
        paint_frame(painter, THICKNESS, MARGIN - 1, colours->front);
    paint_frame(painter, 0, MARGIN - 1, colours->edge);
    paint_frame(painter, 0, MARGIN - 1 - 1.6F * colours->weight, colours->slab);
    painter_add(painter, ring(middle, 4.2F * (float)CELL_PITCH, 0, colours->slab), 1);
}

/* Once the game is won, the tiles sink into the slab, and leave the light to the line. */
static void paint_tile(const struct painter *painter, int cell)
{
    const struct bollox_colours *colours = &painter->colours;
    const struct vector at = painter_centre(cell);
    const uint32_t tone = colours->tiles[(bollox_cell_row(cell) + bollox_cell_number(cell)) % 3];
    struct shape whole = hexagon(at, 0, colours->weight * colours->weight, colours->bevel);

    whole.target = (uint8_t)(cell + 1);
    whole.transparency = colours->is_flat ? 0 : 255;
    picture_add(painter->picture, whole);
    if (colours->is_flat)
        return;
    painter_add(painter, hexagon(at, 1, 0, colours->bevel), painter->is_won ? 0 : 1);
    painter_add(painter, hexagon((struct vector){at.x + 0.3F, at.y + 0.6F}, 1.6F, 0, tone),
                painter->is_won ? 0.7F : 1);
}

void painter_board(const struct painter *painter)
{
    const int height = 2 * MARGIN + (painter->colours.is_flat ? 0 : THICKNESS);

    picture_begin(painter->picture,
                  (struct vector){2 * MARGIN + (BOLLOX_NUMBERS - 1) * CELL_PITCH,
                                  (float)height + (BOLLOX_ROWS - 1) * row_height});
    paint_slab(painter);
    for (int cell = 0; cell < GAME_CELL_LIMIT; cell++)
        if (bollox_is_cell(cell))
            paint_tile(painter, cell);
}

void painter_stone(const struct painter *painter, int cell, enum side side, float size,
                   float opacity)
{
    const struct bollox_colours *colours = &painter->colours;
    const struct vector at = painter_centre(cell);
    struct shape body = ring(at, size * (float)STONE_RADIUS, 0, colours->stones[side].body);

    body.light = colours->stones[side].light;
    if (opacity >= 1)
        painter_add(painter,
                    blurred(ring((struct vector){at.x + 1.5F, at.y + 2.5F}, STONE_RADIUS, 0, 0), 5),
                    0.5F);
    painter_add(painter, body, opacity);
    if (colours->is_flat && side == SIDE_SECOND)
        painter_add(painter, ring(at, body.radius - colours->weight, 2 * colours->weight, 0),
                    opacity);
}
