#include "screens/learn/recap.h"

#include "draw/text/flow.h"
#include "learn/path.h"

enum {
    WIDEST_RECAP = 52,
};

/* Returns the rows that it takes. */
static int write_recap(struct flow flow, const struct kit *kit, enum part part, int gap)
{
    const int top = flow.y;

    flow_text(&flow, STYLE_IDEA, path_recap_title(kit, part).text);
    flow.y += gap;
    flow_bullets(&flow, text_of(kit->course->recaps[part]), gap);
    if (part == PART_BASICS) {
        flow.y += gap;
        flow_text(&flow, STYLE_PLAIN, text_of(TEXT_KEYS_IN_A_GAME));
    }
    return flow.y - top;
}

/* On the airiest card that fits, or with no frame. It is measured below the window first. */
bool recap_draw(struct canvas *canvas, struct rect panel, const struct kit *kit, enum part part)
{
    static const struct size margins[] = {{3, 2}, {2, 1}, {0, 0}};
    const int left = max_of(panel.x - WIDEST_RECAP - 8, 0);
    const struct rect room = {left, panel.y, panel.x - 1 - left, panel.height};

    for (size_t i = 0; i < sizeof margins / sizeof *margins; i++) {
        const struct size margin = margins[i];
        const int width = min_of(room.width - margin.height, WIDEST_RECAP);
        const struct rect text = {0, 0, width - 2 * margin.width, 0};
        const int rows =
            write_recap((struct flow){canvas, text, canvas->size.height, true}, kit, part, i == 0);
        const struct rect card = rect_centred(room, (struct size){width, rows + 2 * margin.height});

        if (card.height > room.height)
            continue;
        if (margin.width)
            draw_frame(canvas, card, style_ink(COLOUR_POINT, 0), FRAME_PLAIN);
        write_recap(flow_start(canvas, rect_inset(card, margin.width, margin.height)), kit, part,
                    i == 0);
        return true;
    }
    return false;
}
