/*
 * A principal variation search that prunes hard, yet whose wins and losses are proofs. One rule
 * makes that so: no move is skipped until another has been found that is not known to lose.
 */
#include "games/bollox/engine/search.h"

#include "games/bollox/engine/evaluate.h"

enum {
    NO_MOVE = UINT16_MAX,
    FUTILE_DEPTH = 5,
    FUTILE_MARGIN = 70, /* for each ply of depth */
    QUIET_REACH = 2,    /* the plies past the horizon in which any capture is tried */
    FOUR_REACH = 10,
    HIGH_STAKE = 80,
    RANK_REMEMBERED = 2000,
    RANK_KILLER = 25,
    MERIT_LIMIT = 1024,
    MERIT_PER_RANK = 48,
};

/* A node's best move so far. */
struct best {
    int score;
    game_move move;
};

static int max(int a, int b)
{
    return a > b ? a : b;
}

bool bollox_is_third_time(const struct search *search, const struct state *state)
{
    for (int i = 0; i < search->repeat_count; i++)
        if (search->repeats[i] == state->key)
            return true;
    return false;
}

/* A cycle within the search counts at once: whoever chose it can choose it again. */
static bool repeats(const struct search *search, const struct state *state, int ply)
{
    if (state->banned != GAME_NO_CELL)
        for (int earlier = ply - 4; earlier >= 0; earlier -= 2)
            if (search->path[earlier] == state->key)
                return true;
    return bollox_is_third_time(search, state);
}

