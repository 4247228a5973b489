#include "games/bollox/board.h"

#include "draw/draw.h"

/* A character is about twice as high as it is wide, so these are close to regular hexagons. */
static const struct size pitches[] = {{2, 1}, {4, 2}, {6, 3}, {8, 3}, {10, 4}, {12, 5}};

enum {
    SCALES = sizeof pitches / sizeof *pitches,
    COMPACT_MARGIN = 1, /* for the letters and numbers round the compact board */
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
    const int margins = scale == SCALE_COMPACT ? 2 * COMPACT_MARGIN : 0;
    return (struct size){BOLLOX_NUMBERS * pitch.width + 1 + margins,
                         (BOLLOX_ROWS - 1) * pitch.height + 2 * rows_above(pitch) + 1};
}

int bollox_board_column(int cell)
{
    return 2 * (bollox_cell_number(cell) - 1) + BOLLOX_ROWS / 2 - bollox_cell_row(cell);
}

struct point bollox_board_place(const struct bollox_picture *picture, int cell)
{
    const struct size pitch = picture->pitch;
    const int margin = picture->scale == SCALE_COMPACT ? COMPACT_MARGIN : 0;

    return (struct point){picture->at.x + margin + bollox_board_column(cell) * pitch.width / 2,
                          picture->at.y + rows_above(pitch) + bollox_cell_row(cell) * pitch.height};
}

colour_code bollox_board_tint(struct spot spot, colour_code plain)
{
    if (spot.selected)
        return COLOUR_CURSOR_CELL;
    switch (spot.state) {
    case SPOT_LAST: return COLOUR_LAST_CELL;
    case SPOT_BANNED:
    case SPOT_PRECAPTURE: return COLOUR_CAPTURE_CELL;
    case SPOT_WINNING: return COLOUR_WINNING_CELL;
    case SPOT_HINT: return COLOUR_HINT_CELL;
    case SPOT_PLAIN: break;
    }
    return plain;
}

static void apply_mark(struct spot spots[], struct mark mark, const struct scene *scene)
{
    const bool is_choosing = scene_find(scene, MARK_CHOICE) != GAME_NO_CELL;
    const int taken = bollox_move_taken(mark.move);
    struct spot *placed = &spots[game_move_cell(mark.move)];

    switch (mark.kind) {
    case MARK_LAST:
        if (!is_choosing && placed->state == SPOT_PLAIN)
            placed->state = SPOT_LAST;
        break;
    case MARK_HINT: /* first the placement, and once that is made, the stone to take */
        if (!is_choosing)
            placed->state = SPOT_HINT;
        else if (placed->stone != SIDE_NONE && taken != GAME_NO_CELL)
            spots[taken].state = SPOT_HINT;
        break;
    case MARK_CURSOR: placed->selected = true; break;
    case MARK_CHOICE:
        *placed = (struct spot){bollox_turn(&scene->position->bollox), SPOT_LAST, false};
        spots[taken].state = SPOT_PRECAPTURE;
        break;
    case MARK_CHOSEN: spots[taken].selected = true; break;
    }
}

static void fill_spots(struct spot spots[], const struct scene *scene)
{
    const struct bollox *position = &scene->position->bollox;
    const bool won = bollox_outcome(position).winner != SIDE_NONE;

    for (int cell = 0; cell < GAME_CELL_LIMIT; cell++) {
        const bool winning = won && bollox_in_five(position, cell);
        spots[cell] =
            (struct spot){bollox_stone(position, cell), winning ? SPOT_WINNING : SPOT_PLAIN, false};
    }
    if (bollox_banned(position) != GAME_NO_CELL && scene_find(scene, MARK_CHOICE) == GAME_NO_CELL)
        spots[bollox_banned(position)] = (struct spot){bollox_turn(position), SPOT_BANNED, false};
    for (int i = 0; i < scene->mark_count; i++)
        apply_mark(spots, scene->marks[i], scene);
}

/* Bricks, near enough to the hexagons: a row shared by two cells goes to the one it most shows. */
static void set_targets(const struct bollox_picture *picture)
{
    const struct size pitch = picture->pitch;

    for (int cell = 0; cell < GAME_CELL_LIMIT; cell++) {
        if (!bollox_is_cell(cell))
            continue;

        const struct point place = bollox_board_place(picture, cell);
        const int reach = (pitch.height - 1) / 2;
        const struct rect body = {place.x, place.y - reach, pitch.width, 2 * reach + 1};
        canvas_set_target(picture->canvas, body, TARGET_CELL, cell);
        if (pitch.height % 2 == 0)
            canvas_set_target(picture->canvas, rect_inset(body, pitch.width / 4, -1), TARGET_CELL,
                              cell);
    }
}

void bollox_board_draw(struct canvas *canvas, struct point at, int scale, const struct scene *scene)
{
    struct bollox_picture picture = {
        .canvas = canvas, .at = at, .scale = scale, .pitch = pitches[scale]};

    fill_spots(picture.spots, scene);
    if (scale != SCALE_COMPACT && canvas->look.charset == CHARSET_UNICODE &&
        canvas->look.depth == DEPTH_256)
        bollox_tiles_draw(&picture);
    else
        bollox_outlines_draw(&picture);
    set_targets(&picture);
}

void bollox_board_badge(struct canvas *canvas, struct point at, struct style style, enum side side)
{
    const struct glyph stone = bollox_outlines_small_stone(canvas->look, side, COLOUR_WOOD);

    if (canvas->look.depth != DEPTH_NONE)
        style = stone.style;
    draw_fill(canvas, (struct rect){at.x, at.y, 3, 1}, style, ' ');
    draw_glyph(canvas, at.x + 1, at.y, style, stone.code);
}
