/* What can be true of a move in Bollox, and the ideas that those facts show. */
#include "games/bollox/learn/ideas.h"

#include "coach/coach.h"
#include "games/bollox/learn/formations.h"

enum {
    LONGEST_CHAIN = 4, /* in fours */
    REACH_OF_A_FIVE = 4,
    REPEATING_RUN = 8,
};

static const struct formation no_formation;

static enum side mover(const struct transition *step)
{
    return bollox_turn(&step->before.bollox);
}

static enum side other(const struct transition *step)
{
    return side_opponent(mover(step));
}

static struct formation before(const struct transition *step, enum side side,
                               enum formation_kind kind)
{
    return formation_of(&step->before.bollox, side, kind);
}

static struct formation after(const struct transition *step, enum side side,
                              enum formation_kind kind)
{
    return formation_of(&step->after.bollox, side, kind);
}

/* The mover's formations of which the new stone is a part. */
static struct formation made(const struct transition *step, enum formation_kind kind)
{
    return formation_through(&step->after.bollox, mover(step), kind, game_move_cell(step->move));
}

/* Makes a formation the evidence, and says whether there is one. */
static bool show(struct evidence *evidence, struct formation formation)
{
    evidence->pieces = (struct cells){{formation.stones.low, formation.stones.high}};
    evidence->keys = (struct cells){{formation.keys.low, formation.keys.high}};
    return formation_exists(formation);
}

/* For what the move has settled: the stones show it, and no key is left. */
static bool show_stones(struct evidence *evidence, struct formation formation)
{
    show(evidence, (struct formation){formation.stones, {0, 0}});
    return formation_exists(formation);
}

static bool has_several(struct bollox_set set)
{
    return !set_is_empty(set) && (set_pop(&set), !set_is_empty(set));
}

/* Attack */

static bool bollox_makes_five(const struct transition *step, struct evidence *evidence)
{
    return show_stones(evidence, formation_through(&step->before.bollox, mover(step),
                                                   FORMATION_FOUR, game_move_cell(step->move)));
}

static bool bollox_makes_open_four(const struct transition *step, struct evidence *evidence)
{
    return set_has(before(step, mover(step), FORMATION_OPEN_THREE).keys,
                   game_move_cell(step->move)) &&
           show(evidence, made(step, FORMATION_FOUR));
}

bool bollox_makes_four(const struct transition *step, struct evidence *evidence)
{
    return show(evidence, made(step, FORMATION_FOUR));
}

bool bollox_makes_open_three(const struct transition *step, struct evidence *evidence)
{
    return show(evidence, made(step, FORMATION_OPEN_THREE));
}

/* The directions in which a side has a four or an open three. *threats gathers them. */
static int count_threats(const struct bollox *position, enum side side, struct formation *threats)
{
    int count = 0;

    for (int direction = 0; direction < GRID_DIRECTIONS; direction++) {
        struct formation threat = formation_along(position, side, FORMATION_FOUR, direction);

        if (!formation_exists(threat))
            threat = formation_along(position, side, FORMATION_OPEN_THREE, direction);
        count += formation_exists(threat);
        *threats = formation_or(*threats, threat);
    }
    return count;
}

bool bollox_makes_two_threats(const struct transition *step, struct evidence *evidence)
{
    struct formation old = no_formation;
    struct formation threats = no_formation;

    return count_threats(&step->after.bollox, mover(step), &threats) >= 2 &&
           count_threats(&step->before.bollox, mover(step), &old) < 2 &&
           show_stones(evidence, threats);
}

bool bollox_makes_crossing(const struct transition *step, struct evidence *evidence)
{
    const struct bollox *position = &step->after.bollox;
    int count = 0;

    for (int direction = 0; direction < GRID_DIRECTIONS; direction++) {
        const struct formation lines =
            formation_or(formation_along(position, mover(step), FORMATION_OPEN_TWO, direction),
                         formation_along(position, mover(step), FORMATION_THREE, direction));

        count += set_has(lines.stones, game_move_cell(step->move));
    }
    return count >= 2 && show_stones(evidence, formation_or(made(step, FORMATION_OPEN_TWO),
                                                            made(step, FORMATION_THREE)));
}

/* The centre is where the edge cuts short none of the fives through a cell. */
static bool bollox_takes_centre(const struct transition *step, struct evidence *evidence)
{
    const int cell = game_move_cell(step->move);

    (void)evidence;
    for (int direction = 0; direction < GRID_DIRECTIONS; direction++)
        for (int steps = -REACH_OF_A_FIVE; steps <= REACH_OF_A_FIVE; steps++)
            if (!set_has(grid_cells, cell + steps * grid_steps[direction]))
                return false;
    return true;
}

