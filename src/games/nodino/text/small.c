#include "games/nodino/text/small.h"

#include "draw/draw.h"
#include "games/nodino/text/board.h"
#include "games/nodino/text/small_parts.h"
#include "games/nodino/text/symbols.h"

/* A cell is as many rows high as the scale. The compact board has no room for grid lines. */
struct size nodino_small_size(int scale)
{
    if (scale == SCALE_COMPACT)
        return (struct size){9, 5};
    return (struct size){3 * (2 * scale + 2) + 1, 3 * (scale + 1) + 1};
}

struct rect small_cell_area(const struct small_board *board, int cell)
{
    const int scale = board->scale;
    const struct point corner = {board->area.x + 1, board->area.y + 1};

    if (scale == SCALE_COMPACT)
        return (struct rect){corner.x + 1 + cell % 3 * 2, corner.y + cell / 3, 1, 1};
    return (struct rect){corner.x + cell % 3 * (2 * scale + 2), corner.y + cell / 3 * (scale + 1),
                         2 * scale + 1, scale};
}

struct point small_middle_of(const struct small_board *board, int cell)
{
    const struct rect middle = rect_centred(small_cell_area(board, cell), (struct size){1, 1});

    return (struct point){middle.x, middle.y};
}

enum side small_mark_in(const struct small_board *board, int cell)
{
    return nodino_mark(board->position, board->index, cell);
}

static bool has_shades(const struct small_board *board)
{
    return board->canvas->look.depth >= DEPTH_256 && board->canvas->look.charset != CHARSET_ASCII;
}

/* At 80×24, or in ASCII, grids on all nine boards would drown the marks. */
static bool has_grid(const struct small_board *board)
{
    if (board->is_playable)
        return board->scale != SCALE_COMPACT;
    return board->scale > 1 && board->canvas->look.charset != CHARSET_ASCII;
}

/* The cells of the line that won it. */
static unsigned line_of(const struct small_board *board)
{
    unsigned marks = 0;

    for (int cell = 0; cell < NODINO_CELLS && board->owner != SIDE_NONE; cell++)
        marks |= (unsigned)(small_mark_in(board, cell) == board->owner) << cell;
    return nodino_lines(marks);
}

static void set_targets(const struct small_board *board)
{
    for (int cell = 0; cell < NODINO_CELLS; cell++) {
        const struct rect area = small_cell_area(board, cell);

        canvas_set_target(board->canvas,
                          (struct rect){area.x, area.y, max_of(area.width, 2), area.height},
                          TARGET_CELL, nodino_move(board->index, cell));
    }
}

static void draw_grid(const struct small_board *board)
{
    const struct style style = style_ink(board->tones->grid, 0);
    const struct rect inside = rect_inset(board->area, 1, 1);
    const struct rect centre = small_cell_area(board, NODINO_CELLS / 2);
    const int xs[] = {centre.x - 1, centre.x + centre.width};
    const int ys[] = {centre.y - 1, centre.y + centre.height};

    for (int i = 0; i < 2; i++) {
        draw_fill(board->canvas, (struct rect){inside.x, ys[i], inside.width, 1}, style, U'─');
        draw_fill(board->canvas, (struct rect){xs[i], inside.y, 1, inside.height}, style, U'│');
    }
    for (int i = 0; i < 4; i++)
        draw_glyph(board->canvas, xs[i % 2], ys[i / 2], style, U'┼');
}

static bool has_counters(const struct small_board *board)
{
    return board->canvas->look.charset != CHARSET_ASCII && board->canvas->look.depth != DEPTH_NONE;
}

/* A mark as a letter on a square of its colour, over whatever paper is there. */
static void draw_counter(const struct small_board *board, int cell, colour_code colour)
{
    const struct point middle = small_middle_of(board, cell);

    for (int side = -1; side <= 1; side += 2) {
        const struct glyph *under = canvas_at(board->canvas, middle.x + side, middle.y);

        draw_glyph(board->canvas, middle.x + side, middle.y,
                   style_of(colour, under ? under->style.paper : COLOUR_DEFAULT, 0),
                   has_counters(board) ? U"▐ ▌"[side + 1] : ' ');
    }
    draw_glyph(board->canvas, middle.x, middle.y,
               style_ink(colour, EMPHASIS_BOLD | (has_counters(board) ? EMPHASIS_REVERSE : 0)),
               (uint8_t) "XO"[small_mark_in(board, cell)]);
}

