#include "screens/learn/path.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/list.h"
#include "screens/widgets/tabs.h"

enum {
    TRAIL_COLUMN = 3, /* where a row's label begins */
    ROWS_FOR_TRAIL = 21,
};

static void draw_heading(struct flow *flow, const struct path_screen *path)
{
    struct rect row;

    if (flow_take_row(flow, &row)) {
        draw_text(flow->canvas, row.x, row.y, STYLE_HEADING, text_of(TEXT_PATH));
        tabs_draw(flow->canvas, row, path->kit);
    }
    flow->y++;
}

/* Where there is room, a line runs from each stop to the next, and is bright as far as the learner
 * has come. */
static void draw_leg(struct flow *flow, const struct path_screen *path, enum leg leg)
{
    const struct leg_state state = path_leg(&path->learner, leg);
    const bool is_done = state.credit != CREDIT_NONE;
    const struct style style = is_done ? style_ink(COLOUR_POINT, EMPHASIS_BOLD) : STYLE_QUIET;
    const struct phrase score = path_score(state);
    const struct phrase stop = is_done ? score : phrase_number((size_t)leg + 1);
    const int x = flow->area.x + TRAIL_COLUMN;

    list_draw_row(flow, (int)leg, (int)leg == path->selected,
                  PHRASE_FILL("{1} {2}", stop.text, path_title(leg)).text,
                  is_done ? "" : score.text);
    if ((int)leg != path->selected)
        draw_text(flow->canvas, x, flow->y - 1, style, stop.text);
    if (flow->area.height >= ROWS_FOR_TRAIL)
        draw_glyph(flow->canvas, x, flow->y++, style, leg + 1 < LEG_COUNT ? U'│' : ' ');
}

/* Whoever has not begun a game is told what it is. */
static struct phrase blurb_of(const struct path_screen *path)
{
    if (path->selected == ROW_LESSON_LIST)
        return phrase_of(text_of(TEXT_ABOUT_LESSON_LIST));
    if (path->selected == LEG_BASICS && !course_is_begun(path->learner.progress, path->kit->course))
        return phrase_of(text_of(path->kit->blurb));
    if (path->selected == LEG_LEVELS && path_next(&path->learner) == LEG_COUNT)
        return phrase_of(text_of(TEXT_PATH_END));
    return path_blurb((enum leg)path->selected);
}

static bool has_helped_leg(const struct path_screen *path)
{
    for (enum leg leg = LEG_BASICS; leg < LEG_COUNT; leg++)
        if (path_leg(&path->learner, leg).credit == CREDIT_HELPED)
            return true;
    return false;
}

void path_draw(const struct screen *screen, struct canvas *canvas)
{
    const struct path_screen *path = (const struct path_screen *)screen;
    struct flow flow = layout_draw_showcase(canvas, path->kit);

    draw_heading(&flow, path);
    for (enum leg leg = LEG_BASICS; leg < LEG_COUNT; leg++)
        draw_leg(&flow, path, leg);
    list_draw_row(&flow, ROW_LESSON_LIST, path->selected == ROW_LESSON_LIST,
                  text_of(TEXT_OFFER_LIST), "");
    flow.y++;
    if (path->selected != ROW_LESSON_LIST) {
        const struct errand errand = path_leg(&path->learner, (enum leg)path->selected).errand;

        flow_text(&flow, STYLE_STRONG,
                  SAY(TEXT_PATH_ENTER, path_errand(&path->learner, errand).text).text);
    }
    flow_aside(&flow, STYLE_PLAIN, blurb_of(path).text);
    if (has_helped_leg(path))
        flow_aside(&flow, STYLE_QUIET, text_of(TEXT_HELPED_LEGEND));
}
