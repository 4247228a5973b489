#include "core/setups.h"

#include "search/forcing.h"
#include "support/test.h"

static bool is_fit(const struct game *game, const struct setup *setup, bool may_be_over)
{
    union position position;

    return game->set_up(setup, &position) == POSITION_OK &&
           (may_be_over || game->outcome(&position).ending == ENDING_NONE);
}

static void restrict_if_fit(const struct game *game, struct setup *setup, int cell)
{
    const int before = setup->restriction;

    setup->restriction = cell;
    if (!is_fit(game, setup, true))
        setup->restriction = before;
}

static union position random_position(const struct game *game, uint64_t *seed, bool may_be_over)
{
    union position position = game->start();
    game_move cells[GAME_MAX_MOVES];
    const size_t count = game->moves(&position, cells);
    const uint32_t first_share = test_random(seed, 101);
    struct setup setup = setup_empty();

    setup.turn = (enum side)test_random(seed, 2);
    for (uint32_t tries = test_random(seed, 3 * count); tries > 0; tries--) {
        uint8_t *cell = &setup.cells[cells[test_random(seed, count)]];

        if (*cell != SIDE_NONE)
            continue;
        *cell = test_random(seed, 100) < first_share ? SIDE_FIRST : SIDE_SECOND;
        if (!is_fit(game, &setup, may_be_over))
            *cell = SIDE_NONE;
    }
    game->set_up(&setup, &position);
    if (test_random(seed, 2))
        restrict_if_fit(game, &setup, cells[test_random(seed, count)]);
    if (test_random(seed, 2)) {
        const struct script win = forcing_line(game, &position, 1);

        restrict_if_fit(game, &setup, win.length ? win.moves[0] : GAME_NO_CELL);
    }
    CHECK_INT(game->set_up(&setup, &position), POSITION_OK);
    return position;
}

union position setups_any(const struct game *game, uint64_t *seed)
{
    return random_position(game, seed, test_random(seed, 4) == 0);
}

union position setups_ongoing(const struct game *game, uint64_t *seed)
{
    return random_position(game, seed, false);
}

const char *setups_text(const struct game *game, const union position *position)
{
    char *text = test_allocate(GAME_POSITION_SIZE);

    game->write_position(position, text);
    return text;
}

struct history *setups_history(const char *text)
{
    struct history *history = test_allocate(sizeof *history);
    const struct game *game = NULL;
    union position position;

    test_note("%s", text);
    CHECK_INT(game_read_position(&game, text, &position), POSITION_OK);
    history_init_from(history, game, &position);
    return history;
}
