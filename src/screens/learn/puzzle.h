/* A puzzle on the board. puzzle.c has its keys and pauses, and puzzle_draw.c shows it. */
#ifndef SCREENS_LEARN_PUZZLE_H
#define SCREENS_LEARN_PUZZLE_H

#include "learn/puzzle_run.h"
#include "screens/screens.h"
#include "screens/turn.h"

struct puzzle_screen {
    struct screen screen;
    struct puzzle_run run;
    struct turn turn;
    struct phrase refusal;
    milliseconds refuted; /* when the first ghost appeared */
    bool has_reply;       /* which waits for the pause to end */
};

/* At a puzzle of a set that is not empty, or with NO_PUZZLE at the next to try. */
void puzzle_open_at(struct stack *stack, struct puzzle_set set, int index);

/* Fills in the scene as it is now, and returns when that next changes. */
milliseconds puzzle_scene(const struct puzzle_screen *puzzle, struct scene *scene);

void puzzle_draw(const struct screen *screen, struct canvas *canvas);

#endif
