#include "games/nodino/board.h"

#include "draw/draw.h"
#include "games/nodino/picture.h"
#include "games/nodino/symbols.h"

enum {
    LARGEST_SCALE = 5,
    BOARD_GAP = 1,
};

static const colour_code pulse_colours[2][PULSE_LEVELS] = {
    {COLOUR(0xAF5F00, BASIC_RED), COLOUR(0xD75F00, BASIC_RED),
     COLOUR(0xD78700, BASIC_BRIGHT + BASIC_RED), COLOUR(0xFF8700, BASIC_BRIGHT + BASIC_RED),
     COLOUR(0xFFAF00, BASIC_BRIGHT + BASIC_RED)},
    {COLOUR(0x005FAF, BASIC_BLUE), COLOUR(0x005FD7, BASIC_BLUE),
     COLOUR(0x0087D7, BASIC_BRIGHT + BASIC_BLUE), COLOUR(0x0087FF, BASIC_BRIGHT + BASIC_BLUE),
     COLOUR(0x00AFFF, BASIC_BRIGHT + BASIC_BLUE)},
};

/* One small board, and all that is needed to draw it. */
struct small_board {
    struct canvas *canvas;
    const struct scene *scene;
    const struct nodino *position;
    int index;
    int scale;
    struct rect area;
    unsigned playable; /* the boards in which a move is awaited */
    int focus;         /* from nodino_board_in_focus */
};

/* A cell is as many rows high as the scale. The compact board has no room for grid lines. */
static struct size small_size(int scale)
{
    if (scale == SCALE_COMPACT)
        return (struct size){9, 5};
    return (struct size){3 * (2 * scale + 2) + 1, 3 * (scale + 1) + 1};
}

struct size nodino_board_size(int scale)
{
    const struct size small = small_size(scale);

    if (scale > LARGEST_SCALE)
        return (struct size){0, 0};
    return (struct size){3 * small.width + 2 * BOARD_GAP, 3 * small.height};
}

static struct rect cell_area(const struct small_board *board, int cell)
{
    const int scale = board->scale;
    const struct point corner = {board->area.x + 1, board->area.y + 1};

    if (scale == SCALE_COMPACT)
        return (struct rect){corner.x + 1 + cell % 3 * 2, corner.y + cell / 3, 1, 1};
    return (struct rect){corner.x + cell % 3 * (2 * scale + 2), corner.y + cell / 3 * (scale + 1),
                         2 * scale + 1, scale};
}

static colour_code colour_of(enum side side)
{
    if (side == SIDE_NONE)
        return COLOUR_QUIET;
    return side == SIDE_FIRST ? COLOUR_FIRST : COLOUR_SECOND;
}

static enum symbol symbol_of(enum side side)
{
    if (side == SIDE_NONE)
        return SYMBOL_EQUALS;
    return side == SIDE_FIRST ? SYMBOL_CROSS : SYMBOL_RING;
}

static bool is_in(unsigned boards, const struct small_board *board)
{
    return boards >> board->index & 1;
}

static enum side owner_of(const struct small_board *board)
{
    if (is_in(nodino_won(board->position, SIDE_FIRST), board))
        return SIDE_FIRST;
    return is_in(nodino_won(board->position, SIDE_SECOND), board) ? SIDE_SECOND : SIDE_NONE;
}

static bool is_playable(const struct small_board *board)
{
    return is_in(board->playable, board);
}

static bool is_in_winning_line(const struct small_board *board)
{
    const enum side owner = owner_of(board);

    return owner != SIDE_NONE && is_in(nodino_lines(nodino_won(board->position, owner)), board);
}

/* Whether the cursor's cell would send the opponent here. */
static bool is_destination(const struct small_board *board)
{
    const int cursor = scene_find(board->scene, MARK_CURSOR);

    return cursor != GAME_NO_CELL && nodino_move_cell((game_move)cursor) == board->index &&
           nodino_check(board->position, (game_move)cursor) == REFUSAL_NONE;
}

int nodino_board_implied(const struct nodino *position)
{
    const unsigned playable = nodino_playable(position);

    for (int board = 0; board < NODINO_BOARDS; board++)
        if (playable == 1U << board)
            return board;
    return NODINO_FREE;
}

