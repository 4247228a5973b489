/* Bollox's goals, and what each says of a move that misses it. */
#include "games/bollox/kit.h"

#include "present/words.h"

/* In rows and numbers. The last three are the first three reversed. */
static const struct point directions[] = {{1, 0}, {0, 1}, {1, 1}, {-1, 0}, {0, -1}, {-1, -1}};

enum {
    DIRECTIONS = sizeof directions / sizeof *directions,
};

/* A run of one side's stones, from next to the move's cell. */
struct run {
    int length;
    int beyond; /* the cell after it, or GAME_NO_CELL at the edge */
};

static enum side learner(const struct attempt *attempt)
{
    return bollox_turn(&attempt->before->bollox);
}

static struct run run_of(const struct attempt *attempt, enum side side, struct point direction)
{
    struct run run = {-1, game_move_cell(attempt->move)};

    do {
        run.length++;
        run.beyond = bollox_cell(bollox_cell_row(run.beyond) + direction.y,
                                 bollox_cell_number(run.beyond) + direction.x);
    } while (run.beyond != GAME_NO_CELL &&
             bollox_stone(&attempt->before->bollox, run.beyond) == side);
    return run;
}

static struct phrase name_of(int move)
{
    return words_move(&bollox_game, move);
}

static struct phrase spelled_out(const struct attempt *attempt)
{
    const struct phrase cell = name_of(game_move_cell(attempt->move));
    const int taken = bollox_move_taken(attempt->move);

    return taken == GAME_NO_CELL ? cell : SAY(TEXT_TAKING, cell.text, name_of(taken).text);
}

static const char *opponent_name(const struct attempt *attempt)
{
    return text_of(bollox_kit.sides[side_opponent(learner(attempt))]);
}

/* A reply that leaves the learner no win at once, or GAME_NO_CELL. */
static int defence(const struct attempt *attempt)
{
    game_move replies[GAME_MAX_MOVES];
    const size_t count = bollox_moves(&attempt->after->bollox, replies);

    for (size_t i = 0; i < count; i++) {
        union position next = *attempt->after;
        bollox_play(&next.bollox, replies[i]);
        if (tutor_winning_move(&bollox_game, &next) == GAME_NO_CELL)
            return replies[i];
    }
    return GAME_NO_CELL;
}

static bool is_in_row(const struct attempt *attempt)
{
    return name_of(attempt->move).text[0] == attempt->argument[0];
}

static bool captures(const struct attempt *attempt)
{
    return bollox_move_taken(attempt->move) != GAME_NO_CELL;
}

static bool forces_a_win(const struct attempt *attempt)
{
    return attempt->outcome.ending == ENDING_NONE ? defence(attempt) == GAME_NO_CELL
                                                  : goals_wins(attempt);
}

static bool draws(const struct attempt *attempt)
{
    return attempt->outcome.ending != ENDING_NONE && attempt->outcome.winner == SIDE_NONE;
}

static struct phrase explain_cell(const struct attempt *attempt)
{
    return SAY(TEXT_MISS_OTHER_CELL, name_of(game_move_cell(attempt->move)).text,
               attempt->argument);
}

static struct phrase explain_row(const struct attempt *attempt)
{
    const struct phrase name = name_of(attempt->move);

    return SAY(TEXT_MISS_OTHER_ROW, name.text, (char[]){name.text[0], '\0'}, attempt->argument);
}

static struct phrase explain_no_five(const struct attempt *attempt)
{
    int longest = 0;

    for (int i = 0; i < DIRECTIONS / 2; i++)
        longest = max_of(
            longest, run_of(attempt, learner(attempt), directions[i]).length + 1 +
                         run_of(attempt, learner(attempt), directions[i + DIRECTIONS / 2]).length);
    return SAY(longest > 1 ? TEXT_MISS_NO_FIVE : TEXT_MISS_ALONE, name_of(attempt->move).text,
               phrase_number((size_t)longest).text);
}

static struct phrase explain_no_capture(const struct attempt *attempt)
{
    const struct phrase name = name_of(attempt->move);

    for (int i = 0; i < DIRECTIONS; i++) {
        const struct run run = run_of(attempt, side_opponent(learner(attempt)), directions[i]);

        if (run.beyond == GAME_NO_CELL && run.length == 2)
            return phrase_of(text_of(TEXT_MISS_EDGE));
        if (run.length && bollox_stone(&attempt->before->bollox, run.beyond) == learner(attempt))
            return SAY(run.length == 1 ? TEXT_MISS_ONE_STONE : TEXT_MISS_MANY_STONES, name.text,
                       phrase_number((size_t)run.length).text);
    }
    return SAY(TEXT_MISS_NO_PAIR, name.text);
}

static struct phrase explain_not_banned(const struct attempt *attempt)
{
    return SAY(TEXT_MISS_NOT_BANNED, name_of(attempt->move).text, attempt->argument);
}

static struct phrase explain_loss(const struct attempt *attempt)
{
    return SAY(TEXT_MISS_LOSES, spelled_out(attempt).text, opponent_name(attempt),
               name_of(tutor_winning_move(&bollox_game, attempt->after)).text);
}

/* If even a reply that is merely the first in the list defends, there was no threat to defend. */
static struct phrase explain_defence(const struct attempt *attempt)
{
    game_move replies[GAME_MAX_MOVES];
    const bool is_threat =
        bollox_moves(&attempt->after->bollox, replies) && defence(attempt) != replies[0];

    if (!is_threat)
        return SAY(TEXT_MISS_NO_THREAT, spelled_out(attempt).text);
    return SAY(TEXT_MISS_DEFENDED, spelled_out(attempt).text, opponent_name(attempt),
               name_of(defence(attempt)).text);
}

static struct phrase explain_no_draw(const struct attempt *attempt)
{
    const bool was_empty =
        bollox_hand(&attempt->before->bollox, side_opponent(learner(attempt))) == 0;

    return SAY(was_empty ? TEXT_MISS_REFILLS_HAND : TEXT_MISS_NEW_POSITION,
               name_of(game_move_cell(attempt->move)).text, opponent_name(attempt));
}

const struct goal goal_bollox_cell = {goals_is_named_cell, explain_cell, REFUSAL_NONE};
const struct goal goal_bollox_row = {is_in_row, explain_row, REFUSAL_NONE};
const struct goal goal_bollox_win = {goals_wins, explain_no_five, REFUSAL_NONE};
const struct goal goal_bollox_capture = {captures, explain_no_capture, REFUSAL_NONE};
const struct goal goal_bollox_try_ban = {goals_is_named_cell, explain_not_banned, REFUSAL_BANNED};
const struct goal goal_bollox_survive = {goals_survives, explain_loss, REFUSAL_NONE};
const struct goal goal_bollox_force_win = {forces_a_win, explain_defence, REFUSAL_NONE};
const struct goal goal_bollox_draw = {draws, explain_no_draw, REFUSAL_NONE};
