/*
 * solve OUTPUT [MOVE...]
 *
 * Extends the book that it was built with until Black's win is proved, and writes it as C. Given
 * some moves, it proves only what follows them, and keeps what lies on the book's lines.
 *
 * It is a proof-number search, like the prover's, but each step is a search of its own. A
 * position's cost is the number of entries that its proof is thought to need yet. A thread goes
 * down White's dearest defences, where an attack is likeliest to fail, and works on the first thing
 * that is new.
 */
#include <math.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "games/bollox/engine/solution.h"
#include "games/bollox/engine/symmetry.h"
#include "tools/solver/crew.h"
#include "tools/solver/draft.h"

enum {
    SAVE_SECONDS = 15,
    HOPELESS = 1 << 24,
    MOST_ATTACKS = 6,
    PATIENCE = 3, /* an attack is kept until it costs so many times as much as another, */
    GRACE = 100,  /* and so much more */

    CHANCE_SCALE = 400, /* wide, so that a chance still tells one large lead from another */
    EASY_CHANCE = 870,
    POOR_CHANCE = 560,
    CHANCE_PER_E = 32,

    LEAST_NODES = 100000, /* of the search for an attack */
    MOST_NODES = 25600000,
    NODES_PER_COST = 30000,
};

/* A position in its standard symmetry. Black's branches are the attacks tried so far. */
struct node {
    struct bollox position;
    struct step step; /* once proved: a leaf's or an attack's move, or White's longest defence */
    int cost;
    bool is_busy;
    int count;
    struct node **branches; /* NULL for a leaf, and for a position that is new */
    game_move *moves;
    int chosen, next_cost; /* the attack in hand, and the guess for one more */
    int listed;            /* the last save that listed it */
};

static struct {
    void *nodes; /* a tsearch tree */
    struct node *start;
    const char *output;
    time_t began, saved;
    int saves;
} solver;

static int compare(const void *a, const void *b)
{
    return bollox_compare(&((const struct node *)a)->position, &((const struct node *)b)->position);
}

static struct node *node_of(const struct bollox *position)
{
    const bool is_over = bollox_outcome(position).ending != ENDING_NONE;
    const struct node wanted = {bollox_standard(position), .cost = is_over ? HOPELESS : 1};
    struct node *const *found = tfind(&wanted, &solver.nodes, compare);

    if (found)
        return *found;

    struct node *node = crew_need(malloc(sizeof *node));

    *node = wanted;
    crew_need(tsearch(node, &solver.nodes, compare));
    return node;
}

static struct node *add_branch(struct node *node, game_move move)
{
    const struct bollox next = crew_after(&node->position, move);
    const size_t count = (size_t)node->count + 1;

    node->moves = crew_need(realloc(node->moves, count * sizeof move));
    node->branches = crew_need(realloc(node->branches, count * sizeof(struct node *)));
    node->moves[node->count] = move;
    return node->branches[node->count++] = node_of(&next);
}

/* From a position's own symmetry to the standard one, or back. */
static game_move turned_for(const struct bollox *position, game_move move)
{
    return bollox_turned_move(move, bollox_standard_symmetry(position));
}

static void read_book(void)
{
    struct book_reader reader;

    for (size_t i = 0; i < bollox_book_size; i++) {
        const struct book_entry *entry = &bollox_book[i];
        const struct bollox asked = bollox_book_read(&reader, entry);
        const game_move longest = turned_for(&reader.answered[entry->depth], entry->longest);

        add_branch(node_of(&asked), turned_for(&asked, entry->answer))->step =
            (struct step){longest, entry->plies};
    }
}

