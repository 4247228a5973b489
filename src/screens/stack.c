#include "screens/stack.h"

#include <stdlib.h>

#include "base/ascii.h"
#include "screens/screens.h"
#include "screens/widgets/layout.h"

void stack_init(struct stack *stack, struct session *session)
{
    *stack = (struct stack){.session = session};
}

void *stack_push(struct stack *stack, const struct screen_type *type)
{
    struct screen *screen = calloc(1, type->size);

    if (!screen) {
        stack->refusal = TEXT_NO_MEMORY;
        return NULL;
    }
    *screen = (struct screen){
        .type = type, .stack = stack, .session = stack->session, .below = stack->top};
    stack->top = screen;
    return screen;
}

void stack_pop(struct stack *stack)
{
    struct screen *screen = stack->top;

    stack->top = screen->below;
    screen->below = stack->closed;
    stack->closed = screen;
}

static void pop_down_to(struct stack *stack, const struct screen *screen)
{
    while (stack->top != screen)
        stack_pop(stack);
}

void *stack_return_to(struct stack *stack, const struct screen_type *type)
{
    struct screen *screen = stack->top;

    while (screen && screen->type != type)
        screen = screen->below;
    if (!screen)
        return stack_push(stack, type);
    pop_down_to(stack, screen);
    return screen;
}

static void call(struct screen *screen, void (*hook)(struct screen *screen))
{
    if (hook)
        hook(screen);
}

/* Not done by push and pop, since a screen that is only passed through need not prepare itself. */
static void settle(struct stack *stack)
{
    struct screen *visible = layout_fits(stack->canvas.size) ? stack->top : NULL;

    if (stack->shown && stack->shown != visible)
        call(stack->shown, stack->shown->type->hide);

    const bool is_new = visible && visible != stack->shown;
    for (struct screen *screen; (screen = stack->closed); free(screen)) {
        stack->closed = screen->below;
        call(screen, screen->type->close);
    }
    stack->shown = visible;
    if (is_new)
        call(visible, visible->type->show);
}

void stack_free(struct stack *stack)
{
    pop_down_to(stack, NULL);
    settle(stack);
    canvas_free(&stack->canvas);
}

/* It goes before the last key on the key line, which is the way out. */
static void add_help_key(struct keymap *map, uint8_t shown)
{
    struct binding help = {'?',      ACTION_HELP, ALWAYS, shown, TEXT_WORD_HELP, TEXT_DOES_HELP,
                           TEXT_NONE};
    int at = map->count - 1;

    if (map->takes_text)
        help = (struct binding){PRESS_F1,       ACTION_HELP, ALWAYS,     shown,
                                TEXT_WORD_HELP, TEXT_NONE,   TEXT_CAP_F1};
    if (keymap_action(map, help.key) != ACTION_KEY)
        return;
    while (at > 0 && !keymap_shows(map, &map->bindings[at]))
        at--;
    keymap_add(map, &help, 1);
    for (int i = map->count - 1; i > at && i > 0; i--) {
        map->bindings[i] = map->bindings[i - 1];
        map->bindings[i - 1] = help;
    }
}

struct keymap stack_keys(const struct screen *screen)
{
    const bool is_asking = question_is_open(&screen->question);
    struct keymap map = keymap_empty();

    if (is_asking)
        question_keys(&map);
    else
        screen->type->keys(screen, &map);
    add_help_key(&map, is_asking ? 0 : ALWAYS);
    return map;
}

static void handle_key(struct screen *screen, uint32_t key)
{
    const struct keymap map = stack_keys(screen);
    const bool is_asking = question_is_open(&screen->question);
    const uint32_t folded =
        key == PRESS_F1 && !map.takes_text ? '?' : (uint32_t)ascii_lower((int)key);
    int action = keymap_action(&map, folded);

    if (is_asking && action == ACTION_KEY)
        action = question_key(&screen->question, folded);
    if (action == ACTION_CLOSE)
        stack_pop(screen->stack);
    else if (action == ACTION_HELP)
        help_open(screen->stack);
    else if (action != ACTION_KEY)
        screen->type->act(screen, action);
    else if (!is_asking && screen->type->key)
        screen->type->key(screen, map.takes_text || map.keeps_case ? key : folded);
}

