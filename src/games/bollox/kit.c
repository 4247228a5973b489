/* Bollox's kit: its cursor, its typing, and what is said of its positions and moves. */
#include <stdlib.h>
#include <string.h>

#include "board/words.h"
#include "games/bollox/engine/symmetry.h"
#include "games/bollox/picture/picture.h"
#include "games/bollox/text/board.h"
#include "learn/course.h"

#define TEXT DEFINE_TEXT
#include "games/bollox/words.def"
#undef TEXT

static int home(const struct scene *scene)
{
    const int last = scene_find(scene, MARK_LAST);

    return last != GAME_NO_CELL ? game_move_cell((game_move)last) : bollox_cell(BOLLOX_ROWS / 2, 5);
}

/* A stone has just been taken, or five made. */
static bool has_moment(const struct scene *scene)
{
    const struct bollox *position = &scene->position->bollox;

    return bollox_banned(position) != GAME_NO_CELL || bollox_outcome(position).winner != SIDE_NONE;
}

/* The cell of a row that is nearest to a column; of two, the left one. */
static int nearest_in_row(int row, int column)
{
    int best = GAME_NO_CELL;

    for (int number = 1; number <= BOLLOX_NUMBERS; number++) {
        const int cell = bollox_cell(row, number);
        if (cell != GAME_NO_CELL &&
            (best == GAME_NO_CELL ||
             abs(bollox_board_column(cell) - column) < abs(bollox_board_column(best) - column)))
            best = cell;
    }
    return best;
}

/* No cell is straight below another, so up and down keep to a lane: its column, plus one. */
static int step(const union position *position, int cell, struct point direction, int *lane)
{
    int column = bollox_board_column(cell) + direction.x * (direction.y ? 1 : 2);

    (void)position;
    if (direction.x == 0 && *lane)
        column = *lane - 1;
    *lane = direction.x == 0 ? column + 1 : 0;

    const int next = nearest_in_row(bollox_cell_row(cell) + direction.y, column);
    return next == GAME_NO_CELL ? cell : next;
}

/* A letter starts afresh, unless it follows an x. Extra digits stay, so that f55 is refused. */
static bool type(const struct scene *scene, uint32_t key, char typed[TYPED_SIZE])
{
    const bool is_row = key >= 'a' && key < 'a' + BOLLOX_ROWS;
    size_t length = strlen(typed);

    (void)scene;
    if (!is_row && key != 'x' && (key < '0' || key > '9'))
        return false;
    if (is_row && (length == 0 || typed[length - 1] != 'x'))
        length = 0;
    if (length + 1 < TYPED_SIZE) {
        typed[length] = (char)key;
        typed[length + 1] = '\0';
    }
    return true;
}

static struct phrase name_of(int cell)
{
    return words_move(&bollox_game, cell);
}

static struct phrase standing(const union position *position, enum side side)
{
    return SAY(TEXT_IN_HAND, phrase_number((size_t)bollox_hand(&position->bollox, side)).text);
}

static struct phrase prompt(const struct scene *scene, const struct names *names)
{
    const struct bollox *position = &scene->position->bollox;
    const char *mover = names->of[bollox_turn(position)];

    if (scene_find(scene, MARK_CHOICE) != GAME_NO_CELL)
        return SAY(TEXT_BOLLOX_MUST_TAKE, mover);
    if (bollox_banned(position) != GAME_NO_CELL)
        return SAY(TEXT_BOLLOX_PLACE_BANNED, mover, name_of(bollox_banned(position)).text);
    return SAY(TEXT_BOLLOX_PLACE, mover);
}

static struct phrase preview(const union position *position, game_move move,
                             const struct names *names)
{
    const int cell = game_move_cell(move);
    int stones[BOLLOX_MAX_PRECAPTURES];
    const size_t pairs = bollox_precaptures(&position->bollox, cell, stones) / 2;

    if (bollox_move_taken(move) != GAME_NO_CELL)
        return SAY(TEXT_BOLLOX_WILL_BAN, name_of(bollox_move_taken(move)).text,
                   names->of[side_opponent(bollox_turn(&position->bollox))]);
    if (pairs == 0)
        return SAY(TEXT_SELECTED, name_of(cell).text);
    return SAY(pairs == 1 ? TEXT_BOLLOX_CLOSES_PAIR : TEXT_BOLLOX_CLOSES_PAIRS, name_of(cell).text,
               phrase_number(pairs).text);
}