static void list_entries(struct draft *draft, const struct bollox *asked, struct book_entry entry)
{
    struct node *node = node_of(asked);

    if (!node->branches || node->listed == solver.saves || entry.depth == BOOK_DEPTH_LIMIT)
        return;
    node->listed = solver.saves;
    entry.answer = turned_for(asked, node->moves[node->chosen]);

    const struct bollox answered = crew_after(asked, entry.answer);
    const struct step longest = node->branches[node->chosen]->step;
    game_move moves[GAME_MAX_MOVES];
    const size_t count = bollox_moves(&answered, moves);

    entry.plies = (uint8_t)longest.plies;
    entry.longest = longest.plies ? turned_for(&answered, longest.move) : 0;
    draft_add(draft, entry);
    for (size_t i = 0; i < count; i++) {
        const struct bollox next = crew_after(&answered, moves[i]);

        list_entries(draft, &next,
                     (struct book_entry){.depth = (uint8_t)(entry.depth + 1), .defence = moves[i]});
    }
}

static void save(void)
{
    const struct bollox start = bollox_start();
    struct draft draft = {NULL, 0};

    solver.saves++;
    solver.saved = time(NULL);
    list_entries(&draft, &start, (struct book_entry){.depth = 0});
    draft_save(&draft, solver.output);
    printf("%lld s: perhaps %d more to do; ", (long long)(solver.saved - solver.began),
           solver.start->cost);
    draft_report(&draft);
    free(draft.entries);
}

static int cost_of(int chance)
{
    return (int)fmin(1 + exp((double)(EASY_CHANCE - chance) / CHANCE_PER_E), HOPELESS);
}

/* The best move not yet tried. The more there is at stake, the longer the search. */
static struct search_result choose(struct memory *memory, const struct node *node, int at_stake)
{
    const struct root_options options = {1, CHANCE_SCALE, true, node->moves, node->count};
    struct search_limits limits = {.nodes = LEAST_NODES};
    struct history history;

    history_init_from(&history, &bollox_game, &(union position){.bollox = node->position});
    bollox_memory_forget(memory);
    for (;;) {
        const struct search_result result = bollox_search_root(memory, &history, &limits, options);

        limits.nodes *= 4;
        if (result.chance < POOR_CHANCE || limits.nodes > MOST_NODES ||
            (double)limits.nodes > NODES_PER_COST * fmin(cost_of(result.chance), at_stake))
            return result;
    }
}

/* Proves a new position as a leaf, or else finds one more attack. It works without the lock. */
static void examine(struct memory *memory, struct node *node)
{
    const int at_stake = node->branches ? node->branches[node->chosen]->cost : HOPELESS;
    struct step leaf = {0, 0};
    struct search_result attack = {.chance = 0};

    node->is_busy = true;
    crew_unlock();
    if (!node->branches)
        leaf = bollox_prove_leaf(memory, &node->position);
    if (!leaf.plies)
        attack = choose(memory, node, at_stake);
    crew_lock();
    node->is_busy = false;
    node->step = leaf;
    if (leaf.plies)
        return;

    struct node *branch = add_branch(node, attack.move);

    node->next_cost = node->count < MOST_ATTACKS ? cost_of(attack.chance) : HOPELESS;
    if (!branch->branches && branch->cost < HOPELESS)
        branch->cost = cost_of(attack.chance);
}

static int cost_of_node(const struct node *node)
{
    return node->step.plies ? 0 : node->cost;
}

/* Changes to a much cheaper attack, if there is one. Returns whether to look for one more. */
static bool weigh_attacks(struct node *node)
{
    for (int i = 0; i < node->count; i++) {
        const struct node *held = node->branches[node->chosen], *other = node->branches[i];

        if (!held->step.plies &&
            (other->step.plies || held->cost > PATIENCE * other->cost + GRACE ||
             (held->cost == HOPELESS && other->cost < HOPELESS)))
            node->chosen = i;
    }

    const struct node *held = node->branches[node->chosen];
    const int limit = PATIENCE * node->next_cost + GRACE;

    if (held->step.plies)
        node->step = (struct step){node->moves[node->chosen], held->step.plies + 1};
    node->cost = held->cost < limit ? held->cost : limit;
    return cost_of_node(held) > limit;
}

