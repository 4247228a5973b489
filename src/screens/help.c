/* A game's rules and a screen's keys: side by side if there is room, else one scrolling column. */
#include "screens/page.h"
#include "screens/screens.h"

enum {
    KEYS_WIDTH = 38,
    LONE_KEYS_WIDTH = 52,
    RULES_WIDTH = 35,
    COLUMN_GAP = 3,
    CAP_MARGIN = 6,
    LEARN = ACTION_OWN,
};

struct help {
    struct page page;
    const struct kit *kit;
    struct keymap keys;
    bool offers_tutorial;
};

static void flow_rules(struct flow *flow, const struct kit *kit)
{
    flow_text(flow, STYLE_HEADING, SAY(TEXT_HELP_RULES, kit->game->title).text);
    flow->y++;
    flow_bullets(flow, text_of(kit->rules), flow->area.height > 20);
}

/* A key with no line of help has its word from the key line, unless another line has that key. */
static const struct text *meaning_of(const struct keymap *keys, const struct binding *key)
{
    if (key->help != TEXT_NONE || !keymap_shows(keys, key))
        return key->help;
    for (const struct binding *other = keys->bindings; other < keys->bindings + keys->count;
         other++)
        if (other->help != TEXT_NONE && other->key == key->key && other->cap == key->cap)
            return TEXT_NONE;
    return key->word;
}

static void flow_keys(struct flow *flow, const struct keymap *keys)
{
    int margin = CAP_MARGIN;

    for (const struct binding *key = keys->bindings; key < keys->bindings + keys->count; key++)
        if (meaning_of(keys, key))
            margin =
                max_of(margin, draw_width(flow->canvas->look.charset, keymap_cap(key).text) + 1);
    flow_text(flow, STYLE_HEADING, text_of(TEXT_HELP_KEYS));
    flow->y++;
    for (const struct binding *key = keys->bindings; key < keys->bindings + keys->count; key++)
        if (meaning_of(keys, key))
            flow_labelled(flow, keymap_cap(key).text, margin, text_of(meaning_of(keys, key)));
}

static void write_help(const struct page *page, struct flow *flow)
{
    const struct help *help = (const struct help *)page;
    struct flow keys = *flow;
    const bool side_by_side = flow->area.width >= RULES_WIDTH + COLUMN_GAP + KEYS_WIDTH;

    if (!help->kit) {
        keys.area = rect_inset(flow->area, (flow->area.width - LONE_KEYS_WIDTH) / 2, 0);
        flow_keys(&keys, &help->keys);
        flow->y = keys.y;
        return;
    }
    if (side_by_side) {
        keys.area.x += flow->area.width - KEYS_WIDTH;
        keys.area.width = KEYS_WIDTH;
        flow->area.width -= KEYS_WIDTH + COLUMN_GAP;
    }
    flow_rules(flow, help->kit);
    keys.y = side_by_side ? keys.y : flow->y + 1;
    flow_keys(&keys, &help->keys);
    flow->y = max_of(flow->y, keys.y);
}

static void learn(struct screen *screen, int action)
{
    (void)action;
    stack_pop(screen->stack);
    tutorial_open(screen->stack, ((struct help *)screen)->kit);
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    const uint8_t if_offered = ((const struct help *)screen)->offers_tutorial ? ALWAYS : 0;

    keymap_add(map, &(struct binding)HIDDEN_KEY('?', ACTION_CLOSE, ALWAYS), 1);
    page_keys(screen, map,
              &(struct binding){'t', LEARN, if_offered, ALWAYS, TEXT_WORD_TUTORIAL, TEXT_NONE,
                                TEXT_NONE});
}

void help_open(struct stack *stack)
{
    static const struct screen_type type = {.size = sizeof(struct help),
                                            .keys = list_keys,
                                            .act = learn,
                                            .key = page_key,
                                            .tick = page_tick,
                                            .draw = page_draw};
    const struct screen *below = stack->top;
    struct help *help = stack_push(stack, &type);

    if (!help)
        return;
    help->page.write = write_help;
    help->kit = below->kit;
    help->offers_tutorial = below->kit && below->kit->course && !below->type->teaches;
    help->keys = stack_keys(below);
}
