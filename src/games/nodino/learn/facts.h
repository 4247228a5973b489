/*
 * What can be true of a move in Nodino. words_ideas.def says each in words. A side's winning board
 * is one that would complete its big line. A board is dead if it lies on no big line that either
 * side can still make.
 */
#ifndef GAMES_NODINO_LEARN_FACTS_H
#define GAMES_NODINO_LEARN_FACTS_H

#include "coach/ideas.h"

/* In the board played */
fact_check nodino_makes_two, nodino_forks, nodino_arms_winning_board;
fact_check nodino_blocks_board, nodino_blocks_winning_board, nodino_forestalls_fork;

/* On the big board */
fact_check nodino_wins_game, nodino_wins_live_board, nodino_wins_dead_board;
fact_check nodino_opens_big_line, nodino_opens_two_big_lines, nodino_blocks_big_line;

/* Where it sends the opponent */
fact_check nodino_sends_to_win, nodino_gives_board, nodino_frees_to_win_board;
fact_check nodino_gives_free_move, nodino_faces_winning_board;
fact_check nodino_avoids_winning_board, nodino_avoids_gift, nodino_avoids_free_move;
fact_check nodino_leaves_only_losses, nodino_leaves_only_gifts, nodino_sacrifices;

#endif
