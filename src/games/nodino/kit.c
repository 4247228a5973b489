/* Nodino's kit: its cursor, its typing, and what is said of its positions and moves. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "board/words.h"
#include "games/nodino/learn/figures.h"
#include "games/nodino/picture/picture.h"
#include "games/nodino/text/board.h"
#include "learn/course.h"

#define TEXT DEFINE_TEXT
#include "games/nodino/words.def"
#undef TEXT

enum {
    SIDEWAYS_COST = 10, /* more than any distance straight ahead */
};

static int home(const struct scene *scene)
{
    const unsigned playable = nodino_playable(&scene->position->nodino);
    int board = nodino_board_in_focus(scene);

    if (board == NODINO_FREE || !(playable >> board & 1))
        board = CENTRE;
    for (int tried = 0; tried < NODINO_BOARDS && !(playable >> board & 1); tried++)
        board = (board + 1) % NODINO_BOARDS;
    return nodino_move(board, CENTRE);
}

/* A cell's place on the whole 9×9 grid. */
static struct point place_of(int move)
{
    const int board = nodino_move_board((game_move)move);
    const int cell = nodino_move_cell((game_move)move);

    return (struct point){board % 3 * 3 + cell % 3, board / 3 * 3 + cell / 3};
}

/* INT_MAX unless the offset lies in that direction. */
static int cost_along(int offset, int direction)
{
    if (direction == 0)
        return SIDEWAYS_COST * abs(offset);
    return offset * direction > 0 ? abs(offset) : INT_MAX;
}

/* Straight ahead if it can, else to the nearest playable cell that way: no board is cut off. */
static int step(const union position *position, int cell, struct point direction, int *lane)
{
    const unsigned playable = nodino_playable(&position->nodino);
    int best = cell;
    int least = INT_MAX;

    *lane = 0;
    for (int other = 0; other < NODINO_BOARDS * NODINO_CELLS; other++) {
        const int across = cost_along(place_of(other).x - place_of(cell).x, direction.x);
        const int down = cost_along(place_of(other).y - place_of(cell).y, direction.y);

        if (playable >> nodino_move_board((game_move)other) & 1 && across != INT_MAX &&
            down != INT_MAX && across + down < least) {
            least = across + down;
            best = other;
        }
    }
    return best;
}

static int pulsing(const struct scene *scene)
{
    int count = 0;

    for (unsigned boards = nodino_playable(&scene->position->nodino); boards; boards &= boards - 1)
        count++;
    return count;
}

/* A board has just been won, and perhaps the game with it. */
static bool has_moment(const struct scene *scene)
{
    const struct nodino *position = &scene->position->nodino;
    const int last = scene_find(scene, MARK_LAST);

    return last != GAME_NO_CELL && nodino_won(position, side_opponent(nodino_turn(position))) >>
                                           nodino_move_board((game_move)last) &
                                       1;
}

static bool reaches(const union position *position, int cell)
{
    return nodino_playable(&position->nodino) >> nodino_move_board((game_move)cell) & 1;
}

/* Two digits are always board and cell, so that "53" can never come to mean 33. */
static bool type(const struct scene *scene, uint32_t key, char typed[TYPED_SIZE])
{
    const bool only_cells =
        scene->has_numpad && nodino_board_implied(&scene->position->nodino) != NODINO_FREE;
    const size_t at = strlen(typed) == 1 && !only_cells;

    if (key < '0' || key > '9')
        return false;
    if (scene->has_numpad && key != '0')
        key = (uint32_t)('1' + nodino_board_pad_place((int)key - '1'));
    typed[at] = (char)key;
    typed[at + 1] = '\0';
    return true;
}

const char *nodino_place_name(int place)
{
    static const struct text *const names[] = {TEXT_TOP_LEFT,    TEXT_TOP,    TEXT_TOP_RIGHT,
                                               TEXT_LEFT,        TEXT_CENTRE, TEXT_RIGHT,
                                               TEXT_BOTTOM_LEFT, TEXT_BOTTOM, TEXT_BOTTOM_RIGHT};

    return text_of(names[place]);
}

static struct phrase board_number(int board)
{
    return phrase_number((size_t)board + 1);
}

struct phrase nodino_complete(const union position *position, const char *typed)
{
    const int board = nodino_board_implied(&position->nodino);

