/* How each screen is opened, on top of those that are open. */
#ifndef SCREENS_SCREENS_H
#define SCREENS_SCREENS_H

#include "learn/opening.h"
#include "learn/path.h"
#include "screens/stack.h"
#include "study/notes.h"

/* The first screen. */
void screens_open(struct stack *stack, const struct opening *opening);

void menu_open(struct stack *stack);

/* Shows the game that the session's match holds, and goes back to it if it is open already. */
void game_open(struct stack *stack, const char *notice);

/* With NULL for the usual start. */
void game_open_new(struct stack *stack, const struct kit *kit, const union position *start);

/* Shows the game that has just been started, with what there is to say of that. */
void game_open_at(struct stack *stack, struct event start);

/* It asks who plays by opening at the first seat. */
void new_game_open(struct stack *stack, const struct lineup *lineup, bool asks_who);

void rename_open(struct stack *stack);
void standings_open(struct stack *stack);

/* With no kit, that of the game which was last learnt. */
void path_open(struct stack *stack, const struct kit *kit);

/* The same, after the last lesson of a part; and with a lesson, or the puzzles' topics, in view. */
void path_open_after(struct stack *stack, const struct kit *kit, int lesson);
void path_open_list(struct stack *stack, const struct kit *kit, struct task task);

/* The path; but a course that is not yet begun starts at once. */
void tutorial_open(struct stack *stack, const struct kit *kit);

/* It takes the exercise over. For NULL it says that there is no memory. */
void exercise_open(struct stack *stack, struct exercise *exercise);

/* Lessons count from 0. */
void lesson_open(struct stack *stack, const struct kit *kit, int lesson);

/* At the next to solve. The kit may be NULL, and so may one's own puzzles. */
void puzzle_open(struct stack *stack, const struct kit *kit, struct puzzle_file *file);

void saved_open(struct stack *stack);

/* Each shows a copy: of a saved game from its start, or of the match's with its review begun. */
void replay_open(struct stack *stack, const struct loaded_game *game);
void replay_open_review(struct stack *stack);

void study_open(struct stack *stack, const struct record *record, size_t ply);
void study_open_history(struct stack *stack, const struct history *history);

/* Opens a study if the text is a position. Returns why not, if it is an impossible one. */
struct phrase study_open_pasted(struct stack *stack, const char *text);

/* The comments at a ply, in full. The list must be that of the screen on top. */
void comments_open(struct stack *stack, struct move_list list, size_t ply);

void settings_open(struct stack *stack);

/* Shows the keys of the screen on top, and the rules of its game. */
void help_open(struct stack *stack);

#endif
