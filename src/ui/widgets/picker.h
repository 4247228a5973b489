/* Turns keys and clicks into a move: the cursor, typing, and the capture prompt. */
#ifndef UI_WIDGETS_PICKER_H
#define UI_WIDGETS_PICKER_H

#include "ui/views/view.h"
#include "ui/widgets/keymap.h"

struct picker {
    struct selection selection;
    int lane; /* see view.step */
    bool numpad;
    bool has_suggestion; /* Enter then shows the cursor on it */
    game_move suggestion;
};

enum pick_kind {
    PICK_IGNORED, /* the key is not the picker's */
    PICK_PENDING,
    PICK_MOVE,
    PICK_REFUSED,
    PICK_TAKEN_BACK,
};

struct pick {
    enum pick_kind kind;
    game_move move;       /* a legal one, for PICK_MOVE */
    struct phrase text;   /* what to tell the player, if anything */
    enum refusal refusal; /* for PICK_REFUSED */
};

/* A screen that has a picker numbers its own modes after these. */
enum {
    MODE_PICKING = 1,
    MODE_CHOOSING = 2,
};

struct picker picker_start(bool numpad);

/* Marks a move on the board until the turn ends. */
void picker_suggest(struct picker *picker, game_move move);

static inline bool picker_is_choosing(const struct picker *picker)
{
    return picker->selection.choice_count > 0;
}

/* The game must not be over. After a move or a refusal, nothing is selected. */
struct pick picker_key(struct picker *picker, const struct history *history, uint32_t key);
struct pick picker_text(struct picker *picker, const struct history *history, const char *text);
struct pick picker_click(struct picker *picker, const struct history *history, int cell);

/* The present position, with the selection and a move awaited. */
struct scene picker_scene(const struct picker *picker, const struct history *history);

void picker_keys(const struct view *view, struct keymap *map);

#endif
