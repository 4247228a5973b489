/* Exact answers. A move is left out only where the rules show that it cannot matter. */
#include "games/bollox/engine/engine.h"
#include "games/bollox/engine/network.h"
#include "games/bollox/engine/threats.h"

enum {
    FIRST_REMEMBERED_TURNS = 3, /* a search of fewer turns is quicker to repeat than to store */
    RANK_REFUTER = INT16_MAX,
    REFUTER_SLOTS = 8,
};

static const uint64_t solver_salt = UINT64_C(0x736F6C7665720000); /* "solver" */

struct solver {
    struct table *table;
    struct budget budget;
    game_move last_refuter[REFUTER_SLOTS]; /* by turns left: what held before often holds again */
};

static bool can_win(struct solver *solver, const struct state *state, int turns);

/* Whether every move lets the opponent win in so many turns. */
static bool must_lose(struct solver *solver, const struct state *state, int turns)
{
    game_move *refuter = &solver->last_refuter[turns % REFUTER_SLOTS];
    struct choices choices;

    if (state_is_drawn(state) || state_has_five(state, state->turn))
        return false;
    /* The defender's own move never makes a five for the attacker. */
    if (turns == 1 && !state_has_five(state, !state->turn))
        return false;
    if (turns == 1)
        bollox_list(state, bollox_five_defences(state), &choices);
    else
        bollox_list_ranked(state, bollox_sensible_cells(state), &choices);
    for (int i = 0; i < choices.count; i++)
        if (choices.list[i].move == *refuter)
            choices.list[i].rank = RANK_REFUTER;
    for (int i = 0; i < choices.count; i++) {
        const game_move move = choices_pick(&choices, i).move;
        const struct state next = state_after(state, move);

        if (!can_win(solver, &next, turns)) {
            *refuter = move;
            return false;
        }
    }
    return true;
}

/* Looks for a win in two or more turns, when there is none in one. */
static bool find_win(struct solver *solver, const struct state *state, int turns, game_move *move)
{
    struct choices choices;

    if (turns == 2)
        bollox_list(state, state_forcing(state, state->turn), &choices);
    else
        bollox_list_ranked(state, bollox_sensible_cells(state), &choices);
    for (int i = 0; i < choices.count && budget_spend(&solver->budget); i++) {
        *move = choices_pick(&choices, i).move;
        const struct state next = state_after(state, *move);

        if (must_lose(solver, &next, turns - 1))
            return true;
    }
    return false;
}

static bool can_win(struct solver *solver, const struct state *state, int turns)
{
    const uint64_t key = state->key ^ solver_salt;
    game_move move = 0;

    if (!budget_spend(&solver->budget) || state_is_drawn(state))
        return false;
    if (state_has_five(state, state->turn))
        return true;
    if (turns < FIRST_REMEMBERED_TURNS || turns > INT16_MAX)
        return turns > 1 && find_win(solver, state, turns, &move);

    const struct table_entry *entry = table_find(solver->table, key);

    if (entry && (entry->score ? entry->depth <= turns : entry->depth >= turns))
        return entry->score;

    const bool wins = find_win(solver, state, turns, &move);

    if (!solver->budget.is_spent)
        table_store(solver->table,
                    (struct table_entry){.key = key, .score = wins, .depth = (int16_t)turns});
    return wins;
}

/* Whether a side can be sure that the game ends within so many plies, and not in its defeat. */
static bool is_safe(struct budget *budget, const struct state *state, int side, int plies)
{
    const bool chooses = state->turn == side;
    struct choices choices;

    if (state_is_drawn(state))
        return true;
    if (state_has_five(state, state->turn))
        return chooses;
    if (plies == 0)
        return false;
    bollox_list_ranked(state, bollox_sensible_cells(state), &choices);
    for (int i = 0; i < choices.count; i++) {
        if (!budget_spend(budget))
            return false;
        const struct state next = state_after(state, choices_pick(&choices, i).move);

        if (is_safe(budget, &next, side, plies - 1) == chooses)
            return chooses;
    }
    return !chooses;
}

bool bollox_proves_draw(struct budget *budget, const struct state *state, game_move move, int plies)
{
    const struct state next = state_after(state, move);

    return is_safe(budget, &next, state->turn, plies - 1) &&
           is_safe(budget, state, next.turn, plies);
}

int bollox_solve(void *memory, const union position *position, int turns,
                 const struct search_limits *limits, game_move *move)
{
    struct memory *tables = memory;
    struct solver solver = {
        .table = &tables->table,
        .budget = budget_of(limits, NODES_BETWEEN_ASKING),
    };
    struct choices choices;
    struct state state;

    if (bollox_outcome(&position->bollox).ending != ENDING_NONE)
        return 0;
    bollox_state_init(&state, &tables->cache, &position->bollox);
    if (state_has_five(&state, state.turn)) {
        *move = bollox_winning_move(&state);
        return turns >= 1;
    }
    bollox_list_ranked(&state, state_empty(&state), &choices);
    *move = choices_pick(&choices, 0).move;
    for (int needed = 2; needed <= turns; needed++) {
        const bool wins = find_win(&solver, &state, needed, move);

        if (solver.budget.is_spent)
            return -1;
        if (wins)
            return needed;
    }
    return 0;
}
