#include "core/nodino/notation.h"

#include <stddef.h>

#include "base/ascii.h"

enum refusal nodino_parse_grid(const char *text, game_move *move)
{
    const int column = ascii_lower(text[0]) - 'a';

    if (column < 0 || column > 8 || text[1] < '1' || text[1] > '9' || text[2] != '\0')
        return REFUSAL_NOT_A_MOVE;
    *move = nodino_grid_move('9' - text[1], column);
    return REFUSAL_NONE;
}

/* Reads a point of the compass, or the centre. Returns what follows it, or NULL. */
static const char *read_point(const char *text, int *index)
{
    const char *end = text;
    int row = 1;
    int column = 1;

    if (ascii_lower(*end) == 'n' || ascii_lower(*end) == 's')
        row = ascii_lower(*end++) == 'n' ? 0 : 2;
    if (ascii_lower(*end) == 'w' || ascii_lower(*end) == 'e')
        column = ascii_lower(*end++) == 'w' ? 0 : 2;
    if (end == text && ascii_lower(*end++) != 'c')
        return NULL;
    *index = row * 3 + column;
    return end;
}

enum refusal nodino_parse_compass(const char *text, game_move *move)
{
    int board = 0;
    int cell = 0;
    const char *rest = read_point(text, &board);

    rest = rest && *rest == '/' ? read_point(rest + 1, &cell) : NULL;
    if (!rest || *rest != '\0')
        return REFUSAL_NOT_A_MOVE;
    *move = nodino_move(board, cell);
    return REFUSAL_NONE;
}
