/*
 * Hexagons and round stones out of block elements. Those give eight steps to a row but only one
 * to a column, so the board is painted a column at a time into a strip of eighths, and each row
 * of the strip then becomes one character in two colours.
 */
#include <string.h>

#include "draw/draw.h"
#include "games/bollox/board.h"

enum {
    EIGHTHS = 8,
    MOST_ROWS = 60,
};

/* Half-heights in eighths, by column from a cell's side to its middle. */
struct profile {
    uint8_t hexagon[6];
    uint8_t stone[6];
    bool half_columns; /* the stone reaches halfway into the side columns */
};

static const struct profile profiles[] = {
    [1] = {{6, 10}, {0, 6}, true},
    [2] = {{9, 12, 15}, {0, 7, 9}, true},
    [3] = {{9, 11, 13, 15}, {0, 6, 9, 11}, false},
    [4] = {{12, 14, 16, 18, 20}, {0, 7, 11, 14, 15}, false},
    [5] = {{14, 16, 19, 21, 24, 26}, {0, 8, 13, 16, 18, 19}, false},
};

/* Three woods, so that no two neighbours are alike and no grid lines are needed. */
static colour_code tile_colour(const struct bollox_picture *picture, int cell)
{
    static const colour_code woods[] = {COLOUR_WOOD, COLOUR_WOOD_PALE, COLOUR_WOOD_DARK};
    const int wood = (bollox_cell_row(cell) + bollox_cell_number(cell)) % 3;

    return bollox_board_tint(picture->spots[cell], woods[wood]);
}

static bool has_stone(struct spot spot)
{
    return spot.stone != SIDE_NONE && spot.state != SPOT_BANNED;
}

static void paint_span(colour_code strip[], int middle, int half_height, colour_code colour)
{
    for (int y = middle - half_height; y < middle + half_height; y++)
        strip[y] = colour;
}

static void paint_strip(const struct bollox_picture *picture, int x, colour_code strip[])
{
    const struct profile *profile = &profiles[picture->scale];
    const int width = picture->pitch.width;
    const int top = bollox_board_place(picture, bollox_cell(0, 1)).y - picture->at.y;

    for (int row = 0; row < BOLLOX_ROWS; row++) {
        /* Counted from one cell left of where number 1 would be, so that it is never negative. */
        const int along = x + (row - BOLLOX_ROWS / 2) * width / 2 + width;
        const int cell = along < 0 ? GAME_NO_CELL : bollox_cell(row, along / width);
        if (cell == GAME_NO_CELL)
            continue;

        const int from_side = min_of(along % width, width - 1 - along % width);
        const int y = top + row * picture->pitch.height;
        const int middle = y * EIGHTHS + EIGHTHS / 2;
        paint_span(strip, middle, profile->hexagon[from_side], tile_colour(picture, cell));
        if (has_stone(picture->spots[cell]))
            paint_span(strip, middle, profile->stone[from_side],
                       bollox_board_stone_colour(picture->spots[cell].stone));
    }
}

static bool is_stone(colour_code colour)
{
    return colour == COLOUR_BLACK || colour == COLOUR_WHITE;
}

/* Of three colours a character can show two, and a stone's edge matters most. */
static int find_edge(const colour_code eighths[EIGHTHS])
{
    const colour_code bottom = eighths[EIGHTHS - 1];
    int edge = 1;

    if (is_stone(bottom)) {
        for (edge = EIGHTHS - 1; edge > 0 && eighths[edge - 1] == bottom;)
            edge--;
        return edge ? edge : EIGHTHS;
    }
    while (edge < EIGHTHS && eighths[edge] == eighths[0])
        edge++;
    return edge;
}

/* At 80×24 a slope is only two columns long, and quarter blocks draw it better than eighths. */
static void put_small_slope(const struct bollox_picture *picture, int x, int y, colour_code top,
                            colour_code bottom)
{
    const int phase = (x + y + 2) % 4;
    const bool is_rim = y == 0 || y == 2 * BOLLOX_ROWS;
    const struct point at = {picture->at.x + x, picture->at.y + y};

    if (bottom == COLOUR_DEFAULT)
        canvas_put(picture->canvas, at, (is_rim ? U"▀▘▝▀" : U"▛▘▝▜")[phase], 1, style_ink(top, 0));
    else
        canvas_put(picture->canvas, at, (is_rim ? U"▗▄▄▖" : U"▗▟▙▖")[phase], 1,
                   style_of(bottom, top, 0));
}

