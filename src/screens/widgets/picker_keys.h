/* Works a picker with keys and clicks. The game must not be over. */
#ifndef SCREENS_WIDGETS_PICKER_KEYS_H
#define SCREENS_WIDGETS_PICKER_KEYS_H

#include "board/picker.h"
#include "screens/widgets/keymap.h"

/* A screen that has a picker numbers its own modes after these. */
enum {
    MODE_PICKING = 1,
    MODE_CHOOSING = 2,
    MODES_OF_PICKER = MODE_PICKING | MODE_CHOOSING,
};

static inline unsigned picker_mode(const struct picker *picker)
{
    return picker_is_choosing(picker) ? MODE_CHOOSING : MODE_PICKING;
}

struct pick picker_key(struct picker *picker, uint32_t key);
struct pick picker_click(struct picker *picker, int cell);

/* For a board that takes one move at a time. */
struct pick picker_paste(struct picker *picker, const char *text);

void picker_keys(const struct picker *picker, struct keymap *map);

#endif
