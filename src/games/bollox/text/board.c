#include "games/bollox/text/board.h"

#include "draw/draw.h"

/* A character is about twice as high as it is wide, so these are close to regular hexagons. */
static const struct size pitches[] = {{2, 1}, {4, 2}, {6, 3}, {8, 3}, {10, 4}, {12, 5}};

enum {
    SCALES = sizeof pitches / sizeof *pitches,
    MIDDLE_ROW = BOLLOX_ROWS / 2,
    MARGIN = 1, /* columns for the board's rim, or for the compact board's labels */
    FLASH_FRAMES = 2,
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

static int column_of(int row, int number)
{
    return 2 * (number - 1) + MIDDLE_ROW - row;
}

int bollox_board_column(int cell)
{
    return column_of(bollox_cell_row(cell), bollox_cell_number(cell));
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

/* Fills the spots from the position alone, and says which of them each cell has. */
static void lay_out(struct bollox_view *view, const struct bollox *position, struct spot *of_cell[])
{
    const bool is_won = bollox_outcome(position).winner != SIDE_NONE;
    struct spot *spot = view->spots;

    for (int row = 0; row < BOLLOX_ROWS; row++) {
        const int first = max_of(1, row + 1 - MIDDLE_ROW);
        const int last = min_of(row + MIDDLE_ROW, BOLLOX_NUMBERS);

        for (int number = first, cell = bollox_cell(row, first); number <= last; number++, cell++) {
            const struct point place = {
                view->area.x + MARGIN + column_of(row, number) * view->pitch.width / 2,
                view->area.y + rows_above(view->pitch) + row * view->pitch.height};
            const bool wins = is_won && bollox_in_five(position, cell);

            *spot = (struct spot){row, number, place, bollox_stone(position, cell),
                                  .state = wins ? SPOT_WINNING : SPOT_PLAIN};
            of_cell[cell] = spot++;
            set_target(view, place, cell);
        }
    }
}

/* Shows a move that the position may not have had yet. */
static void imagine(struct spot *const of_cell[], game_move move, enum side side,
                    enum spot_state state)
{
    const int taken = bollox_move_taken(move);

    of_cell[game_move_cell(move)]->stone = side;
    of_cell[game_move_cell(move)]->state = state;
    if (taken != GAME_NO_CELL && spot_has_stone(of_cell[taken]) &&
        of_cell[taken]->state != SPOT_GHOST && of_cell[taken]->state != SPOT_MISTAKE)
        of_cell[taken]->state = SPOT_DOOMED;
}

static void hint_at(struct spot *spot)
{
    spot->beneath = SPOT_HINT;
    if (spot->state != SPOT_GHOST)
        spot->state = SPOT_HINT;
}

static void apply_mark(struct spot *const of_cell[], struct mark mark, const struct scene *scene)
{
    const bool is_choosing = scene_find(scene, MARK_CHOICE) != GAME_NO_CELL;
    const int taken = bollox_move_taken(mark.move);
    struct spot *placed = of_cell[game_move_cell(mark.move)];

    switch (mark.kind) {
    case MARK_LAST:
        if (!is_choosing && placed->state == SPOT_PLAIN)
            placed->state = SPOT_LAST;
        break;
    case MARK_HINT: /* first the placement; once that is made, even by a mistake, the stone to take
                     */
        if (!is_choosing && placed->state != SPOT_MISTAKE)
            hint_at(placed);
        else if (placed->stone != SIDE_NONE && taken != GAME_NO_CELL)
            hint_at(of_cell[taken]);
        break;
    case MARK_RANKED:
        placed->rank = scene_rank(scene, game_move_cell(mark.move));
        if (placed->state == SPOT_PLAIN)
            placed->state = SPOT_RANKED;
        break;
    case MARK_CURSOR: placed->selected = true; break;
    case MARK_CHOICE:
        placed->stone = bollox_turn(&scene->position->bollox);
        placed->state = SPOT_LAST;
        placed->selected = false;
        of_cell[taken]->state = SPOT_PRECAPTURE;
        break;
    case MARK_CHOSEN: of_cell[taken]->selected = true; break;
    case MARK_POINT:
        if (placed->state == SPOT_PLAIN || placed->state == SPOT_LAST || placed->state == SPOT_AREA)
            placed->state = SPOT_POINT;
        break;
    case MARK_POINT_BOARD: break;
    case MARK_AREA:
        if (placed->state == SPOT_PLAIN && placed->stone == SIDE_NONE)
            placed->state = SPOT_AREA;
        break;
    case MARK_GHOST:
        imagine(of_cell, mark.move, mark.side, SPOT_GHOST);
        placed->turn = mark.number;
        break;
    case MARK_MISTAKE:
        imagine(of_cell, mark.move,
                spot_has_stone(placed) ? placed->stone : bollox_turn(&scene->position->bollox),
                SPOT_MISTAKE);
        placed->beneath = SPOT_MISTAKE;
        break;
    }
}

/* The moment of a win runs along the line, and leaves each stone marked as it passes. */
static void light_line(struct bollox_view *view)
{
    const int frame = MOMENT_FRAMES - view->moment;
    int place = 0;

    for (struct spot *spot = view->spots; spot < view->spots + SPOTS; spot++) {
        if (spot->state != SPOT_WINNING)
            continue;
        spot->flashes = frame > place && frame <= place + FLASH_FRAMES;
        if (frame <= place++)
            spot->state = SPOT_PLAIN;
    }
}

static void fill_spots(struct bollox_view *view, const struct scene *scene)
{
    const struct bollox *position = &scene->position->bollox;
    const int banned = bollox_banned(position);
    struct spot *of_cell[GAME_CELL_LIMIT];

    lay_out(view, position, of_cell);
    if (banned != GAME_NO_CELL && of_cell[banned]->stone == SIDE_NONE &&
        (!scene->is_plain || scene->moment) && scene_find(scene, MARK_CHOICE) == GAME_NO_CELL) {
        of_cell[banned]->stone = bollox_turn(position);
        of_cell[banned]->state = SPOT_BANNED;
    }
    for (int i = 0; i < scene->mark_count; i++)
        apply_mark(of_cell, scene->marks[i], scene);
    if (view->moment)
        light_line(view);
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

    fill_spots(&view, scene);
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
