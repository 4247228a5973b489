/* What explains a position in Bollox's picture: pointers, an area, ghosts and a mistake. */
#include "games/bollox/picture/parts.h"

static void paint_area(const struct painter *painter, int cell)
{
    const struct vector at = painter_centre(cell);

    if (bollox_stone(painter->position, cell) != SIDE_NONE)
        return;
    painter_add(painter, hexagon(at, 2, 0, painter->colours.hint), 0.25F);
    painter_add(painter, hexagon(at, 3, 1.5F, painter->colours.hint), 0.9F);
}

void painter_marks_under(const struct painter *painter)
{
    const struct scene *scene = painter->scene;

    for (const struct mark *mark = scene->marks; mark < scene->marks + scene->mark_count; mark++)
        if (mark->kind == MARK_AREA)
            paint_area(painter, game_move_cell(mark->move));
}

/* The white lining shows it on a stone of either colour. */
static void paint_collar(const struct painter *painter, int cell, uint32_t colour)
{
    painter_add(painter, ring(painter_centre(cell), STONE_RADIUS, 6, 0xFFFFFF), 0.9F);
    painter_add(painter, ring(painter_centre(cell), STONE_RADIUS + 0.5F, 4, colour), 1);
}

/* A cross on the stone that a move takes, unless a ghost will stand there. */
static void paint_taken(const struct painter *painter, game_move move)
{
    const int cell = bollox_move_taken(move);

    if (cell == GAME_NO_CELL || bollox_stone(painter->position, cell) == SIDE_NONE ||
        scene_mark_on(painter->scene, MARK_GHOST, cell))
        return;
    for (int layer = 0; layer < 2; layer++)
        for (int sign = -1; sign <= 1; sign += 2)
            painter_add(painter,
                        (struct shape){SHAPE_STROKE,
                                       painter_centre(cell),
                                       {8, 8 * (float)sign},
                                       layer ? 2.2F : 3.6F,
                                       .colour = layer ? painter->colours.band : 0xFFFFFF},
                        1);
}

/* A small flat stone in a thin ring of a real one's size. */
static void paint_ghost(const struct painter *painter, const struct mark *mark)
{
    const struct vector at = painter_centre(game_move_cell(mark->move));
    const uint32_t ink = painter->colours.stones[mark->side].ink;
    const uint32_t body = mark->side == SIDE_FIRST ? 0x000000 : 0xFFFFFF;

    painter_add(painter, ring(at, STONE_RADIUS - 1, 0, body), 0.25F);
    painter_add(painter, ring(at, STONE_RADIUS - 1, 1.4F, body), 0.8F);
    if (painter->colours.is_flat)
        painter_add(painter, ring(at, 14, 0, 0x000000), 1);
    painter_add(painter, ring(at, 12.5F, 0, body), painter->colours.is_flat ? 1 : 0.8F);
    painter_add(painter, scene_number(at, 7, mark->number, ink), 1);
}

static void paint_mistake(const struct painter *painter, int cell)
{
    const enum side there = bollox_stone(painter->position, cell);
    const enum side side = there != SIDE_NONE ? there : bollox_turn(painter->position);

    painter_stone(painter, cell, side, 1, 1);
    paint_collar(painter, cell, painter->colours.band);
    painter_add(painter,
                (struct shape){SHAPE_LABEL, painter_centre(cell), .radius = 8.5F, .outline = 2.6F,
                               .colour = painter->colours.stones[side].ink, .label = "?"},
                1);
}

void painter_marks_over(const struct painter *painter)
{
    const struct scene *scene = painter->scene;

    for (const struct mark *mark = scene->marks; mark < scene->marks + scene->mark_count; mark++) {
        const int cell = game_move_cell(mark->move);
        const struct mark *ghost = scene_mark_on(scene, MARK_GHOST, cell);

        if (mark->kind == MARK_GHOST || mark->kind == MARK_MISTAKE)
            paint_taken(painter, mark->move);
        if (mark == ghost)
            paint_ghost(painter, mark);
        else if (mark->kind == MARK_MISTAKE && !ghost)
            paint_mistake(painter, cell);
        else if (mark->kind == MARK_MISTAKE)
            paint_collar(painter, cell, painter->colours.band);
        else if (mark->kind == MARK_POINT)
            paint_collar(painter, cell, painter->colours.point);
    }
}
