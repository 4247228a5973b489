#include "screens/stack.h"

#include <stdlib.h>

#include "base/ascii.h"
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

static struct keymap keys_in_force(const struct screen *screen)
{
    struct keymap map = keymap_empty();

    if (question_is_open(&screen->question))
        question_keys(&map);
    else
        screen->type->keys(screen, &map);
    return map;
}

static uint32_t fold_key(uint32_t key)
{
    return key == PRESS_F1 ? '?' : (uint32_t)ascii_lower((int)key);
}

static void handle_key(struct screen *screen, uint32_t key)
{
    const struct keymap map = keys_in_force(screen);
    const bool is_asking = question_is_open(&screen->question);
    const int action = is_asking ? question_key(&screen->question, fold_key(key))
                                 : keymap_action(&map, fold_key(key));

    if (action == ACTION_CLOSE)
        stack_pop(screen->stack);
    else if (action != ACTION_KEY)
        screen->type->act(screen, action);
    else if (!is_asking && screen->type->key)
        screen->type->key(screen, map.takes_text ? key : fold_key(key));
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
        if (input.kind == INPUT_KEY && fold_key(input.key) == 'q')
            pop_down_to(stack, NULL);
        return;
    }
    if (input.is_held && !(input.key == ' ' && keys_in_force(screen).takes_text))
        return;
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

    const struct keymap map = keys_in_force(stack->shown);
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
