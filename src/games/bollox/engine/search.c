/*
 * A principal variation search that prunes hard, yet whose wins and losses are proofs. One rule
 * makes that so: no move is skipped until another has been found that is not known to lose.
 */
#include "games/bollox/engine/search.h"

#include "games/bollox/engine/threats.h"

/* The depths and margins were tuned by self-play. */
enum {
    NO_MOVE = UINT16_MAX,

    PRESSED_COST = 13,   /* the depth that it takes to answer an open three; a four costs none */
    LAG_COST = 12,       /* for each RANK_UNIT behind the first move */
    INDEX_COST = 3,      /* for each move tried before */
    UNFAMILIAR_COST = 4, /* if the table has no move to suggest */
    OVERDRAFT = 35,      /* a move that would end so far past the horizon is skipped */

    FUTILE_MARGIN = 60,
    FUTILE_MARGIN_PER_PLY = 30,
    QUIET_MARGIN = 280,
    QUIET_REACH = 4 * ONE_PLY,
    QUIET_LAG = 10,

    RANK_KILLER = 15,
    MERIT_LIMIT = 1024,
    MERIT_PER_RANK = 32,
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

bool bollox_repeats(const struct search *search, const struct state *state, int ply)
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

/* The score of making five after so many more plies. */
static int five_in(int plies, struct search_window window)
{
    return SCORE_FIVE - window.ply - plies;
}

/* Past the horizon, plays out the fours and captures that are among the most promising moves. */
static int quiesce(struct search *search, const struct state *state, struct search_window window)
{
    const struct bollox_set forcing = state_forcing(state, state->turn);
    struct choices choices;

    bollox_view(state, &search->view);

    int best = bollox_evaluate(state, &search->view);

    if (best >= window.beta || best + QUIET_MARGIN < window.alpha || window.depth <= -QUIET_REACH ||
        set_is_empty(forcing))
        return best;
    bollox_list(state, state_empty(state), &choices);
    bollox_rank(state, &search->view, &choices);

    const int least = choices_pick(&choices, 0).rank - QUIET_LAG;

    window.depth -= ONE_PLY;
    for (int i = 0; i < choices.count && best < window.beta; i++) {
        const struct choice choice = choices.list[i];

        if (choice.rank < least || !set_has(forcing, game_move_cell(choice.move)))
            continue;
        window.alpha = max(window.alpha, best);
        best = max(best, bollox_search_move(search, state, choice.move, window));
    }
    return best;
}

/* Returns the highest rank, leaving aside what puts the remembered move first. */
static int rank_by_experience(const struct search *search, const struct state *state,
                              struct choices *choices, int ply, game_move remembered)
{
    const int16_t *merit = search->merit[state->turn];
    int highest = INT16_MIN;

    for (int i = 0; i < choices->count; i++) {
        struct choice *choice = &choices->list[i];
        const int rank = choice->rank + merit[game_move_cell(choice->move)] / MERIT_PER_RANK +
                         (choice->move == search->killers[ply] ? RANK_KILLER : 0);

        highest = max(highest, rank);
        choice->rank = (int16_t)(choice->move == remembered ? INT16_MAX : rank);
    }
    return highest;
}

/* Credits the move that refuted, and debits those that were tried before it. */
static void update_merits(struct search *search, const struct state *state,
                          const struct choices *choices, int refuter, struct search_window window)
{
    const int step = window.depth < 7 * ONE_PLY ? max(window.depth, 0) + ONE_PLY : 128;

    search->killers[window.ply] = choices->list[refuter].move;
    for (int i = 0; i <= refuter; i++) {
        int16_t *merit = &search->merit[state->turn][game_move_cell(choices->list[i].move)];

        *merit = (int16_t)(*merit + (i == refuter ? step : -step) - *merit * step / MERIT_LIMIT);
    }
}

int bollox_reduction(int index, int lag)
{
    return lag * LAG_COST / RANK_UNIT + index * INDEX_COST;
}

/* A later move is first given a cheap chance to show that it is any better. */
static int try_move(struct search *search, const struct state *state, game_move move, int cut,
                    struct search_window window)
{
    struct search_window narrow = {window.ply, window.depth - cut, window.alpha, window.alpha + 1};
    int score = bollox_search_move(search, state, move, narrow);

    if (score > window.alpha && cut > 0) {
        narrow.depth = window.depth;
        score = bollox_search_move(search, state, move, narrow);
    }
    if (score > window.alpha && score < window.beta)
        score = bollox_search_move(search, state, move, window);
    return score;
}

/* The choices must have the network's ranks. `best` starts from those that were left out. */
static struct best try_moves(struct search *search, const struct state *state,
                             struct choices *choices, struct search_window window, struct best best)
{
    const int highest = rank_by_experience(search, state, choices, window.ply, best.move);