static void weigh_defences(struct node *node)
{
    struct step longest = {0, 0};
    int sum = 0;

    for (int i = 0; i < node->count; i++) {
        const struct node *branch = node->branches[i];

        sum = (int)fmin(sum + cost_of_node(branch), HOPELESS);
        if (branch->step.plies + 1 > longest.plies)
            longest = (struct step){node->moves[i], branch->step.plies + 1};
    }
    node->cost = sum;
    if (sum == 0)
        node->step = longest;
}

static bool work_on(struct memory *memory, struct node *node, int ply);

static bool attack(struct memory *memory, struct node *node, int ply)
{
    bool has_worked = true;

    if (!node->branches || weigh_attacks(node))
        examine(memory, node);
    else
        has_worked = work_on(memory, node->branches[node->chosen], ply + 1);
    if (node->branches)
        weigh_attacks(node);
    return has_worked;
}

/* New positions come first. At the top no attack can fail, so there the cheapest goes first. */
static int urgency(const struct node *branch, int ply)
{
    if (!branch->branches)
        return HOPELESS + 1;
    return ply == 0 ? HOPELESS - branch->cost : branch->cost;
}

static bool defend(struct memory *memory, struct node *node, int ply)
{
    bool is_tried[GAME_MAX_MOVES] = {false}, has_worked = false;
    game_move moves[GAME_MAX_MOVES];

    for (size_t i = node->count ? 0 : bollox_moves(&node->position, moves); i-- > 0;)
        add_branch(node, moves[i]);
    while (!has_worked) {
        int next = -1;

        for (int i = 0; i < node->count; i++)
            if (!is_tried[i] && !node->branches[i]->step.plies &&
                (next < 0 || urgency(node->branches[i], ply) > urgency(node->branches[next], ply)))
                next = i;
        if (next < 0)
            break;
        is_tried[next] = true;
        has_worked = work_on(memory, node->branches[next], ply + 1);
    }
    weigh_defences(node);
    return has_worked;
}

/* Does one piece of work below a position. False if all that is left there is in other hands. */
static bool work_on(struct memory *memory, struct node *node, int ply)
{
    if (node->step.plies || node->is_busy || node->cost == HOPELESS)
        return false;
    if (ply >= BOOK_DEPTH_LIMIT) { /* half of what the book can hold; or else a circle */
        node->cost = HOPELESS;
        return true;
    }
    return bollox_turn(&node->position) == SIDE_FIRST ? attack(memory, node, ply)
                                                      : defend(memory, node, ply);
}

static void work(struct memory *memory)
{
    crew_lock();
    while (!solver.start->step.plies && solver.start->cost < HOPELESS) {
        if (!work_on(memory, solver.start, 0)) {
            crew_unlock();
            nanosleep(&(struct timespec){0, 10 * 1000 * 1000}, NULL);
            crew_lock();
        }
        if (time(NULL) - solver.saved >= SAVE_SECONDS)
            save();
    }
    crew_unlock();
}

static bool read_start(struct history *line, int count, char **moves)
{
    for (int i = 0; i < count; i++)
        if (history_play_text(line, moves[i]) != REFUSAL_NONE)
            return false;
    return count > 0 || history_play(line, bollox_book[0].answer) == REFUSAL_NONE;
}

int main(int argc, char **argv)
{
    static struct history line;

    history_init(&line, &bollox_game);
    if (argc < 2 || !read_start(&line, argc - 2, argv + 2)) {
        fputs("usage: solve OUTPUT [MOVE...]\n", stderr);
        return 2;
    }
    solver.output = argv[1];
    solver.began = solver.saved = time(NULL);
    solver.start = node_of(&history_position(&line)->bollox);
    read_book();
    crew_run(work);
    save();
    fputs(solver.start->step.plies ? "Black wins after" : "Black finds no win after", stdout);
    crew_print_line(&line);
    puts("");
    return solver.start->step.plies ? EXIT_SUCCESS : EXIT_FAILURE;
}
