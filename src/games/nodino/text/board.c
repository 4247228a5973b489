#include "games/nodino/text/board.h"

#include "draw/text/draw.h"
#include "games/nodino/picture/picture.h"

enum {
    LARGEST_SCALE = 5,
    BOARD_GAP = 1,
    STRIKE_FRAMES = 4, /* of a moment, in which the line of a board just won is struck */
};

struct size nodino_board_size(int scale)
{
    const struct size small = nodino_small_size(scale);

    if (scale > LARGEST_SCALE)
        return (struct size){0, 0};
    return (struct size){3 * small.width + 2 * BOARD_GAP, 3 * small.height};
}

/* The side that is not to move: it played last, and is the next to be sent. */
static enum side waiting_side(const struct small_board *board)
{
    return side_opponent(nodino_turn(board->position));
}

/* A ramp of colours makes the pulse. With too few, the border itself swells. */
static struct style draw_pulsing_border(const struct small_board *board)
{
    const enum side turn = nodino_turn(board->position);
    const int pulse = board->scene->pulse;
    const struct look look = board->canvas->look;
    const bool is_steady = look.theme == THEME_CONTRAST; /* where no frame may be faint */
    const bool swollen = (look.depth < DEPTH_256 || is_steady) && pulse > PULSE_LEVELS / 2;
    const colour_code ink = is_steady ? board->tones->marks[turn] : nodino_tones_pulse(turn, pulse);

    draw_frame(board->canvas, board->area, style_ink(ink, swollen ? EMPHASIS_BOLD : 0),
               swollen ? FRAME_SWOLLEN : FRAME_HEAVY);
    return style_ink(board->tones->marks[turn], EMPHASIS_BOLD);
}

/* Returns the style for the board's number. */
static struct style draw_border(const struct small_board *board)
{
    struct style style = style_ink(board->tones->border, 0);
    enum frame frame = FRAME_PLAIN;

    if (board->view.is_playable)
        return draw_pulsing_border(board);
    if (board->view.is_destination) {
        style = style_ink(board->tones->marks[waiting_side(board)], EMPHASIS_BOLD);
        frame = FRAME_DASHED;
    } else if (board->view.is_named) {
        style = style_ink(COLOUR_POINT, EMPHASIS_BOLD);
    } else if (board->is_lit) {
        style = style_ink(board->tones->marks[board->view.owner], EMPHASIS_BOLD);
        frame = FRAME_SWOLLEN;
    }
    draw_frame(board->canvas, board->area, style, frame);
    return style;
}

/* A tag in the border names who would be sent here, even where the border is busy pulsing. */
static void draw_destination_tag(const struct small_board *board)
{
    const enum side sent = waiting_side(board);
    const struct style style = board->view.would_free
                                   ? style_ink(COLOUR_ALERT, EMPHASIS_BOLD | EMPHASIS_REVERSE)
                                   : style_ink(board->tones->marks[sent], EMPHASIS_BOLD);
    const struct rect top = {board->area.x, board->area.y, board->area.width - 1, 1};

    draw_right(
        board->canvas, top, style,
        PHRASE_FILL(board->view.would_free ? "→{1}!" : "→{1}", sent == SIDE_FIRST ? "X" : "O")
            .text);
}

/* The big mark hides the move that closed the board, so its name goes in the border. */
static void draw_move_tag(const struct small_board *board, enum mark_kind kind, struct style style,
                          const char *form)
{
    const int move = scene_find(board->scene, kind);
    const struct rect bottom = {board->area.x, board->area.y + board->area.height - 1,
                                board->area.width, 1};
    char name[GAME_MOVE_SIZE];

    if (move == GAME_NO_CELL || nodino_move_board((game_move)move) != board->view.index)
        return;
    nodino_format((game_move)move, name);
    draw_centred(board->canvas, bottom, style, PHRASE_FILL(form, name).text);
}

/* The frames of the moment so far, this one included. */
static int frames_of(const struct scene *scene)
{
    return MOMENT_FRAMES + 1 - scene->moment;
}

static bool is_being_struck(const struct small_board *board)
{
    return board->scene->moment && board->view.owner != SIDE_NONE &&
           kinds_have(board->view.kinds, MARK_LAST) &&
           (frames_of(board->scene) <= STRIKE_FRAMES ||
            nodino_outcome(board->position).winner == SIDE_NONE);
}