/* At 80×24 a bare letter would weigh no more than the lines round it. */
static void draw_mark(const struct small_board *board, int cell, colour_code colour)
{
    const struct rect area =
        rect_inset(small_cell_area(board, cell), board->scale > ROOMY_SCALE, 0);
    const bool is_faded = colour == board->tones->border;

    if (board->scale == 1 && has_counters(board))
        draw_counter(board, cell, colour);
    else
        symbol_draw(board->canvas, area, style_ink(colour, is_faded ? 0 : EMPHASIS_BOLD),
                    symbol_of(small_mark_in(board, cell)));
}

static int rank_of(const struct small_board *board, int cell)
{
    return scene_rank(board->scene, nodino_move(board->index, cell));
}

/* The digits to type would be taken for ranks or for the numbers of ghosts, so they give way to
 * them. */
uint32_t small_empty_glyph(const struct small_board *board, int cell)
{
    if (rank_of(board, cell))
        return (uint32_t)('0' + rank_of(board, cell));
    if (board->is_in_focus && scene_find(board->scene, MARK_RANKED) == GAME_NO_CELL &&
        scene_find(board->scene, MARK_GHOST) == GAME_NO_CELL)
        return (uint32_t)('1' + (board->scene->has_numpad ? nodino_board_pad_place(cell) : cell));
    return has_grid(board) ? ' ' : U'·';
}

/* A digit lends its ink to the blanks round it, which the cursor's step then sends as one run. */
static void draw_empty(const struct small_board *board, int cell)
{
    const struct point middle = small_middle_of(board, cell);
    const uint32_t code = small_empty_glyph(board, cell);
    const struct style style =
        style_ink(board->is_in_focus ? board->tones->marks[SIDE_NONE] : board->tones->border, 0);

    if (board->is_in_focus)
        draw_fill(board->canvas, small_cell_area(board, cell), style, ' ');
    if (code != ' ')
        draw_glyph(board->canvas, middle.x, middle.y, style, code);
}

/* The cell of this board that a kind of mark points at, or GAME_NO_CELL. */
static int cell_marked(const struct small_board *board, enum mark_kind kind)
{
    const int move = scene_find(board->scene, kind);

    if (move == GAME_NO_CELL || nodino_move_board((game_move)move) != board->index)
        return GAME_NO_CELL;
    return nodino_move_cell((game_move)move);
}

void small_draw_brackets(const struct small_board *board, int cell, int reach, struct style style,
                         const char pair[2])
{
    const struct point middle = small_middle_of(board, cell);

    draw_glyph(board->canvas, middle.x - reach, middle.y, style, (uint8_t)pair[0]);
    draw_glyph(board->canvas, middle.x + reach, middle.y, style, (uint8_t)pair[1]);
}

/* A big mark is hard to read in reverse, so it gets a box where a letter or digit gets brackets. */
static void point_at(const struct small_board *board, int cell, colour_code colour,
                     const char brackets[2], enum frame frame)
{
    if (cell == GAME_NO_CELL)
        return;

    const enum side mark = small_mark_in(board, cell);
    const struct rect area = small_cell_area(board, cell);
    const struct point middle = small_middle_of(board, cell);
    const struct style bold = style_ink(colour, EMPHASIS_BOLD);
    const struct style reversed = style_ink(colour, EMPHASIS_BOLD | EMPHASIS_REVERSE);
    if (board->scale > 1 && mark != SIDE_NONE) {
        draw_frame(board->canvas, rect_inset(area, -1, -1), bold, frame);
        if (board->canvas->look.depth == DEPTH_NONE) /* a thin box may then pass for the grid */
            small_draw_brackets(board, cell, board->scale, bold, brackets);
        return;
    }
    if (board->scale >= ROOMY_SCALE)
        draw_frame(board->canvas, area, bold, frame);
    else
        draw_fill(board->canvas, area, reversed, ' ');
    draw_glyph(board->canvas, middle.x, middle.y, reversed,
               mark == SIDE_NONE ? small_empty_glyph(board, cell) : (uint8_t) "XO"[mark]);
    small_draw_brackets(board, cell, 1, reversed, brackets);
}

/* A ghost in its cell keeps its number, and the hint goes round it. */
static void draw_hint(const struct small_board *board, int cell)
{
    if (cell == GAME_NO_CELL ||
        !scene_mark_on(board->scene, MARK_GHOST, nodino_move(board->index, cell))) {
        point_at(board, cell, COLOUR_HINT, "><", FRAME_DASHED);
        return;
    }
    if (board->scale > 1)
        draw_frame(board->canvas, rect_inset(small_cell_area(board, cell), -1, -1), STYLE_HINT,
                   FRAME_DASHED);
    small_draw_brackets(board, cell, board->scale + 1,
                        style_ink(COLOUR_HINT, EMPHASIS_BOLD | EMPHASIS_REVERSE), "><");
}

