/* The rules of Bollox. grid.h shows the layout of the sets. */
#include "tavoliere/bollox.h"

#include "core/bollox/grid.h"

enum {
    WINNING_RUN = 5,
};

static bool makes_five(struct bollox_set own, int cell)
{
    for (int direction = 0; direction < GRID_DIRECTIONS; direction++) {
        const int step = grid_steps[direction];
        int run = 1;

        for (int next = cell + step; set_has(own, next); next += step)
            run++;
        for (int next = cell - step; set_has(own, next); next -= step)
            run++;
        if (run >= WINNING_RUN)
            return true;
    }
    return false;
}

/* The cells from which a walk by `step` meets enemy, enemy, own. */
static struct bollox_set closing_cells(const struct bollox *position, int step)
{
    const struct bollox_set own = position->stones[position->turn];
    const struct bollox_set enemy = position->stones[side_opponent(bollox_turn(position))];
    const struct bollox_set far = set_and(set_shift(own, -step), enemy);
    const struct bollox_set near = set_and(set_shift(far, -step), enemy);

    return set_shift(near, -step);
}

static struct bollox_set pair_closed_in(const struct bollox *position, int cell, int step)
{
    if (!set_has(closing_cells(position, step), cell))
        return (struct bollox_set){0, 0};
    return set_or(set_of(cell + step), set_of(cell + 2 * step));
}

static struct bollox_set precaptured(const struct bollox *position, int cell)
{
    struct bollox_set stones = {0, 0};

    if (makes_five(position->stones[position->turn], cell))
        return stones;
    for (int direction = 0; direction < GRID_DIRECTIONS; direction++) {
        stones = set_or(stones, pair_closed_in(position, cell, grid_steps[direction]));
        stones = set_or(stones, pair_closed_in(position, cell, -grid_steps[direction]));
    }
    return stones;
}

static struct bollox_set playable_cells(const struct bollox *position)
{
    const struct bollox_set empty =
        set_minus(grid_cells, set_or(position->stones[SIDE_FIRST], position->stones[SIDE_SECOND]));

    return position->banned == GAME_NO_CELL ? empty : set_minus(empty, set_of(position->banned));
}

struct bollox bollox_start(void)
{
    return (struct bollox){
        .hand = {BOLLOX_STONES, BOLLOX_STONES},
        .banned = GAME_NO_CELL,
        .turn = SIDE_FIRST,
        .winner = SIDE_NONE,
    };
}

enum side bollox_turn(const struct bollox *position)
{
    return (enum side)position->turn;
}

struct outcome bollox_outcome(const struct bollox *position)
{
    if (position->winner != SIDE_NONE)
        return (struct outcome){ENDING_LINE, (enum side)position->winner};
    if (position->hand[position->turn] == 0)
        return (struct outcome){ENDING_EMPTY_HAND, SIDE_NONE};
    return (struct outcome){ENDING_NONE, SIDE_NONE};
}

enum side bollox_stone(const struct bollox *position, int cell)
{
    if (set_has(position->stones[SIDE_FIRST], cell))
        return SIDE_FIRST;
    return set_has(position->stones[SIDE_SECOND], cell) ? SIDE_SECOND : SIDE_NONE;
}

int bollox_hand(const struct bollox *position, enum side side)
{
    return position->hand[side];
}

int bollox_banned(const struct bollox *position)
{
    return position->banned;
}

bool bollox_in_five(const struct bollox *position, int cell)
{
    const enum side owner = bollox_stone(position, cell);

    return owner != SIDE_NONE && makes_five(position->stones[owner], cell);
}

size_t bollox_precaptures(const struct bollox *position, int cell,
                          int stones[BOLLOX_MAX_PRECAPTURES])
{
    size_t count = 0;

    for (struct bollox_set rest = precaptured(position, cell); !set_is_empty(rest);)
        stones[count++] = set_pop(&rest);
    return count;
}

