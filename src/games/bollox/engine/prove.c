/*
 * Each position has a cost: the work that its proof is thought to need. The attacker's is that of
 * its cheapest move, and the defender's the sum over every sensible move. The search goes depth
 * first, down the attacker's cheapest move and the defender's dearest, and turns back when a cost
 * passes the limit at which another attack would be cheaper.
 *
 * The network only guesses the first costs. A cost of 0 comes from the rules alone.
 */
#include "games/bollox/engine/search.h"

#include "base/random.h"
#include "games/bollox/engine/threats.h"

enum {
    HOPELESS = 1 << 30,
    WIN_IN_TWO = 2,    /* the plies before its five */
    ATTACK_LIMIT = 10, /* the moves that the attacker considers */
    PATIENCE = 5,      /* an attack is kept until it costs so many quarters of the next cheapest, */
    GRACE = 20,        /* and so much more */
    DEFENCE_COST = 1,  /* even the worst defence takes some beating */
    ANSWER_SLOTS = 1 << 14,
    ANSWER_DISCOUNT = 3,
};

/* A difficulty is the logarithm of a cost. */
enum {
    DOUBLING = 16,
    LEAST_DIFFICULTY = 2 * DOUBLING,
    DIFFICULTY_LIMIT = 22 * DOUBLING,
    EASY_SCORE = 1050, /* a greater lead is no easier to prove */
    SCORE_PER_DOUBLING = 120,
    ATTACK_LAG = 17, /* for each RANK_UNIT behind the first move */
    DEFENCE_LAG = 7,
};

struct prover {
    struct search *search;
    int attacker;
    uint64_t salt, last_node;
    game_move answers[ANSWER_SLOTS];
};

/* A move, and what is known of the position after it. */
struct branch {
    uint32_t cost;
    game_move move;
    uint8_t plies;
};

/* How the search comes to a position. */
struct visit {
    int ply;
    uint32_t limit; /* the cost at which it turns back */
    int difficulty; /* at first the parent's, which stands if there is a four to answer */
    game_move last_move;
    bool is_first;
};

struct node {
    const struct state *state;
    struct visit visit;
    int count;
    struct branch branches[GAME_MAX_MOVES];
};

static struct branch explore(struct prover *prover, const struct state *state, struct visit visit);

static uint32_t capped(uint64_t cost)
{
    return cost < HOPELESS ? (uint32_t)cost : HOPELESS;
}

static uint32_t cost_of(int difficulty)
{
    const int kept = difficulty < DIFFICULTY_LIMIT ? difficulty : DIFFICULTY_LIMIT;

    return kept <= 0 ? 1 : (uint32_t)((DOUBLING + kept % DOUBLING) << kept / DOUBLING) / DOUBLING;
}

static bool attacks(const struct prover *prover, const struct state *state)
{
    return state->turn == prover->attacker;
}

/*
 * Where to keep a winning attack. The defender's earlier stones are left out, since most of them
 * make no difference: what beat one defence is the first thing to try against the next.
 */
static size_t answer_slot(const struct state *state, struct visit visit)
{
    const struct bollox_set own = state->stones[state->turn];

    return random_hash(random_hash(own.low + visit.last_move) ^ own.high) % ANSWER_SLOTS;
}

/* The further ahead the attacker stands, the easier the proof. Answers to a four all rank alike. */
static void judge(const struct prover *prover, struct node *node, struct choices *choices)
{
    const struct state *state = node->state;
    struct view *view = &prover->search->view;

    if (state_has_five(state, !state->turn))
        return;
    bollox_view(state, view);
    bollox_rank(state, view, choices);

    const int score = bollox_evaluate(state, view);
    const int lead = attacks(prover, state) ? score : -score;

    node->visit.difficulty =
        LEAST_DIFFICULTY +
        (lead < EASY_SCORE ? (EASY_SCORE - lead) * DOUBLING / SCORE_PER_DOUBLING : 0);
}

/* An unlikely attack is harder to prove, and an unlikely defence easier to beat. */
static void guess_branches(const struct prover *prover, struct node *node)
{
    const bool is_attack = attacks(prover, node->state);
    struct choices choices;

    bollox_list(node->state, bollox_sensible_cells(node->state), &choices);
    judge(prover, node, &choices);
    node->count = is_attack && choices.count > ATTACK_LIMIT ? ATTACK_LIMIT : choices.count;
    for (int i = 0; i < node->count; i++) {
        const struct choice choice =
            is_attack || i == 0 ? choices_pick(&choices, i) : choices.list[i];
        const int lag = choices.list[0].rank - choice.rank;
        const uint32_t cost =
            is_attack
                ? cost_of(node->visit.difficulty + lag * ATTACK_LAG / RANK_UNIT)
                : cost_of(node->visit.difficulty - lag * DEFENCE_LAG / RANK_UNIT) + DEFENCE_COST;

        node->branches[i] = (struct branch){cost, choice.move, 0};
    }
}

static void favour_answer(const struct prover *prover, struct node *node)
{
    const game_move answer = prover->answers[answer_slot(node->state, node->visit)];

    for (int i = 0; i < node->count; i++)
        if (node->branches[i].move == answer)
            node->branches[i].cost = node->branches[0].cost / ANSWER_DISCOUNT + 1;
}

static uint64_t key_after(const struct prover *prover, const struct node *node, game_move move)
{
    return state_key_after(node->state, move) ^ prover->salt;
}

