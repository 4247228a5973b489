#include "coach/analysis.h"

#include <limits.h>

/* Each round looks into so many of the best moves, each with a share of a review's nodes. */
static const struct {
    int moves;
    unsigned percent;
} rounds[ANALYSIS_ROUNDS] = {{GAME_MAX_MOVES, 1}, {24, 10}, {8, 100}, {5, 400}, {4, 1000}};

static uint64_t nodes_for(const struct coach *coach, int round)
{
    return coach->tutor->review_nodes * rounds[round].percent / 100;
}

/*
 * The game's solution comes first, with the plies that it may take in *plies, if that is not NULL.
 * Tips and reviews do without it: "you are lost" at move one teaches nothing.
 */
static struct appraisal appraise(struct coach *coach, uint64_t nodes, int *plies)
{
    struct search_result known = {.proof = PROOF_NONE};

    if (history_outcome(&coach->history).ending == ENDING_NONE && !coach_is_cancelled(coach))
        known = engine_recall(coach->engine, coach->memory, &coach->history, 0);
    if (known.proof == PROOF_NONE)
        return appraisal_of(coach, nodes);
    if (plies)
        *plies = known.depth;
    return (struct appraisal){known.chance, known.proof, known.move, 0};
}

static void look_into(struct coach *coach, struct candidate *candidate, int round)
{
    const game_move move = candidate->worth.best;

    candidate->rounds = round + 1;
    if (candidate->worth.proof != PROOF_NONE || history_play(&coach->history, move) != REFUSAL_NONE)
        return;
    candidate->worth =
        appraisal_reversed(appraise(coach, nodes_for(coach, round), &candidate->holding));
    candidate->line[1] = candidate->worth.best;
    candidate->worth.best = move;
    candidate->wins_at_once = candidate->worth.proof == PROOF_WIN &&
                              history_outcome(&coach->history).ending != ENDING_NONE;
    history_undo(&coach->history);
}

/* Of moves that are proved to lose, the most stubborn is the best. */
static int merit_of(const struct candidate *candidate)
{
    if (candidate->worth.proof == PROOF_LOSS)
        return INT_MIN + candidate->holding;
    return candidate->worth.chance + candidate->wins_at_once;
}

/* Sorts the best first. Equal moves keep their order. */
static void sort(struct analysis *analysis)
{
    struct candidate *candidates = analysis->candidates;

    for (int i = 1; i < analysis->count; i++) {
        const struct candidate moving = candidates[i];
        int at = i;

        for (; at > 0 && merit_of(&candidates[at - 1]) < merit_of(&moving); at--)
            candidates[at] = candidates[at - 1];
        candidates[at] = moving;
    }
}

/* The search's own choice goes first: of several wins it is the quickest, so the line ends. */
static void list_moves(struct coach *coach, struct analysis *analysis)
{
    const struct appraisal choice = appraise(coach, nodes_for(coach, 1), NULL);
    struct defence moves[GAME_MAX_MOVES];

    analysis->count = (int)foresee_defences(coach, SHORT_WIN, moves);
    for (int i = 0, next = 1; i < analysis->count; i++) {
        const bool is_choice = moves[i].move == choice.best;

        analysis->candidates[is_choice ? 0 : next++] = (struct candidate){
            .worth.best = moves[i].move,
            .holding = moves[i].holding + (is_choice && !moves[i].turns) * 2 * GAME_CELL_LIMIT};
    }
}

/* The reply is the one on which the move's worth rests; the rest is found with less effort. */
static void find_line(struct coach *coach, struct candidate *candidate, int round)
{
    struct history *history = &coach->history;
    int length = 0;

    candidate->line[0] = candidate->worth.best;
    for (; length < LONGEST_LINE && history_outcome(history).ending == ENDING_NONE; length++) {
        if (length > 1)
            candidate->line[length] = appraise(coach, nodes_for(coach, round) / 8, NULL).best;
        if (history_play(history, candidate->line[length]) != REFUSAL_NONE)
            break;
    }
    for (candidate->length = length; length > 0; length--)
        history_undo(history);
}

/* A move that sinks lets another rise among the best, and that one is then looked into as well. */
static void look_into_the_best(struct coach *coach, struct analysis *analysis, int round)
{
    const int width = analysis->count < rounds[round].moves ? analysis->count : rounds[round].moves;

    for (int i = 0; i < width && !coach_is_cancelled(coach); i++)
        look_into(coach, &analysis->candidates[i], round);
    sort(analysis);
    for (int i = 0, spare = width;
         i < width && i < BEST_MOVES && spare > 0 && !coach_is_cancelled(coach);) {
        if (analysis->candidates[i].rounds > round) {
            i++;
        } else {
            look_into(coach, &analysis->candidates[i], round);
            sort(analysis);
            spare--;
        }
    }
}

void job_analysis(struct coach *coach, void *data)
{
    struct analysis *analysis = data;
    const int round = analysis->rounds;
    bool is_all_proved = true;

    if (round == 0)
        list_moves(coach, analysis);
    look_into_the_best(coach, analysis, round);
    for (int i = 0; i < analysis->count && i < BEST_MOVES; i++) {
        find_line(coach, &analysis->candidates[i], round);
        is_all_proved &= analysis->candidates[i].worth.proof != PROOF_NONE;
    }
    analysis->rounds = is_all_proved ? ANALYSIS_ROUNDS : round + 1;
}
