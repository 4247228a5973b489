/* The study board. study.c acts, and study_draw.c shows. */
#ifndef SCREENS_STUDY_STUDY_H
#define SCREENS_STUDY_STUDY_H

#include "board/moves.h"
#include "screens/screens.h"
#include "screens/turn.h"
#include "study/study.h"

struct study_screen {
    struct screen screen;
    struct study study;
    struct turn turn;
    int rank;             /* of the coach's move that is selected */
    struct phrase notice; /* until the next key at the board */
    bool is_alert;
    bool is_from_editor;  /* the position that was last set up */
    struct pasted pasted; /* the latest, kept while a question is open */
};

void study_draw(const struct screen *screen, struct canvas *canvas);

/* For the editor, which lies on top of the study that it came from. */
void study_take_position(struct screen *screen, const struct game *game,
                         const union position *position);
void editor_open(struct screen *study, const struct history *history);

#endif