/* Whether the player to move can make five. The ban may forbid it. */
static bool has_five_to_play(const struct bollox *position)
{
    struct bollox_set keys = formation_of(position, bollox_turn(position), FORMATION_FOUR).keys;

    if (bollox_banned(position) != GAME_NO_CELL)
        keys = set_minus(keys, set_of(bollox_banned(position)));
    return !set_is_empty(keys);
}

static bool loses_to_fours(const struct bollox *position, int fours);

/* Whether the player to move wins with no more than so many fours, each of which forces a reply. */
static bool wins_by_fours(const struct bollox *position, int fours)
{
    game_move moves[GAME_MAX_MOVES];

    if (has_five_to_play(position))
        return true;

    const struct bollox_set keys =
        formation_of(position, bollox_turn(position), FORMATION_THREE).keys;
    for (size_t i = fours ? bollox_moves(position, moves) : 0; i-- > 0;) {
        struct bollox next = *position;

        bollox_play(&next, moves[i]);
        if (set_has(keys, game_move_cell(moves[i])) && loses_to_fours(&next, fours - 1))
            return true;
    }
    return false;
}

static bool loses_to_fours(const struct bollox *position, int fours)
{
    game_move replies[GAME_MAX_MOVES];
    const size_t count = bollox_moves(position, replies);

    for (size_t i = 0; i < count; i++) {
        struct bollox next = *position;

        bollox_play(&next, replies[i]);
        if (!wins_by_fours(&next, fours))
            return false;
    }
    return count > 0;
}

static bool bollox_starts_chain(const struct transition *step, struct evidence *evidence)
{
    return bollox_makes_four(step, evidence) && !loses_to_fours(&step->after.bollox, 0) &&
           loses_to_fours(&step->after.bollox, LONGEST_CHAIN - 1);
}

/* Captures */

static bool bollox_captures(const struct transition *step, struct evidence *evidence)
{
    const int taken = bollox_move_taken(step->move);

    if (taken != GAME_NO_CELL)
        cells_add(&evidence->pieces, taken);
    return taken != GAME_NO_CELL;
}

bool bollox_attacks_pair(const struct transition *step, struct evidence *evidence)
{
    struct bollox_set keys = set_minus(after(step, other(step), FORMATION_WEAK_PAIR).keys,
                                       before(step, other(step), FORMATION_WEAK_PAIR).keys);

    return !set_is_empty(keys) &&
           show(evidence, formation_through(&step->after.bollox, other(step), FORMATION_WEAK_PAIR,
                                            set_pop(&keys)));
}

/* The mover's formations that the cell of the stone taken has set free. The key is that cell. */
static bool frees(const struct transition *step, enum formation_kind kind,
                  struct evidence *evidence)
{
    const int taken = bollox_move_taken(step->move);

    if (taken == GAME_NO_CELL)
        return false;

    const struct formation freed = formation_through(&step->after.bollox, mover(step), kind, taken);
    return formation_exists(freed) &&
           show(evidence, (struct formation){freed.stones, set_of(taken)});
}

static bool bollox_takes_blocker(const struct transition *step, struct evidence *evidence)
{
    return frees(step, FORMATION_FOUR, evidence) || frees(step, FORMATION_THREE, evidence);
}

static bool bollox_bans_the_block(const struct transition *step, struct evidence *evidence)
{
    return frees(step, FORMATION_FOUR, evidence);
}

static bool takes_from(const struct transition *step, enum formation_kind kind,
                       struct evidence *evidence)
{
    const int taken = bollox_move_taken(step->move);

    return taken != GAME_NO_CELL &&
           show_stones(evidence, formation_through(&step->before.bollox, other(step), kind, taken));
}

static bool bollox_breaks_four(const struct transition *step, struct evidence *evidence)
{
    return takes_from(step, FORMATION_FOUR, evidence);
}

static bool bollox_breaks_line(const struct transition *step, struct evidence *evidence)
{
    return takes_from(step, FORMATION_FOUR, evidence) ||
           takes_from(step, FORMATION_OPEN_THREE, evidence);
}

/* Defence. To forestall is to take the cell in which the opponent would do a thing. */

static bool stops(const struct transition *step, enum formation_kind kind,
                  struct evidence *evidence)
{
    return !formation_exists(after(step, other(step), kind)) &&
           show_stones(evidence, before(step, other(step), kind));
}

bool bollox_stops_five(const struct transition *step, struct evidence *evidence)
{
    return stops(step, FORMATION_FOUR, evidence);
}

