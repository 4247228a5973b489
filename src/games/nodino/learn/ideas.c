#include "games/nodino/learn/ideas.h"

#include "games/nodino/learn/facts.h"

#define TEXT DEFINE_TEXT
#include "games/nodino/words_ideas.def"
#undef TEXT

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

#define FACT(idea, roles, weight, holds, clause)                                                   \
    {                                                                                              \
        &nodino_ideas[NODINO_##idea], roles, weight, nodino_##holds, TEXT_FACT_##clause            \
    }

/* An attack is worth naming wherever it comes in a line, and whoever makes it. */
#define ATTACK (ROLE_MERIT | ROLE_PLAN | ROLE_PUNISHMENT)

static const struct fact facts[] = {
    FACT(WINNING_BOARD, ROLE_MERIT, 100, wins_game, WINS_GAME),
    FACT(SACRIFICE, ROLE_MERIT, 90, sacrifices, SACRIFICES),
    FACT(NO_SAFE_CELL, ATTACK, 84, leaves_only_losses, LEAVES_ONLY_LOSSES),
    FACT(TWO_BIG_LINES, ATTACK, 76, opens_two_big_lines, OPENS_TWO_BIG_LINES),
    FACT(BIG_LINE, ATTACK, 66, blocks_big_line, BLOCKS_BIG_LINE),
    FACT(BIG_LINE, ATTACK, 64, opens_big_line, OPENS_BIG_LINE),
    FACT(WINNING_BOARD, ATTACK, 58, arms_winning_board, ARMS_WINNING_BOARD),
    FACT(BIG_LINE, ROLE_MERIT | ROLE_PLAN, 50, wins_live_board, WINS_LIVE_BOARD),
    FACT(GIFT_BOARD, ROLE_PUNISHMENT, 50, wins_live_board, WINS_BOARD),
    FACT(NO_SAFE_CELL, ATTACK, 46, leaves_only_gifts, LEAVES_ONLY_GIFTS),
    FACT(TWO_THREATS, ATTACK, 36, forks, FORKS),
    FACT(TWO_IN_A_ROW, ATTACK, 24, makes_two, MAKES_TWO),

    FACT(BLOCK, ATTACK, 60, blocks_winning_board, BLOCKS_WINNING_BOARD),
    FACT(BLOCK, ROLE_MERIT | ROLE_PUNISHMENT, 32, blocks_board, BLOCKS_BOARD),
    FACT(TWO_THREATS, ROLE_MERIT, 20, forestalls_fork, FORESTALLS_FORK),
    FACT(WINNING_BOARD, ROLE_CAUTION, 40, avoids_winning_board, AVOIDS_WINNING_BOARD),
    FACT(GIFT_BOARD, ROLE_CAUTION, 28, avoids_gift, AVOIDS_GIFT),
    FACT(GIFT_MOVE, ROLE_CAUTION, 26, avoids_free_move, AVOIDS_FREE_MOVE),

    FACT(WINNING_BOARD, ROLE_FLAW, 100, sends_to_win, SENDS_TO_WIN),
    FACT(GIFT_MOVE, ROLE_FLAW, 62, frees_to_win_board, FREES_TO_WIN_BOARD),
    FACT(GIFT_BOARD, ROLE_FLAW, 60, gives_board, GIVES_BOARD),
    FACT(GIFT_MOVE, ROLE_FLAW, 46, gives_free_move, GIVES_FREE_MOVE),
    FACT(BIG_LINE, ROLE_FLAW, 30, wins_dead_board, WINS_DEAD_BOARD),

    FACT(WINNING_BOARD, ROLE_THREAT, 100, faces_winning_board, FACES_WINNING_BOARD),
};

const struct idea_table nodino_idea_table = {
    &nodino_game, nodino_ideas, NODINO_IDEA_COUNT, facts, sizeof facts / sizeof *facts,
};
