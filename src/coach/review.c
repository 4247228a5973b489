#include "coach/review.h"

#include <stdlib.h>

/* The chance that a move may give up and be good, and that it must give up for the others. */
enum {
    SMALL_LOSS = 80,
    DOUBTFUL_LOSS = 150,
    BLUNDER_LOSS = 300,
    LOST_CHANCE = 50, /* with less left, no move is called good */
};

enum {
    LINE_LENGTH = 4,
    PRAISED_WEIGHT = 40, /* of a fact */
    SAME_LESSON = 4,     /* plies within which a fault is the same one again */
};

bool review_begin(struct review *review, const struct history *history)
{
    const size_t length = history_length(history);

    review_free(review);
    review->count = length + 1;
    review->outcome = history_outcome(history);
    review->has_swap = false;
    review->computer = SIDE_NONE;
    review->plies = calloc(review->count, sizeof *review->plies);
    for (size_t ply = 0; review->plies && ply <= length; ply++)
        review->plies[ply].judged = (struct judged_move){
            history_turn_at(history, ply), ply < length ? history_move(history, ply) : 0,
            .reply = ply + 1 < length ? history_move(history, ply + 1) : GAME_NO_CELL};
    return review->plies != NULL;
}

void review_free(struct review *review)
{
    free(review->plies);
    review->plies = NULL;
    atomic_store(&review->done, 0);
}

bool review_is_complete(const struct review *review)
{
    return review->plies && review->done == 2 * review->count;
}

size_t review_percent_done(const struct review *review)
{
    return 100 * review->done / (2 * review->count);
}

struct appraisal review_for(const struct review *review, size_t ply, enum side side)
{
    const struct reviewed *at = &review->plies[ply];

    return at->judged.side == side ? at->worth : appraisal_reversed(at->worth);
}

/* A position is worth at least what the move played from it turned out to be worth. */
static struct appraisal with_hindsight(const struct judged_move *judged, struct appraisal through)
{
    if (judged->before.proof != PROOF_NONE)
        return judged->before;
    if (through.proof == PROOF_WIN)
        return through;
    if (through.chance > judged->before.chance ||
        (judged->move == judged->before.best && through.proof == PROOF_NONE))
        return (struct appraisal){through.chance, PROOF_NONE, .best = judged->move};
    return judged->before;
}

/* A proof covers the next position too, even if the search there did not find it again. */
static void pass_proof_on(struct reviewed *at)
{
    const struct judged_move *judged = &at->judged;

    if (at->worth.proof == PROOF_LOSS ||
        (judged->before.proof != PROOF_NONE && judged->move == judged->before.best))
        at[1].worth = appraisal_reversed(at->worth);
}

/* The chance that a move gave up. */
static int loss_at(const struct reviewed *at)
{
    return at->worth.chance - appraisal_reversed(at[1].worth).chance;
}

/* With no fault on the board, only a deeper look can say that another move was much better. */
static bool is_doubtful(struct coach *coach, struct reviewed *at)
{
    const struct judged_move *judged = &at->judged;

    if (loss_at(at) < DOUBTFUL_LOSS || judged->move == judged->before.best)
        return false;

    const struct appraisal deeper = foresee_best(coach);
    if (deeper.best == judged->move ||
        deeper.chance - appraisal_reversed(at[1].worth).chance < DOUBTFUL_LOSS)
        return false;
    at->critique.played = foresee_line(coach, judged->move, LINE_LENGTH);
    at->critique.better = foresee_line(coach, deeper.best, LINE_LENGTH);
    return true;
}

/* A short win that is begun, or something weighty that is done and gives nothing away. */
static bool is_well_found(struct coach *coach, struct reviewed *at)
{
    const struct judged_move *judged = &at->judged;
    struct critique *critique = &at->critique;

    if (history_legal_moves(&coach->history, (game_move[GAME_MAX_MOVES]){0}) == 1 ||
        (!judged->before.turns &&
         finding_of_move(coach->tutor->idea_table, history_position(&coach->history), judged->move,
                         ROLE_GIFT)
             .fact))
        return false;
    critique->turns = judged->before.turns ? foresee_win_with(coach, judged->move, SHORT_WIN) : 0;
    critique->finding =
        finding_of_move(coach->tutor->idea_table, history_position(&coach->history), judged->move,
                        critique->turns ? ROLE_WINNING : ROLES_OF_DOING);
    critique->better = critique->turns ? foresee_winning_line(coach, judged->move, critique->turns)
                                       : script_of(judged->move);
    return critique->turns ||
           (critique->finding.fact && critique->finding.fact->weight >= PRAISED_WEIGHT);
}

