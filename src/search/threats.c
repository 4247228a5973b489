#include "search/threats.h"

static union position after(const struct game *game, union position position, game_move move)
{
    game->play(&position, move);
    return position;
}

static bool add_winning_cells(const struct game *game, const union position *position,
                              struct cells *cells)
{
    game_move moves[GAME_MAX_MOVES];
    const size_t count = game->moves(position, moves);
    bool has_any = false;

    for (size_t i = 0; i < count; i++) {
        const union position next = after(game, *position, moves[i]);

        if (game->outcome(&next).winner == game->turn(position)) {
            cells_add(cells, game_move_cell(moves[i]));
            has_any = true;
        }
    }
    return has_any;
}

struct cells threats_winning_cells(const struct game *game, const union position *position)
{
    struct cells cells = {{0}};

    add_winning_cells(game, position, &cells);
    return cells;
}

/* Gathers the winning replies, and counts the moves that allow none. */
static int survey(const struct game *game, const union position *position, struct cells *replies)
{
    game_move moves[GAME_MAX_MOVES];
    const size_t count = game->moves(position, moves);
    int safe = 0;

    for (size_t i = 0; i < count; i++) {
        const union position next = after(game, *position, moves[i]);

        safe += !add_winning_cells(game, &next, replies);
    }
    return safe;
}

struct cells threats_against(const struct game *game, const union position *position)
{
    struct cells replies = {{0}};

    survey(game, position, &replies);
    return replies;
}

int threats_safe_moves(const struct game *game, const union position *position)
{
    return survey(game, position, &(struct cells){{0}});
}