    if (strlen(typed) == 1 && board != NODINO_FREE)
        return PHRASE_FILL("{1}{2}", board_number(board).text, typed);
    return phrase_of(typed);
}

static struct phrase standing(const union position *position, enum side side)
{
    size_t count = 0;

    for (unsigned boards = nodino_won(&position->nodino, side); boards; boards &= boards - 1)
        count++;
    return SAY(count == 1 ? TEXT_ONE_BOARD : TEXT_BOARDS, phrase_number(count).text);
}

static struct phrase prompt(const struct scene *scene, const struct names *names)
{
    const struct nodino *position = &scene->position->nodino;
    const char *mover = names->of[nodino_turn(position)];
    const int forced = nodino_forced(position);

    if (forced == NODINO_FREE)
        return SAY(nodino_closed(position) ? TEXT_NODINO_FREE : TEXT_NODINO_OPENING, mover);
    return SAY(TEXT_NODINO_FORCED, mover, board_number(forced).text, nodino_place_name(forced));
}

static struct phrase preview(const union position *position, game_move move,
                             const struct names *names)
{
    const struct phrase name = words_move(&nodino_game, move);
    struct nodino after = position->nodino;

    nodino_play(&after, move);
    if (!nodino_playable(&after))
        return SAY(TEXT_SELECTED, name.text);
    return SAY(nodino_forced(&after) == NODINO_FREE ? TEXT_NODINO_FREES : TEXT_NODINO_SENDS,
               name.text, names->of[nodino_turn(&after)],
               board_number(nodino_move_cell(move)).text);
}

static struct phrase narrate(const union position *before, game_move move,
                             const struct names *names)
{
    const enum side mover = nodino_turn(&before->nodino);
    struct nodino after = before->nodino;
    const struct text *text = TEXT_PLAYED;

    nodino_play(&after, move);
    if (nodino_won(&after, mover) != nodino_won(&before->nodino, mover))
        text = TEXT_NODINO_WON_BOARD;
    else if (nodino_closed(&after) != nodino_closed(&before->nodino))
        text = TEXT_NODINO_DREW_BOARD;
    return SAY(text, names->of[mover], words_move(&nodino_game, move).text,
               board_number(nodino_move_board(move)).text);
}

static const struct text *dead_draw(const union position *position)
{
    const unsigned live = nodino_live_boards(&position->nodino, SIDE_FIRST) |
                          nodino_live_boards(&position->nodino, SIDE_SECOND);

    return live ? TEXT_NONE : TEXT_NO_BIG_LINE_LEFT;
}

static struct phrase explain(const union position *position, game_move move, enum refusal refusal)
{
    (void)move;
    if (refusal == REFUSAL_NO_SUCH_CELL)
        return phrase_of(text_of(TEXT_NO_SUCH_CELL));
    if (refusal == REFUSAL_WRONG_BOARD)
        return SAY(TEXT_WRONG_BOARD, board_number(nodino_forced(&position->nodino)).text);
    return phrase_of(
        text_of(refusal == REFUSAL_BOARD_CLOSED ? TEXT_BOARD_CLOSED : TEXT_NODINO_NOT_A_MOVE));
}

enum {
    ROW = 0x7,
    COLUMN = 0x49,
    WHOLE = 0x1FF,
};

static struct area empty_among(const struct nodino *position, int board, unsigned cells)
{
    struct area area = {.landmark = GAME_NO_CELL};

    for (int cell = 0; cell < NODINO_CELLS; cell++)
        if (cells >> cell & 1 && nodino_mark(position, board, cell) == SIDE_NONE)
            area.cells[area.count++] = nodino_move(board, cell);
    return area;
}

/* Where to look for a move: its board on a free move, and else its row or column. */
static struct phrase area_of(const union position *position, game_move move, struct area *area)
{
    static const struct text *const rows[] = {TEXT_AREA_TOP, TEXT_AREA_MIDDLE_ROW,
                                              TEXT_AREA_BOTTOM};
    static const struct text *const columns[] = {TEXT_AREA_LEFT, TEXT_AREA_MIDDLE_COLUMN,
                                                 TEXT_AREA_RIGHT};
    const struct nodino *nodino = &position->nodino;
    const int board = nodino_move_board(move);
    const int cell = nodino_move_cell(move);
    const struct area row = empty_among(nodino, board, (unsigned)ROW << cell / 3 * 3);
    const struct area column = empty_among(nodino, board, (unsigned)COLUMN << cell % 3);