static enum verdict judge(struct coach *coach, struct reviewed *at)
{
    at->critique = critique_of(coach, &at->judged);
    if (at->critique.fault != FAULT_NONE)
        return loss_at(at) < BLUNDER_LOSS ? VERDICT_MISTAKE : VERDICT_BLUNDER;
    if (is_doubtful(coach, at))
        return VERDICT_DOUBTFUL;
    if (loss_at(at) >= SMALL_LOSS || at->worth.chance - loss_at(at) < LOST_CHANCE)
        return VERDICT_NONE;
    return is_well_found(coach, at) ? VERDICT_WELL_FOUND : VERDICT_GOOD;
}

/* The winner's first move in the run of short wins that ended the game; `count` if there is none.
 */
static size_t start_of_victory(const struct review *review)
{
    size_t start = review->count;

    for (size_t ply = review->count; review->outcome.ending == ENDING_LINE && ply >= 2;) {
        const struct reviewed *at = &review->plies[ply -= 2];

        if (at->judged.side != review->outcome.winner || !at->judged.before.turns ||
            at->critique.fault != FAULT_NONE)
            break;
        start = ply;
    }
    return start;
}

/* What the loser overlooked, or else the first of the winner's moves that has a name. */
static struct finding victory_of(const struct review *review)
{
    const size_t start = start_of_victory(review);

    for (size_t ply = start - (start > 0); ply + 1 < review->count; ply++) {
        const struct reviewed *at = &review->plies[ply];
        const struct finding *finding = &at->critique.finding;

        if (finding->fact && finding->fact->victory && !critique_is_missed_win(&at->critique) &&
            (at->verdict == VERDICT_WELL_FOUND || at->critique.was_punished))
            return *finding;
    }
    return (struct finding){.fact = NULL};
}

/* How much a fault teaches: more if it was plain to see, if it was punished, and if it lost. */
static int gravity_of(const struct review *review, size_t ply)
{
    static const int by_fault[FAULT_COUNT] = {
        [FAULT_MISSED_WIN] = 100, [FAULT_ALLOWED_WIN] = 70,       [FAULT_IGNORED_THREAT] = 60,
        [FAULT_GIFT] = 30,        [FAULT_MISSED_FORCED_WIN] = 30, [FAULT_ALLOWED_FORCED_WIN] = 20};
    const struct reviewed *at = &review->plies[ply];
    const struct critique *critique = &at->critique;

    if (critique->fault == FAULT_NONE)
        return 0;
    return by_fault[critique->fault] + 20 * (critique->turns == 2) + 40 * critique->was_punished +
           max_of(loss_at(at), 0) / 20 + 200 * (ply + 1 == start_of_victory(review));
}

/* Whether one sentence can show it: a win in three, or a better move, may need a line to be seen.
 */
static bool is_plain(const struct critique *critique)
{
    if (!critique->finding.fact)
        return critique->turns < SHORT_WIN;
    if (critique->fault == FAULT_IGNORED_THREAT)
        return critique->remedy.fact ||
               (critique->better_wins && critique->better.length <= SHORT_WIN);
    return true;
}

/* The same, less for a kind that has its moment already, and nothing for the same fault again. */
static int gravity_as_moment(const struct review *review, size_t ply)
{
    const struct critique *critique = &review->plies[ply].critique;
    int gravity = is_plain(critique) ? gravity_of(review, ply) : 0;

    for (size_t other = ply % 2; gravity && other < review->count; other += 2) {
        const struct reviewed *chosen = &review->plies[other];

        if (!chosen->is_moment || chosen->critique.fault != critique->fault)
            continue;
        gravity = (gravity + 1) / 2;
        if (other + SAME_LESSON >= ply && other <= ply + SAME_LESSON &&
            (other == ply || cells_meet(chosen->critique.keys, critique->keys) ||
             chosen->critique.better.moves[0] == critique->better.moves[0]))
            gravity = 0;
    }
    return gravity;
}

/* A longer win is a finer find, and the last move of one is none. */
static int merit_as_moment(const struct review *review, size_t ply)
{
    const struct reviewed *at = &review->plies[ply];
    const struct critique *critique = &at->critique;

    if (at->verdict != VERDICT_WELL_FOUND || critique->turns == 1 || !critique->finding.fact)
        return 0;
    return 50 * critique->turns + critique->finding.fact->weight;
}