static void handle_click(struct screen *screen, struct point at)
{
    stack_draw(screen->stack); /* earlier input may have changed what is there */

    const struct glyph *glyph = canvas_at(&screen->stack->canvas, at.x, at.y);
    const struct target target = glyph ? glyph->target : (struct target){TARGET_NONE, 0};

    if (target.kind == TARGET_KEY) {
        handle_key(screen, target.value);
    } else if (target.kind == TARGET_BUTTON) {
        screen->question.selected = target.value;
        handle_key(screen, PRESS_ENTER);
    } else if (target.kind != TARGET_NONE && !question_is_open(&screen->question) &&
               screen->type->click) {
        screen->type->click(screen, target);
    }
}

static void handle_player(struct stack *stack, struct input input)
{
    struct screen *screen = stack->shown;

    /* Nobody should play blind, so a window that is too small takes only the way out. */
    if (!screen) {
        if (input.kind == INPUT_KEY && ascii_lower((int)input.key) == 'q')
            pop_down_to(stack, NULL);
        return;
    }
    if (input.is_held && !(input.key == ' ' && stack_keys(screen).takes_text))
        return;
    stack->last_touch = stack->now;
    stack->remark = phrase_of("");
    stack->refusal = TEXT_NONE;
    call(screen, screen->type->touch);
    if (input.kind == INPUT_KEY)
        handle_key(screen, input.key);
    else if (input.kind == INPUT_CLICK)
        handle_click(screen, input.click);
    else if (screen->type->paste && !question_is_open(&screen->question))
        screen->type->paste(screen, input.text);
    else
        stack->refusal = TEXT_PASTE_IGNORED;
}

static void tick(const struct stack *stack)
{
    if (stack->shown)
        call(stack->shown, stack->shown->type->tick);
}

void stack_handle(struct stack *stack, struct input input, milliseconds now)
{
    stack->now = now;
    tick(stack);
    settle(stack);
    if (input.kind == INPUT_QUIT)
        pop_down_to(stack, NULL);
    else if (input.kind == INPUT_KEY || input.kind == INPUT_CLICK || input.kind == INPUT_PASTE)
        handle_player(stack, input);
    settle(stack);
    if (input.kind == INPUT_SUSPEND)
        session_suspend(stack->session);
    else
        tick(stack);
}

static void draw_too_small(struct canvas *canvas)
{
    const struct size size = canvas->size;
    const struct phrase text =
        SAY(TEXT_TOO_SMALL, phrase_number((size_t)size.width).text,
            phrase_number((size_t)size.height).text, phrase_number(SMALLEST_WIDTH).text,
            phrase_number(SMALLEST_HEIGHT).text);
    struct flow flow = flow_start(canvas, (struct rect){0, 0, size.width, size.height});

    flow.y = max_of((size.height - flow_height(&flow, text.text)) / 2, 0);
    flow_text(&flow, STYLE_PLAIN, text.text);
    canvas->spilled = false; /* no window is too small for as much of this as fits */
}

void stack_draw(struct stack *stack)
{
    struct canvas *canvas = &stack->canvas;

    settle(stack);
    canvas->look.theme = stack->session->settings.theme;
    canvas_clear(canvas);
    if (!stack->shown) {
        draw_too_small(canvas);
        return;
    }

    const struct keymap map = stack_keys(stack->shown);
    stack->shown->type->draw(stack->shown, canvas);
    if (stack->refusal)
        draw_centred(canvas, (struct rect){0, canvas->size.height - 1, canvas->size.width, 1},
                     STYLE_ALERT, text_of(stack->refusal));
    else
        keymap_draw(&map, canvas);
}

milliseconds stack_deadline(const struct stack *stack)
{
    const struct screen *screen = stack->shown;

    return screen && screen->type->deadline ? screen->type->deadline(screen) : NEVER;
}
