#include "games/bollox/text/board.h"

#include "draw/text/draw.h"

/* A character is about twice as high as it is wide, so these are close to regular hexagons. */
static const struct size pitches[] = {{2, 1}, {4, 2}, {6, 3}, {8, 3}, {10, 4}, {12, 5}};

enum {
    SCALES = sizeof pitches / sizeof *pitches,
    MARGIN = 1, /* columns for the board's rim, or for the compact board's labels */
};

/* The rows above the middle of a hexagon, up to its tip. */
static int rows_above(struct size pitch)
{
    return (2 * pitch.height + 1) / 3;
}

struct size bollox_board_size(int scale)
{
    if (scale >= SCALES)
        return (struct size){0, 0};

    const struct size pitch = pitches[scale];
    return (struct size){BOLLOX_NUMBERS * pitch.width + 2 * MARGIN + (scale == SCALE_COMPACT),
                         (BOLLOX_ROWS - 1) * pitch.height + 2 * rows_above(pitch) + 1};
}

/* Bricks, near enough to the hexagons: a row shared by two cells goes to the one it most shows. */
static void set_target(const struct bollox_view *view, struct point place, int cell)
{
    const struct size pitch = view->pitch;
    const int reach = (pitch.height - 1) / 2;
    const struct rect body = {place.x, place.y - reach, pitch.width, 2 * reach + 1};

    canvas_set_target(view->canvas, body, TARGET_CELL, cell);
    if (pitch.height % 2 == 0)
        canvas_set_target(view->canvas, rect_inset(body, pitch.width / 4, -1), TARGET_CELL, cell);
}

void bollox_board_draw(struct canvas *canvas, struct point at, int scale, const struct scene *scene)
{
    const struct size size = bollox_board_size(scale);
    struct bollox_view view = {.canvas = canvas,
                               .area = {at.x, at.y, size.width, size.height},
                               .scale = scale,
                               .pitch = pitches[scale],
                               .tones = bollox_tones_for(canvas->look),
                               .moment = scene->moment};

    bollox_spots(scene, view.spots);
    for (struct spot *spot = view.spots; spot < view.spots + SPOTS; spot++) {
        spot->place =
            (struct point){at.x + MARGIN + bollox_board_column(spot->cell) * view.pitch.width / 2,
                           at.y + rows_above(view.pitch) + spot->row * view.pitch.height};
        set_target(&view, spot->place, spot->cell);
    }
    if (scale == SCALE_COMPACT)
        bollox_compact_draw(&view);
    else if (canvas->look.charset == CHARSET_UNICODE && bollox_tones_are_solid(canvas->look))
        bollox_tiles_draw(&view);
    else
        bollox_outlines_draw(&view);
}

void bollox_board_badge(struct canvas *canvas, struct point at, struct style style, enum side side)
{
    struct glyph stone = bollox_outlines_stone(canvas->look, side);

    if (canvas->look.charset == CHARSET_UNICODE && bollox_tones_are_solid(canvas->look))
        stone = (struct glyph){
            U'●', .style = style_of(stone.style.paper, bollox_tones_for(canvas->look)->board, 0)};
    if (canvas->look.depth != DEPTH_NONE)
        style = stone.style;
    draw_fill(canvas, (struct rect){at.x, at.y, 3, 1}, style, ' ');
    draw_glyph(canvas, at.x + 1, at.y, style, stone.code);
}
