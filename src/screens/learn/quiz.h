/* "Find the better move", on top of a review. quiz.c acts, and quiz_draw.c shows. */
#ifndef SCREENS_LEARN_QUIZ_H
#define SCREENS_LEARN_QUIZ_H

#include "learn/quiz.h"
#include "screens/screens.h"
#include "screens/turn.h"

struct quiz_screen {
    struct screen screen;
    struct quiz quiz;
    struct turn turn;
    struct phrase refusal;
};

/* At a ply that quiz_find has given. The review and the record must outlast the screen. */
void quiz_open(struct stack *stack, const struct review *review, const struct record *record,
               size_t ply);

/* The board as it is now. Returns when it next changes by itself. */
milliseconds quiz_scene(const struct quiz_screen *screen, struct scene *scene);
void quiz_draw(const struct screen *screen, struct canvas *canvas);

#endif
