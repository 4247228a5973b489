/* The Bollox engine's short cuts and its prover, against the rules core and exhaustive search. */
#include <stdlib.h>

#include "games/bollox/engine/search.h"
#include "games/bollox/engine/threats.h"
#include "support/exhaust.h"
#include "support/games.h"
#include "support/test.h"

enum {
    CHECKED_PLIES = 6,
};

static const struct game *const game = &bollox_game;
static const struct root_options plainly = {.noise = 1, .scale = SCORE_UNIT};

static bool is_over(const union position *position)
{
    return bollox_outcome(&position->bollox).ending != ENDING_NONE;
}

static union position after(const union position *position, game_move move)
{
    union position next = *position;

    bollox_play(&next.bollox, move);
    return next;
}

static struct state state_of(struct memory *memory, const union position *position)
{
    char text[GAME_POSITION_SIZE];
    struct state state;

    bollox_write_position(&position->bollox, text);
    test_note("%s", text);
    bollox_state_init(&state, &memory->cache, &position->bollox);
    return state;
}

static struct setup random_setup(uint64_t *seed, uint32_t stones)
{
    struct setup setup = setup_empty();
    int cell = 0;

    for (uint32_t i = 0; i <= stones; i++) {
        do
            cell = (int)test_random(seed, GAME_CELL_LIMIT);
        while (!bollox_is_cell(cell) || setup.cells[cell] != SIDE_NONE);
        if (i < stones)
            setup.cells[cell] = i % 2 ? SIDE_SECOND : SIDE_FIRST;
    }
    setup.turn = test_random(seed, 2) ? SIDE_SECOND : SIDE_FIRST;
    if (test_random(seed, 3) == 0)
        setup.restriction = cell;
    return setup;
}

/*
 * A random position that is not over and has no five in view. A third of them have a ban, and a
 * third are robbed of all but a few stones in hand, as so full a board seldom has no five.
 */
static union position scattered(struct memory *memory, uint64_t *seed, uint32_t fewest,
                                uint32_t most)
{
    for (;;) {
        const struct setup setup =
            random_setup(seed, fewest + test_random(seed, most - fewest + 1));
        union position position;

        if (bollox_set_up(&setup, &position.bollox) != POSITION_OK || is_over(&position))
            continue;
        if (test_random(seed, 3) == 0)
            for (int side = 0; side < 2; side++)
                position.bollox.hand[side] = (uint8_t)(1 + test_random(seed, 3));

        const struct state state = state_of(memory, &position);

        if (!state_has_five(&state, 0) && !state_has_five(&state, 1))
            return position;
    }
}

TEST(bollox_engine_state_follows_the_rules_move_by_move)
{
    struct memory *memory = bollox_memory_create(&bollox_weights);
    uint64_t seed = 1;

    for (int round = 0; round < 20; round++) {
        struct history *history = games_after(game, "-");
        struct state state = state_of(memory, history_position(history));

        while (history_outcome(history).ending == ENDING_NONE) {
            const union position *position = history_position(history);
            const struct state afresh = state_of(memory, position);
            const game_move move = games_random_move(history, &seed);
            game_move moves[GAME_MAX_MOVES];
            struct choices choices;

            CHECK(state.key == afresh.key);
            CHECK(memcmp(state.threats, afresh.threats, sizeof state.threats) == 0);
            CHECK_INT(state_has_five(&state, state.turn), exhaust_wins(game, position, 1));
            bollox_list(&state, state_empty(&state), &choices);
            CHECK_INT(choices.count, history_legal_moves(history, moves));
            for (int i = 0; i < choices.count; i++)
                CHECK_INT(bollox_check(&position->bollox, choices.list[i].move), REFUSAL_NONE);
            history_play(history, move);
            bollox_state_play(&state, move);
        }
    }
    free(memory);
}

/* Returns the number of moves that were left out. */
static int check_left_out(const struct state *state, const union position *position)
{
    const struct bollox_set sensible = bollox_sensible_cells(state);
    struct choices choices;

    bollox_list(state, set_minus(state_empty(state), sensible), &choices);
    for (int i = 0; i < choices.count; i++) {
        const union position next = after(position, choices.list[i].move);

        CHECK(exhaust_wins(game, &next, 2));
    }
    return choices.count;
}