static struct phrase narrate(const union position *before, game_move move,
                             const struct names *names)
{
    const char *mover = names->of[bollox_turn(&before->bollox)];
    const struct phrase cell = name_of(game_move_cell(move));

    if (bollox_move_taken(move) == GAME_NO_CELL)
        return SAY(TEXT_PLAYED, mover, cell.text);
    return SAY(TEXT_BOLLOX_TOOK, mover, cell.text, name_of(bollox_move_taken(move)).text);
}

static struct phrase explain_capture(const struct bollox *position, int cell,
                                     const struct text *text)
{
    int stones[BOLLOX_MAX_PRECAPTURES] = {0};
    const size_t count = bollox_precaptures(position, cell, stones);
    struct phrase list = {""};

    for (size_t i = 0; i < count; i++)
        words_list(&list, name_of(stones[i]).text, i + 1 == count, TEXT_LIST_OR);
    return SAY(text, list.text, name_of(bollox_move(cell, stones[0])).text);
}

static struct phrase explain_choices(const union position *position, int cell)
{
    return explain_capture(&position->bollox, cell, TEXT_WRONG_CAPTURE);
}

static struct phrase explain(const union position *position, game_move move, enum refusal refusal)
{
    switch (refusal) {
    case REFUSAL_CAPTURE_REQUIRED:
        return explain_capture(&position->bollox, game_move_cell(move), TEXT_CAPTURE_REQUIRED);
    case REFUSAL_WRONG_CAPTURE: return explain_choices(position, game_move_cell(move));
    case REFUSAL_NO_SUCH_CELL: return SAY(TEXT_NO_SUCH_NAMED_CELL, text_of(TEXT_OTHER_CELL_NAMES));
    case REFUSAL_BANNED: return phrase_of(text_of(TEXT_BANNED));
    case REFUSAL_NOTHING_TO_CAPTURE: return phrase_of(text_of(TEXT_NOTHING_TO_CAPTURE));
    case REFUSAL_WIN_CAPTURES_NOTHING: return phrase_of(text_of(TEXT_WIN_CAPTURES_NOTHING));
    default: return phrase_of(text_of(TEXT_BOLLOX_NOT_A_MOVE));
    }
}

_Static_assert((int)BOLLOX_MAX_PRECAPTURES <= (int)MOST_CHOICES, "a picker holds every choice");

static const struct choosing choosing = {
    .sign = 'x',
    .cell = bollox_move_taken,
    .explain = explain_choices,
    .how = TEXT_HOW_TO_TAKE,
    .none_yet = TEXT_CHOOSE_FIRST,
    .key_word = TEXT_WORD_TAKE,
    .in_full = TEXT_AND_TAKING,
    .aloud = TEXT_TAKES,
};

enum {
    BEST_COUNT = 4, /* of cells to choose from */
};

int bollox_neighbour(int cell, int direction)
{
    static const struct point steps[BOLLOX_DIRECTIONS] = {{1, 0},  {1, 1},   {0, 1},
                                                          {-1, 0}, {-1, -1}, {0, -1}};

    return bollox_cell(bollox_cell_row(cell) + steps[direction].y,
                       bollox_cell_number(cell) + steps[direction].x);
}

static struct area empty_round(const struct bollox *position, int middle)
{
    struct area area = {.landmark = middle};

    for (int direction = 0; direction < BOLLOX_DIRECTIONS; direction++) {
        const int cell = bollox_neighbour(middle, direction);

        if (cell != GAME_NO_CELL && bollox_stone(position, cell) == SIDE_NONE &&
            cell != bollox_banned(position))
            area.cells[area.count++] = cell;
    }
    return area;
}

/* How well a cell does as an area's middle: best with a stone on it, and a few empty cells round
 * it. */
static int merit(const struct bollox *position, int middle)
{
    return 3 * (bollox_stone(position, middle) != SIDE_NONE) -
           2 * abs(empty_round(position, middle).count - BEST_COUNT);
}

/* Where to look for a move: round one of its neighbours, so that the middle gives nothing away. */
static struct phrase area_of(const union position *position, game_move move, struct area *area)
{
    int best = GAME_NO_CELL;

