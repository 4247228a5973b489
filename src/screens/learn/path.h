/* The learner's path through one game, with the others a key away. */
#ifndef SCREENS_LEARN_PATH_H
#define SCREENS_LEARN_PATH_H

#include "learn/path_words.h"
#include "screens/screens.h"

enum {
    ROW_LESSON_LIST = LEG_COUNT, /* under those of the legs */
    PATH_ROWS,
};

struct path_screen {
    struct screen screen;
    const struct kit *kit;
    struct learner learner;
    int selected;
    bool awaits_results; /* the saved games are still being read */
    bool has_chosen;     /* the selection has been moved, and no longer follows what is next */
};

void path_draw(const struct screen *screen, struct canvas *canvas);

#endif
