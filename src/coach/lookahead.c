#include "coach/lookahead.h"

#include <stdlib.h>

#include "board/words.h"

enum {
    SUREST_ESTIMATE = 990, /* so that certainty always means a proof */
    /* The shares of the tutor's effort that go to a quick win, and to a glance. */
    QUICK_WIN_SHARE = 40,
    GLANCE_SHARE = 10,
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
    return (struct appraisal){chance_of(result.proof, result.chance), result.proof, result.move, 0};
}

static struct appraisal win_or_search(struct coach *coach, int most_turns, uint64_t nodes)
{
    struct appraisal win = {CHANCE_CERTAIN, PROOF_WIN, .turns = 0};

    win.turns = foresee_win(coach, most_turns, &win.best);
    return win.turns ? win : appraisal_of(coach, nodes);
}

struct appraisal appraisal_at_a_glance(struct coach *coach)
{
    return win_or_search(coach, SHORT_WIN, coach->tutor->review_nodes / GLANCE_SHARE);
}

struct appraisal appraisal_after(struct coach *coach, game_move move)
{
    if (history_play(&coach->history, move) != REFUSAL_NONE)
        return (struct appraisal){.chance = 0};

    const struct appraisal theirs = appraisal_at_a_glance(coach);
    history_undo(&coach->history);
    return appraisal_reversed(theirs);
}

struct phrase appraisal_words(struct appraisal appraisal)
{
    static const struct text *const texts[] = {[PROOF_NONE] = TEXT_ESTIMATED,
                                               [PROOF_WIN] = TEXT_PROVED_WIN,
                                               [PROOF_LOSS] = TEXT_PROVED_LOSS,
                                               [PROOF_DRAW] = TEXT_PROVED_DRAW};

    return SAY(texts[appraisal.proof], phrase_number(appraisal_percent(appraisal)).text);
}

static int solve(struct coach *coach, const union position *position, int most, uint64_t nodes,
                 game_move *move)
{
    const struct search_limits limits = coach_effort(coach, nodes);

    return most > 0 ? max_of(coach->engine->solve(coach->memory, position, most, &limits, move), 0)
                    : 0;
}

/* The solver ignores repetition, so only a win that is too short for one is sure. */
int foresee_win(struct coach *coach, int most, game_move *move)
{
    const struct tutor *tutor = coach->tutor;
    const uint64_t nodes = tutor->solving_nodes / (most > SHORT_WIN ? QUICK_WIN_SHARE : 1);

    while (most > 1 && tutor->may_repeat && tutor->may_repeat(&coach->history, most))
        most--;
    return solve(coach, history_position(&coach->history), most, nodes, move);
}

static struct defence defence_by(struct coach *coach, game_move move, int horizon, game_move *reply)
{
    const union position next =
        transition_of(coach->engine->game, history_position(&coach->history), move).after;

    return (struct defence){move, solve(coach, &next, horizon, coach->tutor->solving_nodes, reply),
                            0};
}

/* Of moves that last equally long, a person would play where the other means to, or near it. */
size_t foresee_defences(struct coach *coach, int horizon, struct defence list[GAME_MAX_MOVES])
{
    game_move moves[GAME_MAX_MOVES];
    const size_t count = history_legal_moves(&coach->history, moves);
    int aims[GAME_CELL_LIMIT] = {0}; /* how many of the opponent's wins begin in each cell */
    int main_aim = 0;

    for (size_t i = 0; i < count; i++) {
        game_move reply = 0;

        list[i] = defence_by(coach, moves[i], horizon, &reply);
        if (list[i].turns && ++aims[game_move_cell(reply)] > aims[main_aim])
            main_aim = game_move_cell(reply);
    }
    for (size_t i = 0; i < count; i++) {
        const int cell = game_move_cell(moves[i]);
        const int lasts = list[i].turns ? list[i].turns : horizon + 1;

        list[i].holding = (2 * lasts + (aims[cell] > 0)) * GAME_CELL_LIMIT - abs(cell - main_aim);
    }
    return count;
}

struct defence foresee_defence(struct coach *coach, int horizon, game_move natural)
{
    struct defence best = defence_by(coach, natural, horizon, &(game_move){0});
    struct defence list[GAME_MAX_MOVES];

    for (size_t i = best.turns ? foresee_defences(coach, horizon, list) : 0; i-- > 0;)
        if (list[i].holding > best.holding)
            best = list[i];
    return best;
}

static bool is_over(const struct coach *coach)
{
    return history_outcome(&coach->history).ending != ENDING_NONE;
}

static struct defence best_defence(struct coach *coach, int horizon)
{
    return foresee_defence(coach, horizon,
                           appraisal_of(coach, coach->tutor->review_nodes / GLANCE_SHARE).best);
}

int foresee_win_with(struct coach *coach, game_move move, int most)
{
    const enum side mover = history_turn(&coach->history);
    int turns = 0;

    if (history_play(&coach->history, move) != REFUSAL_NONE)
        return 0;
    if (is_over(coach))
        turns = history_outcome(&coach->history).winner == mover;
    else if (most > 1 && (turns = best_defence(coach, most - 1).turns))
        turns++;
    history_undo(&coach->history);
    return turns;
}

struct appraisal foresee_best(struct coach *coach)
{
    coach->engine->forget(coach->memory);

    struct appraisal found = win_or_search(coach, LONGEST_QUICK_WIN, coach->tutor->review_nodes);
    if (!found.turns)
        found.best = foresee_defence(coach, SHORT_WIN, found.best).move;
    return found;
}

/* Plays a line's next move. False if there is no more to play after it. */
static bool extend(struct coach *coach, struct script *line, game_move move)
{
    if (line->length == LONGEST_SCRIPT || history_play(&coach->history, move) != REFUSAL_NONE)
        return false;
    line->moves[line->length++] = move;
    return !is_over(coach);
}

static struct script taken_back(struct coach *coach, struct script line)
{
    for (int i = 0; i < line.length; i++)
        history_undo(&coach->history);
    return line;
}

struct script foresee_line(struct coach *coach, game_move move, int length)
{
    struct script line = {.length = 0};

    while (extend(coach, &line, move) && line.length < length)
        move = appraisal_at_a_glance(coach).best;
    return taken_back(coach, line);
}

struct script foresee_winning_line(struct coach *coach, game_move move, int turns)
{
    struct script line = {.length = 0};

    while (turns > 0 && extend(coach, &line, move) &&
           extend(coach, &line, best_defence(coach, turns - 1).move))
        turns = solve(coach, history_position(&coach->history), turns - 1,
                      coach->tutor->solving_nodes, &move);
    return taken_back(coach, line);
}

void job_solve(struct coach *coach, void *data)
{
    *(int *)data = solve(coach, history_position(&coach->history), coach->tutor->reach,
                         coach->tutor->solving_nodes, &(game_move){0});
}

struct ghosts ghosts_of(const struct script *line, enum side side, int from)
{
    return (struct ghosts){from % 2 ? side_opponent(side) : side, line->moves + from,
                           max_of(line->length - from, 0)};
}

struct phrase ghosts_in_words(const struct game *game, struct ghosts ghosts)
{
    struct phrase text = {""};

    for (int i = 0; i < ghosts.count; i++)
        phrase_add(&text, ", ", words_move_aloud(game, ghosts.moves[i]).text);
    return text;
}