int nodino_board_in_focus(const struct scene *scene)
{
    const int cursor = scene_find(scene, MARK_CURSOR);

    if (nodino_board_implied(&scene->position->nodino) != NODINO_FREE)
        return nodino_board_implied(&scene->position->nodino);
    if (cursor != GAME_NO_CELL)
        return nodino_move_board((game_move)cursor);
    return scene->typed[0] >= '1' ? scene->typed[0] - '1' : NODINO_FREE;
}

static bool is_in_focus(const struct small_board *board)
{
    return is_playable(board) && board->focus == board->index;
}

/* A ramp of colours makes the pulse. With too few, the border itself swells. */
static struct style draw_pulsing_border(const struct small_board *board)
{
    const int pulse = board->scene->pulse;
    const colour_code ink = pulse_colours[nodino_turn(board->position)][pulse];
    const bool swollen = board->canvas->look.depth != DEPTH_256 && pulse > PULSE_LEVELS / 2;
    const struct style style = style_ink(ink, swollen ? EMPHASIS_BOLD : 0);

    draw_frame(board->canvas, board->area, style, swollen ? FRAME_SWOLLEN : FRAME_HEAVY);
    return style_ink(colour_of(nodino_turn(board->position)), EMPHASIS_BOLD);
}

/* Returns the style for the board's number. */
static struct style draw_border(const struct small_board *board)
{
    struct style style = style_ink(COLOUR_FAINT, 0);
    enum frame frame = FRAME_PLAIN;

    if (is_playable(board))
        return draw_pulsing_border(board);
    if (is_destination(board)) {
        style = style_ink(colour_of(side_opponent(nodino_turn(board->position))), EMPHASIS_BOLD);
        frame = FRAME_DASHED;
    } else if (is_in_winning_line(board)) {
        style = style_ink(colour_of(owner_of(board)), EMPHASIS_BOLD);
        frame = FRAME_SWOLLEN;
    }
    draw_frame(board->canvas, board->area, style, frame);
    return style;
}

/* A tag in the border names who would be sent here, even where the border is busy pulsing. */
static void draw_destination_tag(const struct small_board *board)
{
    const enum side sent = side_opponent(nodino_turn(board->position));
    const bool is_closed = is_in(nodino_closed(board->position), board);
    const struct style style =
        style_ink(is_closed ? COLOUR_ALERT : colour_of(sent), EMPHASIS_BOLD | EMPHASIS_REVERSE);
    const struct rect top = {board->area.x, board->area.y, board->area.width - 1, 1};

    draw_right(board->canvas, top, style,
               PHRASE_FILL(is_closed ? " {1}! " : " {1} ", sent == SIDE_FIRST ? "X" : "O").text);
}

static void draw_grid(const struct small_board *board)
{
    const struct style style = style_ink(COLOUR_FAINT, 0);
    const struct rect inside = rect_inset(board->area, 1, 1);
    const struct rect centre = cell_area(board, NODINO_CELLS / 2);
    const int xs[] = {centre.x - 1, centre.x + centre.width};
    const int ys[] = {centre.y - 1, centre.y + centre.height};

    for (int i = 0; i < 2; i++) {
        draw_fill(board->canvas, (struct rect){inside.x, ys[i], inside.width, 1}, style, U'─');
        draw_fill(board->canvas, (struct rect){xs[i], inside.y, 1, inside.height}, style, U'│');
    }
    for (int i = 0; i < 4; i++)
        draw_glyph(board->canvas, xs[i % 2], ys[i / 2], style, U'┼');
}

/* Puts a bracket on either side of a cell's middle. */
static void draw_brackets(const struct small_board *board, int cell, struct style style,
                          const char pair[2])
{
    const struct rect area = cell_area(board, cell);
    const int reach = max_of(area.width / 2, 1);
    const struct point middle = {area.x + area.width / 2, area.y + (area.height - 1) / 2};

    draw_glyph(board->canvas, middle.x - reach, middle.y, style, (uint8_t)pair[0]);
    draw_glyph(board->canvas, middle.x + reach, middle.y, style, (uint8_t)pair[1]);
}

