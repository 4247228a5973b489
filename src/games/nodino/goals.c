/* Nodino's goals, and what each says of a move that misses it. The learner is X. */
#include "games/nodino/kit.h"

#include "present/words.h"

static const char *cell_place(const struct attempt *attempt)
{
    return nodino_place_name(nodino_move_cell(attempt->move));
}

static bool wins_a_board(const struct nodino *position, game_move move)
{
    struct nodino next = *position;

    nodino_play(&next, move);
    return nodino_won(&next, nodino_turn(position)) != nodino_won(position, nodino_turn(position));
}

/* A reply that wins a small board, or GAME_NO_CELL. */
static int board_winning_reply(const struct attempt *attempt)
{
    game_move replies[GAME_MAX_MOVES];
    const size_t count = nodino_moves(&attempt->after->nodino, replies);

    for (size_t i = 0; i < count; i++)
        if (wins_a_board(&attempt->after->nodino, replies[i]))
            return replies[i];
    return GAME_NO_CELL;
}

static bool sends(const struct attempt *attempt)
{
    return nodino_forced(&attempt->after->nodino) == attempt->argument[0] - '1';
}

static bool takes_a_board(const struct attempt *attempt)
{
    return wins_a_board(&attempt->before->nodino, attempt->move);
}

static bool gives_no_board(const struct attempt *attempt)
{
    return board_winning_reply(attempt) == GAME_NO_CELL;
}

static struct phrase explain_sending(const struct attempt *attempt)
{
    return SAY(TEXT_MISS_SENT, cell_place(attempt));
}

static struct phrase explain_cell(const struct attempt *attempt)
{
    const int board = nodino_move_board(attempt->move);

    if (board == attempt->argument[0] - '1')
        return explain_sending(attempt);
    return SAY(TEXT_MISS_OTHER_BOARD, nodino_place_name(board));
}

static struct phrase explain_no_line(const struct attempt *attempt)
{
    return SAY(TEXT_MISS_NO_THREE, cell_place(attempt));
}

static struct phrase explain_lost_board(const struct attempt *attempt)
{
    return SAY(
        TEXT_MISS_LOSES_BOARD, cell_place(attempt),
        phrase_number((size_t)nodino_move_cell((game_move)board_winning_reply(attempt)) + 1).text);
}

static struct phrase explain_lost_game(const struct attempt *attempt)
{
    const bool is_free = nodino_forced(&attempt->after->nodino) == NODINO_FREE;

    return SAY(is_free ? TEXT_MISS_LOSES_FREE : TEXT_MISS_LOSES_SENT, cell_place(attempt),
               words_move(attempt->game, tutor_winning_move(attempt->game, attempt->after)).text);
}

const struct goal goal_nodino_cell = {goals_is_named_cell, explain_cell, REFUSAL_NONE};
const struct goal goal_nodino_send = {sends, explain_sending, REFUSAL_NONE};
const struct goal goal_nodino_board = {takes_a_board, explain_no_line, REFUSAL_NONE};
const struct goal goal_nodino_win = {goals_wins, explain_no_line, REFUSAL_NONE};
const struct goal goal_nodino_keep = {gives_no_board, explain_lost_board, REFUSAL_NONE};
const struct goal goal_nodino_survive = {goals_survives, explain_lost_game, REFUSAL_NONE};