TEST(bollox_engine_threats_leave_out_only_moves_that_lose)
{
    struct memory *memory = bollox_memory_create(&bollox_weights);
    int left_out = 0, wins = 0;
    uint64_t seed = 2;

    for (int round = 0; round < 300; round++) {
        const union position position = scattered(memory, &seed, 40, 71);
        const struct state state = state_of(memory, &position);

        left_out += check_left_out(&state, &position);
        if (bollox_wins_in_two(&state)) {
            CHECK(exhaust_wins(game, &position, 2));
            wins++;
        }
    }
    CHECK(left_out > 500 && wins > 20);
    free(memory);
}

/* The plies that come before the attacker's five, or -1 if the prover finds no proof. */
static int prove(struct memory *memory, const union position *position, int attacker,
                 uint64_t nodes, game_move *move)
{
    struct search search = {.proofs = &memory->proofs,
                            .budget = budget_of(&(struct search_limits){0}, NODES_BETWEEN_ASKING)};
    const struct state state = state_of(memory, position);
    const int score = bollox_prove(&search, &state, attacker, nodes, move);

    CHECK(state.turn == attacker ? score >= 0 : score <= 0);
    return score ? SCORE_FIVE - (score > 0 ? score : -score) : -1;
}

/* Returns whether the prover claimed a win that is short enough to check. */
static bool check_win(struct memory *memory, const union position *position)
{
    game_move move = 0;
    const int plies = prove(memory, position, (int)bollox_turn(&position->bollox), 300, &move);

    if (plies < 0 || plies > CHECKED_PLIES)
        return false;

    const union position next = after(position, move);

    CHECK(exhaust_loses(game, &next, plies / 2));
    return true;
}

/* The same for a loss, after a random four or capture. */
static bool check_loss(struct memory *memory, const union position *position, uint64_t *seed)
{
    const struct state state = state_of(memory, position);
    struct choices choices;
    game_move move = 0;

    bollox_list(&state, state_forcing(&state, state.turn), &choices);
    if (choices.count == 0)
        return false;

    const union position next =
        after(position, choices.list[test_random(seed, (size_t)choices.count)].move);
    const int plies = exhaust_wins(game, &next, 1) || is_over(&next)
                          ? -1
                          : prove(memory, &next, state.turn, 300, &move);

    if (plies < 0 || plies > CHECKED_PLIES)
        return false;
    CHECK(exhaust_loses(game, &next, (plies + 1) / 2));
    return true;
}

TEST(bollox_engine_prover_proves_only_what_exhaustive_search_confirms)
{
    struct memory *memory = bollox_memory_create(&bollox_weights);
    int wins = 0, losses = 0;
    uint64_t seed = 3;

    exhaust_take_suggestions(game);
    for (int round = 0; round < 100; round++) {
        const union position position = scattered(memory, &seed, 50, 70);

        bollox_memory_forget(memory); /* a key does not tell of robbed hands */
        wins += check_win(memory, &position);
        losses += check_loss(memory, &position, &seed);
    }
    test_note("%d wins, %d losses", wins, losses);
    CHECK(wins > 40 && losses > 15);
    free(memory);
}

/* Plays a proved win out against the search, or against random moves. */
static void check_won(struct memory *memory, struct history *history, uint64_t *seed)
{
    const enum side attacker = history_turn(history);
    int plies = INT32_MAX;

    while (!exhaust_wins(game, history_position(history), 2)) {
        const int before = plies;
        game_move move = 0;

        plies = prove(memory, history_position(history), (int)attacker, 50000, &move);
        CHECK(plies >= 0 && plies <= before - 2);
        CHECK_INT(history_play(history, move), REFUSAL_NONE);
        move = test_random(seed, 4)
                   ? bollox_search_root(memory, history, &(struct search_limits){.nodes = 200},
                                        plainly)
                         .move
                   : games_random_move(history, seed);
        CHECK_INT(history_play(history, move), REFUSAL_NONE);
        CHECK_INT(history_outcome(history).ending, ENDING_NONE);
    }
}

/* Black has three stones together, and White none near. The win needs moves that force nothing. */
#define FREE_HAND "f5 a1 g6 k10 f6 a5"

TEST(bollox_engine_prover_wins_a_long_proof_in_the_plies_that_it_promised)
{
    struct memory *memory = bollox_memory_create(&bollox_weights);
    const struct search_limits limits = {.nodes = 100000};
    uint64_t seed = 4;

    CHECK_INT(bollox_search_root(memory, games_after(game, FREE_HAND), &limits, plainly).proof,
              PROOF_WIN);
    for (int round = 0; round < 10; round++)
        check_won(memory, games_after(game, FREE_HAND), &seed);
    free(memory);
}
