/* The end of a part of a course: what it taught, and what to do next. */
#include "learn/milestone.h"
#include "learn/path.h"

#include "screens/screens.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/list.h"

enum {
    WIDEST_TEXT = 76,
    BUTTON_WIDTH = 40,
    BULLET_WIDTH = 2,
};

struct milestone_screen {
    struct screen screen;
    const struct kit *kit;
    struct milestone milestone;
    int selected;
};

static void list_keys(const struct screen *screen, struct keymap *map)
{
    static const struct binding keys[] = {
        {0, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_CHOOSE, TEXT_NONE, TEXT_CAP_UP_DOWN},
        {PRESS_ENTER, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_CONFIRM, TEXT_NONE, TEXT_NONE},
        {'q', ACTION_CLOSE, ALWAYS, ALWAYS, TEXT_WORD_LEAVE, TEXT_NONE, TEXT_NONE},
        HIDDEN_KEY(PRESS_ESCAPE, ACTION_CLOSE, ALWAYS),
    };

    (void)screen;
    KEYMAP_ADD(map, keys);
}

/* A game against the computer opens on top, so that whoever leaves it is offered the next step. */
static void take_offer(struct milestone_screen *end, enum offer offer)
{
    struct stack *stack = end->screen.stack;
    struct session *session = end->screen.session;
    const struct milestone *milestone = &end->milestone;

    if (offer != OFFER_COMPUTER)
        stack_pop(stack);
    switch (offer) {
    case OFFER_RETURN: game_open(stack, ""); break;
    case OFFER_COMPUTER:
    case OFFER_TWO_PLAYERS:
        game_open_at(stack, milestone_start_game(milestone, offer, session));
        break;
    case OFFER_NEXT_PART:
        lesson_open(stack, end->kit, milestone_next_lesson(milestone, &session->progress));
        break;
    case OFFER_PUZZLES: puzzle_list_open(stack, end->kit); break;
    case OFFER_LIST:
        lesson_list_open(stack, end->kit, course_next_lesson(&session->progress, end->kit->course));
    }
}

static void on_key(struct screen *screen, uint32_t key)
{
    struct milestone_screen *end = (struct milestone_screen *)screen;

    if (keymap_is_enter(key))
        take_offer(end, end->milestone.offers[end->selected]);
    else
        list_move(&end->selected, end->milestone.count, key);
}

static void on_click(struct screen *screen, struct target target)
{
    ((struct milestone_screen *)screen)->selected = target.value;
    on_key(screen, PRESS_ENTER);
}

/* A game may have been won since it was last in view. */
static void on_show(struct screen *screen)
{
    struct milestone_screen *end = (struct milestone_screen *)screen;
    struct session *session = screen->session;
    const int beaten =
        wins_level_beaten(&session->progress, session_results(session), end->kit->game);

    end->milestone =
        milestone_of(end->kit->course, end->milestone.part, beaten, session->match.is_open);
    end->selected = 0;
}

static void draw_offers(struct flow *flow, const struct milestone_screen *end)
{
    const struct milestone *milestone = &end->milestone;

    flow->area.width = BUTTON_WIDTH;
    for (int i = 0; i < milestone->count; i++)
        list_draw_row(flow, i, i == end->selected,
                      milestone_offer(milestone, milestone->offers[i]).text, "");
}

/* The rows that it has taken. Outside its area, a flow that scrolls only counts. */
static int draw_page(struct flow flow, const struct milestone_screen *end, bool has_recap)
{
    const struct milestone *milestone = &end->milestone;
    const int top = flow.y;

    flow_text(&flow, STYLE_HEADING, milestone_title(milestone).text);
    flow_gap(&flow);
    if (has_recap)
        flow_bullets(&flow, text_of(milestone->course->recaps[milestone->part]), 0);
    flow_gap(&flow);
    if (milestone->part == PART_BASICS)
        flow_text(&flow, STYLE_PLAIN, text_of(TEXT_KEYS_IN_A_GAME));
    flow.y += milestone->part == PART_BASICS || !flow_is_roomy(&flow);
    draw_offers(&flow, end);
    return flow.y - top;
}

/* No wider than its longest line, so that a short page is centred too. */
static int page_width(const struct milestone *milestone, enum charset charset, int room)
{
    int width = max_of(BUTTON_WIDTH, draw_width(charset, text_of(TEXT_KEYS_IN_A_GAME)));

    for (const char *rest = text_of(milestone->course->recaps[milestone->part]); *rest;)
        width =
            max_of(width, BULLET_WIDTH +
                              draw_width(charset,
                                         flow_take_line(charset, room - BULLET_WIDTH, &rest).text));
    return width;
}

/* The page is measured below the window, then centred. A recap that would not fit is left out. */
static void draw(const struct screen *screen, struct canvas *canvas)
{
    const struct milestone_screen *end = (const struct milestone_screen *)screen;
    const struct rect page = layout_page(canvas->size);
    const int width =
        page_width(&end->milestone, canvas->look.charset, min_of(page.width, WIDEST_TEXT));
    struct flow flow = flow_start(canvas, rect_centred(page, (struct size){width, page.height}));
    const struct flow hidden = {canvas, flow.area, canvas->size.height, true};
    const bool has_recap = draw_page(hidden, end, true) <= page.height;

    flow.y += (page.height - draw_page(hidden, end, has_recap)) / 2;
    draw_page(flow, end, has_recap);
}

void milestone_open(struct stack *stack, const struct kit *kit, enum part part)
{
    static const struct screen_type type = {.size = sizeof(struct milestone_screen),
                                            .show = on_show,
                                            .keys = list_keys,
                                            .key = on_key,
                                            .click = on_click,
                                            .draw = draw};
    struct milestone_screen *end = stack_push(stack, &type);

    if (!end)
        return;
    end->kit = kit;
    end->milestone.part = part;
}