static void draw_cell_content(const struct small_board *board, int cell, struct style style)
{
    const struct rect area = cell_area(board, cell);
    const enum side mark = nodino_mark(board->position, board->index, cell);
    const struct rect middle = rect_centred(area, (struct size){1, 1});
    const int digit = '1' + (board->scene->has_numpad ? nodino_board_pad_place(cell) : cell);

    if (style.emphasis & EMPHASIS_REVERSE)
        draw_fill(board->canvas, area, style, ' ');
    if (mark != SIDE_NONE)
        symbol_draw(board->canvas, rect_inset(area, area.height > 1, 0), style, symbol_of(mark));
    else if (is_in_focus(board))
        draw_glyph(board->canvas, middle.x, middle.y, style, (uint32_t)digit);
    else if (board->scale == SCALE_COMPACT || (board->scale == 1 && !is_playable(board)))
        draw_glyph(board->canvas, middle.x, middle.y, style, U'·');
}

static struct style style_of_cell(const struct small_board *board, int cell)
{
    const enum side mark = nodino_mark(board->position, board->index, cell);

    return style_ink(colour_of(mark), mark == SIDE_NONE ? 0 : EMPHASIS_BOLD);
}

static void draw_cell(const struct small_board *board, int cell)
{
    const struct rect area = cell_area(board, cell);

    draw_cell_content(board, cell, style_of_cell(board, cell));
    canvas_set_target(board->canvas,
                      (struct rect){area.x, area.y, max_of(area.width, 2), area.height},
                      TARGET_CELL, nodino_move(board->index, cell));
}

/* A big mark is hard to read in reverse, so it gets a box where a small one gets brackets. */
static void highlight(const struct small_board *board, int move, colour_code colour,
                      const char brackets[2], enum frame frame)
{
    if (move == GAME_NO_CELL || nodino_move_board((game_move)move) != board->index)
        return;

    const int cell = nodino_move_cell((game_move)move);
    const struct style reversed = style_ink(colour, EMPHASIS_BOLD | EMPHASIS_REVERSE);
    if (board->scale > 1 && nodino_mark(board->position, board->index, cell) != SIDE_NONE) {
        draw_frame(board->canvas, rect_inset(cell_area(board, cell), -1, -1),
                   style_ink(colour, EMPHASIS_BOLD), frame);
        if (board->canvas->look.depth == DEPTH_NONE) /* a thin box may then pass for the grid */
            draw_brackets(board, cell, STYLE_STRONG, brackets);
    } else {
        draw_cell_content(board, cell, reversed);
        draw_brackets(board, cell, reversed, brackets);
    }
}

static void draw_cells(const struct small_board *board)
{
    /* At 80×24, grids on all nine boards would drown the marks. */
    if (board->scale > 1 || (board->scale == 1 && is_playable(board)))
        draw_grid(board);
    for (int cell = 0; cell < NODINO_CELLS; cell++)
        draw_cell(board, cell);
}

static void draw_pointers(const struct small_board *board)
{
    highlight(board, scene_find(board->scene, MARK_HINT), COLOUR_HINT, "><", FRAME_DASHED);
    highlight(board, scene_find(board->scene, MARK_CURSOR), COLOUR_DEFAULT, "[]", FRAME_HEAVY);
}

static void draw_open(const struct small_board *board)
{
    const enum side last_mover = side_opponent(nodino_turn(board->position));

    draw_cells(board);
    highlight(board, scene_find(board->scene, MARK_LAST), colour_of(last_mover), "()", FRAME_PLAIN);
    draw_pointers(board);
}

static void draw_closed(const struct small_board *board)
{
    const enum side owner = owner_of(board);
    const int last = scene_find(board->scene, MARK_LAST);
    const struct rect art =
        rect_inset(board->area, 1 + max_of(board->scale, 1), 1 + board->scale / 2);
    const unsigned emphasis = is_in_winning_line(board) ? EMPHASIS_BOLD | EMPHASIS_REVERSE : 0;
    const struct style style = style_ink(colour_of(owner), emphasis);

    draw_fill(board->canvas, rect_inset(board->area, 1, 1), style, ' ');
    symbol_draw(board->canvas, art, style, symbol_of(owner));
    for (int cell = 0; cell < NODINO_CELLS; cell++)
        canvas_set_target(board->canvas, cell_area(board, cell), TARGET_CELL,
                          nodino_move(board->index, cell));
    /* The big mark hides the move that closed the board, so its name goes in the border. */
    if (last != GAME_NO_CELL && nodino_move_board((game_move)last) == board->index) {
        const struct rect bottom = {board->area.x, board->area.y + board->area.height - 1,
                                    board->area.width, 1};
        const enum side mover = side_opponent(nodino_turn(board->position));
        char name[GAME_MOVE_SIZE];

        nodino_format((game_move)last, name);
        draw_centred(board->canvas, bottom,
                     style_ink(colour_of(mover), EMPHASIS_BOLD | EMPHASIS_REVERSE),
                     PHRASE_FILL("({1})", name).text);
    }
}