bool bollox_stops_open_three(const struct transition *step, struct evidence *evidence)
{
    return stops(step, FORMATION_OPEN_THREE, evidence);
}

bool bollox_guards_pair(const struct transition *step, struct evidence *evidence)
{
    struct formation saved = before(step, mover(step), FORMATION_WEAK_PAIR);

    saved.stones = set_minus(saved.stones, after(step, mover(step), FORMATION_WEAK_PAIR).stones);
    return has_several(saved.stones) && show_stones(evidence, saved);
}

/* To block is to stop a line with no capture. */
static bool blocks(const struct transition *step, struct evidence *evidence)
{
    return bollox_move_taken(step->move) == GAME_NO_CELL &&
           (stops(step, FORMATION_FOUR, evidence) || stops(step, FORMATION_OPEN_THREE, evidence));
}

static bool bollox_blocks_safely(const struct transition *step, struct evidence *evidence)
{
    game_move moves[GAME_MAX_MOVES];

    if (!blocks(step, evidence) || formation_exists(made(step, FORMATION_WEAK_PAIR)))
        return false;
    for (size_t i = bollox_moves(&step->before.bollox, moves); i-- > 0;) {
        const struct transition another = transition_of(&bollox_game, &step->before, moves[i]);

        if (bollox_blocks_weakly(&another, &(struct evidence){.parts = 0}))
            return true;
    }
    return false;
}

/* Whether a fact would hold if the opponent, and not the mover, played in the move's cell. */
static bool forestalls(const struct transition *step, fact_check *holds, struct evidence *evidence)
{
    const int cell = game_move_cell(step->move);
    union position passed = step->before;
    int stones[BOLLOX_MAX_PRECAPTURES] = {GAME_NO_CELL};

    passed.bollox.turn = (uint8_t)other(step);
    passed.bollox.banned = GAME_NO_CELL;
    if (bollox_outcome(&passed.bollox).ending != ENDING_NONE)
        return false;
    bollox_precaptures(&passed.bollox, cell, stones);

    const struct transition theirs =
        transition_of(&bollox_game, &passed, bollox_move(cell, stones[0]));
    if (!holds(&theirs, evidence))
        return false;
    evidence->keys = (struct cells){{0}};
    return true;
}

bool bollox_forestalls_two_threats(const struct transition *step, struct evidence *evidence)
{
    return forestalls(step, bollox_makes_two_threats, evidence);
}

static bool bollox_forestalls_crossing(const struct transition *step, struct evidence *evidence)
{
    return forestalls(step, bollox_makes_crossing, evidence);
}

static bool bollox_forestalls_open_three(const struct transition *step, struct evidence *evidence)
{
    return forestalls(step, bollox_makes_open_three, evidence);
}

static bool bollox_forestalls_four(const struct transition *step, struct evidence *evidence)
{
    return forestalls(step, bollox_makes_four, evidence);
}

/* Flaws */

/* A side's formations with one of those keys, in which the opponent may play next. */
static bool show_at(const struct transition *step, enum side side, enum formation_kind kind,
                    struct bollox_set keys, struct evidence *evidence)
{
    struct formation found = no_formation;

    while (!set_is_empty(keys)) {
        const int key = set_pop(&keys);

        if (key != bollox_banned(&step->after.bollox) &&
            (!cells_count(step->replies) || cells_have(step->replies, key)))
            found = formation_or(
                found,
                (struct formation){formation_through(&step->after.bollox, side, kind, key).stones,
                                   set_of(key)});
    }
    return show(evidence, found);
}

static bool bollox_leaves_four(const struct transition *step, struct evidence *evidence)
{
    return show_at(step, other(step), FORMATION_FOUR, after(step, other(step), FORMATION_FOUR).keys,
                   evidence);
}

static bool bollox_blocks_one_end(const struct transition *step, struct evidence *evidence)
{
    struct evidence blocked = {.parts = 0};

    return show(&blocked, formation_through(&step->before.bollox, other(step), FORMATION_FOUR,
                                            game_move_cell(step->move))) &&
           bollox_leaves_four(step, evidence) &&
           cells_count(blocked.pieces) == cells_count(cells_or(blocked.pieces, evidence->pieces));
}

/* A four of one's own comes first, and leaves time for the block. */
static bool bollox_leaves_open_three(const struct transition *step, struct evidence *evidence)
{
    return !formation_exists(after(step, mover(step), FORMATION_FOUR)) &&
           show_at(step, other(step), FORMATION_OPEN_THREE,
                   set_and(before(step, other(step), FORMATION_OPEN_THREE).keys,
                           after(step, other(step), FORMATION_OPEN_THREE).keys),
                   evidence);
}

