#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "core/naive.h"

static char marks[10][10]; /* [board][cell], from 1: 'x', 'o' or '.' */
static char mover;
static int last_cell;

/* 'x' or 'o' for a line, '=' for a full square without one, else '.'. */
static char judge(const char square[10])
{
    static const int lines[8][3] = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {1, 4, 7},
                                    {2, 5, 8}, {3, 6, 9}, {1, 5, 9}, {3, 5, 7}};

    for (int i = 0; i < 8; i++) {
        const char first = square[lines[i][0]];
        if (strchr("xo", first) && square[lines[i][1]] == first && square[lines[i][2]] == first)
            return first;
    }
    return memchr(square + 1, '.', 9) ? '.' : '=';
}

static void start(const char *position)
{
    for (int board = 1; board <= 9; board++, position += 10)
        memcpy(&marks[board][1], position, 9);
    mover = position[0];
    last_cell = position[2] == '-' ? 0 : position[2] - '0';
}

static void play(const char *move)
{
    last_cell = move[1] - '0';
    marks[move[0] - '0'][last_cell] = mover;
    mover = mover == 'x' ? 'o' : 'x';
}

static const char *result(void)
{
    char big[10] = "";

    for (int board = 1; board <= 9; board++)
        big[board] = judge(marks[board]);
    switch (judge(big)) {
    case 'x': return "x line";
    case 'o': return "o line";
    case '=': return "draw closed";
    default: return "ongoing -";
    }
}

static void legal(char text[NAIVE_TEXT_SIZE])
{
    const bool anywhere = last_cell == 0 || judge(marks[last_cell]) != '.';

    *text = '\0';
    if (strcmp(result(), "ongoing -") != 0)
        return;
    for (int board = 1; board <= 9; board++)
        for (int cell = 1; cell <= 9; cell++)
            if ((anywhere || board == last_cell) && marks[board][cell] == '.' &&
                judge(marks[board]) == '.')
                text += snprintf(text, 4, "%d%d ", board, cell);
}

static int owner(const char *cell)
{
    const char mark = marks[cell[0] - '0'][cell[1] - '0'];

    return mark == '.' ? 2 : mark == 'o';
}

const struct naive_game naive_nodino = {start, play, result, legal, owner};
