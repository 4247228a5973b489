/* Hexagons out of lines and letters, for few colours or none, for ASCII, and for small windows. */
#include "draw/draw.h"
#include "games/bollox/board.h"

/* A hexagon's top and bottom rows, between its walls. Each is half of its neighbours' too. */
static const struct {
    const char *roof, *floor;
} slopes[] = {
    [1] = {"╱ ╲", "╲ ╱"},
    [2] = {".' '.", "'. .'"},
    [3] = {".-' '-.", "'-. .-'"},
    [4] = {"_.-' '-._", "'-._ _.-'"},
    [5] = {"_..-' '-.._", "'-.._ _..-'"},
};

/* What stands left and right of a stone, so that no state rests on colour alone. */
static const char *const flanks[] = {
    [SPOT_PLAIN] = "",        [SPOT_LAST] = "()",    [SPOT_BANNED] = "",
    [SPOT_PRECAPTURE] = "!!", [SPOT_WINNING] = "**", [SPOT_HINT] = "><",
};

static bool has_colour(const struct bollox_picture *picture)
{
    return picture->canvas->look.depth != DEPTH_NONE;
}

static struct style on_wood(const struct bollox_picture *picture)
{
    return has_colour(picture) ? style_of(COLOUR_WOOD_INK, COLOUR_WOOD, 0) : STYLE_QUIET;
}

static struct style marking(const struct bollox_picture *picture, struct spot spot)
{
    const bool is_pale = spot.selected || spot.state == SPOT_WINNING;

    if (!has_colour(picture))
        return style_ink(COLOUR_DEFAULT, EMPHASIS_BOLD | (spot.selected ? EMPHASIS_REVERSE : 0));
    return style_of(is_pale ? COLOUR_BLACK : COLOUR_WHITE, bollox_board_tint(spot, COLOUR_WOOD),
                    EMPHASIS_BOLD);
}

/* With no colour there is no knowing which of ● and ○ looks black, so letters stand in. */
struct glyph bollox_outlines_small_stone(struct look look, enum side side, colour_code paper)
{
    const colour_code colour = bollox_board_stone_colour(side);
    const uint32_t letter = side == SIDE_FIRST ? '#' : 'O';

    if (look.depth == DEPTH_NONE)
        return (struct glyph){.code = letter, .style = STYLE_STRONG};
    if (look.charset == CHARSET_UNICODE && look.depth == DEPTH_256)
        return (struct glyph){.code = U'●', .style = style_of(colour, paper, 0)};
    return (struct glyph){.code = letter,
                          .style =
                              style_of(bollox_board_stone_colour(side_opponent(side)), colour, 0)};
}

/* The part of a cell between its walls. */
static struct rect inside_of(const struct bollox_picture *picture, int cell)
{
    const struct point place = bollox_board_place(picture, cell);
    const struct size pitch = picture->pitch;

    return (struct rect){place.x + 1, place.y - (pitch.height - 1) / 2, pitch.width - 1,
                         max_of(pitch.height - 1, 1)};
}

static void draw_walls(const struct bollox_picture *picture, int cell)
{
    const struct rect inside = inside_of(picture, cell);
    const struct style style = on_wood(picture);

    draw_fill(picture->canvas, rect_inset(inside, -1, 0), style,
              picture->scale == SCALE_COMPACT ? ' ' : U'│');
    draw_fill(picture->canvas, inside, style, ' ');
    if (picture->scale == SCALE_COMPACT)
        return;
    draw_text(picture->canvas, inside.x, inside.y - 1, style, slopes[picture->scale].roof);
    draw_text(picture->canvas, inside.x, inside.y + inside.height, style,
              slopes[picture->scale].floor);
}

/* The compact board has no room for names: letters label its rows, and numbers its diagonals. */
static void draw_labels(const struct bollox_picture *picture, int cell)
{
    const int row = bollox_cell_row(cell);
    const int number = bollox_cell_number(cell);
    const struct point place = bollox_board_place(picture, cell);

    if (bollox_cell(row, number - 1) == GAME_NO_CELL)
        draw_glyph(picture->canvas, place.x - 1, place.y, STYLE_PLAIN, (uint32_t)('a' + row));
    if (bollox_cell(row - 1, number) == GAME_NO_CELL)
        draw_text(picture->canvas, place.x + 2, place.y - 1, STYLE_PLAIN,
                  phrase_number((size_t)number).text);
}

static void draw_stone(const struct bollox_picture *picture, int cell)
{
    const struct spot spot = picture->spots[cell];
    const struct rect inside = inside_of(picture, cell);
    const struct glyph small = bollox_outlines_small_stone(picture->canvas->look, spot.stone,
                                                           bollox_board_tint(spot, COLOUR_WOOD));

    if (picture->scale != SCALE_COMPACT && has_colour(picture))
        draw_fill(picture->canvas, inside, small.style, ' ');
    if (picture->scale != SCALE_COMPACT && !has_colour(picture))
        draw_fill(picture->canvas,
                  rect_inset(inside, inside.width > 3 || spot.stone == SIDE_SECOND, 0), small.style,
                  small.code);
    else
        draw_glyph(picture->canvas, inside.x + inside.width / 2,
                   bollox_board_place(picture, cell).y, small.style, small.code);
}

static void draw_content(const struct bollox_picture *picture, int cell)
{
    const struct spot spot = picture->spots[cell];
    const bool is_marked = spot.selected || spot.state != SPOT_PLAIN;
    const struct style style = is_marked ? marking(picture, spot) : on_wood(picture);
    const struct rect inside = inside_of(picture, cell);
    const struct rect middle = {inside.x, bollox_board_place(picture, cell).y, inside.width, 1};
    char name[GAME_MOVE_SIZE];

    if (spot.stone != SIDE_NONE && spot.state != SPOT_BANNED) {
        draw_stone(picture, cell);
        return;
    }
    bollox_format((game_move)cell, name);
    draw_fill(picture->canvas, inside, style, ' ');
    if (spot.state == SPOT_BANNED)
        draw_centred(picture->canvas, middle, style, "×");
    else
        draw_centred(picture->canvas, middle, style, picture->scale == SCALE_COMPACT ? "·" : name);
}

/* A state's flanks go just inside the walls if there is room. The cursor's replace the walls. */
static void draw_flanks(const struct bollox_picture *picture, int cell, bool of_cursor)
{
    const struct spot spot = picture->spots[cell];
    const char *pair = of_cursor ? "[]" : flanks[spot.state];
    const bool on_walls = of_cursor || picture->scale == SCALE_COMPACT;
    const struct rect span = rect_inset(inside_of(picture, cell), on_walls ? -1 : 0, 0);

    for (int side = 0; side < 2 && *pair; side++)
        draw_fill(picture->canvas,
                  (struct rect){span.x + side * (span.width - 1), span.y, 1, span.height},
                  marking(picture, spot), (uint8_t)pair[side]);
}

void bollox_outlines_draw(const struct bollox_picture *picture)
{
    for (int cell = 0; cell < GAME_CELL_LIMIT; cell++) {
        if (!bollox_is_cell(cell))
            continue;
        draw_walls(picture, cell);
        draw_content(picture, cell);
        if (picture->scale == SCALE_COMPACT)
            draw_labels(picture, cell);
    }
    /* Neighbours share their walls, so these come after all the cells, and the cursor last. */
    for (int cell = 0; cell < GAME_CELL_LIMIT; cell++)
        draw_flanks(picture, cell, false);
    for (int cell = 0; cell < GAME_CELL_LIMIT; cell++)
        if (picture->spots[cell].selected)
            draw_flanks(picture, cell, true);
}
