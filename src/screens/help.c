/* A game's rules and a screen's keys: side by side if there is room, else one scrolling column. */
#include "screens/screens.h"
#include "screens/widgets/layout.h"

enum {
    KEYS_WIDTH = 38,
    RULES_WIDTH = 35,
    COLUMN_GAP = 3,
    CAP_MARGIN = 6,
    LEARN = ACTION_OWN,
};

struct help {
    struct screen screen;
    const struct kit *kit;
    struct keymap keys;
    bool offers_tutorial;
    int scroll;
};

static void flow_rules(struct flow *flow, const struct kit *kit)
{
    flow_text(flow, STYLE_HEADING, SAY(TEXT_HELP_RULES, kit->game->title).text);
    flow->y++;
    flow_bullets(flow, text_of(kit->rules), flow->area.height > 20);
}

static void flow_keys(struct flow *flow, const struct keymap *keys)
{
    int margin = CAP_MARGIN;

    for (const struct binding *key = keys->bindings; key < keys->bindings + keys->count; key++)
        if (key->help != TEXT_NONE)
            margin =
                max_of(margin, draw_width(flow->canvas->look.charset, keymap_cap(key).text) + 1);
    flow_text(flow, STYLE_HEADING, text_of(TEXT_HELP_KEYS));
    flow->y++;
    for (const struct binding *key = keys->bindings; key < keys->bindings + keys->count; key++)
        if (key->help != TEXT_NONE)
            flow_labelled(flow, keymap_cap(key).text, margin, text_of(key->help));
}

/* Returns the number of rows that are still out of sight below. */
static int flow_page(const struct help *help, struct canvas *canvas, struct size window)
{
    const struct rect page = layout_page(window);
    struct flow rules = {canvas, page, page.y - help->scroll, true};
    struct flow keys = rules;
    const bool side_by_side = page.width >= RULES_WIDTH + COLUMN_GAP + KEYS_WIDTH;

    if (side_by_side) {
        rules.area.width -= KEYS_WIDTH + COLUMN_GAP;
        keys.area =
            (struct rect){page.x + page.width - KEYS_WIDTH, page.y, KEYS_WIDTH, page.height};
    }
    flow_rules(&rules, help->kit);
    keys.y = side_by_side ? keys.y : rules.y + 1;
    flow_keys(&keys, &help->keys);
    return -min_of(flow_rows_left(&rules), flow_rows_left(&keys));
}

static int rows_below(const struct help *help)
{
    const struct canvas *canvas = &help->screen.stack->canvas;

    return flow_page(help, &(struct canvas){.look = canvas->look}, canvas->size);
}

static void learn(struct screen *screen, int action)
{
    (void)action;
    stack_pop(screen->stack);
    tutorial_open(screen->stack, ((struct help *)screen)->kit);
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    const struct help *help = (const struct help *)screen;
    const uint8_t if_long = help->scroll > 0 || rows_below(help) > 0 ? ALWAYS : 0;
    const uint8_t if_offered = help->offers_tutorial ? ALWAYS : 0;
    const struct binding keys[] = {
        {PRESS_DOWN, ACTION_KEY, if_long, ALWAYS, TEXT_WORD_SCROLL, TEXT_NONE, TEXT_CAP_UP_DOWN},
        {'t', LEARN, if_offered, ALWAYS, TEXT_WORD_TUTORIAL, TEXT_NONE, TEXT_NONE},
        {PRESS_ESCAPE, ACTION_CLOSE, ALWAYS, ALWAYS, TEXT_WORD_RETURN, TEXT_NONE, TEXT_NONE},
        HIDDEN_KEY(PRESS_ENTER, ACTION_CLOSE, ALWAYS),
        HIDDEN_KEY('?', ACTION_CLOSE, ALWAYS),
        HIDDEN_KEY('q', ACTION_CLOSE, ALWAYS),
    };

    KEYMAP_ADD(map, keys);
}

static void scroll_by(struct help *help, int rows)
{
    help->scroll = max_of(help->scroll + min_of(rows, rows_below(help)), 0);
}

static void on_key(struct screen *screen, uint32_t key)
{
    const struct point direction = keymap_direction(key == ' ' ? PRESS_PAGE_DOWN : key, true);
    const int page = layout_page(screen->stack->canvas.size).height - 1;

    scroll_by((struct help *)screen, direction.y * (direction.x ? page : 1));
}

/* A window that has grown may no longer need the scroll. */
static void on_tick(struct screen *screen)
{
    scroll_by((struct help *)screen, 0);
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    flow_page((const struct help *)screen, canvas, canvas->size);
}

void help_open(struct stack *stack, const struct kit *kit, bool offers_tutorial)
{
    static const struct screen_type type = {.size = sizeof(struct help),
                                            .keys = list_keys,
                                            .act = learn,
                                            .key = on_key,
                                            .tick = on_tick,
                                            .draw = draw};
    struct help *help = stack_push(stack, &type);

    if (!help)
        return;
    help->kit = kit;
    help->offers_tutorial = offers_tutorial;
    help->screen.below->type->keys(help->screen.below, &help->keys);
}
