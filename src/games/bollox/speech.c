/* Bollox's board in words: lines of stones, and what lies along a line of cells. */
#include <string.h>

#include "board/words.h"
#include "games/bollox/kit.h"

enum {
    AXES = BOLLOX_DIRECTIONS / 2,
    RUNS_A_SENTENCE = 6,
};

static int behind(int cell, int axis)
{
    return bollox_neighbour(cell, axis + AXES);
}

static struct phrase name_of(int cell)
{
    return words_move(&bollox_game, cell);
}

/* "black e5", "free e6" or "the edge". */
static struct phrase content_of(const struct bollox *position, int cell)
{
    static const struct text *const texts[] = {TEXT_BLACK_AT, TEXT_WHITE_AT, TEXT_FREE_AT};

    if (cell == GAME_NO_CELL)
        return phrase_of(text_of(TEXT_THE_EDGE));
    return SAY(cell == bollox_banned(position) ? TEXT_BANNED_AT
                                               : texts[bollox_stone(position, cell)],
               name_of(cell).text);
}

static bool holds(const struct bollox *position, int cell, enum side side)
{
    return cell != GAME_NO_CELL && bollox_stone(position, cell) == side;
}

/* The length of a side's line of stones that begins at a cell; 0 if none begins there. */
static int run_from(const struct bollox *position, int cell, int axis, enum side side)
{
    int length = 0;

    if (!bollox_is_cell(cell) || holds(position, behind(cell, axis), side))
        return 0;
    for (; holds(position, cell, side); cell = bollox_neighbour(cell, axis))
        length++;
    return length;
}

static struct phrase run_in_words(const struct bollox *position, int first, int axis)
{
    struct phrase stones = {""};
    int cell = first;

    for (; holds(position, cell, bollox_stone(position, first));
         cell = bollox_neighbour(cell, axis))
        phrase_add(&stones, " ", name_of(cell).text);
    return SAY(TEXT_RUN, stones.text, content_of(position, behind(first, axis)).text,
               content_of(position, cell).text);
}

static void say_runs(const struct printer *printer, const struct bollox *position, enum side side,
                     int length, const char *name)
{
    enum {
        STARTS = GAME_CELL_LIMIT * AXES
    };
    struct phrase runs = {""};
    int count = 0;

    for (int i = 0; i < STARTS; i++) {
        if (run_from(position, i / AXES, i % AXES, side) == length) {
            phrase_add(&runs, "; ", run_in_words(position, i / AXES, i % AXES).text);
            count++;
        }
        if (count == RUNS_A_SENTENCE || (count && i + 1 == STARTS)) {
            print_line(printer,
                       SAY(TEXT_RUNS, name, phrase_number((size_t)length).text, runs.text).text);
            runs = phrase_of("");
            count = 0;
        }
    }
}

static bool is_single(const struct bollox *position, int cell, enum side side)
{
    for (int axis = 0; axis < AXES; axis++)
        if (run_from(position, cell, axis, side) != 1)
            return false;
    return true;
}

static void say_side(const struct printer *printer, const struct bollox *position, enum side side,
                     const char *name)
{
    struct phrase singles = {""};

    for (int length = BOLLOX_NUMBERS; length > 1; length--)
        say_runs(printer, position, side, length, name);
    for (int cell = 0; cell < GAME_CELL_LIMIT; cell++)
        if (is_single(position, cell, side))
            phrase_add(&singles, ", ", name_of(cell).text);
    if (*singles.text)
        print_line(
            printer,
            SAY(strchr(singles.text, ',') ? TEXT_SINGLES : TEXT_SINGLE, name, singles.text).text);
}

static void say_position(const struct printer *printer, const union position *position,
                         const struct names *names)
{
    const struct bollox *bollox = &position->bollox;

    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        say_side(printer, bollox, side, names->of[side]);
    print_line(printer, SAY(TEXT_HANDS, names->of[SIDE_FIRST],
                            phrase_number((size_t)bollox_hand(bollox, SIDE_FIRST)).text,
                            names->of[SIDE_SECOND],
                            phrase_number((size_t)bollox_hand(bollox, SIDE_SECOND)).text)
                            .text);
}

/* The whole line through a cell, from edge to edge. */
static struct phrase line_in_words(const struct bollox *position, int first, int axis)
{
    struct phrase stones = {""};
    int last = first;

    while (behind(first, axis) != GAME_NO_CELL)
        first = behind(first, axis);
    for (int cell = first; cell != GAME_NO_CELL; cell = bollox_neighbour(cell, axis)) {
        if (bollox_stone(position, cell) != SIDE_NONE || cell == bollox_banned(position))
            phrase_add(&stones, ", ", content_of(position, cell).text);
        last = cell;
    }
    return SAY(TEXT_ALONG, name_of(first).text, name_of(last).text,
               *stones.text ? stones.text : text_of(TEXT_NO_STONE));
}

static struct phrase row_in_words(const union position *position, const char *name)
{
    for (int cell = 0; cell < GAME_CELL_LIMIT && strlen(name) == 1; cell++)
        if (bollox_is_cell(cell) && bollox_cell_row(cell) == *name - 'a')
            return line_in_words(&position->bollox, cell, 0);
    return phrase_of("");
}

static struct phrase cell_in_words(const union position *position, int cell)
{
    static const struct text *const texts[] = {TEXT_IS_BLACK, TEXT_IS_WHITE, TEXT_IS_FREE};
    const struct bollox *bollox = &position->bollox;
    struct phrase text =
        SAY(cell == bollox_banned(bollox) ? TEXT_IS_BANNED : texts[bollox_stone(bollox, cell)],
            name_of(cell).text);

    for (int axis = 0; axis < AXES; axis++)
        phrase_add(&text, " ", line_in_words(bollox, cell, axis).text);
    return text;
}

static struct phrase legal(const union position *position)
{
    const int banned = bollox_banned(&position->bollox);

    return banned == GAME_NO_CELL ? phrase_of(text_of(TEXT_ANY_FREE_CELL))
                                  : SAY(TEXT_ANY_CELL_BUT, name_of(banned).text);
}

const struct speech bollox_speech = {say_position,  row_in_words,   cell_in_words,         legal,
                                     TEXT_TYPE_ROW, TEXT_MEANS_ROW, .spells_digits = false};
