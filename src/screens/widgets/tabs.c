#include "screens/widgets/tabs.h"

#include "term/input.h"

void tabs_draw(struct canvas *canvas, struct rect row, const struct kit *open)
{
    for (int i = kit_count() - 1; i >= 0; i--) {
        const bool is_open = kit_at(i) == open;
        const struct phrase name = PHRASE_FILL(is_open ? "[{1}]" : " {1} ", kit_at(i)->game->title);
        const int left = draw_right(canvas, row, is_open ? STYLE_HEADING : STYLE_PLAIN, name.text);

        if (!is_open)
            canvas_set_target(canvas, (struct rect){left, row.y, row.x + row.width - left, 1},
                              TARGET_KEY, PRESS_TAB);
        row.width = left - row.x;
    }
}