/* The table counts a five's distance from the node, and the search from the root. */
static int shift_proof(int score, int plies)
{
    if (!score_is_proved(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

static bool is_sharp(const struct state *state, game_move move, int depth)
{
    const int threat = state_threat(state, state->turn, game_move_cell(move));

    if (threat_captures(threat))
        return depth > -QUIET_REACH || threat - THREAT_CAPTURES >= THREAT_FOUR ||
               bollox_stake(state, bollox_move_taken(move), OPPONENT) >= HIGH_STAKE;
    if (threat >= THREAT_FOUR_THREE || (threat == THREAT_FOUR_PLUS && depth > -QUIET_REACH))
        return true;
    /* Any four may win if its block falls in a trap. */
    return !set_is_empty(set_and(bollox_traps(state, !state->turn), state->forcing[state->turn]));
}

/* Past the horizon, plays out the sharpest moves, so that only calm positions are estimated. */
static int quiesce(struct search *search, const struct state *state, struct window window)
{
    const bool must_defend = state_has_five(state, !state->turn);
    struct choices choices;
    int best = -SCORE_FIVE + window.ply + 1;

    if (must_defend) {
        bollox_list_defences(state, &choices);
    } else {
        best = bollox_evaluate(state);
        if (best >= window.beta || window.depth <= -FOUR_REACH)
            return best;
        bollox_list_forcing(state, &choices);
    }
    for (int i = 0; i < choices.count && best < window.beta; i++) {
        const game_move move = choices_pick(&choices, i).move;

        if (!must_defend && !is_sharp(state, move, window.depth))
            continue;
        window.alpha = max(window.alpha, best);
        best = max(best, bollox_search_move(search, state, move, window));
    }
    return best;
}

static void rank_by_experience(const struct search *search, const struct state *state,
                               struct choices *choices, int ply, game_move remembered)
{
    for (int i = 0; i < choices->count; i++) {
        struct choice *choice = &choices->list[i];
        int bonus = search->merit[state->turn][game_move_cell(choice->move)] / MERIT_PER_RANK;

        if (choice->move == remembered)
            bonus += RANK_REMEMBERED;
        if (choice->move == search->killers[ply])
            bonus += RANK_KILLER;
        choice->rank = (int16_t)(choice->rank + bonus);
    }
}

/* Credits the move that refuted, and debits those that were tried before it. */
static void update_merits(struct search *search, const struct state *state,
                          const struct choices *choices, int refuter, struct window window)
{
    const int step = window.depth < 8 ? 16 * window.depth : 128;

    search->killers[window.ply] = choices->list[refuter].move;
    for (int i = 0; i <= refuter; i++) {
        int16_t *merit = &search->merit[state->turn][game_move_cell(choices->list[i].move)];

        *merit = (int16_t)(*merit + (i == refuter ? step : -step) - *merit * step / MERIT_LIMIT);
    }
}

static int reduction(int depth, int index)
{
    if (depth < 2 || index < 2)
        return 0;
    return 1 + (index >= 5 && depth >= 4) + (index >= 12 && depth >= 6);
}

/* A later move is first given a cheap chance to show that it is any better. */
static int try_move(struct search *search, const struct state *state, game_move move, int cut,
                    struct window window)
{
    struct window narrow = {window.ply, window.depth - cut, window.alpha, window.alpha + 1};
    int score = bollox_search_move(search, state, move, narrow);

    if (score > window.alpha && cut > 0) {
        narrow.depth = window.depth;
        score = bollox_search_move(search, state, move, narrow);
    }
    if (score > window.alpha && score < window.beta)
        score = bollox_search_move(search, state, move, window);
    return score;
}

static struct best try_moves(struct search *search, const struct state *state, struct window window,
                             game_move remembered)
{
    const bool must_defend = state_has_five(state, !state->turn);
    const int breadth = 4 + 2 * window.depth;
    struct best best = {-SCORE_FIVE + window.ply + 1, remembered};
    struct choices choices;

    list_sensible(state, &choices);
    rank_by_experience(search, state, &choices, window.ply, remembered);
    window.depth += must_defend;
    for (int i = 0; i < choices.count && !search->budget.is_spent; i++) {
        if (i >= breadth && best.score > -SCORE_PROVED)
            break;
        const game_move move = choices_pick(&choices, i).move;
        const int cut = must_defend ? 0 : reduction(window.depth, i);
        const int score = i == 0 ? bollox_search_move(search, state, move, window)
                                 : try_move(search, state, move, cut, window);

        best.score = max(best.score, score);
        if (score > window.alpha) {
            best.move = move;
            window.alpha = score;
        }
        if (score >= window.beta) {
            if (!must_defend)
                update_merits(search, state, &choices, i, window);
            break;
        }
    }
    return best;
}

static bool entry_decides(const struct entry *entry, struct window window)
{
    const int score = shift_proof(entry->score, -window.ply);
    const bool is_deep = entry->depth >= window.depth;

    if (score >= window.beta)
        return (entry->bound & BOUND_LOWER) && (is_deep || score >= SCORE_PROVED);
    if (score <= window.alpha)
        return (entry->bound & BOUND_UPPER) && (is_deep || score <= -SCORE_PROVED);
    return entry->bound == BOUND_EXACT && is_deep;
}

/* Whether the mover is so far ahead, and so safe, that a shallow search would only confirm it. */
static bool is_futile(const struct state *state, struct window window)
{
    return window.depth <= FUTILE_DEPTH && window.beta == window.alpha + 1 &&
           !score_is_proved(window.beta) && !state_has_five(state, !state->turn) &&
           !state_has_open_four(state, !state->turn) &&
           bollox_evaluate(state) - FUTILE_MARGIN * window.depth >= window.beta;
}

static int explore(struct search *search, const struct state *state, struct window window)
{
    const uint64_t key = state->key ^ search->salt;
    const struct entry *entry = table_find(search->table, key);

    if (entry && entry_decides(entry, window))
        return shift_proof(entry->score, -window.ply);
    if (is_futile(state, window))
        return window.beta;

    const struct best best = try_moves(search, state, window, entry ? entry->move : NO_MOVE);
    const int bound = (best.score > window.alpha ? BOUND_LOWER : 0) |
                      (best.score < window.beta ? BOUND_UPPER : 0);

    if (!search->budget.is_spent)
        table_store(search->table, (struct entry){
                                       .key = key,
                                       .move = best.move,
                                       .score = (int16_t)shift_proof(best.score, window.ply),
                                       .depth = (int8_t)window.depth,
                                       .bound = (uint8_t)bound,
                                   });
    return best.score;
}

static int score_of(struct search *search, const struct state *state, struct window window)
{
    if (state_is_drawn(state) || repeats(search, state, window.ply))
        return 0;
    if (state_has_five(state, state->turn))
        return SCORE_FIVE - window.ply;
    if (window.ply == PLY_LIMIT)
        return bollox_evaluate(state);
    /* No five can come before the mover's next turn, so a sooner one elsewhere is better. */
    if (window.alpha >= SCORE_FIVE - window.ply - 2)
        return window.alpha;
    search->path[window.ply] = state->key;
    return window.depth > 0 ? explore(search, state, window) : quiesce(search, state, window);
}

int bollox_search_move(struct search *search, const struct state *state, game_move move,
                       struct window window)
{
    if (!budget_spend(&search->budget))
        return 0;

    struct state next = *state; /* not state_after, which may cost a second copy */

    bollox_state_play(&next, move);
    return -score_of(
        search, &next,
        (struct window){window.ply + 1, window.depth - 1, -window.beta, -window.alpha});
}