size_t bollox_moves(const struct bollox *position, game_move moves[GAME_MAX_MOVES])
{
    struct bollox_set closing = {0, 0};
    size_t count = 0;

    if (bollox_outcome(position).ending != ENDING_NONE)
        return 0;
    /* Few cells close a pair in: finding them all at once spares the others a closer look. */
    for (int direction = 0; direction < GRID_DIRECTIONS; direction++) {
        closing = set_or(closing, closing_cells(position, grid_steps[direction]));
        closing = set_or(closing, closing_cells(position, -grid_steps[direction]));
    }
    for (struct bollox_set rest = playable_cells(position); !set_is_empty(rest);) {
        const int cell = set_pop(&rest);
        struct bollox_set stones = {0, 0};

        if (set_has(closing, cell))
            stones = precaptured(position, cell);
        if (set_is_empty(stones))
            moves[count++] = bollox_move(cell, GAME_NO_CELL);
        while (!set_is_empty(stones))
            moves[count++] = bollox_move(cell, set_pop(&stones));
    }
    return count;
}

static enum refusal check_capture(const struct bollox *position, int cell, int taken)
{
    const struct bollox_set stones = precaptured(position, cell);

    if (taken == GAME_NO_CELL)
        return set_is_empty(stones) ? REFUSAL_NONE : REFUSAL_CAPTURE_REQUIRED;
    if (makes_five(position->stones[position->turn], cell))
        return REFUSAL_WIN_CAPTURES_NOTHING;
    if (set_is_empty(stones))
        return REFUSAL_NOTHING_TO_CAPTURE;
    return set_has(stones, taken) ? REFUSAL_NONE : REFUSAL_WRONG_CAPTURE;
}

enum refusal bollox_check(const struct bollox *position, game_move move)
{
    const int cell = game_move_cell(move);
    const int taken = bollox_move_taken(move);

    if (!bollox_is_cell(cell) || (taken != GAME_NO_CELL && !bollox_is_cell(taken)))
        return REFUSAL_NO_SUCH_CELL;
    if (bollox_outcome(position).ending != ENDING_NONE)
        return REFUSAL_GAME_OVER;
    if (bollox_stone(position, cell) != SIDE_NONE)
        return REFUSAL_CELL_TAKEN;
    if (cell == position->banned)
        return REFUSAL_BANNED;
    return check_capture(position, cell, taken);
}

void bollox_play(struct bollox *position, game_move move)
{
    const enum side mover = bollox_turn(position);
    const enum side other = side_opponent(mover);
    const int cell = game_move_cell(move);
    const int taken = bollox_move_taken(move);

    if (makes_five(position->stones[mover], cell))
        position->winner = (uint8_t)mover;
    position->stones[mover] = set_or(position->stones[mover], set_of(cell));
    position->hand[mover]--;
    if (taken != GAME_NO_CELL) {
        position->stones[other] = set_minus(position->stones[other], set_of(taken));
        position->hand[other]++;
    }
    position->banned = (int8_t)taken;
    position->turn = (uint8_t)other;
}

bool bollox_same(const struct bollox *a, const struct bollox *b)
{
    return set_equal(a->stones[SIDE_FIRST], b->stones[SIDE_FIRST]) &&
           set_equal(a->stones[SIDE_SECOND], b->stones[SIDE_SECOND]) && a->turn == b->turn &&
           a->banned == b->banned;
}

uint64_t bollox_hash(const struct bollox *position)
{
    const uint64_t words[] = {
        position->stones[SIDE_FIRST].low,  position->stones[SIDE_FIRST].high,
        position->stones[SIDE_SECOND].low, position->stones[SIDE_SECOND].high,
        (uint64_t)position->banned,        position->turn,
    };
    uint64_t hash = 0;

    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        hash = (hash ^ words[i]) * UINT64_C(0x9E3779B97F4A7C15); /* 2^64 / golden ratio */
        hash ^= hash >> 32;
    }
    return hash;
}