    for (int direction = 0; direction < BOLLOX_DIRECTIONS; direction++) {
        const int middle = bollox_neighbour(game_move_cell(move), direction);

        if (middle != GAME_NO_CELL && (best == GAME_NO_CELL || merit(&position->bollox, middle) >
                                                                   merit(&position->bollox, best)))
            best = middle;
    }
    *area = empty_round(&position->bollox, best);
    return SAY(TEXT_AREA_ROUND, name_of(best).text);
}

static struct phrase part_name(int part)
{
    const char letter[] = {(char)('a' + part), '\0'};

    return SAY(part == GAME_NO_PART ? TEXT_A_ROW : TEXT_THE_ROW, letter);
}

/* A shade darker or paler than the theme's board, so that both stones stand out. */
static struct swatch swatch(struct look look)
{
    static const colour_code grounds[THEME_PRINT + 1] = {
        [THEME_DEFAULT] = COLOUR(0xBC9152, BASIC_CYAN),
        [THEME_DARK] = COLOUR(0x5E6878, BASIC_CYAN),
        [THEME_CONTRAST] = COLOUR(0x0087AF, BASIC_CYAN)};

    return (struct swatch){{COLOUR_BLACK, COLOUR_WHITE}, grounds[look.theme]};
}

static const struct text *const position_faults[POSITION_BAN_ON_PIECE + 1] = {
    [POSITION_MISSING_PART] = TEXT_MISSING_ROW,        [POSITION_EXTRA_PART] = TEXT_EXTRA_ROW,
    [POSITION_BAD_LETTER] = TEXT_BOLLOX_BAD_LETTER,    [POSITION_BAD_TURN] = TEXT_BOLLOX_BAD_TURN,
    [POSITION_BAD_RESTRICTION] = TEXT_BAD_BAN,         [POSITION_TWO_WINNERS] = TEXT_TWO_FIVES,
    [POSITION_TOO_MANY_PIECES] = TEXT_TOO_MANY_STONES, [POSITION_BAN_ON_PIECE] = TEXT_BAN_ON_STONE,
};

const struct kit bollox_kit = {
    .game = &bollox_game,
    .tutor = &bollox_tutor,
    .puzzles = &bollox_puzzles,
    .lesson_of = course_lesson_of_idea,
    .course = &bollox_course,
    .handicap =
        {
            .head_starts = {"f5", "f4 f6", "e4 e6 g6"},
            .even_openings = "c2 c6 d2 d7 e2 e8 g3 g9 h4 h9 i5 i9",
            .weak_openings = "a1 a2 a3 a4 a5 b1 b2 b3 b4 b5 b6 c1 c7 d1 d8 e1 e9 f1 f2 f9 f10 "
                             "g2 g10 h3 h10 i4 i10 j5 j6 j7 j8 j9 j10 k6 k7 k8 k9 k10",
        },
    .sides = {TEXT_BLACK, TEXT_WHITE},
    .blurb = TEXT_BOLLOX_BLURB,
    .rules = TEXT_BOLLOX_RULES,
    .endings = {[ENDING_LINE] = TEXT_BOLLOX_LINE, [ENDING_EMPTY_HAND] = TEXT_EMPTY_HAND},
    .position_faults = position_faults,
    .typing_cap = TEXT_BOLLOX_CAP,
    .typing_help = TEXT_BOLLOX_TYPING,
    .restriction = TEXT_BANNED_CELL,
    .how_to_type = TEXT_BOLLOX_HOW_TO_TYPE,
    .side_colours = {COLOUR_ACCENT, COLOUR_ACCENT},
    .swatch = swatch,
    .showcase = "f5 e5 f6 g6 e4 f7 d3 g7 d4 c2 h7 e6 c4 h8",
    .letters_are_cells = true,
    .board =
        {
            .size = bollox_board_size,
            .draw = bollox_board_draw,
            .paint = bollox_picture_paint,
            .has_moment = has_moment,
        },
    .draw_badge = bollox_board_badge,
    .home = home,
    .step = step,
    .type = type,
    .choosing = &choosing,
    .area = area_of,
    .turn_cell = bollox_turned_cell,
    .symmetries = SYMMETRY_COUNT - 1,
    .standing = standing,
    .speech = &bollox_speech,
    .prompt = prompt,
    .preview = preview,
    .narrate = narrate,
    .refusal = explain,
    .part_name = part_name,
};
