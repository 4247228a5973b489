/*
 * Tic-tac-toe, with the least that a game must bring: its rules and a text board. Linked with the
 * program's own objects, in place of its two lists, it makes the program that test_tiny_game.c
 * plays.
 */
#include <string.h>

#include "coach/coach.h"
#include "core/position_text.h"
#include "draw/text/draw.h"
#include "games/bollox/kit.h"
#include "games/nodino/text/board.h"

/* The rules */

enum {
    CELLS = 9,
};

/* A real game is a member of union position. This one borrows its bytes. */
struct tris {
    unsigned marks[2]; /* by side, a bit for each cell */
    enum side turn;
};

static struct tris tris_of(const union position *position)
{
    struct tris tris;

    memcpy(&tris, position, sizeof tris);
    return tris;
}

static enum side mark_at(const union position *position, int cell)
{
    if (tris_of(position).marks[SIDE_FIRST] >> cell & 1)
        return SIDE_FIRST;
    return tris_of(position).marks[SIDE_SECOND] >> cell & 1 ? SIDE_SECOND : SIDE_NONE;
}

static union position start(void)
{
    union position position;

    memset(&position, 0, sizeof position);
    return position;
}

static enum side turn(const union position *position)
{
    return tris_of(position).turn;
}

static struct outcome outcome(const union position *position)
{
    const struct tris tris = tris_of(position);

    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        if (nodino_lines(tris.marks[side]))
            return (struct outcome){ENDING_LINE, side};
    return (struct outcome){(tris.marks[0] | tris.marks[1]) == 0777 ? ENDING_CLOSED : ENDING_NONE,
                            SIDE_NONE};
}

static enum refusal check(const union position *position, game_move move)
{
    if (move >= CELLS)
        return REFUSAL_NO_SUCH_CELL;
    if (outcome(position).ending != ENDING_NONE)
        return REFUSAL_GAME_OVER;
    return mark_at(position, move) == SIDE_NONE ? REFUSAL_NONE : REFUSAL_CELL_TAKEN;
}

static size_t list_moves(const union position *position, game_move moves[GAME_MAX_MOVES])
{
    size_t count = 0;

    for (int cell = 0; cell < CELLS; cell++)
        if (check(position, (game_move)cell) == REFUSAL_NONE)
            moves[count++] = (game_move)cell;
    return count;
}

static void play(union position *position, game_move move)
{
    struct tris tris = tris_of(position);

    tris.marks[tris.turn] |= 1U << move;
    tris.turn = side_opponent(tris.turn);
    memcpy(position, &tris, sizeof tris);
}

/* The cells are c1 to c9, since a record takes a bare digit for a move's number. */
static enum refusal parse(const char *text, game_move *move)
{
    if (text[0] != 'c' || text[1] < '1' || text[1] > '9' || text[2])
        return REFUSAL_NOT_A_MOVE;
    *move = (game_move)(text[1] - '1');
    return REFUSAL_NONE;
}

static void format(game_move move, char text[GAME_MOVE_SIZE])
{
    snprintf(text, GAME_MOVE_SIZE, "c%d", move + 1);
}

static struct setup setup_of(const union position *position)
{
    struct setup setup = setup_empty();

    for (int cell = 0; cell < CELLS; cell++)
        setup.cells[cell] = (uint8_t)mark_at(position, cell);
    setup.turn = turn(position);
    return setup;
}

static enum position_fault set_up(const struct setup *setup, union position *position)
{
    struct tris tris = {.turn = setup->turn};

    for (int cell = 0; cell < CELLS; cell++)
        if (setup->cells[cell] != SIDE_NONE)
            tris.marks[setup->cells[cell]] |= 1U << cell;
    *position = start();
    memcpy(position, &tris, sizeof tris);
    return nodino_lines(tris.marks[0]) && nodino_lines(tris.marks[1]) ? POSITION_TWO_WINNERS
                                                                      : POSITION_OK;
}

/* A position's text has five parts or more, so each cell is one: a/./././z/./././. a - */
static int cell_of_part(int part, int index)
{
    return index == 0 ? part : GAME_NO_CELL;
}

static const struct position_form form = {
    .letters = {'a', 'z'}, .parts = CELLS, .cell = cell_of_part};

static enum position_fault read_position(const char *text, union position *position)
{
    const struct position_reading reading = position_text_read(&form, text);
    union position found;
    const enum position_fault fault =
        reading.fault ? reading.fault : set_up(&reading.setup, &found);

    if (fault == POSITION_OK)
        *position = found;
    return fault;
}

static void write_position(const union position *position, char text[GAME_POSITION_SIZE])
{
    const struct setup setup = setup_of(position);

    position_text_write(&form, &setup, text);
}

static const struct game tris_game = {
    .name = "tris",
    .title = "Tris",
    .side_names = {"a", "z"},
    .start = start,
    .turn = turn,
    .outcome = outcome,
    .moves = list_moves,
    .check = check,
    .play = play,
    .parse = parse,
    .format = format,
    .setup_of = setup_of,
    .set_up = set_up,
    .read_position = read_position,
    .write_position = write_position,
    .form = &form,
};

/* The kit */

static struct size board_size(int scale)
{
    return scale == SCALE_COMPACT ? (struct size){9, 3} : (struct size){0, 0};
}

static void draw_board(struct canvas *canvas, struct point at, int scale, const struct scene *scene)
{
    (void)scale;
    for (int cell = 0; cell < CELLS; cell++) {
        const struct rect area = {at.x + cell % 3 * 3, at.y + cell / 3, 3, 1};
        const char mark[] = {"AZ."[mark_at(scene->position, cell)], '\0'};

        draw_text(
            canvas, area.x, area.y, STYLE_PLAIN,
            PHRASE_FILL(scene_find(scene, MARK_CURSOR) == cell ? "[{1}]" : " {1} ", mark).text);
        canvas_set_target(canvas, area, TARGET_CELL, cell);
    }
}

static const struct text side_a = {{"A", "A"}}, side_z = {{"Z", "Z"}};
static const struct text rules = {{"Three in a line win.", "Vince chi ne fa tre in fila."}};

static const struct kit tris_kit = {
    .game = &tris_game,
    .sides = {&side_a, &side_z},
    .rules = &rules,
    .board = {.size = board_size, .draw = draw_board},
};

/* The lists. Nodino is cut down to an engine with no ideas, and Bollox has every part. */

static const struct tutor engine_only = {
    .engine = &nodino_engine, .review_nodes = 300, .solving_nodes = 20000, .reach = 2};

static const struct kit bare_nodino_kit = {
    .game = &nodino_game,
    .sides = {TEXT_X, TEXT_O},
    .rules = TEXT_NODINO_RULES,
    .board = {.size = nodino_board_size, .draw = nodino_board_draw},
    .tutor = &engine_only,
};

const struct game *const tavoliere_games[] = {&tris_game, &nodino_game, &bollox_game, NULL};
const struct kit *const kits[] = {&tris_kit, &bare_nodino_kit, &bollox_kit, NULL};
