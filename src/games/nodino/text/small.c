/* The inside of one of Nodino's small boards, as text: its marks, and what points at them. */
#include "draw/text/draw.h"
#include "games/nodino/text/board.h"
#include "games/nodino/text/symbols.h"

enum {
    ROOMY_SCALE = 3, /* from which a closed board has room for its small marks too */
};

/* A cell is as many rows high as the scale. The compact board has no room for grid lines. */
struct size nodino_small_size(int scale)
{
    if (scale == SCALE_COMPACT)
        return (struct size){9, 5};
    return (struct size){3 * (2 * scale + 2) + 1, 3 * (scale + 1) + 1};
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

static struct point middle_of(const struct small_board *board, int cell)
{
    const struct rect middle = rect_centred(cell_area(board, cell), (struct size){1, 1});

    return (struct point){middle.x, middle.y};
}

static bool has_shades(const struct small_board *board)
{
    return board->canvas->look.depth >= DEPTH_256 && board->canvas->look.charset != CHARSET_ASCII;
}

/* At 80×24, or in ASCII, grids on all nine boards would drown the marks. */
static bool has_grid(const struct small_board *board)
{
    if (board->view.is_playable)
        return board->scale != SCALE_COMPACT;
    return board->scale > 1 && board->canvas->look.charset != CHARSET_ASCII;
}

static void set_targets(const struct small_board *board)
{
    for (int cell = 0; cell < NODINO_CELLS; cell++) {
        const struct rect area = cell_area(board, cell);

        canvas_set_target(board->canvas,
                          (struct rect){area.x, area.y, max_of(area.width, 2), area.height},
                          TARGET_CELL, nodino_move(board->view.index, cell));
    }
}

static void draw_grid(const struct small_board *board)
{
    const struct style style = style_ink(board->tones->grid, 0);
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

static bool has_counters(const struct small_board *board)
{
    return board->canvas->look.charset != CHARSET_ASCII && board->canvas->look.depth != DEPTH_NONE;
}

/* A mark as a letter on a square of its colour, over whatever paper is there. */
static void draw_counter(const struct small_board *board, int cell, colour_code colour)
{
    const struct point middle = middle_of(board, cell);

    for (int side = -1; side <= 1; side += 2) {
        const struct glyph *under = canvas_at(board->canvas, middle.x + side, middle.y);

        draw_glyph(board->canvas, middle.x + side, middle.y,
                   style_of(colour, under ? under->style.paper : COLOUR_DEFAULT, 0),
                   has_counters(board) ? U"▐ ▌"[side + 1] : ' ');
    }
    draw_glyph(board->canvas, middle.x, middle.y,
               style_ink(colour, EMPHASIS_BOLD | (has_counters(board) ? EMPHASIS_REVERSE : 0)),
               (uint8_t) "XO"[board->view.cells[cell].mark]);
}

/* At 80×24 a bare letter would weigh no more than the lines round it. */
static void draw_mark(const struct small_board *board, int cell, colour_code colour)
{
    const struct rect area = rect_inset(cell_area(board, cell), board->scale > ROOMY_SCALE, 0);
    const bool is_faded = colour == board->tones->border;

    if (board->scale == 1 && has_counters(board))
        draw_counter(board, cell, colour);
    else
        symbol_draw(board->canvas, area, style_ink(colour, is_faded ? 0 : EMPHASIS_BOLD),
                    symbol_of(board->view.cells[cell].mark));
}

/* The digits to type give way to ranks, for which they would be taken. */
static uint32_t empty_glyph(const struct small_board *board, int cell)
{
    const struct cell_view *view = &board->view.cells[cell];

    if (view->rank)
        return (uint32_t)('0' + view->rank);
    if (board->view.is_in_focus && view->digit &&
        scene_find(board->scene, MARK_RANKED) == GAME_NO_CELL)
        return (uint32_t)('0' + view->digit);
    return has_grid(board) ? ' ' : U'·';
}

/* A digit lends its ink to the blanks round it, which the cursor's step then sends as one run. */
static void draw_empty(const struct small_board *board, int cell)
{
    const struct point middle = middle_of(board, cell);
    const uint32_t code = empty_glyph(board, cell);
    const struct style style = style_ink(
        board->view.is_in_focus ? board->tones->marks[SIDE_NONE] : board->tones->border, 0);

    if (board->view.is_in_focus)
        draw_fill(board->canvas, cell_area(board, cell), style, ' ');
    if (code != ' ')
        draw_glyph(board->canvas, middle.x, middle.y, style, code);
}

/* Draws a pair of signs so many columns either side of a cell's middle. */
static void draw_brackets(const struct small_board *board, int cell, int reach, struct style style,
                          const char pair[2])
{
    const struct point middle = middle_of(board, cell);

    draw_glyph(board->canvas, middle.x - reach, middle.y, style, (uint8_t)pair[0]);
    draw_glyph(board->canvas, middle.x + reach, middle.y, style, (uint8_t)pair[1]);
}

/* A big mark is hard to read in reverse, so it gets a box where a letter or digit gets brackets. */
static void point_at(const struct small_board *board, int cell, colour_code colour,
                     const char brackets[2], enum frame frame)
{
    const enum side mark = board->view.cells[cell].mark;
    const struct rect area = cell_area(board, cell);
    const struct point middle = middle_of(board, cell);
    const struct style bold = style_ink(colour, EMPHASIS_BOLD);
    const struct style reversed = style_ink(colour, EMPHASIS_BOLD | EMPHASIS_REVERSE);
    if (board->scale > 1 && mark != SIDE_NONE) {
        draw_frame(board->canvas, rect_inset(area, -1, -1), bold, frame);
        if (board->canvas->look.depth == DEPTH_NONE) /* a thin box may then pass for the grid */
            draw_brackets(board, cell, board->scale, bold, brackets);
        return;
    }
    if (board->scale >= ROOMY_SCALE)
        draw_frame(board->canvas, area, bold, frame);
    else
        draw_fill(board->canvas, area, reversed, ' ');
    draw_glyph(board->canvas, middle.x, middle.y, reversed,
               mark == SIDE_NONE ? empty_glyph(board, cell) : (uint8_t) "XO"[mark]);
    draw_brackets(board, cell, 1, reversed, brackets);
}

static void draw_in_area(const struct small_board *board, int cell)
{
    const struct point middle = middle_of(board, cell);

    draw_fill(board->canvas,
              rect_inset(cell_area(board, cell), -(board->scale == SCALE_COMPACT), 0),
              style_ink(COLOUR_HINT, 0), U'░');
    draw_glyph(board->canvas, middle.x, middle.y, STYLE_HINT, empty_glyph(board, cell));
}

/* A small letter and its number; where there is room, a pale mark with the number on it. */
static void draw_ghost(const struct small_board *board, int cell, const struct mark *ghost)
{
    const struct point middle = middle_of(board, cell);
    const colour_code colour = board->tones->marks[ghost->side];
    const char number = (char)('0' + ghost->number);
    const struct rect area = cell_area(board, cell);

    draw_fill(board->canvas, area, STYLE_PLAIN, ' ');
    if (board->scale <= 1) {
        draw_text(board->canvas, middle.x - 1, middle.y,
                  style_ink(colour, EMPHASIS_BOLD | EMPHASIS_UNDERLINE),
                  (const char[]){"xo"[ghost->side], number, '\0'});
        return;
    }
    symbol_draw(board->canvas, rect_inset(area, board->scale > ROOMY_SCALE, 0),
                style_ink(board->tones->washes[ghost->side], 0), symbol_of(ghost->side));
    draw_glyph(board->canvas, area.x + area.width - 1, area.y + area.height - 1,
               style_ink(colour, EMPHASIS_BOLD | EMPHASIS_REVERSE), (uint8_t)number);
}

/* Its mark is shown even before it is played. Over a ghost, only the sign is. */
static void draw_mistake(const struct small_board *board, int cell, bool has_ghost)
{
    const enum side side = board->view.cells[cell].culprit;
    const struct point middle = middle_of(board, cell);
    const struct rect area = cell_area(board, cell);
    const struct style reversed = style_ink(COLOUR_ALERT, EMPHASIS_BOLD | EMPHASIS_REVERSE);

    if (board->scale <= 1) {
        if (!has_ghost)
            draw_text(board->canvas, middle.x - 1, middle.y, reversed,
                      side == SIDE_FIRST ? "?X" : "?O");
        draw_glyph(board->canvas, middle.x + 1, middle.y, reversed, '?');
        return;
    }
    if (!has_ghost) {
        draw_fill(board->canvas, area, STYLE_PLAIN, ' ');
        symbol_draw(board->canvas, rect_inset(area, board->scale > ROOMY_SCALE, 0),
                    style_ink(board->tones->marks[side], EMPHASIS_BOLD), symbol_of(side));
    }
    draw_frame(board->canvas, rect_inset(area, -1, -1), STYLE_ALERT, FRAME_HEAVY);
    draw_text(board->canvas, middle.x - 1, area.y + area.height, reversed, " ? ");
}

/* A heavy corner that meets another becomes their junction, so that boxes side by side share a
 * wall. */
static void draw_shared_box(struct canvas *canvas, struct rect box, struct style style)
{
    static const uint32_t by_arms[] = U"     ┏┓┳ ┗┛┻ ┣┫╋"; /* 1 right, 2 left, 4 down, 8 up */
    struct glyph before[4];

    for (int i = 0; i < 4; i++) {
        const struct glyph *glyph =
            canvas_at(canvas, box.x + i % 2 * (box.width - 1), box.y + i / 2 * (box.height - 1));
        before[i] = glyph ? *glyph : (struct glyph){.code = ' '};
    }
    draw_frame(canvas, box, style, FRAME_HEAVY);
    for (int i = 0; i < 4; i++)
        for (unsigned arms = 0; arms < 16 && before[i].style.ink == style.ink; arms++)
            if (before[i].code == by_arms[arms] && before[i].code != ' ')
                draw_glyph(canvas, box.x + i % 2 * (box.width - 1),
                           box.y + i / 2 * (box.height - 1), style,
                           by_arms[arms | 1U << i % 2 | 4U << i / 2]);
}

/* What is in the cell keeps its own colour. */
static void draw_pointer(const struct small_board *board, int cell)
{
    const struct point middle = middle_of(board, cell);
    const enum side mark = board->view.cells[cell].mark;
    const struct style bold = style_ink(COLOUR_POINT, EMPHASIS_BOLD);

    if (board->scale == SCALE_COMPACT)
        draw_glyph(board->canvas, middle.x, middle.y,
                   style_ink(mark == SIDE_NONE ? COLOUR_POINT : board->tones->marks[mark],
                             EMPHASIS_BOLD | EMPHASIS_REVERSE),
                   mark == SIDE_NONE ? empty_glyph(board, cell) : (uint8_t) "XO"[mark]);
    else
        draw_shared_box(board->canvas, rect_inset(cell_area(board, cell), -1, -1), bold);
    if (board->scale == SCALE_COMPACT || board->canvas->look.depth == DEPTH_NONE)
        draw_brackets(board, cell, max_of(board->scale, 1), bold, "++");
}

/* Lays over a cell what the coach or a lesson says of it. */
static void explain(const struct small_board *board, int cell)
{
    const struct cell_view *view = &board->view.cells[cell];

    if (view->ghost)
        draw_ghost(board, cell, view->ghost);
    if (kinds_have(view->kinds, MARK_MISTAKE))
        draw_mistake(board, cell, view->ghost != NULL);
    else if (!view->ghost && kinds_have(view->kinds, MARK_POINT))
        draw_pointer(board, cell);
    else if (!view->ghost && kinds_have(view->kinds, MARK_AREA) && view->mark == SIDE_NONE)
        draw_in_area(board, cell);
}

/* A ghost in its cell keeps its number, and the hint goes round it. */
static void draw_hint(const struct small_board *board, int cell)
{
    if (!board->view.cells[cell].ghost) {
        point_at(board, cell, COLOUR_HINT, "><", FRAME_DASHED);
        return;
    }
    if (board->scale > 1)
        draw_frame(board->canvas, rect_inset(cell_area(board, cell), -1, -1), STYLE_HINT,
                   FRAME_DASHED);
    draw_brackets(board, cell, board->scale + 1,
                  style_ink(COLOUR_HINT, EMPHASIS_BOLD | EMPHASIS_REVERSE), "><");
}

static void draw_last(const struct small_board *board, int cell)
{
    if (board->scale == 1 && has_counters(board))
        draw_brackets(board, cell, 2, STYLE_STRONG, "()");
    else
        point_at(board, cell, board->tones->marks[board->view.cells[cell].mark], "()", FRAME_PLAIN);
}

static void draw_rank(const struct small_board *board, int cell)
{
    point_at(board, cell, COLOUR_HINT, "  ", FRAME_PLAIN);
}

static void draw_cursor(const struct small_board *board, int cell)
{
    point_at(board, cell, COLOUR_DEFAULT, "[]", FRAME_HEAVY);
}

static void draw_each(const struct small_board *board, enum mark_kind kind,
                      void (*draw)(const struct small_board *, int))
{
    for (int cell = 0; cell < NODINO_CELLS; cell++)
        if (kinds_have(board->view.cells[cell].kinds, kind))
            draw(board, cell);
}

void nodino_small_draw_open(const struct small_board *board)
{
    if (has_grid(board))
        draw_grid(board);
    for (int cell = 0; cell < NODINO_CELLS; cell++)
        if (board->view.cells[cell].mark == SIDE_NONE)
            draw_empty(board, cell);
        else
            draw_mark(board, cell, board->tones->marks[board->view.cells[cell].mark]);
    draw_each(board, MARK_LAST, draw_last);
    draw_each(board, MARK_RANKED, draw_rank);
    for (int cell = 0; cell < NODINO_CELLS; cell++)
        explain(board, cell);
    draw_each(board, MARK_HINT, draw_hint);
    draw_each(board, MARK_CURSOR, draw_cursor);
    set_targets(board);
}

void nodino_small_draw_struck(const struct small_board *board, int part, int whole)
{
    static const int ends[][2] = {{0, 2}, {3, 5}, {6, 8}, {0, 6}, {1, 7}, {2, 8}, {0, 8}, {2, 6}};
    const colour_code colour = board->tones->marks[board->view.owner];
    const unsigned line = board->view.line;

    if (has_grid(board))
        draw_grid(board);
    for (size_t i = 0; i < sizeof ends / sizeof *ends; i++) {
        const int from = ends[i][0], to = ends[i][1];

        if (line >> from & line >> (from + to) / 2 & line >> to & 1)
            symbol_strike(board->canvas, cell_area(board, from), cell_area(board, to), part, whole,
                          style_ink(colour, EMPHASIS_BOLD));
    }
    for (int cell = 0; cell < NODINO_CELLS; cell++)
        if (board->view.cells[cell].mark != SIDE_NONE)
            draw_mark(board, cell, line >> cell & 1 ? colour : board->tones->border);
    set_targets(board);
}

/* The big mark steps back, so that counters on it can show how the board was won. */
static void draw_both_sizes(const struct small_board *board, struct rect art)
{
    const colour_code colour = board->tones->marks[board->view.owner];
    const colour_code wash = board->tones->washes[board->view.owner];
    const bool is_lit = board->is_lit && has_shades(board);
    const unsigned line = board->view.line;

    if (has_shades(board))
        symbol_draw(board->canvas, art, style_ink(is_lit ? colour : wash, 0),
                    symbol_of(board->view.owner));
    else
        symbol_shade(board->canvas, art, style_ink(colour, 0), symbol_of(board->view.owner));
    for (int cell = 0; cell < NODINO_CELLS; cell++)
        if (line >> cell & 1)
            draw_counter(board, cell, is_lit ? COLOUR_DEFAULT : colour);
        else if (board->view.cells[cell].mark != SIDE_NONE)
            draw_counter(board, cell, board->tones->marks[SIDE_NONE]);
}

/* A board of the winning line is filled with its colour. */
static struct style closed_style(const struct small_board *board)
{
    const colour_code colour = board->tones->marks[board->view.owner];

    if (!board->is_lit)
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
        symbol_draw(board->canvas, art, closed_style(board), symbol_of(board->view.owner));
    }
    set_targets(board);
}