    for (int i = 0; i < choices->count && !search->budget.is_spent; i++) {
        const struct choice choice = choices_pick(choices, i);
        const int cut = i == 0 ? 0 : bollox_reduction(i, highest - choice.rank);

        if (i > 0 && window.depth - cut < -OVERDRAFT && best.score > -SCORE_PROVED)
            break;
        const int score = i == 0 ? bollox_search_move(search, state, choice.move, window)
                                 : try_move(search, state, choice.move, cut, window);

        best.score = max(best.score, score);
        if (score > window.alpha) {
            best.move = choice.move;
            window.alpha = score;
        }
        if (score >= window.beta) {
            if (choices->count > 1)
                update_merits(search, state, choices, i, window);
            break;
        }
    }
    return best;
}

static struct best defend(struct search *search, const struct state *state,
                          struct search_window window, game_move remembered)
{
    struct choices choices;

    bollox_list_ranked(state, bollox_five_defences(state), &choices);
    return try_moves(search, state, &choices, window,
                     (struct best){-five_in(1, window), remembered});
}

/* The view must be that of the state. */
static struct best choose(struct search *search, const struct state *state,
                          struct search_window window, game_move remembered)
{
    const struct bollox_set cells = bollox_sensible_cells(state);
    const bool is_pressed = !set_equal(cells, state_empty(state));
    struct choices choices;

    bollox_list(state, cells, &choices);
    bollox_rank(state, &search->view, &choices);
    window.depth -= is_pressed ? PRESSED_COST : ONE_PLY;
    if (remembered == NO_MOVE && window.depth > 2 * ONE_PLY)
        window.depth -= UNFAMILIAR_COST;
    return try_moves(search, state, &choices, window,
                     (struct best){-five_in(3, window), remembered});
}

static bool entry_decides(const struct table_entry *entry, struct search_window window)
{
    const int score = shift_proof(entry->score, -window.ply);
    const bool is_deep = entry->depth >= window.depth;

    if (score >= window.beta)
        return (entry->bound & BOUND_LOWER) && (is_deep || score >= SCORE_PROVED);
    if (score <= window.alpha)
        return (entry->bound & BOUND_UPPER) && (is_deep || score <= -SCORE_PROVED);
    return entry->bound == BOUND_EXACT && is_deep;
}

/* Whether the mover is so far ahead that a search would only confirm it. */
static bool is_futile(const struct search *search, const struct state *state,
                      struct search_window window)
{
    const int margin = FUTILE_MARGIN + FUTILE_MARGIN_PER_PLY * window.depth / ONE_PLY;

    return window.beta == window.alpha + 1 && !score_is_proved(window.beta) &&
           bollox_evaluate(state, &search->view) - margin >= window.beta;
}

static int explore(struct search *search, const struct state *state, struct search_window window)
{
    const uint64_t key = state->key ^ search->salt;
    const struct table_entry *entry = table_find(search->table, key);
    const game_move remembered = entry ? entry->move : NO_MOVE;
    struct best best;

    if (entry && entry_decides(entry, window))
        return shift_proof(entry->score, -window.ply);
    if (state_has_five(state, !state->turn)) {
        best = defend(search, state, window, remembered);
    } else {
        bollox_view(state, &search->view);
        if (is_futile(search, state, window))
            return window.beta;
        best = choose(search, state, window, remembered);
    }

    const int bound = (best.score > window.alpha ? BOUND_LOWER : 0) |
                      (best.score < window.beta ? BOUND_UPPER : 0);

    if (!search->budget.is_spent)
        table_store(search->table, (struct table_entry){
                                       .key = key,
                                       .move = best.move,
                                       .score = (int16_t)shift_proof(best.score, window.ply),
                                       .depth = (int16_t)window.depth,
                                       .bound = (uint8_t)bound,
                                   });
    return best.score;
}

static int score_of(struct search *search, const struct state *state, struct search_window window)
{
    const bool must_defend = state_has_five(state, !state->turn);

    if (state_is_drawn(state) || bollox_repeats(search, state, window.ply))
        return 0;
    if (state_has_five(state, state->turn))
        return five_in(0, window);
    /* No five can come before the mover's next turn, so a sooner one elsewhere is better. */
    if (window.alpha >= five_in(2, window))
        return window.alpha;
    if (!must_defend && bollox_wins_in_two(state))
        return five_in(2, window);
    if (window.ply == PLY_LIMIT)
        return 0; /* no proof, and too rare to need a better guess */
    search->path[window.ply] = state->key;
    if (window.depth > 0)
        return explore(search, state, window);
    return must_defend ? defend(search, state, window, NO_MOVE).score
                       : quiesce(search, state, window);
}

int bollox_search_move(struct search *search, const struct state *state, game_move move,
                       struct search_window window)
{
    if (!budget_spend(&search->budget))
        return 0;
    if (window.depth > 0)
        table_expect(search->table, state_key_after(state, move) ^ search->salt);

    struct state next = *state; /* not state_after, which may cost a second copy */

    bollox_state_play(&next, move);
    return -score_of(
        search, &next,
        (struct search_window){window.ply + 1, window.depth, -window.beta, -window.alpha});
}
