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
bool lines_is_at_board(const struct lines *lines);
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
void lines_game_go_on(struct lines *lines);
void lines_game_ask_to_take_back(struct lines *lines);
void lines_game_resign(struct lines *lines);
void lines_game_seat_computer(struct lines *lines);
void lines_game_comment(struct lines *lines);
void lines_game_pause(struct lines *lines);
void lines_game_tip(struct lines *lines);

void lines_review(struct lines *lines);
void lines_quiz_open(struct lines *lines);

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
void lines_saved_rename(struct lines *lines, const struct player *old, const struct player *right);
void lines_saved_keep(struct lines *lines);

void lines_position(struct lines *lines);
void lines_study_open(struct lines *lines, const struct loaded_game *game);
void lines_study_keep(struct lines *lines);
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

/* It takes the exercise over. For NULL it says that there is no memory. */
void lines_exercise_open(struct lines *lines, struct exercise *exercise);
void lines_exercise_move(struct lines *lines, const char *text);
void lines_exercise_board(struct lines *lines);
void lines_exercise_hint(struct lines *lines);
void lines_exercise_retry(struct lines *lines);
void lines_exercise_skip(struct lines *lines);
void lines_exercise_back(struct lines *lines);

void lines_path_show(struct lines *lines);
void lines_path_next(struct lines *lines);

/* At a lesson counted from 1, or with 0 at the next. If there is no such lesson, it lists them. */
void lines_course_open(struct lines *lines, const struct kit *kit, long number);
void lines_lesson_choose(struct lines *lines);
void lines_lesson_list(struct lines *lines);

/* Says what a part has taught, and offers the next steps by number. */
void lines_part_end(struct lines *lines, const struct kit *kit, enum part part);
void lines_part_end_choose(struct lines *lines, const char *text);

/* At the next to solve. The kit may be NULL, and so may one's own puzzles. */
void lines_puzzles_open(struct lines *lines, const struct kit *kit, struct puzzle_file *file);
void lines_puzzle_choose(struct lines *lines);
void lines_puzzle_list(struct lines *lines);

#endif
