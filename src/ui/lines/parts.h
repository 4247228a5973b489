/* What line mode's files share. Each word that a user can type has a function here. */
#ifndef UI_LINES_PARTS_H
#define UI_LINES_PARTS_H

#include "ui/lines/lines.h"

/* One line; nothing for empty text. */
void lines_say(const struct lines *lines, const char *text);

void lines_say_position(const struct lines *lines, const struct history *history,
                        const struct names *names);
void lines_say_rules(const struct lines *lines, const struct view *view);

/* What to do now: the move, or the choice that it still needs. */
void lines_say_prompt(const struct lines *lines, const struct history *history,
                      const struct names *names);

/* Takes back a placement that awaits its choice. False if there is none. */
bool lines_take_back(struct lines *lines, const struct history *history);

void lines_game_open(struct lines *lines, const char *notice);
void lines_game_start(struct lines *lines, const struct game *game);
void lines_game_say_turn(const struct lines *lines);
void lines_game_move(struct lines *lines, const char *text);
void lines_game_continue(struct lines *lines);
void lines_game_moves(struct lines *lines);
void lines_game_undo(struct lines *lines);
void lines_game_redo(struct lines *lines);
void lines_game_new(struct lines *lines);
void lines_game_resign(struct lines *lines);
void lines_game_offer_draw(struct lines *lines);
void lines_game_accept_draw(struct lines *lines);
void lines_game_decline_draw(struct lines *lines);
void lines_replay(const struct lines *lines);

void lines_lesson_open(struct lines *lines, const struct course *course, int lesson);
void lines_lesson_move(struct lines *lines, const char *text);
void lines_lesson_choose(struct lines *lines);
void lines_lesson_list(struct lines *lines);
void lines_lesson_hint(struct lines *lines);
void lines_lesson_retry(struct lines *lines);
void lines_lesson_skip(struct lines *lines);
void lines_lesson_back(struct lines *lines);

/* Plays the computer's move, and says it. */
void lines_coach_reply(struct lines *lines);
void lines_coach_tip(struct lines *lines);
void lines_coach_review(struct lines *lines);

void lines_puzzle_open(struct lines *lines, int index);
void lines_puzzle_choose(struct lines *lines);
void lines_puzzle_move(struct lines *lines, const char *text);
void lines_puzzle_hint(struct lines *lines);
void lines_puzzle_retry(struct lines *lines);
void lines_puzzle_skip(struct lines *lines);
void lines_puzzle_back(struct lines *lines);

#endif
