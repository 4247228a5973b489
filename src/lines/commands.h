/* What line mode's files share. Each word that a user can type has a function here. */
#ifndef LINES_COMMANDS_H
#define LINES_COMMANDS_H

#include "lines/lines.h"
#include "study/notes.h"

/* One line; nothing for empty text. */
void lines_say(const struct lines *lines, const char *text);

/* One of our own texts, which may have several lines. */
void lines_say_all(const struct lines *lines, const char *text);
void lines_say_position(const struct lines *lines, const struct history *history,
                        const struct names *names);

/* The move that leads to a ply, and its notes. */
void lines_say_story(const struct lines *lines, const struct move_list *list, size_t ply,
                     const struct names *names);
void lines_say_moves(const struct lines *lines, const struct move_list *list);

/* Whether something typed is one of our words, in either language. */
bool lines_is_word(const char *typed, const struct text *word);

/* The side that the argument names, by a record's player or in either language; else it says so. */
bool lines_find_side(const struct lines *lines, const struct record *record, enum side *side);

/* What to do now: the move, or the choice that it still needs. */
void lines_say_prompt(const struct lines *lines, const struct names *names);

/* Goes to a place, and leaves the game if that is elsewhere. */
void lines_go(struct lines *lines, enum lines_place place);
void lines_say_menu(const struct lines *lines);

/* Waits for the coach, having been given that answer. False if there is no more to wait for. */
bool lines_await(struct lines *lines, enum answer answer);

void lines_game_open(struct lines *lines, const char *notice);
void lines_game_start(struct lines *lines, const struct game *game, const union position *start);
void lines_game_say_players(const struct lines *lines);
void lines_game_say_turn(const struct lines *lines);
void lines_game_show(struct lines *lines, struct event event);
void lines_game_ask(struct lines *lines, enum request_kind request);
void lines_game_move(struct lines *lines, const char *text);
void lines_game_continue(struct lines *lines);
void lines_game_moves(struct lines *lines);
void lines_game_undo(struct lines *lines);
void lines_game_resign(struct lines *lines);
void lines_game_seat_computer(struct lines *lines);
void lines_game_comment(struct lines *lines);
void lines_game_pause(struct lines *lines);
void lines_game_tip(struct lines *lines);

void lines_review(struct lines *lines);
void lines_quiz_open(struct lines *lines);
void lines_quiz_move(struct lines *lines, const char *text);
void lines_quiz_answer(struct lines *lines);
void lines_quiz_skip(struct lines *lines);

void lines_players(struct lines *lines);
void lines_winner_stays(struct lines *lines);
void lines_rematch(struct lines *lines);
void lines_rename(struct lines *lines);
void lines_terms(struct lines *lines);
void lines_standings(struct lines *lines);

void lines_replay(const struct lines *lines, const struct record *record);
void lines_saved_list(struct lines *lines);
void lines_saved_resume(struct lines *lines);
void lines_saved_replay(struct lines *lines);
void lines_saved_study(struct lines *lines);
void lines_saved_ask_to_delete(struct lines *lines);
void lines_saved_delete(struct lines *lines);
void lines_saved_keep(struct lines *lines);

void lines_position(struct lines *lines);
void lines_study_open(struct lines *lines, const struct record *record);
void lines_study_choose(struct lines *lines);
void lines_study_move(struct lines *lines, const char *text);
void lines_study_back(struct lines *lines);
void lines_study_forward(struct lines *lines);
void lines_study_return(struct lines *lines);
void lines_study_moves(struct lines *lines);
void lines_study_best(struct lines *lines);
void lines_study_follow(struct lines *lines);
void lines_study_play_on(struct lines *lines);
void lines_study_diagram(struct lines *lines);

/* With the values that it takes, up to a NULL; with none, it takes a name. */
void lines_say_bad_value(const struct lines *lines, const char *name, const char *const choices[],
                         const char *value);
void lines_settings_list(struct lines *lines);
void lines_settings_set(struct lines *lines);

/* At a lesson counted from 1; with 0, where the learner has come to. */
void lines_course_open(struct lines *lines, const struct course *course, int number);
void lines_lesson_open(struct lines *lines, const struct course *course, int lesson);
void lines_lesson_move(struct lines *lines, const char *text);
void lines_lesson_choose(struct lines *lines);
void lines_lesson_list(struct lines *lines);
void lines_lesson_hint(struct lines *lines);
void lines_lesson_retry(struct lines *lines);
void lines_lesson_skip(struct lines *lines);
void lines_lesson_back(struct lines *lines);
void lines_lesson_board(struct lines *lines);

void lines_milestone_open(struct lines *lines, const struct course *course, enum part part);
void lines_milestone_choose(struct lines *lines, const char *text);

void lines_path_show(struct lines *lines);
void lines_path_next(struct lines *lines);

/* At the easiest that is not done. The kit may be NULL, and so may one's own puzzles. */
void lines_puzzle_open(struct lines *lines, const struct kit *kit, struct puzzle_file *file);
void lines_puzzle_open_at(struct lines *lines, struct puzzle_set set, int index);
void lines_puzzle_list(struct lines *lines);
void lines_puzzle_choose(struct lines *lines);
void lines_puzzle_move(struct lines *lines, const char *text);
void lines_puzzle_hint(struct lines *lines);
void lines_puzzle_retry(struct lines *lines);
void lines_puzzle_skip(struct lines *lines);
void lines_puzzle_back(struct lines *lines);

#endif