static bool bollox_makes_weak_pair(const struct transition *step, struct evidence *evidence)
{
    return show_at(step, mover(step), FORMATION_WEAK_PAIR, made(step, FORMATION_WEAK_PAIR).keys,
                   evidence);
}

bool bollox_blocks_weakly(const struct transition *step, struct evidence *evidence)
{
    return blocks(step, evidence) && bollox_makes_weak_pair(step, evidence);
}

static bool bollox_leaves_weak_pair(const struct transition *step, struct evidence *evidence)
{
    return show_at(step, mover(step), FORMATION_WEAK_PAIR,
                   set_and(before(step, mover(step), FORMATION_WEAK_PAIR).keys,
                           after(step, mover(step), FORMATION_WEAK_PAIR).keys),
                   evidence);
}

/* What faces the player to move */

static bool bollox_faces_four(const struct transition *step, struct evidence *evidence)
{
    return show(evidence, before(step, other(step), FORMATION_FOUR));
}

static bool bollox_faces_open_three(const struct transition *step, struct evidence *evidence)
{
    return show(evidence, before(step, other(step), FORMATION_OPEN_THREE));
}

/* A stone in the banned cell would make a line that threatens, or stop one. */
static bool bollox_wants_banned_cell(const struct transition *step, struct evidence *evidence)
{
    const int banned = bollox_banned(&step->before.bollox);
    struct transition unbanned = {step->before, step->before, .move = (game_move)banned};

    if (banned == GAME_NO_CELL)
        return false;
    unbanned.after.bollox.stones[mover(step)] =
        set_or(unbanned.after.bollox.stones[mover(step)], set_of(banned));

    const bool is_wanted =
        bollox_makes_five(&unbanned, evidence) || bollox_makes_four(&unbanned, evidence) ||
        bollox_makes_open_three(&unbanned, evidence) || blocks(&unbanned, evidence) ||
        set_has(before(step, other(step), FORMATION_FOUR).keys, banned);
    return is_wanted && show(evidence, (struct formation){{0, 0}, set_of(banned)});
}

/* The tables */

#define IDEA(idea, name) [BOLLOX_##idea] = {name, TEXT_IDEA_##idea, TEXT_ADVICE_##idea}

const struct idea bollox_ideas[] = {
    IDEA(FOUR, "four"),
    IDEA(OPEN_THREE, "open-three"),
    IDEA(CAPTURABLE_PAIR, "capturable-pair"),
    IDEA(GUARD_PAIR, "guard-pair"),
    IDEA(BREAK_LINE, "break-line"),
    IDEA(CAPTURABLE_BLOCK, "capturable-block"),
    IDEA(CROSSING, "crossing"),
    IDEA(TWO_THREATS, "two-threats"),
    IDEA(BAN, "ban"),
    IDEA(CHAIN, "chain"),
};

