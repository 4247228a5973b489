#include "screens/widgets/graph.h"

#include <stdlib.h>

enum {
    BADGE_WIDTH = 4,
};

/* In half rows, so that the console can draw it too. */
static void draw_bar(struct canvas *canvas, struct point middle, int rows, int chance)
{
    const int lead = chance - CHANCE_CERTAIN / 2;
    const int halves = (abs(lead) * 4 * rows + CHANCE_CERTAIN / 2) / CHANCE_CERTAIN;
    const struct style style = style_ink(lead > 0 ? COLOUR_FIRST : COLOUR_SECOND, 0);
    const uint32_t half = lead > 0 ? U'▄' : U'▀';

    if (halves == 0)
        draw_glyph(canvas, middle.x, middle.y - 1, STYLE_QUIET, '_');
    for (int row = 0; 2 * row < halves; row++)
        draw_glyph(canvas, middle.x, lead > 0 ? middle.y - 1 - row : middle.y + row, style,
                   2 * row + 1 < halves ? U'█' : half);
}

void graph_draw(struct flow *flow, const struct review *review, const struct history *history,
                size_t ply)
{
    const struct kit *kit = kit_of(history_game(history));
    const int rows = flow_is_roomy(flow) ? 2 + (flow->area.height > 30) * 2 : 1;
    const size_t room = (size_t)(flow->area.width - BADGE_WIDTH);
    const size_t width = review->count < room ? room / review->count * review->count : room;
    const struct point origin = {flow->area.x + BADGE_WIDTH, flow->y + rows};
    size_t turning[MOST_TURNING_POINTS];
    const size_t turns = review_turning_points(review, history, turning);

    kit->draw_badge(flow->canvas, (struct point){flow->area.x, origin.y - 1}, STYLE_PLAIN,
                    SIDE_FIRST);
    kit->draw_badge(flow->canvas, (struct point){flow->area.x, origin.y}, STYLE_PLAIN, SIDE_SECOND);
    for (size_t x = 0; x < width; x++) {
        const size_t shown = ((x + 1) * review->count - 1) / width;
        const struct appraisal appraisal = review_for(review, history, shown, SIDE_FIRST);

        draw_bar(flow->canvas, (struct point){origin.x + (int)x, origin.y}, rows, appraisal.chance);
        draw_glyph(flow->canvas, origin.x + (int)x, origin.y + rows, STYLE_QUIET,
                   appraisal.proof == PROOF_NONE ? U'·' : '=');
    }
    for (size_t i = 0; i < turns; i++)
        draw_glyph(flow->canvas, origin.x + (int)(turning[i] * width / review->count),
                   origin.y + rows, STYLE_ALERT, '!');
    draw_glyph(flow->canvas, origin.x + (int)(ply * width / review->count), origin.y + rows,
               STYLE_SELECTED, '^');
    flow->y += 2 * rows + 1;
}
