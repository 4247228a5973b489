/* Pages of text that scroll: the help, and the comments on a move. */
#include "board/words.h"
#include "screens/screens.h"
#include "screens/widgets/layout.h"
#include "screens/widgets/panel.h"

struct page {
    struct screen screen;
    /* Writes all the text, and leaves the flow at its end. */
    void (*write)(const struct page *page, struct flow *flow);
    int scroll;
};

/* Returns the number of rows that are still out of sight below. */
static int write_on(const struct page *page, struct canvas *canvas, struct size window)
{
    const struct rect area = layout_page(window);
    struct flow flow = {canvas, area, area.y - page->scroll, true};

    page->write(page, &flow);
    return -flow_rows_left(&flow);
}

static int rows_below(const struct page *page)
{
    const struct canvas *canvas = &page->screen.stack->canvas;

    return write_on(page, &(struct canvas){.look = canvas->look}, canvas->size);
}

static void page_keys(const struct screen *screen, struct keymap *map, const struct binding *own)
{
    static const struct binding ways_out[] = {
        {PRESS_ESCAPE, ACTION_CLOSE, ALWAYS, ALWAYS, TEXT_WORD_RETURN, TEXT_NONE, TEXT_NONE},
        HIDDEN_KEY(PRESS_ENTER, ACTION_CLOSE, ALWAYS),
        HIDDEN_KEY('q', ACTION_CLOSE, ALWAYS),
    };
    const struct page *page = (const struct page *)screen;
    const uint8_t if_long = page->scroll > 0 || rows_below(page) > 0 ? ALWAYS : 0;
    const struct binding scrolling[] = {
        {PRESS_DOWN, ACTION_KEY, if_long, ALWAYS, TEXT_WORD_SCROLL, TEXT_NONE, TEXT_CAP_UP_DOWN},
    };

    KEYMAP_ADD(map, scrolling);
    keymap_add(map, own, 1);
    KEYMAP_ADD(map, ways_out);
}

static void scroll_by(struct page *page, int rows)
{
    page->scroll = max_of(page->scroll + min_of(rows, rows_below(page)), 0);
}

static void page_key(struct screen *screen, uint32_t key)
{
    const struct point direction = keymap_direction(key == ' ' ? PRESS_PAGE_DOWN : key, true);
    const int screenful = layout_page(screen->stack->canvas.size).height - 1;

    scroll_by((struct page *)screen, direction.y * (direction.x ? screenful : 1));
}

/* A window that has grown may no longer need the scroll. */
static void page_tick(struct screen *screen)
{
    scroll_by((struct page *)screen, 0);
}

static void page_draw(const struct screen *screen, struct canvas *canvas)
{
    write_on((const struct page *)screen, canvas, canvas->size);
}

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

static void list_help_keys(const struct screen *screen, struct keymap *map)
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
                                            .keys = list_help_keys,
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

struct comments {
    struct page page;
    struct move_list list; /* of the screen below */
    size_t ply;
};

static void write_comments(const struct page *page, struct flow *flow)
{
    const struct comments *comments = (const struct comments *)page;
    const struct move_list *list = &comments->list;
    const size_t ply = comments->ply;

    flow_text(flow, STYLE_HEADING,
              ply ? SAY(TEXT_AT_MOVE, notes_move(list, ply).text,
                        words_move_number(list->history, ply - 1).text)
                        .text
                  : history_game(list->history)->title);
    for (size_t i = 0; notes_comment(list, ply, i); i++) {
        flow->y++;
        flow_text(flow, STYLE_PLAIN, notes_comment(list, ply, i));
    }
}

static void list_comment_keys(const struct screen *screen, struct keymap *map)
{
    page_keys(screen, map, &(struct binding)HIDDEN_KEY(READ_KEY, ACTION_CLOSE, ALWAYS));
}

void comments_open(struct stack *stack, struct move_list list, size_t ply)
{
    static const struct screen_type type = {.size = sizeof(struct comments),
                                            .keys = list_comment_keys,
                                            .key = page_key,
                                            .tick = page_tick,
                                            .draw = page_draw};
    struct comments *comments = stack_push(stack, &type);

    if (!comments)
        return;
    comments->page.write = write_comments;
    comments->list = list;
    comments->ply = ply;
}