    if (nodino_board_implied(nodino) == NODINO_FREE) {
        *area = empty_among(nodino, board, WHOLE);
        return SAY(TEXT_AREA_BOARD, phrase_number((size_t)board + 1).text);
    }
    *area = column.count > row.count ? column : row;
    return phrase_of(text_of(column.count > row.count ? columns[cell % 3] : rows[cell / 3]));
}

/* Each bit of the symmetry does one thing: it swaps left and right, up and down, or the two axes.
 */
static int turn_place(int place, int symmetry)
{
    const int x = symmetry & 1 ? 2 - place % 3 : place % 3;
    const int y = symmetry & 2 ? 2 - place / 3 : place / 3;

    return symmetry & 4 ? 3 * x + y : 3 * y + x;
}

static int turn_cell(int cell, int symmetry)
{
    return nodino_move(turn_place(nodino_move_board((game_move)cell), symmetry),
                       turn_place(nodino_move_cell((game_move)cell), symmetry));
}

static struct phrase part_name(int part)
{
    return SAY(part == GAME_NO_PART ? TEXT_A_BOARD : TEXT_THE_BOARD, board_number(part).text);
}

static struct swatch swatch(struct look look)
{
    const struct nodino_tones *tones = nodino_tones_for(look);

    return (struct swatch){{tones->marks[SIDE_FIRST], tones->marks[SIDE_SECOND]}, tones->paper};
}

static const struct text *const position_faults[POSITION_BAN_ON_PIECE + 1] = {
    [POSITION_MISSING_PART] = TEXT_MISSING_BOARD,
    [POSITION_EXTRA_PART] = TEXT_EXTRA_BOARD,
    [POSITION_BAD_LETTER] = TEXT_NODINO_BAD_LETTER,
    [POSITION_BAD_TURN] = TEXT_NODINO_BAD_TURN,
    [POSITION_BAD_RESTRICTION] = TEXT_BAD_FORCED_BOARD,
    [POSITION_BAD_LAST_MOVE] = TEXT_BAD_LAST_MOVE,
    [POSITION_TWO_LINES] = TEXT_TWO_LINES,
    [POSITION_TWO_WINNERS] = TEXT_TWO_BIG_LINES,
};

const struct kit nodino_kit = {
    .game = &nodino_game,
    .tutor = &nodino_tutor,
    .puzzles = &nodino_puzzles,
    .lesson_of = course_lesson_of_idea,
    .course = &nodino_course,
    .handicap = {.head_starts = {"55", "51 53", "51 53 15"}},
    .sides = {TEXT_X, TEXT_O},
    .blurb = TEXT_NODINO_BLURB,
    .rules = TEXT_NODINO_RULES,
    .endings = {[ENDING_LINE] = TEXT_NODINO_LINE, [ENDING_CLOSED] = TEXT_ALL_CLOSED},
    .position_faults = position_faults,
    .typing_cap = TEXT_NODINO_CAP,
    .typing_help = TEXT_NODINO_TYPING,
    .restriction = TEXT_FORCED_BOARD,
    .how_to_type = TEXT_NODINO_HOW_TO_TYPE,
    .side_colours = {COLOUR_FIRST, COLOUR_SECOND},
    .swatch = swatch,
    .showcase = "63 35 53 39 93 31 15 57 75 56 68 85 51 14 45 54 47 78 82 25 52 29",
    .board =
        {
            .size = nodino_board_size,
            .draw = nodino_board_draw,
            .paint = nodino_picture_paint,
            .has_moment = has_moment,
            .pulsing = pulsing,
        },
    .home = home,
    .step = step,
    .reaches = reaches,
    .type = type,
    .complete = nodino_complete,
    .dead_draw = dead_draw,
    .area = area_of,
    .turn_cell = turn_cell,
    .symmetries = 7,
    .standing = standing,
    .speech = &nodino_speech,
    .prompt = prompt,
    .preview = preview,
    .narrate = narrate,
    .refusal = explain,
    .part_name = part_name,
};
