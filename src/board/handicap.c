#include "board/handicap.h"

#include <stdio.h>
#include <string.h>

#include "base/random.h"

/* Returns their number, or -1 if a word is no cell. */
static int read_cells(const struct game *game, const char *text, game_move cells[GAME_CELL_LIMIT])
{
    int count = 0;

    while (text && *text && count < GAME_CELL_LIMIT) {
        const size_t length = strcspn(text, " ");
        char word[GAME_MOVE_SIZE];

        snprintf(word, sizeof word, "%.*s", (int)length, text);
        if (game->parse(word, &cells[count++]) != REFUSAL_NONE)
            return -1;
        text += length + strspn(text + length, " ");
    }
    return count;
}

static bool is_among(const struct game *game, const char *text, game_move move)
{
    game_move cells[GAME_CELL_LIMIT];

    for (int i = read_cells(game, text, cells); i-- > 0;)
        if (cells[i] == move)
            return true;
    return false;
}

bool handicap_start(const struct game *game, const char *cells, union position *start)
{
    struct setup setup = setup_empty();
    game_move pieces[GAME_CELL_LIMIT];
    const int count = read_cells(game, cells, pieces);

    for (int i = 0; i < count; i++)
        setup.cells[game_move_cell(pieces[i])] = SIDE_FIRST;
    return count > 0 && game->set_up(&setup, start) == POSITION_OK;
}

game_move handicap_even_opening(const struct handicap *handicap, const struct game *game,
                                uint64_t seed)
{
    game_move cells[GAME_CELL_LIMIT] = {0};
    const int count = read_cells(game, handicap->even_openings, cells);

    return cells[count > 0 ? random_below(&seed, count) : 0];
}

bool handicap_favour_swap(const struct handicap *handicap, const struct game *game, game_move move,
                          uint64_t seed)
{
    if (is_among(game, handicap->even_openings, move))
        return random_below(&seed, 2) == 0;
    return !is_among(game, handicap->weak_openings, move);
}
