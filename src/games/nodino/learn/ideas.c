/*
 * What can be true of a move in Nodino, and the ideas that those facts show. A side's winning board
 * is one that would complete its big line. A dead board is on no big line that can still be made.
 */
#include "games/nodino/learn/ideas.h"

#include "coach/coach.h"
#include "games/nodino/learn/figures.h"

static enum side mover(const struct transition *step)
{
    return nodino_turn(&step->before.nodino);
}

static enum side other(const struct transition *step)
{
    return side_opponent(mover(step));
}

static int board_of(const struct transition *step)
{
    return nodino_move_board(step->move);
}

static bool is_in(unsigned boards, const struct transition *step)
{
    return boards >> board_of(step) & 1;
}

static bool has_several(unsigned set)
{
    return set & (set - 1);
}

static bool goes_on(const struct transition *step)
{
    return nodino_playable(&step->after.nodino) != 0;
}

static void add_cells(struct cells *cells, int board, unsigned set)
{
    for (int cell = 0; cell < NODINO_CELLS; cell++)
        if (set >> cell & 1)
            cells_add(cells, nodino_move(board, cell));
}

/* Makes some boards the evidence, and says whether there are any. */
static bool show_boards(struct evidence *evidence, unsigned boards)
{
    evidence->parts = boards;
    return boards != 0;
}

/* The same, with the cells in which a side would win them. */
static bool show_threats(struct evidence *evidence, const struct nodino *position, unsigned boards,
                         enum side side)
{
    for (int board = 0; board < NODINO_BOARDS; board++)
        if (boards >> board & 1)
            add_cells(&evidence->keys, board, nodino_winning_cells(position, board, side));
    return show_boards(evidence, boards);
}

/* In the board played */

static unsigned threats_before(const struct transition *step, enum side side)
{
    return nodino_winning_cells(&step->before.nodino, board_of(step), side);
}

static unsigned threats_after(const struct transition *step)
{
    return nodino_winning_cells(&step->after.nodino, board_of(step), mover(step));
}

static bool show_own_threats(const struct transition *step, struct evidence *evidence)
{
    return goes_on(step) &&
           show_threats(evidence, &step->after.nodino, 1U << board_of(step), mover(step));
}

bool nodino_makes_two(const struct transition *step, struct evidence *evidence)
{
    return !threats_before(step, mover(step)) && threats_after(step) &&
           show_own_threats(step, evidence);
}

bool nodino_forks(const struct transition *step, struct evidence *evidence)
{
    return !has_several(threats_before(step, mover(step))) && has_several(threats_after(step)) &&
           show_own_threats(step, evidence);
}

static bool nodino_arms_winning_board(const struct transition *step, struct evidence *evidence)
{
    return is_in(nodino_winning_boards(&step->after.nodino, mover(step)), step) &&
           nodino_makes_two(step, evidence);
}

/* A move blocks a board only if it leaves the opponent no other cell that wins it. */
bool nodino_blocks_board(const struct transition *step, struct evidence *evidence)
{
    const unsigned cell = 1U << nodino_move_cell(step->move);
    const unsigned marks = nodino_marks_in(&step->before.nodino, board_of(step), other(step));

    add_cells(&evidence->pieces, board_of(step), nodino_lines(marks | cell) & marks);
    return threats_before(step, other(step)) == cell && show_boards(evidence, 1U << board_of(step));
}

static bool nodino_blocks_winning_board(const struct transition *step, struct evidence *evidence)
{
    return is_in(nodino_winning_boards(&step->before.nodino, other(step)), step) &&
           nodino_blocks_board(step, evidence);
}

bool nodino_forestalls_fork(const struct transition *step, struct evidence *evidence)
{
    union position passed = step->before;

    passed.nodino.turn = (uint8_t)other(step);

    const struct transition theirs = transition_of(&nodino_game, &passed, step->move);
    return nodino_forks(&theirs, &(struct evidence){.parts = 0}) &&
           show_boards(evidence, 1U << board_of(step));
}

/* On the big board */

static bool wins_board(const struct transition *step, struct evidence *evidence)
{
    return is_in(nodino_won(&step->after.nodino, mover(step)), step) &&
           show_boards(evidence, 1U << board_of(step));
}

static bool nodino_wins_game(const struct transition *step, struct evidence *evidence)
{
    return show_boards(evidence, nodino_lines(nodino_won(&step->after.nodino, mover(step))));
}