void nodino_small_draw_open(const struct small_board *board)
{
    const int last = cell_marked(board, MARK_LAST);
    const bool has_ranks = scene_find(board->scene, MARK_RANKED) != GAME_NO_CELL;

    if (has_grid(board))
        draw_grid(board);
    for (int cell = 0; cell < NODINO_CELLS; cell++)
        if (small_mark_in(board, cell) == SIDE_NONE)
            draw_empty(board, cell);
        else
            draw_mark(board, cell, board->tones->marks[small_mark_in(board, cell)]);
    if (last != GAME_NO_CELL && board->scale == 1 && has_counters(board))
        small_draw_brackets(board, last, 2, STYLE_STRONG, "()");
    else if (last != GAME_NO_CELL)
        point_at(board, last, board->tones->marks[small_mark_in(board, last)], "()", FRAME_PLAIN);
    for (int cell = 0; cell < NODINO_CELLS && has_ranks; cell++)
        if (rank_of(board, cell))
            point_at(board, cell, COLOUR_HINT, "  ", FRAME_PLAIN);
    for (int cell = 0; cell < NODINO_CELLS; cell++)
        small_explain(board, cell);
    draw_hint(board, cell_marked(board, MARK_HINT));
    point_at(board, cell_marked(board, MARK_CURSOR), COLOUR_DEFAULT, "[]", FRAME_HEAVY);
    set_targets(board);
}

void nodino_small_draw_struck(const struct small_board *board, int part, int whole)
{
    static const int ends[][2] = {{0, 2}, {3, 5}, {6, 8}, {0, 6}, {1, 7}, {2, 8}, {0, 8}, {2, 6}};
    const colour_code colour = board->tones->marks[board->owner];
    const unsigned line = line_of(board);

    if (has_grid(board))
        draw_grid(board);
    for (size_t i = 0; i < sizeof ends / sizeof *ends; i++) {
        const int from = ends[i][0], to = ends[i][1];

        if (line >> from & line >> (from + to) / 2 & line >> to & 1)
            symbol_strike(board->canvas, small_cell_area(board, from), small_cell_area(board, to),
                          part, whole, style_ink(colour, EMPHASIS_BOLD));
    }
    for (int cell = 0; cell < NODINO_CELLS; cell++)
        if (small_mark_in(board, cell) != SIDE_NONE)
            draw_mark(board, cell, line >> cell & 1 ? colour : board->tones->border);
    set_targets(board);
}

/* The big mark steps back, so that counters on it can show how the board was won. */
static void draw_both_sizes(const struct small_board *board, struct rect art)
{
    const colour_code colour = board->tones->marks[board->owner];
    const colour_code wash = board->tones->washes[board->owner];
    const bool is_lit = board->is_in_line && has_shades(board);
    const unsigned line = line_of(board);

    if (has_shades(board))
        symbol_draw(board->canvas, art, style_ink(is_lit ? colour : wash, 0),
                    symbol_of(board->owner));
    else
        symbol_shade(board->canvas, art, style_ink(colour, 0), symbol_of(board->owner));
    for (int cell = 0; cell < NODINO_CELLS; cell++)
        if (line >> cell & 1)
            draw_counter(board, cell, is_lit ? COLOUR_DEFAULT : colour);
        else if (small_mark_in(board, cell) != SIDE_NONE)
            draw_counter(board, cell, board->tones->marks[SIDE_NONE]);
}

/* A board of the winning line is filled with its colour. */
static struct style closed_style(const struct small_board *board)
{
    const colour_code colour = board->tones->marks[board->owner];

    if (!board->is_in_line)
        return style_ink(colour, 0);
    if (has_shades(board))
        return style_of(board->tones->on_mark, colour, 0);
    return style_ink(colour, EMPHASIS_BOLD | EMPHASIS_REVERSE);
}

void nodino_small_draw_closed(const struct small_board *board)
{
    const struct rect art =
        rect_inset(board->area, 1 + max_of(board->scale, 1), 1 + board->scale / 2);

    if (board->scale >= ROOMY_SCALE) {
        draw_both_sizes(board, art);
    } else {
        draw_fill(board->canvas, rect_inset(board->area, 1, 1), closed_style(board), ' ');
        symbol_draw(board->canvas, art, closed_style(board), symbol_of(board->owner));
    }
    set_targets(board);
}
