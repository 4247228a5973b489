#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/naive.h"

enum {
    LONGEST_GAME = 2000,
};

struct state {
    char stones[11][11]; /* [row][number]: 'b', 'w', '.', or '!' for the banned cell */
    char mover;
};

static struct state states[LONGEST_GAME];
static struct state *now;

static const int directions[6][2] = {{0, 1}, {1, 0}, {1, 1}, {0, -1}, {-1, 0}, {-1, -1}};

/* A space for a cell that does not exist. */
static char at(int row, int number)
{
    static const int first[11] = {1, 1, 1, 1, 1, 1, 2, 3, 4, 5, 6};
    static const int last[11] = {5, 6, 7, 8, 9, 10, 10, 10, 10, 10, 10};

    if (row < 0 || row > 10 || number < first[row] || number > last[row])
        return ' ';
    return now->stones[row][number];
}

static char *named(const char *cell)
{
    return &now->stones[cell[0] - 'a'][strtol(cell + 1, NULL, 10)];
}

static char enemy(void)
{
    return now->mover == 'b' ? 'w' : 'b';
}

static bool has_five(char colour)
{
    for (int cell = 0; cell < 11 * 11; cell++)
        for (int d = 0; d < 3; d++) {
            int run = 0;
            while (at(cell / 11 + run * directions[d][0], cell % 11 + run * directions[d][1]) ==
                   colour)
                run++;
            if (run >= 5)
                return true;
        }
    return false;
}

static void start(const char *position)
{
    now = states;
    memset(now->stones, '.', sizeof now->stones);
    for (int row = 0; row < 11; row++, position++)
        for (int number = 0; number < 11; number++)
            if (at(row, number) != ' ')
                now->stones[row][number] = *position++;
    now->mover = position[0];
    if (position[2] != '-')
        *named(position + 2) = '!';
}

static void play(const char *move)
{
    if (now + 1 == states + LONGEST_GAME)
        abort();
    now[1] = now[0];
    now++;

    char *ban = memchr(now->stones, '!', sizeof now->stones);
    if (ban)
        *ban = '.';
    *named(move) = now->mover;
    if (strchr(move, 'x'))
        *named(strchr(move, 'x') + 1) = '!';
    now->mover = enemy();
}

static const char *result(void)
{
    int on_board = 0;
    int occurrences = 0;

    if (has_five('b'))
        return "black line";
    if (has_five('w'))
        return "white line";
    for (int cell = 0; cell < 11 * 11; cell++)
        on_board += at(cell / 11, cell % 11) == now->mover;
    if (on_board == 36)
        return "draw empty-hand";
    for (const struct state *state = states; state <= now; state++)
        occurrences += memcmp(state, now, sizeof *now) == 0;
    return occurrences >= 3 ? "draw repetition" : "ongoing -";
}

static bool would_win(int row, int number)
{
    now->stones[row][number] = now->mover;
    const bool wins = has_five(now->mover);
    now->stones[row][number] = '.';
    return wins;
}

static char *list_placement(char *text, int row, int number)
{
    bool takeable[11][11] = {{false}};
    bool captures = false;

    for (int d = 0; d < 6; d++) {
        const int down = directions[d][0];
        const int right = directions[d][1];
        if (at(row + down, number + right) == enemy() &&
            at(row + 2 * down, number + 2 * right) == enemy() &&
            at(row + 3 * down, number + 3 * right) == now->mover) {
            takeable[row + down][number + right] = true;
            takeable[row + 2 * down][number + 2 * right] = true;
            captures = true;
        }
    }
    if (!captures || would_win(row, number))
        return text + snprintf(text, 16, "%c%d ", 'a' + row, number);
    for (int r = 0; r < 11; r++)
        for (int n = 0; n < 11; n++)
            if (takeable[r][n])
                text += snprintf(text, 16, "%c%dx%c%d ", 'a' + row, number, 'a' + r, n);
    return text;
}

static void legal(char text[NAIVE_TEXT_SIZE])
{
    *text = '\0';
    if (strcmp(result(), "ongoing -") != 0)
        return;
    for (int row = 0; row < 11; row++)
        for (int number = 0; number < 11; number++)
            if (at(row, number) == '.')
                text = list_placement(text, row, number);
}

static int owner(const char *cell)
{
    return strchr("bw", *named(cell)) ? *named(cell) == 'w' : 2;
}

const struct naive_game naive_bollox = {start, play, result, legal, owner};
