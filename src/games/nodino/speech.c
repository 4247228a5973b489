/* Nodino's board in words. Within a small board, a cell goes by its one digit. */
#include "board/words.h"
#include "games/nodino/view.h"

enum {
    WHOLE = 0x1FF,
};

/* "1, 4 and 7" */
static struct phrase list_of(unsigned set, const struct text *conjunction)
{
    struct phrase list = {""};

    for (size_t place = 0; set >> place; place++)
        if (set >> place & 1)
            words_list(&list, phrase_number(place + 1).text, set >> place == 1, conjunction);
    return list;
}

/* Adds a sentence about a set, in the form for one member or for several; nothing for none. */
static void add_set(struct phrase *text, unsigned set, const char *owner, const struct text *one,
                    const struct text *several)
{
    if (set)
        phrase_add(
            text, " ",
            SAY(set & (set - 1) ? several : one, list_of(set, TEXT_LIST_AND).text, owner).text);
}

static unsigned cells_of(const struct nodino *position, int board, enum side side)
{
    unsigned cells = 0;

    for (int cell = 0; cell < NODINO_CELLS; cell++)
        cells |= (unsigned)(nodino_mark(position, board, cell) == side) << cell;
    return cells;
}

static const char *mark_of(enum side side)
{
    return text_of(nodino_kit.sides[side]);
}

struct phrase nodino_cells_in_words(const struct nodino *position, int board, bool names_free)
{
    const unsigned free_cells = cells_of(position, board, SIDE_NONE);
    struct phrase text = {""};

    if (free_cells == WHOLE)
        return phrase_of(text_of(TEXT_ALL_FREE));
    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        add_set(&text, cells_of(position, board, side), mark_of(side), TEXT_HAS_CELL,
                TEXT_HAS_CELLS);
    add_set(&text, names_free ? free_cells : 0, "", TEXT_FREE_CELL, TEXT_FREE_CELLS);
    return text;
}

/* Of those among some boards. */
static struct phrase closed_in_words(const struct nodino *position, unsigned boards,
                                     const struct names *names)
{
    unsigned drawn = nodino_closed(position) & boards;
    struct phrase text = {""};

    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        add_set(&text, nodino_won(position, side) & boards, names->of[side], TEXT_HAS_BOARD,
                TEXT_HAS_BOARDS);
        drawn &= ~nodino_won(position, side);
    }
    add_set(&text, drawn, "", TEXT_DRAWN_BOARD, TEXT_DRAWN_BOARDS);
    return text;
}

static struct phrase board_in_words(const struct nodino *position, int board, bool names_free)
{
    const struct names sides = words_side_names(&nodino_game);

    if (nodino_closed(position) >> board & 1)
        return closed_in_words(position, 1U << board, &sides);
    return SAY(board == nodino_forced(position) && nodino_playable(position) ? TEXT_FORCED_HOLDS
                                                                             : TEXT_BOARD_HOLDS,
               phrase_number((size_t)board + 1).text,
               nodino_cells_in_words(position, board, names_free).text);
}

static void say_position(const struct printer *printer, const union position *position,
                         const struct names *names)
{
    const struct nodino *nodino = &position->nodino;
    const int forced = nodino_board_implied(nodino);
    unsigned empty = 0;
    struct phrase last = {""};

    if (nodino_closed(nodino))
        print_line(printer, closed_in_words(nodino, WHOLE, names).text);
    if (forced != NODINO_FREE)
        print_line(printer, board_in_words(nodino, forced, true).text);
    for (int board = 0; board < NODINO_BOARDS; board++) {
        if (board == forced || nodino_closed(nodino) >> board & 1)
            continue;
        if (cells_of(nodino, board, SIDE_NONE) == WHOLE)
            empty |= 1U << board;
        else
            print_line(printer, board_in_words(nodino, board, false).text);
    }
    add_set(&last, empty, "", TEXT_BOARD_IS_EMPTY,
            empty == WHOLE ? TEXT_ALL_EMPTY : TEXT_BOARDS_ARE_EMPTY);
    if (empty)
        print_line(printer, last.text);
}

static struct phrase part(const union position *position, const char *name)
{
    if (name[0] < '1' || name[0] > '9' || name[1])
        return phrase_of("");
    return board_in_words(&position->nodino, name[0] - '1', true);
}

/* A cell that cannot be played just now is judged as if it could. */
static struct phrase cell_in_words(const union position *position, int cell)
{
    const game_move move = (game_move)cell;
    const int board = nodino_move_board(move);
    const int place = nodino_move_cell(move);
    const struct nodino *nodino = &position->nodino;
    const enum side mark = nodino_mark(nodino, board, place);
    const struct phrase name = words_move(&nodino_game, cell);
    struct setup setup = nodino_setup_of(nodino);
    struct nodino after;

    if (nodino_closed(nodino) >> board & 1)
        return board_in_words(nodino, board, false);
    if (mark != SIDE_NONE)
        return SAY(TEXT_CELL_HOLDS, name.text, mark_of(mark));
    setup.cells[cell] = (uint8_t)setup.turn;
    nodino_set_up(&setup, &after);
    return SAY(nodino_closed(&after) >> place & 1 ? TEXT_CELL_FREES : TEXT_CELL_SENDS, name.text,
               phrase_number((size_t)place + 1).text);
}

static struct phrase legal(const union position *position)
{
    const struct nodino *nodino = &position->nodino;
    const int forced = nodino_board_implied(nodino);

    if (forced == NODINO_FREE)
        return SAY(nodino_closed(nodino) ? TEXT_LEGAL_BOARDS : TEXT_LEGAL_ANYWHERE,
                   list_of(nodino_playable(nodino), TEXT_LIST_OR).text);

    const unsigned cells = cells_of(nodino, forced, SIDE_NONE);
    return SAY(cells == WHOLE ? TEXT_LEGAL_WHOLE_BOARD : TEXT_LEGAL_CELLS,
               phrase_number((size_t)forced + 1).text, list_of(cells, TEXT_LIST_OR).text);
}

const struct speech nodino_speech = {
    say_position,         part, cell_in_words, legal, TEXT_TYPE_SMALL_BOARD, TEXT_MEANS_SMALL_BOARD,
    .spells_digits = true};
