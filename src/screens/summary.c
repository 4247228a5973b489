/* The end of a course: the rules and the main keys on one screen, and the offer of a game. */
#include "screens/screens.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/list.h"

enum {
    BUTTON_PLAY,
    BUTTON_COURSES,
    BUTTON_COUNT,
    BUTTON_WIDTH = 30,
};

struct summary {
    struct screen screen;
    const struct kit *kit;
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

static void on_key(struct screen *screen, uint32_t key)
{
    struct summary *summary = (struct summary *)screen;

    if (!keymap_is_enter(key)) {
        list_move(&summary->selected, BUTTON_COUNT, key);
        return;
    }
    stack_pop(screen->stack);
    if (summary->selected == BUTTON_COURSES)
        courses_open(screen->stack, NULL);
    else if (screen->session->match.is_open)
        game_open(screen->stack, "");
    else
        game_open_new(screen->stack, summary->kit, NULL);
}

static void on_click(struct screen *screen, struct target target)
{
    ((struct summary *)screen)->selected = target.value;
    on_key(screen, PRESS_ENTER);
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    const struct summary *summary = (const struct summary *)screen;
    const struct game *game = summary->kit->game;
    const int selected = summary->selected;
    struct flow flow = flow_start(canvas, layout_page(canvas->size));

    flow_text(&flow, STYLE_HEADING, SAY(TEXT_SUMMARY_TITLE, game->title).text);
    flow_gap(&flow);
    flow_bullets(&flow, text_of(summary->kit->rules), flow.area.height > 20);
    flow_gap(&flow);
    flow_text(&flow, STYLE_STRONG, text_of(TEXT_SUMMARY_KEYS));
    flow_gap(&flow);
    flow.area.width = BUTTON_WIDTH;
    list_draw_row(
        &flow, BUTTON_PLAY, selected == BUTTON_PLAY,
        SAY(screen->session->match.is_open ? TEXT_BACK_TO_GAME : TEXT_MENU_PLAY, game->title).text,
        "");
    list_draw_row(&flow, BUTTON_COURSES, selected == BUTTON_COURSES, text_of(TEXT_MORE_LESSONS),
                  "");
}

void summary_open(struct stack *stack, const struct kit *kit)
{
    static const struct screen_type type = {.size = sizeof(struct summary),
                                            .keys = list_keys,
                                            .key = on_key,
                                            .click = on_click,
                                            .draw = draw};
    struct summary *summary = stack_push(stack, &type);

    if (summary)
        summary->kit = kit;
}
