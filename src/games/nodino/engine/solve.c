/* The exact search for a win within so many moves. */
#include "games/nodino/engine/search.h"

#include "search/engine.h"

enum {
    NODES_BETWEEN_CHECKS = 1024,
    MOST_TURNS = (MOST_MOVES + 1) / 2,
    NEVER = MOST_TURNS + 1,
};

struct solver {
    const struct patterns *patterns;
    struct budget budget;
    /* By the turns left, the move that last won or saved the game. It often does so again. */
    game_move attack[MOST_TURNS + 1];
    game_move defence[MOST_TURNS + 1];
};

/* The marks that a side would need for a line of boards if nobody hindered it. */
static int marks_needed(const struct patterns *patterns, const struct state *state, int side)
{
    static const int by_nearness[NEARNESS_COUNT] = {
        [NEARNESS_SHUT_OUT] = NEVER, [NEARNESS_NOT_BEGUN] = 3,    [NEARNESS_BEGUN_1] = 2,
        [NEARNESS_BEGUN_2] = 2,      [NEARNESS_BEGUN_3] = 2,      [NEARNESS_BEGUN_MORE] = 2,
        [NEARNESS_THREAT] = 1,       [NEARNESS_THREAT_BEGUN] = 1, [NEARNESS_FORK] = 1,
    };
    int needed[NODINO_BOARDS];
    int fewest = NEVER;

    for (int board = 0; board < NODINO_BOARDS; board++)
        needed[board] = by_nearness[state_board(patterns, state, board)->nearness[side]];
    for (int line = 0; line < GRID_LINES; line++) {
        const uint8_t *boards = nodino_line_members[line];
        const int marks = needed[boards[0]] + needed[boards[1]] + needed[boards[2]];

        if (marks < fewest)
            fewest = marks;
    }
    return fewest;
}

static int list_moves(const struct solver *solver, const struct state *state, game_move first,
                      game_move moves[MOST_MOVES])
{
    const int count = nodino_state_moves(solver->patterns, state, moves);

    for (int i = 1; i < count; i++) {
        if (moves[i] == first) {
            moves[i] = moves[0];
            moves[0] = first;
        }
    }
    return count;
}

static bool can_win(struct solver *solver, const struct state *state, int turns);

/* Whether the side to move can keep the other from winning in that many turns. */
static bool can_hold(struct solver *solver, const struct state *state, int turns)
{
    if (state_wins_at_once(solver->patterns, state) ||
        marks_needed(solver->patterns, state, state->turn ^ 1) > turns)
        return true;

    game_move moves[MOST_MOVES];
    const int count = list_moves(solver, state, solver->defence[turns], moves);
    for (int i = 0; i < count; i++) {
        struct state child;

        state_play(solver->patterns, state, moves[i], &child);
        if (!can_win(solver, &child, turns)) {
            solver->defence[turns] = moves[i];
            return true;
        }
    }
    return false;
}

/* Whether the side to move wins in that many turns. If so, attack[turns] is the move. */
static bool can_win(struct solver *solver, const struct state *state, int turns)
{
    if (state_wins_at_once(solver->patterns, state)) {
        solver->attack[turns] = nodino_state_winning_move(solver->patterns, state);
        return true;
    }
    if (turns == 1 || marks_needed(solver->patterns, state, state->turn) > turns)
        return false;

    game_move moves[MOST_MOVES];
    const int count = list_moves(solver, state, solver->attack[turns], moves);
    for (int i = 0; i < count && budget_spend(&solver->budget); i++) {
        struct state child;

        state_play(solver->patterns, state, moves[i], &child);
        if (!can_hold(solver, &child, turns - 1)) {
            solver->attack[turns] = moves[i];
            return true;
        }
    }
    return false;
}

int nodino_solve(const struct patterns *patterns, const struct state *state, int turns,
                 const struct search_limits *limits, game_move *move)
{
    struct solver solver = {.patterns = patterns,
                            .budget = budget_of(limits, NODES_BETWEEN_CHECKS)};
    const int gaps = nodino_state_gaps(patterns, state, GRID_ALL);

    for (int within = 1; within <= turns && 2 * within - 1 <= gaps; within++) {
        if (can_win(&solver, state, within)) {
            *move = solver.attack[within];
            return within;
        }
        if (solver.budget.is_spent)
            return -1;
    }
    return 0;
}
