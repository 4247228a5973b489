#include "coach/lookahead.h"

enum {
    SUREST_ESTIMATE = 990, /* so that certainty always means a proof */
    /* The shares of the tutor's effort that go to a quick win, and to a move within a line. */
    QUICK_WIN_SHARE = 40,
    LINE_WIN_SHARE = 400,
    LINE_MOVE_SHARE = 10,
};

struct appraisal appraisal_reversed(struct appraisal appraisal)
{
    appraisal.chance = CHANCE_CERTAIN - appraisal.chance;
    if (appraisal.proof == PROOF_WIN || appraisal.proof == PROOF_LOSS)
        appraisal.proof = appraisal.proof == PROOF_WIN ? PROOF_LOSS : PROOF_WIN;
    return appraisal;
}

static int chance_of(enum proof proof, int estimate)
{
    if (proof != PROOF_NONE)
        return chance_of_proof(proof);
    if (estimate > SUREST_ESTIMATE)
        return SUREST_ESTIMATE;
    return estimate < CHANCE_CERTAIN - SUREST_ESTIMATE ? CHANCE_CERTAIN - SUREST_ESTIMATE
                                                       : estimate;
}

/* A position that was set up may be won by the very side that is to move. */
static enum proof proof_of(struct outcome outcome, enum side mover)
{
    if (outcome.winner == SIDE_NONE)
        return PROOF_DRAW;
    return outcome.winner == mover ? PROOF_WIN : PROOF_LOSS;
}

struct appraisal appraisal_of(struct coach *coach, uint64_t nodes)
{
    const struct outcome outcome = history_outcome(&coach->history);
    const struct search_limits limits = coach_effort(coach, nodes);
    struct search_result result = {.proof = proof_of(outcome, history_turn(&coach->history))};

    if (outcome.ending == ENDING_NONE)
        result = coach->engine->search(coach->memory, &coach->history, &limits);
    return (struct appraisal){chance_of(result.proof, result.chance), result.proof, result.move};
}

/* The solver ignores repetition, so with one near only a win at once is sure. */
static int solve(struct coach *coach, uint64_t nodes, game_move *move)
{
    const struct tutor *tutor = coach->tutor;
    const struct search_limits limits = coach_effort(coach, nodes);
    const bool may_repeat = tutor->may_repeat && tutor->may_repeat(&coach->history);
    const int turns = coach->engine->solve(coach->memory, history_position(&coach->history),
                                           may_repeat ? 1 : LONGEST_QUICK_WIN, &limits, move);

    return turns > 0 ? turns : 0;
}

int foresee_quick_win(struct coach *coach, game_move *move)
{
    return solve(coach, coach->tutor->solving_nodes / QUICK_WIN_SHARE, move);
}

static game_move likely_move(struct coach *coach, int known)
{
    const struct tutor *tutor = coach->tutor;
    game_move move = 0;

    if (solve(coach, tutor->solving_nodes / LINE_WIN_SHARE, &move))
        return move;
    if (known != GAME_NO_CELL)
        return (game_move)known;
    return appraisal_of(coach, tutor->review_nodes / LINE_MOVE_SHARE).best;
}

struct variation foresee_line(struct coach *coach, game_move move, int reply)
{
    struct history *history = &coach->history;
    struct variation line = {.start = *history_position(history)};

    while (history_play(history, move) == REFUSAL_NONE) {
        line.moves[line.length++] = move;
        if (line.length == LONGEST_VARIATION || history_outcome(history).ending != ENDING_NONE)
            break;
        move = likely_move(coach, line.length == 1 ? reply : GAME_NO_CELL);
    }
    for (int i = 0; i < line.length; i++)
        history_undo(history);
    return line;
}

void job_solve(struct coach *coach, void *data)
{
    const struct search_limits limits = coach_effort(coach, coach->tutor->solving_nodes);
    const int turns = coach->engine->solve(coach->memory, history_position(&coach->history),
                                           coach->tutor->reach, &limits, &(game_move){0});

    *(int *)data = turns > 0 ? turns : 0;
}
