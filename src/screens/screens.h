/* How each screen is opened, on top of those that are open. */
#ifndef SCREENS_SCREENS_H
#define SCREENS_SCREENS_H

#include "present/opening.h"
#include "screens/stack.h"

/* The first screen. */
void screens_open(struct stack *stack, const struct opening *opening);

void menu_open(struct stack *stack);

/* Shows the game that the session's match holds, and goes back to it if it is open already. */
void game_open(struct stack *stack, const char *notice);
void game_open_new(struct stack *stack, const struct kit *kit);

void practice_open(struct stack *stack);

/* With no kit, the choice of a course. One not yet begun starts at once; else its list shows. */
void courses_open(struct stack *stack, const struct kit *kit);
void courses_open_at(struct stack *stack, const struct kit *kit, int selected);

/* Counting from 0. One past the last lesson is the summary. */
void lesson_open(struct stack *stack, const struct kit *kit, int lesson);
void summary_open(struct stack *stack, const struct kit *kit);

/* At the first that is not done. The kit may be NULL. */
void puzzle_open(struct stack *stack, const struct kit *kit);

void saved_open(struct stack *stack);

/* Shows a copy of a game: from its start, or at its end with the review under way. */
void replay_open(struct stack *stack, const struct record *record, bool reviews);

void settings_open(struct stack *stack, enum setting setting, bool types);

/* Shows a game's rules, and the keys of the screen on top. */
void help_open(struct stack *stack, const struct kit *kit, bool offers_tutorial);

#endif