/* The user's background cannot serve as ink, so the board's rim keeps to half blocks. */
static void put_eighths(const struct bollox_picture *picture, int x, int y,
                        const colour_code eighths[EIGHTHS])
{
    struct canvas *canvas = picture->canvas;
    const struct point at = {picture->at.x + x, picture->at.y + y};
    const int edge = find_edge(eighths);
    const colour_code top = eighths[edge - 1];
    const colour_code bottom = edge < EIGHTHS ? eighths[edge] : top;

    if (top == COLOUR_BLACK && bottom == COLOUR_BLACK) /* so that a copy as text tells the sides */
        canvas_put(canvas, at, U'█', 1, style_of(top, top, 0));
    else if (top == bottom)
        canvas_put(canvas, at, ' ', 1, style_of(COLOUR_DEFAULT, top, 0));
    else if (picture->scale == 1 && !is_stone(top) && !is_stone(bottom))
        put_small_slope(picture, x, y, top, bottom);
    else if (top == COLOUR_DEFAULT)
        canvas_put(canvas, at, edge <= EIGHTHS / 2 ? U'▄' : ' ', 1, style_ink(bottom, 0));
    else if (bottom == COLOUR_DEFAULT)
        canvas_put(canvas, at, edge >= EIGHTHS / 2 ? U'▀' : ' ', 1, style_ink(top, 0));
    else
        canvas_put(canvas, at, U'█' - (uint32_t)edge, 1, style_of(bottom, top, 0));
}

/* Writes in the middle of a cell. An odd length leans to the right. */
static void write_on(const struct bollox_picture *picture, int cell, struct style style,
                     const char *text)
{
    const struct point place = bollox_board_place(picture, cell);
    const int spare = picture->pitch.width - draw_width(CHARSET_UNICODE, text);

    draw_text(picture->canvas, place.x + (spare + 1) / 2, place.y, style, text);
}

static void letter_stone(const struct bollox_picture *picture, int cell, const char *name)
{
    const struct spot spot = picture->spots[cell];
    const colour_code stone = bollox_board_stone_colour(spot.stone);
    const struct style edge = style_of(stone, tile_colour(picture, cell), 0);
    const struct style face =
        style_of(bollox_board_stone_colour(side_opponent(spot.stone)), stone, EMPHASIS_BOLD);
    const struct point place = bollox_board_place(picture, cell);
    const bool is_takeable = spot.state == SPOT_PRECAPTURE || spot.state == SPOT_HINT;

    if (profiles[picture->scale].half_columns) {
        draw_glyph(picture->canvas, place.x, place.y, edge, U'▐');
        draw_glyph(picture->canvas, place.x + picture->pitch.width - 1, place.y, edge, U'▌');
    }
    if (spot.selected)
        write_on(picture, cell, face, is_takeable ? "><" : "[]");
    else if (is_takeable)
        write_on(picture, cell, face, name);
    else if (spot.state != SPOT_PLAIN)
        write_on(picture, cell, face, spot.state == SPOT_LAST ? "()" : "<>");
}

static void letter_cell(const struct bollox_picture *picture, int cell)
{
    const struct spot spot = picture->spots[cell];
    const colour_code tile = tile_colour(picture, cell);
    char name[GAME_MOVE_SIZE];

    bollox_format((game_move)cell, name);
    if (has_stone(spot))
        letter_stone(picture, cell, name);
    else if (spot.state == SPOT_BANNED)
        write_on(picture, cell,
                 style_of(bollox_board_stone_colour(spot.stone), tile, EMPHASIS_BOLD),
                 spot.selected ? "[××]" : "×░░×");
    else if (spot.selected || spot.state == SPOT_HINT)
        write_on(picture, cell, style_of(COLOUR_BLACK, tile, EMPHASIS_BOLD),
                 PHRASE_FILL(spot.selected ? "[{1}]" : ">{1}<", name).text);
    else
        write_on(
            picture, cell,
            style_of(tile == COLOUR_WOOD_DARK ? COLOUR_WOOD_DARK_INK : COLOUR_WOOD_INK, tile, 0),
            name);
}

void bollox_tiles_draw(const struct bollox_picture *picture)
{
    static const colour_code nothing[EIGHTHS] = {COLOUR_DEFAULT};
    const struct size size = bollox_board_size(picture->scale);

    for (int x = 0; x < size.width; x++) {
        colour_code strip[MOST_ROWS * EIGHTHS] = {COLOUR_DEFAULT};

        paint_strip(picture, x, strip);
        for (int y = 0; y < size.height; y++)
            if (memcmp(strip + y * EIGHTHS, nothing, sizeof nothing) != 0)
                put_eighths(picture, x, y, strip + y * EIGHTHS);
    }
    for (int cell = 0; cell < GAME_CELL_LIMIT; cell++)
        if (bollox_is_cell(cell))
            letter_cell(picture, cell);
}
