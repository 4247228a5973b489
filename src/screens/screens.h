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

/* Shows the game that has just been started, with what there is to say of that. */
void game_open_at(struct stack *stack, struct event start);

enum new_game_start {
    NEW_GAME_READY,       /* on Start */
    NEW_GAME_ASKING_WHO,  /* on the first seat */
    NEW_GAME_OF_ANY_KIND, /* with a Start for each game that the computer plays */
};

void new_game_open(struct stack *stack, const struct lineup *lineup, enum new_game_start start);

/* Corrects the names in a saved game, or with NULL in the match's. */
void rename_open(struct stack *stack, const struct result *saved);
void standings_open(struct stack *stack);

/* With no kit, that of the game which was last learnt. */
void path_open(struct stack *stack, const struct kit *kit);

/* The same, after the last lesson of a part; and with a lesson, or the puzzles' topics, in view. */
void path_open_after(struct stack *stack, const struct kit *kit, int lesson);
void path_open_list(struct stack *stack, const struct kit *kit, struct task task);

void learners_open(struct stack *stack);

/* The path; but a course that is not yet begun starts at once. */
void tutorial_open(struct stack *stack, const struct kit *kit);

/* It takes the exercise over. For NULL it says that there is no memory. */
void exercise_open(struct stack *stack, struct exercise *exercise);

/* Lessons count from 0. */
void lesson_open(struct stack *stack, const struct kit *kit, int lesson);

/* At the next to solve. The kit may be NULL, and so may one's own puzzles. */
void puzzle_open(struct stack *stack, const struct kit *kit, struct puzzle_file *file);

void games_open(struct stack *stack);

enum viewing {
    VIEWING_MOVES,
    VIEWING_TRIAL,  /* ready for a move to be tried */
    VIEWING_REVIEW, /* with that begun */
};

/* Shows a copy of a game at a ply. One with no file may be the match's, which then takes its notes.
 */
void viewer_open(struct stack *stack, const struct loaded_game *game, size_t ply,
                 enum viewing viewing);
void viewer_open_history(struct stack *stack, const struct history *history);

/* The editor lies on top of a viewer, and hands it the position. */
void editor_open(struct stack *stack, const struct history *history);
void viewer_take_position(struct screen *screen, const struct game *game,
                          const union position *position);

/* The comments at a ply, in full. The list must be that of the screen on top. */
void comments_open(struct stack *stack, struct move_list list, size_t ply);

void settings_open(struct stack *stack);

/* Shows the keys of the screen on top, and the rules of its game. */
void help_open(struct stack *stack);

#endif
