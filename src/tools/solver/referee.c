#include "tools/solver/referee.h"

#include <stdlib.h>

#include "base/random.h"
#include "games/bollox/engine/solution.h"
#include "games/bollox/kit.h"
#include "tools/solver/crew.h"

enum {
    WON_SLOTS = 1 << 16,
    DEFENDER_NODES = 20000,
};

struct referee {
    struct memory *memory;
    const struct bollox *leaf;
    uint64_t positions;
    game_move last_five;
    struct won {
        struct bollox position; /* with White to move */
        int plies;
    } won[WON_SLOTS];
};

static bool makes_five(const struct bollox *position, game_move move)
{
    if (bollox_check(position, move) != REFUSAL_NONE)
        return false;

    const struct bollox next = crew_after(position, move);

    return bollox_outcome(&next).winner == SIDE_FIRST;
}

static int defend(struct referee *referee, const struct bollox *position, int most);

/* These two return the plies of the longest line, or 0 if one is not won within `most`. */
static int attack(struct referee *referee, const struct bollox *position, int most)
{
    referee->positions++;
    if (most < 1 || bollox_outcome(position).ending != ENDING_NONE)
        return 0;
    if (makes_five(position, referee->last_five))
        return 1;

    const struct step step = bollox_follow_leaf(referee->memory, referee->leaf, position);

    if (!step.plies || bollox_check(position, step.move) != REFUSAL_NONE)
        return 0;
    if (makes_five(position, step.move)) {
        referee->last_five = step.move;
        return 1;
    }

    const struct bollox next = crew_after(position, step.move);
    const int plies = defend(referee, &next, most - 1);

    return plies ? plies + 1 : 0;
}

static int defend(struct referee *referee, const struct bollox *position, int most)
{
    struct won *won = &referee->won[bollox_hash(position) % WON_SLOTS];
    game_move moves[GAME_MAX_MOVES];
    int longest = 0;

    if (won->plies && won->plies <= most && bollox_same(&won->position, position))
        return won->plies;
    for (size_t i = bollox_moves(position, moves); i-- > 0;) {
        const struct bollox next = crew_after(position, moves[i]);
        const int plies = attack(referee, &next, most - 1);

        if (!plies)
            return 0;
        if (plies + 1 > longest)
            longest = plies + 1;
    }
    if (longest > 2) /* the others would crowd out those that are worth keeping */
        *won = (struct won){*position, longest};
    return longest;
}

uint64_t referee_leaf(struct memory *memory, const struct bollox *leaf, int plies)
{
    struct referee *referee = crew_need(calloc(1, sizeof *referee));

    referee->memory = memory;
    referee->leaf = leaf;

    const uint64_t positions = attack(referee, leaf, plies) ? referee->positions : 0;

    free(referee);
    return positions;
}

enum defender {
    DEFENDER_SEARCH,
    DEFENDER_LONGEST,
    DEFENDER_PRACTICE,
    DEFENDER_COUNT,
};

/* Each strays now and then, most often at the start, so that the games go all over the book. */
static game_move defence(struct memory *memory, const struct history *game, enum defender defender,
                         uint64_t *seed)
{
    const struct search_limits limits = {DEFENDER_NODES, .seed = random_hash(*seed)};
    game_move moves[GAME_MAX_MOVES];

    if (random_below(seed, 2 * (int)history_length(game)) == 0)
        return moves[random_below(seed, (int)history_legal_moves(game, moves))];
    if (defender == DEFENDER_PRACTICE)
        return bollox_practise(memory, game, 2 + random_below(seed, 3), &limits);
    if (defender == DEFENDER_LONGEST) {
        const struct search_result known = bollox_recall(memory, game, limits.seed);

        if (known.proof == PROOF_LOSS)
            return known.move;
    }
    return bollox_engine.search(memory, game, &limits).move;
}

static bool has_no_time(void *unused)
{
    (void)unused;
    return true;
}

bool referee_game(struct memory *black, struct history *game, uint64_t seed)
{
    struct memory *white = crew_need(bollox_memory_create(&bollox_weights));
    const enum defender defender = (enum defender)(seed % DEFENDER_COUNT);
    const bool forgets = seed % 2; /* as when a saved game is taken up again */
    const struct search_limits limits = {.seed = seed / 2, .should_stop = has_no_time};
    bool is_sound = true;

    while (is_sound && history_outcome(game).ending == ENDING_NONE) {
        struct search_result result = {.proof = PROOF_WIN};

        if (forgets)
            bollox_memory_forget(black);
        if (history_turn(game) == SIDE_FIRST)
            result = engine_play(&bollox_engine, black, game, LEVEL_STRONGEST, &limits);
        else
            result.move = defence(white, game, defender, &seed);
        is_sound = result.proof == PROOF_WIN && history_play(game, result.move) == REFUSAL_NONE;
    }
    free(white);
    return history_outcome(game).winner == SIDE_FIRST;
}