static bool is_live(const struct transition *step)
{
    return is_in(nodino_live_boards(&step->before.nodino, mover(step)) |
                     nodino_live_boards(&step->before.nodino, other(step)),
                 step);
}

bool nodino_wins_live_board(const struct transition *step, struct evidence *evidence)
{
    return wins_board(step, evidence) && is_live(step);
}

bool nodino_wins_dead_board(const struct transition *step, struct evidence *evidence)
{
    return wins_board(step, evidence) && !is_live(step);
}

bool nodino_opens_big_line(const struct transition *step, struct evidence *evidence)
{
    return goes_on(step) &&
           show_boards(evidence, nodino_winning_boards(&step->after.nodino, mover(step)) &
                                     ~nodino_winning_boards(&step->before.nodino, mover(step)));
}

bool nodino_opens_two_big_lines(const struct transition *step, struct evidence *evidence)
{
    const unsigned boards = nodino_winning_boards(&step->after.nodino, mover(step));

    return has_several(boards) && nodino_opens_big_line(step, evidence) &&
           show_boards(evidence, boards);
}

bool nodino_blocks_big_line(const struct transition *step, struct evidence *evidence)
{
    return is_in(nodino_winning_boards(&step->before.nodino, other(step)), step) &&
           wins_board(step, evidence);
}

/* Where it sends the opponent */

static unsigned boards_that_win_now(const struct nodino *position)
{
    return nodino_boards_on_offer(position) &
           nodino_winning_boards(position, nodino_turn(position));
}

static bool is_free(const struct nodino *position)
{
    return nodino_forced(position) == NODINO_FREE && has_several(nodino_playable(position));
}

/* The cells in which the reply would win one of some boards. */
static bool show_replies(const struct transition *step, unsigned boards, struct evidence *evidence)
{
    if (!show_threats(evidence, &step->after.nodino, boards, other(step)) ||
        !cells_count(step->replies))
        return boards != 0;

    const struct cells keys = evidence->keys;
    *evidence = (struct evidence){.parts = 0};
    for (int cell = 0; cell < NODINO_BOARDS * NODINO_CELLS; cell++)
        if (cells_have(keys, cell) && cells_have(step->replies, cell)) {
            cells_add(&evidence->keys, cell);
            evidence->parts |= 1U << nodino_move_board((game_move)cell);
        }
    return evidence->parts != 0;
}

static bool nodino_sends_to_win(const struct transition *step, struct evidence *evidence)
{
    return show_replies(step, boards_that_win_now(&step->after.nodino), evidence);
}

static bool nodino_frees_to_win(const struct transition *step, struct evidence *evidence)
{
    return is_free(&step->after.nodino) && nodino_sends_to_win(step, evidence);
}

static bool offers_board(const struct transition *step, struct evidence *evidence)
{
    return show_replies(step, nodino_boards_on_offer(&step->after.nodino), evidence);
}

static bool nodino_gives_board(const struct transition *step, struct evidence *evidence)
{
    return !is_free(&step->after.nodino) && offers_board(step, evidence);
}

static bool nodino_frees_to_win_board(const struct transition *step, struct evidence *evidence)
{
    return is_free(&step->after.nodino) && offers_board(step, evidence);
}

static bool nodino_trades_board(const struct transition *step, struct evidence *evidence)
{
    return wins_board(step, &(struct evidence){.parts = 0}) && offers_board(step, evidence);
}

static bool gives_free_move(const struct transition *step, struct evidence *evidence)
{
    return is_free(&step->after.nodino) &&
           show_boards(evidence, 1U << nodino_move_cell(step->move));
}

/* Of how many legal moves a fact holds. Their evidence is gathered. */
static size_t count_moves(const union position *position, fact_check *holds,
                          struct evidence *gathered)
{
    game_move moves[GAME_MAX_MOVES];
    size_t count = 0;

    for (size_t i = nodino_moves(&position->nodino, moves); i-- > 0;) {
        const struct transition step = transition_of(&nodino_game, position, moves[i]);
        struct evidence evidence = {.parts = 0};

        if (holds(&step, &evidence)) {
            gathered->parts |= evidence.parts;
            count++;
        }
    }
    return count;
}