/* On a first visit so few branches are known that it does not pay to look them up. */
static void list_branches(const struct prover *prover, struct node *node)
{
    const struct proof_table *proofs = prover->search->proofs;

    guess_branches(prover, node);
    if (attacks(prover, node->state) && node->count > 1)
        favour_answer(prover, node);
    if (node->visit.is_first)
        return;
    for (int i = 0; i < node->count; i++)
        proofs_expect(proofs, key_after(prover, node, node->branches[i].move));
    for (int i = 0; i < node->count; i++) {
        const game_move move = node->branches[i].move;
        const struct proof_entry *known = proofs_find(proofs, key_after(prover, node, move));

        if (known)
            node->branches[i] = (struct branch){known->cost, move, known->plies};
    }
}

static bool must_return(const struct prover *prover, const struct node *node, uint32_t cost)
{
    const struct budget *budget = &prover->search->budget;

    return cost == 0 || cost >= node->visit.limit || budget->is_spent ||
           budget->nodes >= prover->last_node;
}

static void follow(struct prover *prover, const struct node *node, struct branch *branch,
                   uint32_t limit)
{
    if (!budget_spend(&prover->search->budget))
        return;
    proofs_expect(prover->search->proofs, key_after(prover, node, branch->move));

    struct state next = *node->state;

    bollox_state_play(&next, branch->move);

    const struct branch found = explore(
        prover, &next,
        (struct visit){node->visit.ply + 1, limit, node->visit.difficulty, branch->move, false});

    branch->cost = found.cost;
    branch->plies = found.plies;
}

static bool is_cheaper(const struct branch *a, const struct branch *b)
{
    return a->cost < b->cost || (a->cost == 0 && a->plies < b->plies);
}

static struct branch attack(struct prover *prover, struct node *node)
{
    list_branches(prover, node);
    if (node->count == 0)
        return (struct branch){.cost = HOPELESS};
    for (;;) {
        struct branch *cheapest = &node->branches[0];
        uint32_t second = HOPELESS;

        for (int i = 1; i < node->count; i++) {
            if (is_cheaper(&node->branches[i], cheapest)) {
                second = cheapest->cost;
                cheapest = &node->branches[i];
            } else if (node->branches[i].cost < second) {
                second = node->branches[i].cost;
            }
        }
        if (cheapest->cost == 0)
            prover->answers[answer_slot(node->state, node->visit)] = cheapest->move;
        if (must_return(prover, node, cheapest->cost))
            return (struct branch){cheapest->cost, cheapest->move, (uint8_t)(cheapest->plies + 1)};

        const uint32_t limit = capped((uint64_t)second * PATIENCE / 4 + GRACE);

        follow(prover, node, cheapest, limit < node->visit.limit ? limit : node->visit.limit);
    }
}

static struct branch defend(struct prover *prover, struct node *node)
{
    list_branches(prover, node);
    for (;;) {
        struct branch *dearest = &node->branches[0];
        struct branch longest = {.plies = WIN_IN_TWO}; /* of the moves that are not sensible */
        uint64_t sum = 0;

        for (int i = 0; i < node->count; i++) {
            sum += node->branches[i].cost;
            if (node->branches[i].cost > dearest->cost)
                dearest = &node->branches[i];
            if (node->branches[i].plies >= longest.plies)
                longest = node->branches[i];
        }
        if (must_return(prover, node, capped(sum)))
            return (struct branch){capped(sum), longest.move, (uint8_t)(longest.plies + 1)};
        follow(prover, node, dearest, node->visit.limit - (uint32_t)(sum - dearest->cost));
    }
}

static struct branch expand(struct prover *prover, const struct state *state, struct visit visit)
{
    struct node node; /* its branches are too many to clear */

    node.state = state;
    node.visit = visit;
    prover->search->path[visit.ply] = state->key;
    return attacks(prover, state) ? attack(prover, &node) : defend(prover, &node);
}

static uint8_t logarithm(uint64_t number)
{
    uint8_t digits = 0;

    for (; number; number /= 2)
        digits++;
    return digits;
}

/* A repetition counts against the attacker. That may hide a proof, but it cannot make one. */
static struct branch explore(struct prover *prover, const struct state *state, struct visit visit)
{
    struct search *search = prover->search;
    const uint64_t first_node = search->budget.nodes;

    if (state_is_drawn(state) || visit.ply == PLY_LIMIT || bollox_repeats(search, state, visit.ply))
        return (struct branch){.cost = HOPELESS};

    const struct proof_entry *known = proofs_find(search->proofs, state->key ^ prover->salt);
    struct branch found = {.cost = attacks(prover, state) ? 0 : HOPELESS}; /* if the mover wins */

    if (known && (known->cost == 0 || known->cost >= visit.limit))
        return (struct branch){.cost = known->cost, .plies = known->plies};
    visit.is_first = !known;
    if (state_has_five(state, state->turn))
        found.plies = 0;
    else if (!state_has_five(state, !state->turn) && bollox_wins_in_two(state))
        found.plies = WIN_IN_TWO;
    else
        found = expand(prover, state, visit);
    proofs_store(search->proofs,
                 (struct proof_entry){.key = state->key ^ prover->salt,
                                      .cost = found.cost,
                                      .plies = found.plies,
                                      .effort = logarithm(search->budget.nodes - first_node)});
    return found;
}

int bollox_prove(struct search *search, const struct state *state, int attacker, uint64_t last_node,
                 game_move *move)
{
    struct prover prover = {search,
                            attacker,
                            random_hash(random_hash(search->salt) + (uint64_t)attacker),
                            last_node,
                            {0}};
    const struct branch found =
        expand(&prover, state, (struct visit){.limit = HOPELESS, .difficulty = LEAST_DIFFICULTY});

    *move = found.move;
    if (found.cost > 0)
        return 0;
    return attacks(&prover, state) ? SCORE_FIVE - found.plies : found.plies - SCORE_FIVE;
}
