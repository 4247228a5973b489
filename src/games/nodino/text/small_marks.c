/* What explains a position on a small board in text: pointers, an area, ghosts and a mistake. */
#include "draw/draw.h"
#include "games/nodino/text/board.h"
#include "games/nodino/text/small_parts.h"
#include "games/nodino/text/symbols.h"

static const struct mark *mark_on(const struct small_board *board, enum mark_kind kind, int cell)
{
    return scene_mark_on(board->scene, kind, nodino_move(board->index, cell));
}

static void draw_in_area(const struct small_board *board, int cell)
{
    const struct point middle = small_middle_of(board, cell);

    draw_fill(board->canvas,
              rect_inset(small_cell_area(board, cell), -(board->scale == SCALE_COMPACT), 0),
              style_ink(COLOUR_HINT, 0), U'░');
    draw_glyph(board->canvas, middle.x, middle.y, STYLE_HINT, small_empty_glyph(board, cell));
}

/* A small letter and its number; where there is room, a pale mark with the number on it. */
static void draw_ghost(const struct small_board *board, int cell, const struct mark *ghost)
{
    const struct point middle = small_middle_of(board, cell);
    const colour_code colour = board->tones->marks[ghost->side];
    const char number = (char)('0' + ghost->number);
    const struct rect area = small_cell_area(board, cell);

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
    const enum side side = nodino_board_culprit(board->position, nodino_move(board->index, cell));
    const struct point middle = small_middle_of(board, cell);
    const struct rect area = small_cell_area(board, cell);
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
    const struct point middle = small_middle_of(board, cell);
    const enum side mark = small_mark_in(board, cell);
    const struct style bold = style_ink(COLOUR_POINT, EMPHASIS_BOLD);

    if (board->scale == SCALE_COMPACT)
        draw_glyph(board->canvas, middle.x, middle.y,
                   style_ink(mark == SIDE_NONE ? COLOUR_POINT : board->tones->marks[mark],
                             EMPHASIS_BOLD | EMPHASIS_REVERSE),
                   mark == SIDE_NONE ? small_empty_glyph(board, cell) : (uint8_t) "XO"[mark]);
    else
        draw_shared_box(board->canvas, rect_inset(small_cell_area(board, cell), -1, -1), bold);
    if (board->scale == SCALE_COMPACT || board->canvas->look.depth == DEPTH_NONE)
        small_draw_brackets(board, cell, max_of(board->scale, 1), bold, "++");
}

void small_explain(const struct small_board *board, int cell)
{
    const struct mark *ghost = mark_on(board, MARK_GHOST, cell);

    if (ghost)
        draw_ghost(board, cell, ghost);
    if (mark_on(board, MARK_MISTAKE, cell))
        draw_mistake(board, cell, ghost != NULL);
    else if (!ghost && mark_on(board, MARK_POINT, cell))
        draw_pointer(board, cell);
    else if (!ghost && mark_on(board, MARK_AREA, cell) && small_mark_in(board, cell) == SIDE_NONE)
        draw_in_area(board, cell);
}