static bool nodino_faces_winning_board(const struct transition *step, struct evidence *evidence)
{
    return count_moves(&step->before, nodino_sends_to_win, evidence) &&
           show_threats(evidence, &step->before.nodino, evidence->parts, other(step));
}

/* Whether this move avoids a flaw that another has. */
static bool avoids(const struct transition *step, fact_check *flaw, struct evidence *evidence)
{
    return goes_on(step) && !flaw(step, &(struct evidence){.parts = 0}) &&
           count_moves(&step->before, flaw, evidence);
}

static bool nodino_avoids_winning_board(const struct transition *step, struct evidence *evidence)
{
    return avoids(step, nodino_sends_to_win, evidence);
}

static bool nodino_avoids_gift(const struct transition *step, struct evidence *evidence)
{
    return avoids(step, offers_board, evidence);
}

static bool nodino_avoids_free_move(const struct transition *step, struct evidence *evidence)
{
    return avoids(step, gives_free_move, evidence);
}

static bool holds_of_every_reply(const struct transition *step, fact_check *flaw,
                                 struct evidence *evidence)
{
    game_move replies[GAME_MAX_MOVES];

    return count_moves(&step->after, flaw, &(struct evidence){.parts = 0}) ==
               nodino_moves(&step->after.nodino, replies) &&
           show_boards(evidence, nodino_playable(&step->after.nodino));
}

static bool nodino_leaves_only_losses(const struct transition *step, struct evidence *evidence)
{
    return holds_of_every_reply(step, nodino_sends_to_win, evidence);
}

static bool gives_something(const struct transition *step, struct evidence *evidence)
{
    return offers_board(step, evidence) || gives_free_move(step, evidence);
}

/* It does not hold if the opponent can win a board meanwhile. */
static bool nodino_leaves_only_gifts(const struct transition *step, struct evidence *evidence)
{
    return !nodino_boards_on_offer(&step->after.nodino) &&
           holds_of_every_reply(step, gives_something, evidence);
}

/* It wins a board, and its player then loses the game, at once or for want of a safe cell. */
static bool takes_the_bait(const struct transition *step, struct evidence *evidence)
{
    return wins_board(step, evidence) &&
           (boards_that_win_now(&step->after.nodino) ||
            count_moves(&step->after, nodino_leaves_only_losses, &(struct evidence){.parts = 0}));
}

static bool nodino_sacrifices(const struct transition *step, struct evidence *evidence)
{
    return offers_board(step, evidence) && count_moves(&step->after, takes_the_bait, evidence) ==
                                               (size_t)cells_count(evidence->keys);
}

/* The tables */

#define IDEA(idea, name, text) [NODINO_##idea] = {name, TEXT_IDEA_##text, TEXT_ADVICE_##text}

const struct idea nodino_ideas[] = {
    IDEA(WINNING_BOARD, "winning-board", WINNING_BOARD),
    IDEA(GIFT_BOARD, "gift-board", GIFT_BOARD),
    IDEA(GIFT_MOVE, "free-move", FREE_MOVE),
    IDEA(BLOCK, "block", BLOCK),
    IDEA(TWO_IN_A_ROW, "two-in-a-row", TWO_IN_A_ROW),
    IDEA(TWO_THREATS, "two-threats", FORK),
    IDEA(BIG_LINE, "big-line", BIG_LINE),
    IDEA(TWO_BIG_LINES, "two-big-lines", TWO_BIG_LINES),
    IDEA(NO_SAFE_CELL, "no-safe-cell", NO_SAFE_CELL),
    IDEA(SACRIFICE, "sacrifice", SACRIFICE),
};

