/* Where to look for a move: its board on a free move, and else its row or column. */
#include "games/nodino/text/board.h"

#define TEXT DEFINE_TEXT
#include "games/nodino/words_area.def"
#undef TEXT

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

struct phrase nodino_area(const union position *position, game_move move, struct area *area)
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