static void draw_small_board(const struct small_board *board)
{
    const struct style label = draw_border(board);

    if (is_in(nodino_closed(board->position), board))
        draw_closed(board);
    else
        draw_open(board);
    draw_glyph(board->canvas, board->area.x + 1, board->area.y, label,
               (uint32_t)('1' + board->index));
    if (is_destination(board))
        draw_destination_tag(board);
}

static struct small_board first_board(struct canvas *canvas, int scale, const struct scene *scene)
{
    const struct nodino *position = &scene->position->nodino;

    return (struct small_board){.canvas = canvas,
                                .scene = scene,
                                .position = position,
                                .scale = scale,
                                .playable = scene->is_live ? nodino_playable(position) : 0,
                                .focus = nodino_board_in_focus(scene)};
}

void nodino_board_draw(struct canvas *canvas, struct point at, int scale, const struct scene *scene)
{
    const struct size size = small_size(scale);

    for (struct small_board board = first_board(canvas, scale, scene); board.index < NODINO_BOARDS;
         board.index++) {
        board.area = (struct rect){at.x + board.index % 3 * (size.width + BOARD_GAP),
                                   at.y + board.index / 3 * size.height, size.width, size.height};
        draw_small_board(&board);
    }
}

/* With no big board to stand for, a won board keeps its marks, and its line stands out. */
static void draw_lone(struct canvas *canvas, struct point at, int scale, const struct scene *scene)
{
    const struct size all = nodino_board_size(scale);
    struct small_board board = first_board(canvas, min_of(2 * scale + 2, LARGEST_SCALE), scene);
    unsigned marks = 0;

    board.index = CENTRE;
    board.area =
        rect_centred((struct rect){at.x, at.y, all.width, all.height}, small_size(board.scale));

    const enum side owner = owner_of(&board);
    draw_frame(canvas, board.area, style_ink(COLOUR_FAINT, 0), FRAME_PLAIN);
    draw_cells(&board);
    draw_pointers(&board);
    for (int cell = 0; cell < NODINO_CELLS && owner != SIDE_NONE; cell++)
        marks |= (unsigned)(nodino_mark(board.position, CENTRE, cell) == owner) << cell;
    for (int cell = 0; cell < NODINO_CELLS; cell++)
        if (nodino_lines(marks) >> cell & 1)
            draw_brackets(&board, cell, style_of_cell(&board, cell), "**");
        else if (owner != SIDE_NONE)
            draw_cell_content(&board, cell, style_ink(COLOUR_FAINT, 0));
}

static struct phrase lone_cell_name(game_move move)
{
    return phrase_number((size_t)nodino_move_cell(move) + 1);
}

static struct phrase lone_in_lines(const union position *position)
{
    struct phrase lines = phrase_of("1 2 3\n4 5 6\n7 8 9");

    for (int cell = 0; cell < NODINO_CELLS; cell++)
        if (nodino_mark(&position->nodino, CENTRE, cell) != SIDE_NONE)
            lines.text[2 * cell] = "XO"[nodino_mark(&position->nodino, CENTRE, cell)];
    return lines;
}

const struct lesson_board nodino_lone_board = {
    {.size = nodino_board_size, .draw = draw_lone, .paint = nodino_picture_paint_lone},
    lone_cell_name,
    lone_in_lines};

void nodino_board_badge(struct canvas *canvas, struct point at, struct style style, enum side side)
{
    draw_text(canvas, at.x, at.y, style_ink(colour_of(side), style.emphasis | EMPHASIS_BOLD),
              side == SIDE_FIRST ? " X " : " O ");
}