#define FACT(idea, roles, weight, holds, text)                                                     \
    &nodino_ideas[NODINO_##idea], roles, weight, nodino_##holds, .words = TEXT_FACT_##text

#define WINNING (ROLE_ATTACK | ROLE_WINNING)

static const struct fact facts[] = {
    {FACT(WINNING_BOARD, WINNING, 100, wins_game, WINS_GAME)},
    {FACT(SACRIFICE, WINNING, 56, sacrifices, SACRIFICES), .clue = TEXT_CLUE_SACRIFICES,
     .victory = TEXT_WON_BY_SACRIFICE},
    {FACT(NO_SAFE_CELL, WINNING, 84, leaves_only_losses, LEAVES_ONLY_LOSSES),
     .clue = TEXT_CLUE_LEAVES_ONLY_LOSSES, .victory = TEXT_WON_BY_NO_SAFE_CELL},
    {FACT(TWO_BIG_LINES, WINNING, 76, opens_two_big_lines, OPENS_TWO_BIG_LINES),
     .clue = TEXT_CLUE_OPENS_TWO_BIG_LINES, .victory = TEXT_WON_BY_TWO_BIG_LINES},
    {FACT(BIG_LINE, ROLES_OF_DOING, 66, blocks_big_line, BLOCKS_BIG_LINE),
     .clue = TEXT_CLUE_BLOCKS_BIG_LINE},
    {FACT(BIG_LINE, WINNING, 64, opens_big_line, OPENS_BIG_LINE), .clue = TEXT_CLUE_OPENS_BIG_LINE},
    {FACT(WINNING_BOARD, WINNING, 58, arms_winning_board, ARMS_WINNING_BOARD),
     .clue = TEXT_CLUE_ARMS_WINNING_BOARD},
    {FACT(BIG_LINE, ROLE_ATTACK, 50, wins_live_board, WINS_BOARD), .clue = TEXT_CLUE_WINS_BOARD},
    {FACT(NO_SAFE_CELL, ROLE_ATTACK, 46, leaves_only_gifts, LEAVES_ONLY_GIFTS)},
    {FACT(TWO_THREATS, ROLE_ATTACK, 36, forks, FORKS), .clue = TEXT_CLUE_FORKS, .names_keys = true},
    {FACT(TWO_IN_A_ROW, ROLE_ATTACK, 24, makes_two, MAKES_TWO), .clue = TEXT_CLUE_MAKES_TWO},

    {FACT(BLOCK, ROLE_DEFENCE, 60, blocks_winning_board, BLOCKS_WINNING_BOARD),
     .clue = TEXT_CLUE_BLOCKS_WINNING_BOARD},
    {FACT(BLOCK, ROLE_DEFENCE, 32, blocks_board, BLOCKS_BOARD), .clue = TEXT_CLUE_BLOCKS_BOARD},
    {FACT(TWO_THREATS, ROLE_DEFENCE, 20, forestalls_fork, FORESTALLS_FORK)},
    {FACT(WINNING_BOARD, ROLE_CAUTION, 40, avoids_winning_board, AVOIDS_WINNING_BOARD),
     .clue = TEXT_CLUE_AVOIDS_WINNING_BOARD},
    {FACT(GIFT_BOARD, ROLE_CAUTION, 28, avoids_gift, AVOIDS_GIFT)},
    {FACT(GIFT_MOVE, ROLE_CAUTION, 26, avoids_free_move, AVOIDS_FREE_MOVE)},

    {FACT(WINNING_BOARD, ROLE_LOSS, 100, frees_to_win, FREES_TO_WIN), .names_keys = true,
     .warning = TEXT_WARNING_OF_LOSS, .victory = TEXT_WON_BY_FREE_MOVE},
    {FACT(WINNING_BOARD, ROLE_LOSS, 99, sends_to_win, SENDS_TO_WIN), .names_keys = true,
     .warning = TEXT_WARNING_OF_LOSS, .victory = TEXT_WON_BY_SENDING},
    {FACT(GIFT_BOARD, ROLE_GIFT, 64, trades_board, TRADES_BOARD), .names_keys = true,
     .warning = TEXT_WARNING_OF_GIFT},
    {FACT(GIFT_MOVE, ROLE_GIFT, 62, frees_to_win_board, FREES_TO_WIN_BOARD), .names_keys = true,
     .warning = TEXT_WARNING_OF_GIFT},
    {FACT(GIFT_BOARD, ROLE_GIFT, 60, gives_board, GIVES_BOARD), .names_keys = true,
     .warning = TEXT_WARNING_OF_GIFT},

    {FACT(WINNING_BOARD, ROLE_THREAT, 100, faces_winning_board, FACES_WINNING_BOARD)},
};

const struct idea_table nodino_idea_table = {
    &nodino_game, nodino_ideas, NODINO_IDEA_COUNT, facts, sizeof facts / sizeof *facts,
};

const struct tutor nodino_tutor = {
    .engine = &nodino_engine,
    .idea_table = &nodino_idea_table,
    .review_nodes = 300000,
    .solving_nodes = 20000000,
    .reach = 6,
};