#define FACT(idea, roles, weight, holds, text)                                                     \
    &bollox_ideas[BOLLOX_##idea], roles, weight, bollox_##holds, .words = TEXT_FACT_##text

#define WINNING (ROLE_ATTACK | ROLE_WINNING)

static const struct fact facts[] = {
    {FACT(FOUR, WINNING, 100, makes_five, MAKES_FIVE)},
    {FACT(BAN, WINNING, 88, bans_the_block, BANS_THE_BLOCK), .clue = TEXT_CLUE_BANS_THE_BLOCK,
     .names_keys = true, .victory = TEXT_WON_BY_BAN},
    {FACT(TWO_THREATS, WINNING, 80, makes_two_threats, MAKES_TWO_THREATS),
     .victory = TEXT_WON_BY_TWO_THREATS},
    {FACT(OPEN_THREE, WINNING, 83, makes_open_four, MAKES_OPEN_FOUR),
     .victory = TEXT_WON_BY_OPEN_FOUR},
    {FACT(CHAIN, WINNING, 82, starts_chain, STARTS_CHAIN), .victory = TEXT_WON_BY_CHAIN},
    {FACT(BREAK_LINE, ROLES_OF_DOING, 70, breaks_line, BREAKS_LINE), .command = TEXT_BREAK_IT},
    {FACT(CAPTURABLE_BLOCK, WINNING, 56, takes_blocker, TAKES_BLOCKER),
     .victory = TEXT_WON_BY_TAKING},
    {FACT(CAPTURABLE_PAIR, ROLES_OF_DOING, 42, captures, CAPTURES)},
    {FACT(OPEN_THREE, WINNING, 36, makes_open_three, MAKES_OPEN_THREE)},
    {FACT(FOUR, WINNING, 28, makes_four, MAKES_FOUR), .clue = TEXT_CLUE_MAKES_FOUR,
     .command = TEXT_GAIN_A_TURN, .names_keys = true},
    {FACT(CAPTURABLE_PAIR, ROLE_ATTACK, 24, attacks_pair, ATTACKS_PAIR),
     .clue = TEXT_CLUE_ATTACKS_PAIR, .names_keys = true},
    {FACT(CROSSING, ROLE_ATTACK, 22, makes_crossing, MAKES_CROSSING)},
    {FACT(CROSSING, ROLE_ATTACK, 10, takes_centre, TAKES_CENTRE)},

    {FACT(BREAK_LINE, ROLE_DEFENCE, 86, breaks_four, BREAKS_FOUR), .command = TEXT_BREAK_IT},
    {FACT(FOUR, ROLE_DEFENCE, 84, stops_five, STOPS_FIVE), .command = TEXT_BLOCK_FOUR},
    {FACT(OPEN_THREE, ROLE_DEFENCE, 62, stops_open_three, STOPS_OPEN_THREE),
     .command = TEXT_BLOCK_IT},
    {FACT(TWO_THREATS, ROLE_DEFENCE, 58, forestalls_two_threats, FORESTALLS_TWO_THREATS)},
    {FACT(GUARD_PAIR, ROLE_DEFENCE, 40, guards_pair, GUARDS_PAIR), .clue = TEXT_CLUE_GUARDS_PAIR,
     .command = TEXT_GUARD_IT},
    {FACT(CROSSING, ROLE_DEFENCE, 18, forestalls_crossing, FORESTALLS_CROSSING)},
    {FACT(OPEN_THREE, ROLE_DEFENCE, 16, forestalls_open_three, FORESTALLS_OPEN_THREE)},
    {FACT(FOUR, ROLE_DEFENCE, 14, forestalls_four, FORESTALLS_FOUR)},
    {FACT(CAPTURABLE_BLOCK, ROLE_CAUTION, 64, blocks_safely, BLOCKS_SAFELY)},

    {FACT(BREAK_LINE, ROLE_LOSS, 100, blocks_one_end, BLOCKS_ONE_END), .names_keys = true,
     .victory = TEXT_WON_BY_OPEN_FOUR},
    {FACT(FOUR, ROLE_LOSS, 99, leaves_four, LEAVES_FOUR), .names_keys = true,
     .victory = TEXT_WON_BY_FOUR},
    {FACT(OPEN_THREE, ROLE_NEGLECT, 80, leaves_open_three, LEAVES_OPEN_THREE),
     .victory = TEXT_WON_BY_OPEN_THREE},
    {FACT(CAPTURABLE_BLOCK, ROLE_GIFT, 86, blocks_weakly, BLOCKS_WEAKLY), .names_keys = true},
    {FACT(CAPTURABLE_PAIR, ROLE_GIFT, 54, makes_weak_pair, MAKES_WEAK_PAIR), .names_keys = true},
    {FACT(GUARD_PAIR, ROLE_GIFT, 52, leaves_weak_pair, LEAVES_WEAK_PAIR), .names_keys = true},

    {FACT(FOUR, ROLE_THREAT, 100, faces_four, FACES_FOUR), .names_keys = true},
    {FACT(OPEN_THREE, ROLE_THREAT, 80, faces_open_three, FACES_OPEN_THREE)},
    {FACT(BAN, ROLE_OBSTACLE, 100, wants_banned_cell, WANTS_BANNED_CELL), .names_keys = true},
};

const struct idea_table bollox_idea_table = {
    &bollox_game, bollox_ideas, BOLLOX_IDEA_COUNT, facts, sizeof facts / sizeof *facts,
};

/*
 * A position can come back only through an unbroken run of captures, four at least, so a third time
 * takes eight. A win's last move is no capture.
 */
static bool may_repeat(const struct history *history, int turns)
{
    int run = 2 * (turns - 1);

    for (size_t ply = history_length(history);
         run < REPEATING_RUN && ply-- > 0 &&
         bollox_move_taken(history_move(history, ply)) != GAME_NO_CELL;)
        run++;
    return run >= REPEATING_RUN;
}

const struct tutor bollox_tutor = {
    .engine = &bollox_engine,
    .idea_table = &bollox_idea_table,
    .may_repeat = may_repeat,
    .review_nodes = 50000,
    .solving_nodes = 2000000,
    .reach = 4,
};