static bool choose_moment(struct review *review, enum side side,
                          int (*worth)(const struct review *review, size_t ply))
{
    size_t best = 0;
    int best_worth = 0;

    for (size_t ply = 0; ply + 1 < review->count; ply++)
        if (review->plies[ply].judged.side == side && worth(review, ply) > best_worth) {
            best = ply;
            best_worth = worth(review, ply);
        }
    review->plies[best].is_moment |= best_worth > 0;
    return best_worth > 0;
}

static void sum_up(struct review *review)
{
    review->victory = victory_of(review);
    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        if (side != review->computer)
            for (int count = choose_moment(review, side, merit_as_moment); count < MOMENTS_EACH;
                 count++)
                choose_moment(review, side, gravity_as_moment);
}

/* False if the job has been cancelled. */
static bool count_done(struct coach *coach, struct review *review)
{
    if (coach_is_cancelled(coach))
        return false;
    review->done++;
    coach_report(coach);
    return true;
}

/*
 * A glance at each position goes backwards, so that it builds on what those at later ones have left
 * in the memory. The verdicts then look deeper only where one hangs on it.
 */
void job_review(struct coach *coach, void *data)
{
    struct review *review = data;
    struct reviewed *last = &review->plies[review->count - 1];

    coach->engine->forget(coach->memory);
    review->done = 0;
    for (size_t ply = review->count; ply-- > 0; history_undo(&coach->history)) {
        struct reviewed *at = &review->plies[ply];

        at->worth = at->judged.before = appraisal_at_a_glance(coach);
        if (at < last) {
            at->judged.after = appraisal_reversed(at[1].judged.before);
            at->worth = with_hindsight(&at->judged, appraisal_reversed(at[1].worth));
        }
        if (!count_done(coach, review))
            return;
    }
    for (struct reviewed *at = review->plies; at < last; at++) {
        pass_proof_on(at);
        at->verdict = review->has_swap && at == review->plies ? VERDICT_FOR_SWAP : judge(coach, at);
        history_play(&coach->history, at->judged.move);
        if (!count_done(coach, review))
            return;
    }
    sum_up(review);
    count_done(coach, review);
}

size_t review_next_moment(const struct review *review, size_t from)
{
    while (from < review->count && !review->plies[from].is_moment)
        from++;
    return from < review->count ? from : review->count;
}

const struct idea *review_idea(const struct review *review, enum side side)
{
    const struct idea *worst = NULL;
    int worst_gravity = 0;

    for (size_t ply = 0; ply < review->count; ply++) {
        const struct reviewed *at = &review->plies[ply];

        if (at->is_moment && at->judged.side == side && at->critique.finding.fact &&
            gravity_of(review, ply) > worst_gravity) {
            worst = at->critique.finding.fact->idea;
            worst_gravity = gravity_of(review, ply);
        }
    }
    return worst;
}

/* Whether a move does as the moment asks: what a good move did, or without what a bad one did. */
static bool meets_moment(struct coach *coach, const struct reviewed *moment, game_move move)
{
    const struct fact *fact = moment->critique.finding.fact;
    const struct transition step =
        transition_of(coach->engine->game, history_position(&coach->history), move);

    if (moment->judged.before.turns || !fact)
        return true;
    if (moment->verdict == VERDICT_WELL_FOUND)
        return finding_of(coach->tutor->idea_table, &step, ROLES_OF_DOING, fact->idea).fact ||
               foresee_best(coach).best == move;
    return fact->roles & ROLE_WINNING || foresee_best(coach).best == move ||
           !finding_of(coach->tutor->idea_table, &step, fact->roles, NULL).fact;
}

void job_second_try(struct coach *coach, void *data)
{
    struct second_try *attempt = data;
    const struct reviewed *moment = attempt->moment;
    struct judged_move judged = {moment->judged.side, attempt->move, GAME_NO_CELL,
                                 .before = moment->judged.before};

    attempt->is_as_good = attempt->move == moment->critique.better.moves[0];
    attempt->critique = moment->critique;
    if (attempt->is_as_good || attempt->move == moment->judged.move)
        return;
    judged.after = appraisal_after(coach, attempt->move);
    attempt->critique = critique_of(coach, &judged);
    attempt->is_as_good = attempt->critique.fault == FAULT_NONE &&
                          meets_moment(coach, moment, attempt->move) &&
                          (!judged.after.turns || judged.after.turns > moment->judged.after.turns);
}
