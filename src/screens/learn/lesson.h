/* A lesson on the real board. lesson.c has its keys and pauses, and lesson_draw.c shows it. */
#ifndef SCREENS_LEARN_LESSON_H
#define SCREENS_LEARN_LESSON_H

#include "learn/lesson_run.h"
#include "screens/screens.h"
#include "screens/turn.h"

struct lesson_screen {
    struct screen screen;
    struct lesson_run run;
    struct turn turn;
};

static inline const struct board *lesson_board_of(const struct lesson_screen *lesson)
{
    const struct lesson_board *own = lesson_run_lesson(&lesson->run)->board;

    return own ? &own->board : &lesson->turn.picker.kit->board;
}

void lesson_draw(const struct screen *screen, struct canvas *canvas);

#endif
