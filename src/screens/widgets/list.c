#include "screens/widgets/list.h"

#include <string.h>

#include "screens/widgets/keymap.h"

enum {
    PAGE = 10,
    POINTER_WIDTH = 3,
};

bool list_move(int *selected, int count, uint32_t key)
{
    const struct point direction = keymap_direction(key, true);
    int next = 0;

    if (key == PRESS_HOME || key == PRESS_END)
        next = key == PRESS_HOME ? 0 : count - 1;
    else if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN)
        next = max_of(0, min_of(*selected + direction.y * PAGE, count - 1));
    else if (key == PRESS_TAB || direction.x + direction.y > 0)
        next = *selected + 1 < count ? *selected + 1 : 0;
    else if (key == PRESS_BACK_TAB || direction.x + direction.y < 0)
        next = *selected > 0 ? *selected - 1 : count - 1;
    else
        return false;
    *selected = max_of(next, 0);
    return true;
}

const char *list_next_choice(const char *const choices[], const char *value, int step)
{
    int count = 0;
    int at = 0;

    for (; choices[count]; count++)
        if (strcmp(choices[count], value) == 0)
            at = count;
    return count ? choices[(at + count + step) % count] : value;
}

void list_draw_row(struct flow *flow, int item, bool is_selected, const char *label,
                   const char *value)
{
    struct canvas *canvas = flow->canvas;
    const struct style style = is_selected ? STYLE_SELECTED : STYLE_PLAIN;
    struct rect row;

    if (!flow_take_row(flow, &row))
        return;
    draw_fill(canvas, row, style, ' ');
    if (is_selected)
        draw_glyph(canvas, row.x + 1, row.y, style, U'▶');

    const int label_end = draw_text(canvas, row.x + POINTER_WIDTH, row.y, style, label);
    const int room = row.x + row.width - 1 - label_end;
    canvas->spilled |= room < 0;
    if (*value)
        draw_right(canvas, (struct rect){label_end, row.y, room, 1},
                   is_selected ? style : STYLE_QUIET,
                   draw_shorten(canvas->look.charset, value, room - 1).text);
    canvas_set_target(canvas, row, TARGET_ITEM, item);
}