static void draw_small_board(const struct small_board *board)
{
    const struct style label = draw_border(board);

    if (!board->view.is_closed || board->scene->is_edited)
        nodino_small_draw_open(board);
    else if (is_being_struck(board))
        nodino_small_draw_struck(board, min_of(frames_of(board->scene), STRIKE_FRAMES),
                                 STRIKE_FRAMES);
    else
        nodino_small_draw_closed(board);
    draw_glyph(board->canvas, board->area.x + 1, board->area.y, label,
               (uint32_t)('1' + board->view.index));
    if (board->view.is_named)
        draw_text(board->canvas, board->area.x + 1, board->area.y,
                  style_ink(COLOUR_POINT, EMPHASIS_BOLD | EMPHASIS_REVERSE),
                  PHRASE_FILL("+{1}+", phrase_number((size_t)board->view.index + 1).text).text);
    if (board->view.is_closed && !board->scene->is_plain) {
        draw_move_tag(board, MARK_LAST, STYLE_STRONG, "({1})");
        draw_move_tag(board, MARK_MISTAKE, STYLE_ALERT, "?{1}?");
    }
    if (board->view.is_destination)
        draw_destination_tag(board);
}

/* The boards that won the game. They light up in turn, once the last one has its big mark. */
static unsigned lit_boards(const struct scene *scene)
{
    const struct nodino *position = &scene->position->nodino;
    const unsigned line = nodino_lines(nodino_won(position, SIDE_FIRST)) |
                          nodino_lines(nodino_won(position, SIDE_SECOND));
    unsigned unlit = scene->moment ? line : 0;

    for (int frame = STRIKE_FRAMES + 1; frame < frames_of(scene); frame++)
        unlit &= unlit - 1;
    return line & ~unlit;
}

static struct small_board small_board_of(struct canvas *canvas, int scale,
                                         const struct scene *scene, int index)
{
    return (struct small_board){canvas,
                                scene,
                                &scene->position->nodino,
                                nodino_tones_for(canvas->look),
                                scale,
                                .view = nodino_view(scene, index)};
}

/* Puts a theme's own paper and ink in place of the user's. */
static void lay_on_paper(struct canvas *canvas, struct rect area)
{
    const struct nodino_tones *tones = nodino_tones_for(canvas->look);

    for (int y = area.y; y < area.y + area.height && tones->paper != COLOUR_DEFAULT; y++)
        for (int x = area.x; x < area.x + area.width && canvas_at(canvas, x, y); x++) {
            struct style *style = &canvas_at(canvas, x, y)->style;

            style->ink = style->ink == COLOUR_DEFAULT ? tones->ink : style->ink;
            style->paper = style->paper == COLOUR_DEFAULT ? tones->paper : style->paper;
        }
}

void nodino_board_draw(struct canvas *canvas, struct point at, int scale, const struct scene *scene)
{
    const struct size all = nodino_board_size(scale);
    const struct size size = nodino_small_size(scale);
    const struct rect area = {at.x, at.y, all.width, all.height};
    const unsigned lit = lit_boards(scene);

    /* Blanks in the ink of the borders and dots let a row go to the terminal in few runs. */
    draw_fill(canvas, area, style_ink(nodino_tones_for(canvas->look)->border, 0), ' ');
    for (int index = 0; index < NODINO_BOARDS; index++) {
        struct small_board board = small_board_of(canvas, scale, scene, index);

        board.area = (struct rect){at.x + index % 3 * (size.width + BOARD_GAP),
                                   at.y + index / 3 * size.height, size.width, size.height};
        board.is_lit = lit >> index & 1;
        draw_small_board(&board);
    }
    lay_on_paper(canvas, area);
}

/* With no big board to stand for, a won board keeps its marks, and its line is struck. */
static void draw_lone(struct canvas *canvas, struct point at, int scale, const struct scene *scene)
{
    const struct size all = nodino_board_size(scale);
    struct small_board board =
        small_board_of(canvas, min_of(2 * scale + 2, LARGEST_SCALE), scene, CENTRE);

    board.area = rect_centred((struct rect){at.x, at.y, all.width, all.height},
                              nodino_small_size(board.scale));
    draw_frame(canvas, board.area, style_ink(board.tones->border, 0), FRAME_PLAIN);
    if (board.view.owner == SIDE_NONE)
        nodino_small_draw_open(&board);
    else
        nodino_small_draw_struck(&board, 1, 1);
    lay_on_paper(canvas, board.area);
}

static struct phrase lone_cell_name(game_move move)
{
    return phrase_number((size_t)nodino_move_cell(move) + 1);
}

static struct phrase lone_drawn(const union position *position)
{
    struct phrase lines = phrase_of("1 2 3\n4 5 6\n7 8 9");

    for (int cell = 0; cell < NODINO_CELLS; cell++) {
        const enum side side = nodino_mark(&position->nodino, CENTRE, cell);

        if (side != SIDE_NONE)
            lines.text[2 * cell] = "XO"[side];
    }
    return lines;
}

static struct phrase lone_in_words(const union position *position)
{
    return nodino_cells_in_words(&position->nodino, CENTRE, true);
}

const struct lesson_board nodino_lone_board = {
    {.size = nodino_board_size, .draw = draw_lone, .paint = nodino_picture_paint_lone},
    lone_cell_name,
    lone_drawn,
    lone_in_words};
